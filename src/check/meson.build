check_lib = static_library(
  'nq-check',
  'nq-diagnosis.c',
  'nq-explanation.c',
  'nq-report.c',
  'nq-verdict.c',
  override_options: ['optimization=2'],
  dependencies: read_dep,
)
check_dep = declare_dependency(link_with: check_lib, dependencies: read_dep)
