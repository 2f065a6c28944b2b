core_sources += files(
  'nq-conflicts.c',
  'nq-position.c',
  'nq-solution.c',
  'nq-square.c',
  'nq-symmetry.c',
)
