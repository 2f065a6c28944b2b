#include "core/lesson/nq-tree.h"
#include "render/nq-diagrams.h"

#define MIN_LABELLED_RADIUS 6

typedef struct
{
  cairo_t *cr;
  const NqDiagramLook *look;
  const NqNode *nodes;
  int size;
  double left; /* the centre of the first slot */
  double top;
  double slot;
  double level;
  double radius;
} Tree;

static double
get_x (const Tree *tree, const NqNode *node)
{
  return tree->left + node->x * tree->slot;
}

static double
get_y (const Tree *tree, const NqNode *node)
{
  return tree->top + node->depth * tree->level;
}

static void
paint_edge (const Tree *tree, const NqNode *node)
{
  const NqPalette *palette = tree->look->palette;
  const NqNode *parent = &tree->nodes[node->parent];
  double top = get_y (tree, parent), bottom = get_y (tree, node) - tree->radius;
  double middle = (top + tree->radius + bottom) / 2;

  cairo_move_to (tree->cr, get_x (tree, parent), top + tree->radius);
  cairo_curve_to (tree->cr, get_x (tree, parent), middle, get_x (tree, node), middle,
                  get_x (tree, node), bottom);

  if (node->is_on_path)
    nq_set_color (tree->cr, palette->accent, 1);
  else
    nq_set_color (tree->cr, palette->ink,
                  palette->faint * (node->kind == NQ_NODE_AHEAD ? 0.25 : 0.6));
  cairo_set_line_width (tree->cr, node->is_on_path ? 2.5 : 1);
  cairo_stroke (tree->cr);
}

static void
paint_node (const Tree *tree, const NqNode *node, PangoLayout *layout)
{
  cairo_t *cr = tree->cr;
  const NqPalette *palette = tree->look->palette;
  double x = get_x (tree, node), y = get_y (tree, node), radius = tree->radius;

  cairo_set_line_width (cr, MAX (radius / 3.5, 1));
  switch (node->kind)
    {
    case NQ_NODE_SOLUTION:
      nq_set_color (cr, palette->success, 1);
      nq_shape_star (cr, x, y, MAX (1.25 * radius, 4.5));
      cairo_fill (cr);
      return;
    case NQ_NODE_DEAD_END:
      nq_set_color (cr, palette->danger, 1);
      nq_shape_cross (cr, x, y, 0.6 * radius);
      cairo_stroke (cr);
      return;
    case NQ_NODE_AHEAD:
      nq_set_color (cr, palette->ink, 0.6 * palette->faint);
      nq_shape_circle (cr, x, y, radius - 0.5);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
      nq_set_color (cr, palette->ink, palette->faint);
      break;
    default:
      nq_set_color (cr, node->is_on_path ? palette->accent : palette->ink,
                    node->is_on_path ? 1 : palette->faint);
      nq_shape_circle (cr, x, y, radius);
      cairo_fill (cr);
      nq_set_color (cr, palette->background, 1);
    }

  if (node->depth > 0 && radius >= MIN_LABELLED_RADIUS)
    nq_show_line (cr, layout, nq_row_label (node->row, tree->size, tree->look->coordinates).text,
                  (NqBox){ x - 0.9 * radius, y - radius, 1.8 * radius, 2 * radius },
                  (NqTextStyle){ 1.35 * radius, node->is_on_path, PANGO_ALIGN_CENTER });
}

void
nq_paint_tree (cairo_t *cr, const NqStepper *stepper, NqBox box, const NqDiagramLook *look)
{
  int n_slots;
  g_autoptr (GArray) nodes = nq_tree_lay_out (stepper, &n_slots);
  g_autoptr (PangoLayout) layout = nq_text_layout_new (cr);
  double slot = box.width / (n_slots + 0.5), level = box.height / (stepper->size + 1);
  double radius =
      CLAMP (MIN (0.44 * slot, (stepper->size <= NQ_MAX_WHOLE_TREE_SIZE ? 0.29 : 0.36) * level),
             1.5, 0.85 * look->text_size);
  Tree tree = { cr,
                look,
                (NqNode *) nodes->data,
                stepper->size,
                box.x + 0.75 * slot,
                box.y + level / 2,
                slot,
                level,
                radius };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int on_path = FALSE; on_path <= TRUE; on_path++)
    for (guint i = 1; i < nodes->len; i++)
      if (tree.nodes[i].is_on_path == on_path)
        paint_edge (&tree, &tree.nodes[i]);
  for (guint i = 0; i < nodes->len; i++)
    paint_node (&tree, &tree.nodes[i], layout);
  cairo_restore (cr);
}
