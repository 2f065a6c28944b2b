render_lib = static_library(
  'nq-render',
  'nq-axis.c',
  'nq-board-frame.c',
  'nq-chart.c',
  'nq-coordinates.c',
  'nq-diagram-stack.c',
  'nq-diagram-tree.c',
  'nq-diagram-well.c',
  'nq-painter.c',
  'nq-palette.c',
  'nq-scene.c',
  'nq-shapes.c',
  'nq-signs.c',
  'nq-step-scene.c',
  dependencies: [core_dep, cairo_dep, math_dep],
)
render_dep = declare_dependency(link_with: render_lib, dependencies: [core_dep, cairo_dep, math_dep])
