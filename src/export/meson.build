export_lib = static_library(
  'nq-export',
  'nq-code-excerpt.c',
  'nq-document-board.c',
  'nq-document-chart.c',
  'nq-document-sheet.c',
  'nq-document-slides.c',
  'nq-document-tracing.c',
  'nq-document-worksheet.c',
  'nq-document.c',
  'nq-export-write.c',
  'nq-export.c',
  'nq-layout.c',
  dependencies: [render_dep, files_dep],
)
export_dep = declare_dependency(link_with: export_lib, dependencies: [render_dep, files_dep])
