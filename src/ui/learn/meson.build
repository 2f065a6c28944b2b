ui_sources += files(
  'nq-diagram.c',
  'nq-learn-page.c',
  'nq-timeline.c',
)
ui_resources += [
  'learn/nq-learn-page.ui',
  'learn/nq-timeline.ui',
  'learn/style.css',
]
ui_icons += [
  'nq-end-symbolic.svg',
  'nq-next-backtrack-symbolic.svg',
  'nq-next-solution-symbolic.svg',
  'nq-pause-on-solution-symbolic.svg',
  'nq-previous-backtrack-symbolic.svg',
  'nq-previous-solution-symbolic.svg',
  'nq-restart-symbolic.svg',
  'nq-step-back-symbolic.svg',
  'nq-step-symbolic.svg',
]
