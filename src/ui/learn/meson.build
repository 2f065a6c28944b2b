ui_sources += files(
  'nq-diagram.c',
  'nq-learn-page.c',
  'nq-timeline.c',
)
