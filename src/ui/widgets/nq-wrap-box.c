#include "ui/widgets/nq-wrap-box.h"

#include "ui/widgets/nq-widget.h"

#define SPACING 8

struct _NqWrapBox
{
  GtkWidget parent_instance;
};

typedef struct
{
  GtkWidget *first;
  GtkWidget *end;
  int spare;
  int n_expanding;
} Line;

G_DEFINE_FINAL_TYPE (NqWrapBox, nq_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_wanted_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { first, first, room + SPACING };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      int needed = get_wanted_width (line.end, room) + SPACING;

      if (needed > line.spare && line.end != first)
        break;
      line.spare = MAX (line.spare - needed, 0);
      line.n_expanding += gtk_widget_compute_expand (line.end, GTK_ORIENTATION_HORIZONTAL);
    }
  return line;
}

static int
get_width_in_line (GtkWidget *child, const Line *line, int room)
{
  gboolean expands =
      line->n_expanding > 0 && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);

  return get_wanted_width (child, room) + (expands ? line->spare / line->n_expanding : 0);
}

static int
get_line_height (const Line *line, int room)
{
  int height = 0;

  for (GtkWidget *child = line->first; child != line->end; child = get_next (child))
    {
      int natural;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_width_in_line (child, line, room),
                          NULL, &natural, NULL, NULL);
      height = MAX (height, natural);
    }
  return height;
}

static void
nq_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));
  int room = for_size >= 0 ? for_size : G_MAXINT16;
  int total = -SPACING, widest = 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (GtkWidget *child = first; child != NULL; child = get_next (child))
      {
        total += get_wanted_width (child, G_MAXINT16) + SPACING;
        widest = MAX (widest, get_wanted_width (child, 0));
      }
  else
    for (Line line = fill_line (first, room); line.first != NULL; line = fill_line (line.end, room))
      total += get_line_height (&line, room) + SPACING;

  *natural = MAX (total, 0);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? widest : *natural;
}

static void
nq_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (Line line = fill_line (skip_hidden (gtk_widget_get_first_child (widget)), width);
       line.first != NULL; line = fill_line (line.end, width))
    {
      int line_height = get_line_height (&line, width);
      int x = line.n_expanding > 0 ? 0 : line.spare / 2;

      for (GtkWidget *child = line.first; child != line.end; child = get_next (child))
        {
          int child_width = get_width_in_line (child, &line, width);

          gtk_widget_size_allocate (child,
                                    &(GtkAllocation){ is_mirrored ? width - x - child_width : x, y,
                                                      child_width, line_height },
                                    -1);
          x += child_width + SPACING;
        }
      y += line_height + SPACING;
    }
}

/* GTK would order the children by their centres, which differ by half a pixel within a line. */
static gboolean
nq_wrap_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (nq_wrap_box_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = is_forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = is_forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static GtkSizeRequestMode
nq_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nq_wrap_box_dispose (GObject *object)
{
  nq_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (nq_wrap_box_parent_class)->dispose (object);
}

static void
nq_wrap_box_class_init (NqWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_wrap_box_dispose;
  widget_class->measure = nq_wrap_box_measure;
  widget_class->size_allocate = nq_wrap_box_size_allocate;
  widget_class->focus = nq_wrap_box_focus;
  widget_class->get_request_mode = nq_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_wrap_box_init (NqWrapBox *self)
{
}
