ui_sources += files(
  'nq-check-options.c',
  'nq-check-page.c',
  'nq-check-results.c',
)
ui_resources += [
  'check/nq-check-options.ui',
  'check/nq-check-page.ui',
  'check/nq-check-results.ui',
  'check/style.css',
]
