ui_sources += files(
  'nq-play-board.c',
  'nq-play-page.c',
  'nq-play-square.c',
  'nq-play-words.c',
  'nq-puzzle-popover.c',
)
ui_resources += [
  'play/nq-play-page.ui',
  'play/nq-puzzle-popover.ui',
  'play/style.css',
]
