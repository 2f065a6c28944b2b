ui_sources += files(
  'nq-diagram.c',
  'nq-effort-row.c',
  'nq-effort-view.c',
  'nq-learn-page.c',
  'nq-timeline.c',
)
ui_resources += [
  'learn/effort.css',
  'learn/nq-effort-row.ui',
  'learn/nq-effort-view.ui',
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
