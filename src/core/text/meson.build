core_sources += files(
  'nq-captions.c',
  'nq-notation.c',
  'nq-text.c',
)
