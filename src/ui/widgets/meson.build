ui_sources += files(
  'nq-board-list.c',
  'nq-board-view.c',
  'nq-detail.c',
  'nq-keys.c',
  'nq-split.c',
  'nq-tile.c',
  'nq-toast.c',
  'nq-widget.c',
  'nq-wrap-box.c',
)
ui_resources += [
  'widgets/nq-detail.ui',
  'widgets/nq-toast.ui',
]
