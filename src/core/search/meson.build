core_sources += files(
  'nq-completion.c',
  'nq-example.c',
  'nq-hint.c',
  'nq-index-reader.c',
  'nq-index.c',
  'nq-moves.c',
  'nq-puzzle.c',
  'nq-query.c',
  'nq-range.c',
  'nq-repair.c',
  'nq-survey.c',
  'nq-sweep.c',
)
