#include "ui/gallery/nq-class-row.h"

#include "core/text/nq-captions.h"
#include "ui/gallery/nq-solution-tile.h"
#include "ui/widgets/nq-widget.h"

#define ROW_PADDING 28 /* in the style sheet, both sides together */
#define MEMBER_PADDING 10
#define MEMBER_SCALE 0.75
#define MIN_SIDE 64
#define NOTE_LINES 2
#define HEADING_LINES 2.2

struct _NqClassRow
{
  GtkWidget parent_instance;

  GtkLabel *heading;
  NqTile *tiles[NQ_N_SYMMETRIES];
  NqTile *selected;
  NqClass class;
  NqListFit fit;
};

static guint member_pressed_signal;

G_DEFINE_FINAL_TYPE (NqClassRow, nq_class_row, GTK_TYPE_WIDGET)

static int
get_heading_height (GtkWidget *widget)
{
  return (int) (HEADING_LINES * nq_widget_get_text_size (widget));
}

static int
get_line_height (GtkWidget *widget, int side)
{
  return nq_tile_get_height_for (widget, side, NOTE_LINES) + MEMBER_PADDING;
}

static int
get_height (GtkWidget *widget, NqListFit fit, int n_members)
{
  return get_heading_height (widget)
         + (n_members + fit.n_columns - 1) / fit.n_columns * get_line_height (widget, fit.side);
}

NqListFit
nq_class_row_fit (GtkWidget *list, int side, int width, guint n_items)
{
  NqListFit fit = { MAX ((int) (side * MEMBER_SCALE), MIN_SIDE), NQ_N_SYMMETRIES };
  int room = width - ROW_PADDING;

  /* The members shrink by up to a third before they take more lines. */
  while (fit.n_columns > 2
         && room / fit.n_columns - MEMBER_PADDING < MAX (fit.side * 2 / 3, MIN_SIDE))
    fit.n_columns /= 2;
  fit.side = CLAMP (room / fit.n_columns - MEMBER_PADDING, 1, fit.side);

  while (fit.side > MIN_SIDE
         && (double) n_items * (get_height (list, fit, NQ_N_SYMMETRIES) + ROW_PADDING)
                > NQ_MAX_LIST_HEIGHT)
    fit.side--;
  return fit;
}

static void
show_heading (NqClassRow *self, guint class_number)
{
  GtkWidget *cell = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *name = nq_caption_class (class_number);
  g_autofree char *members = nq_caption_members (&self->class);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> · %s", name, members);

  gtk_label_set_markup (self->heading, markup);
  nq_widget_set_css_class (GTK_WIDGET (self), "self-symmetric",
                           self->class.n_members < NQ_N_SYMMETRIES);

  /* The row has the focus, so it must speak for the selected member too. */
  g_autofree char *spoken = g_strjoin (
      ", ", name, members, self->selected != NULL ? nq_tile_get_name (self->selected) : NULL, NULL);

  if (cell != NULL)
    nq_widget_set_accessible_name (cell, spoken);
}

void
nq_class_row_show (NqClassRow *self, NqWorkspace *workspace, NqSolution representative,
                   guint class_number, NqListFit fit, NqSolution selected)
{
  self->selected = NULL;
  self->class = nq_solution_get_class (representative);
  self->fit = fit;

  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      NqMember member = self->class.members[i];
      gboolean is_selected =
          selected.size == member.solution.size && selected.rows == member.solution.rows;

      gtk_widget_set_visible (GTK_WIDGET (self->tiles[i]), i < self->class.n_members);
      if (i >= self->class.n_members)
        continue;

      nq_tile_set_side (self->tiles[i], fit.side);
      nq_tile_show_solution (self->tiles[i], workspace, member.solution,
                             nq_symmetry_describe (member.relation), FALSE);
      nq_widget_set_css_class (GTK_WIDGET (self->tiles[i]), "chosen", is_selected);
      if (is_selected)
        self->selected = self->tiles[i];
    }

  show_heading (self, class_number);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

NqSolution
nq_class_row_get_member (NqClassRow *self, guint place)
{
  return self->class.members[place].solution;
}

GtkWidget *
nq_class_row_get_highlight (GtkWidget *row)
{
  return GTK_WIDGET (NQ_CLASS_ROW (row)->selected);
}

static void
nq_class_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  NqClassRow *self = NQ_CLASS_ROW (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? get_height (widget, self->fit, self->class.n_members)
                            : 0;
}

static void
nq_class_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqClassRow *self = NQ_CLASS_ROW (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int n_columns = self->fit.n_columns;
  int pitch = width / n_columns, top = get_heading_height (widget),
      line = get_line_height (widget, self->fit.side);

  nq_widget_place (GTK_WIDGET (self->heading), (GtkAllocation){ 0, 0, width, top });
  for (int i = 0; i < (int) self->class.n_members; i++)
    nq_widget_place (
        GTK_WIDGET (self->tiles[i]),
        (GtkAllocation){ (is_mirrored ? n_columns - 1 - i % n_columns : i % n_columns) * pitch,
                         top + i / n_columns * line, pitch, line });
}

static void
on_pressed (NqClassRow *self, int n_clicks, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  for (guint i = 0; i < self->class.n_members; i++)
    if (picked == GTK_WIDGET (self->tiles[i]))
      g_signal_emit (self, member_pressed_signal, 0, i);
}

static void
nq_class_row_dispose (GObject *object)
{
  nq_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (nq_class_row_parent_class)->dispose (object);
}

static void
nq_class_row_class_init (NqClassRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_class_row_dispose;
  widget_class->measure = nq_class_row_measure;
  widget_class->size_allocate = nq_class_row_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "classrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  member_pressed_signal = g_signal_new ("member-pressed", NQ_TYPE_CLASS_ROW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nq_class_row_init (NqClassRow *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->fit = (NqListFit){ MIN_SIDE, NQ_N_SYMMETRIES };
  self->heading =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->heading), GTK_WIDGET (self));
  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      self->tiles[i] = nq_tile_new (MIN_SIDE, NOTE_LINES, GTK_ACCESSIBLE_ROLE_IMG);
      gtk_widget_set_parent (GTK_WIDGET (self->tiles[i]), GTK_WIDGET (self));
    }

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

NqClassRow *
nq_class_row_new (void)
{
  return g_object_new (NQ_TYPE_CLASS_ROW, NULL);
}
