files_lib = static_library(
  'nq-files',
  'nq-replace.c',
  'nq-sandbox.c',
  include_directories: src_include,
  dependencies: gio_dep,
)
files_dep = declare_dependency(link_with: files_lib, dependencies: gio_dep)
