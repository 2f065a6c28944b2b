ui_sources += files(
  'nq-class-row.c',
  'nq-gallery-page.c',
  'nq-gallery-views.c',
  'nq-go-to-popover.c',
  'nq-solution-panel.c',
  'nq-solution-tile.c',
)
ui_resources += [
  'gallery/nq-gallery-page.ui',
  'gallery/nq-go-to-popover.ui',
  'gallery/nq-solution-panel.ui',
  'gallery/style.css',
]
