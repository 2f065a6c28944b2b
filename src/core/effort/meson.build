core_sources += files(
  'nq-big-count.c',
  'nq-effort-text.c',
  'nq-effort.c',
  'nq-placements.c',
)
