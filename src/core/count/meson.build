core_sources += files(
  'nq-count.c',
  'nq-quadrants.c',
  'nq-turns.c',
)
