#include "ui/learn/nq-panels.h"

#include "ui/learn/nq-tiling.h"
#include "ui/widgets/nq-widget.h"

#include <math.h>

#define GAP 12

/* In ems. With less room than this for each panel, the page scrolls. */
#define MIN_SIDE 10
#define MIN_AREA 200

struct _NqPanels
{
  GtkWidget parent_instance;

  /* A step changes no panel's wants, so the boxes are kept. */
  NqTiling tiling;
  NqBox boxes[NQ_N_PANELS];
};

G_DEFINE_FINAL_TYPE (NqPanels, nq_panels, GTK_TYPE_WIDGET)

static void
nq_panels_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  double em = nq_widget_get_text_size (widget), area = 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    area += gtk_widget_get_visible (child) * MIN_AREA * em * em;
  *minimum = *natural = (int) MAX (MIN_SIDE * em, for_size > 0 ? area / MAX (for_size, 300) : 0);
}

static void
retile (NqPanels *self, int width, int height)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));
  NqTiling tiling = { { width, height }, .gap = GAP, nq_widget_is_presenting (child) };
  gboolean is_same = width == self->tiling.room[0] && height == self->tiling.room[1]
                     && tiling.keeps_text_size == self->tiling.keeps_text_size;

  for (NqPanel panel = 0; panel < NQ_N_PANELS; panel++, child = gtk_widget_get_next_sibling (child))
    for (GtkOrientation axis = 0; axis <= GTK_ORIENTATION_VERTICAL; axis++)
      {
        int natural;

        gtk_widget_measure (child, axis, -1, NULL, &natural, NULL, NULL);
        tiling.wants[panel][axis] = natural;
        is_same &= natural == self->tiling.wants[panel][axis];
      }

  self->tiling = tiling;
  if (!is_same)
    nq_tiling_solve (&tiling, self->boxes);
}

static void
nq_panels_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqPanels *self = NQ_PANELS (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  retile (self, width, height);
  for (NqPanel panel = 0; panel < NQ_N_PANELS; panel++, child = gtk_widget_get_next_sibling (child))
    {
      NqBox box = self->boxes[panel];

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        box.x = width - box.x - box.width;
      if (gtk_widget_should_layout (child))
        nq_widget_place (child,
                         (GtkAllocation){ (int) round (box.x), (int) round (box.y),
                                          (int) (round (box.x + box.width) - round (box.x)),
                                          (int) (round (box.y + box.height) - round (box.y)) });
    }
}

static GtkSizeRequestMode
nq_panels_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nq_panels_dispose (GObject *object)
{
  nq_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (nq_panels_parent_class)->dispose (object);
}

static void
nq_panels_class_init (NqPanelsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_panels_dispose;
  widget_class->measure = nq_panels_measure;
  widget_class->size_allocate = nq_panels_size_allocate;
  widget_class->get_request_mode = nq_panels_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "panels");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_panels_init (NqPanels *self)
{
}
