ui_sources += files(
  'nq-check-options.c',
  'nq-check-page.c',
  'nq-check-results.c',
)
