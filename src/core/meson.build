core_sources = files(
  'nq-conflicts.c',
  'nq-index-reader.c',
  'nq-index.c',
  'nq-notation.c',
  'nq-parallel.c',
  'nq-range.c',
  'nq-solution.c',
  'nq-square.c',
  'nq-sweep.c',
  'nq-symmetry.c',
  'nq-text.c',
)

core_lib = static_library(
  'nq-core',
  core_sources,
  include_directories: src_include,
  dependencies: glib_dep,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: glib_dep,
)
