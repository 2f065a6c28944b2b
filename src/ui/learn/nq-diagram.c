#include "ui/learn/nq-diagram.h"

#include "render/nq-diagrams.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

#define TEXT_SCALE 0.9

/* In ems. */
#define STACK_WIDTH 6.2
#define STACK_LEVEL_HEIGHT 0.9
#define TREE_HEIGHT 10

struct _NqDiagram
{
  GtkWidget parent_instance;

  gboolean shows_tree;
  NqStepper stepper;
  NqCoordinates coordinates;
  AdwAnimation *animation;
};

enum
{
  PROP_SHOWS_TREE = 1
};

G_DEFINE_FINAL_TYPE (NqDiagram, nq_diagram, GTK_TYPE_WIDGET)

static void
name_stack (NqDiagram *self)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int column = 0; column < self->stepper.depth; column++)
    g_string_append_printf (rows, " %s",
                            nq_row_label (nq_rows_get (self->stepper.stack, column),
                                          self->stepper.size, self->coordinates)
                                .text);

  /* Translators: the rows follow, each after a space. */
  g_autofree char *name = rows->len > 0
                              ? g_strdup_printf (_ ("Stack, from the bottom: rows%s"), rows->str)
                              : g_strdup (_ ("Stack, empty"));

  nq_widget_set_accessible_name (GTK_WIDGET (self), name);
}

void
nq_diagram_show (NqDiagram *self, const NqStepper *stepper, NqCoordinates coordinates,
                 guint milliseconds)
{
  g_return_if_fail (NQ_IS_DIAGRAM (self));

  gboolean has_moved = stepper->depth != self->stepper.depth
                       && (stepper->step == NQ_STEP_PUSH || stepper->step == NQ_STEP_POP);

  if (stepper->size != self->stepper.size)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->stepper = *stepper;
  self->coordinates = coordinates;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->shows_tree)
    return;

  name_stack (self);
  if (!has_moved)
    return;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}

static void
nq_diagram_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  NqDiagram *self = NQ_DIAGRAM (widget);
  double levels = self->shows_tree ? TREE_HEIGHT : (self->stepper.size + 1) * STACK_LEVEL_HEIGHT;

  *minimum = *natural =
      (int) (nq_widget_get_text_size (widget)
             * (orientation == GTK_ORIENTATION_HORIZONTAL ? STACK_WIDTH : levels));
}

static void
nq_diagram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqDiagram *self = NQ_DIAGRAM (widget);
  NqBox box = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  NqDiagramLook look = { nq_widget_get_palette (widget), self->coordinates,
                         TEXT_SCALE * nq_widget_get_text_size (widget) };
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, box.width, box.height));

  if (self->shows_tree)
    nq_paint_tree (cr, &self->stepper, box, &look);
  else
    nq_paint_stack (cr, &self->stepper, box, &look, adw_animation_get_value (self->animation));
  cairo_destroy (cr);
}

static void
nq_diagram_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWS_TREE)
    NQ_DIAGRAM (object)->shows_tree = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_diagram_dispose (GObject *object)
{
  g_clear_object (&NQ_DIAGRAM (object)->animation);

  G_OBJECT_CLASS (nq_diagram_parent_class)->dispose (object);
}

static void
nq_diagram_class_init (NqDiagramClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = nq_diagram_dispose;
  object_class->set_property = nq_diagram_set_property;
  widget_class->measure = nq_diagram_measure;
  widget_class->snapshot = nq_diagram_snapshot;

  g_object_class_install_property (
      object_class, PROP_SHOWS_TREE,
      g_param_spec_boolean ("shows-tree", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_diagram_init (NqDiagram *self)
{
  self->stepper = nq_stepper_new (1);
  self->animation = nq_widget_new_redrawing_animation (GTK_WIDGET (self), 0, 1, 0);
}
