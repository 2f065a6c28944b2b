core_sources += files(
  'nq-stepper.c',
  'nq-tree.c',
)
