core_sources += files(
  'nq-captions.c',
  'nq-notation.c',
  'nq-query-words.c',
  'nq-symmetry-words.c',
  'nq-text.c',
)
