ui_sources += files(
  'nq-choose-file.c',
  'nq-copy.c',
  'nq-export-dialog.c',
  'nq-print.c',
)
ui_resources += [
  'share/nq-export-dialog.ui',
]
