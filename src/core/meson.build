core_sources = files(
  'check/nq-decode.c',
  'check/nq-diagnosis.c',
  'check/nq-grid-block.c',
  'check/nq-grid-fields.c',
  'check/nq-grid-rows.c',
  'check/nq-html.c',
  'check/nq-numbers.c',
  'check/nq-read-chequered.c',
  'check/nq-read-fen.c',
  'check/nq-read-grids.c',
  'check/nq-read-numbers.c',
  'check/nq-read-spaced.c',
  'check/nq-reading.c',
  'check/nq-report.c',
  'check/nq-runs-find.c',
  'check/nq-runs-refine.c',
  'check/nq-runs-select.c',
  'check/nq-runs-size.c',
  'check/nq-runs.c',
  'check/nq-source.c',
  'check/nq-unfold.c',
  'check/nq-verdict.c',
  'count/nq-count.c',
  'count/nq-quadrants.c',
  'count/nq-turns.c',
  'nq-captions.c',
  'nq-completion.c',
  'nq-conflicts.c',
  'nq-index-reader.c',
  'nq-index.c',
  'nq-notation.c',
  'nq-parallel.c',
  'nq-position.c',
  'nq-puzzle.c',
  'nq-range.c',
  'nq-repair.c',
  'nq-solution.c',
  'nq-square.c',
  'nq-stepper.c',
  'nq-survey.c',
  'nq-sweep.c',
  'nq-symmetry.c',
  'nq-text.c',
  'nq-tree.c',
)

# The counter's kernel is built once for any processor and, on x86-64, once more for AVX2.
kernel_flags = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  kernel_flags += {'avx2': ['-DNQ_KERNEL_AVX2', '-mavx2', '-mpopcnt']}
endif

kernel_libs = []
foreach name, flags : kernel_flags
  kernel_libs += static_library(
    'nq-kernel-' + name,
    'count/nq-kernel.c',
    c_args: flags,
    include_directories: src_include,
    dependencies: glib_dep,
    override_options: ['optimization=3'],
  )
endforeach

# The searches stay optimized in a plain meson build or a debug build, where 16x16 would crawl.
core_lib = static_library(
  'nq-core',
  core_sources,
  link_with: kernel_libs,
  override_options: ['optimization=2'],
  include_directories: src_include,
  dependencies: glib_dep,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: glib_dep,
)
