#include "ui/widgets/nq-tile.h"

#include "render/nq-painter.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define TITLE_SCALE 0.92
#define NOTE_SCALE 0.82
#define LINE_HEIGHT 1.36
#define CAPTION_GAP 4

struct _NqTile
{
  GtkWidget parent_instance;

  int side;
  int n_note_lines;
  NqScene *scene;
  char *title;
  char *short_title;
  char *widest_title;
  char *note;
  char *name;
  NqBadge badge;
};

G_DEFINE_FINAL_TYPE (NqTile, nq_tile, GTK_TYPE_WIDGET)

int
nq_tile_get_height_for (GtkWidget *widget, int side, int n_note_lines)
{
  return side + CAPTION_GAP
         + (int) ceil (nq_widget_get_text_size (widget) * LINE_HEIGHT
                       * (TITLE_SCALE + n_note_lines * NOTE_SCALE));
}

static void
clear_content (NqTile *self)
{
  g_clear_pointer (&self->scene, nq_scene_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->short_title, g_free);
  g_clear_pointer (&self->widest_title, g_free);
  g_clear_pointer (&self->note, g_free);
  g_clear_pointer (&self->name, g_free);
}

static void
publish_name (NqTile *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *named =
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (self)) == GTK_ACCESSIBLE_ROLE_IMG
          ? widget
          : gtk_widget_get_parent (widget);

  if (named != NULL)
    nq_widget_set_accessible_name (named, nq_tile_get_name (self));
}

void
nq_tile_set_content (NqTile *self, const NqTileContent *content)
{
  g_return_if_fail (NQ_IS_TILE (self));

  clear_content (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (content == NULL)
    return;

  GString *name = g_string_new (content->title);

  if (content->note != NULL)
    g_string_append_printf (name, ", %s", content->note);
  if (content->badge == NQ_BADGE_FOUND)
    g_string_append_printf (name, ", %s", _ ("in your collection"));

  self->scene = nq_scene_ref (content->scene);
  self->title = g_strdup (content->title);
  self->short_title = g_strdup (content->short_title);
  self->widest_title = g_strdup (content->widest_title);
  self->note = g_strdup (content->note);
  self->name = g_string_free (name, FALSE);
  self->badge = content->badge;
  publish_name (self);
}

const char *
nq_tile_get_name (NqTile *self)
{
  return self->name != NULL ? self->name : "";
}

void
nq_tile_set_side (NqTile *self, int side)
{
  if (self->side == side)
    return;

  self->side = side;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
nq_tile_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  NqTile *self = NQ_TILE (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? self->side
                            : nq_tile_get_height_for (widget, self->side, self->n_note_lines);
}

static PangoLayout *
make_layout (GtkWidget *widget, const char *text, double scale, PangoWeight weight)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static void
append_layout (NqTile *self, GtkSnapshot *snapshot, PangoLayout *layout, double y, int n_lines,
               double opacity)
{
  NqColor ink = nq_widget_get_palette (GTK_WIDGET (self))->ink;

  pango_layout_set_width (layout,
                          (gtk_widget_get_width (GTK_WIDGET (self)) + CAPTION_GAP) * PANGO_SCALE);
  pango_layout_set_height (layout, -n_lines);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-CAPTION_GAP / 2.0, round (y)));
  gtk_snapshot_append_layout (
      snapshot, layout,
      &(GdkRGBA){ (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0, opacity });
  gtk_snapshot_restore (snapshot);
}

static void
append_caption (NqTile *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) title =
      make_layout (widget, self->widest_title != NULL ? self->widest_title : self->title,
                   TITLE_SCALE, PANGO_WEIGHT_BOLD);
  int title_width;

  pango_layout_get_pixel_size (title, &title_width, NULL);
  pango_layout_set_text (title,
                         title_width > gtk_widget_get_width (widget) && self->short_title != NULL
                             ? self->short_title
                             : self->title,
                         -1);
  append_layout (self, snapshot, title, self->side + CAPTION_GAP, 1, 1);

  if (self->note == NULL || self->n_note_lines == 0)
    return;

  g_autoptr (PangoLayout) note = make_layout (widget, self->note, NOTE_SCALE, PANGO_WEIGHT_NORMAL);

  append_layout (self, snapshot, note, nq_tile_get_height_for (widget, self->side, 0),
                 self->n_note_lines, MIN (nq_widget_get_palette (widget)->faint + 0.1, 1));
}

/* The badge overhangs the board's corner, so that it covers little of a queen there. */
static void
paint_badge (cairo_t *cr, NqBadge badge, double x, double y, double radius,
             const NqPalette *palette)
{
  nq_shape_circle (cr, x, y, radius);
  nq_set_color (cr,
                badge == NQ_BADGE_FOUND   ? palette->success
                : badge == NQ_BADGE_WRONG ? palette->danger
                                          : palette->accent,
                1);
  cairo_fill (cr);

  nq_set_color (cr, palette->background, 1);
  cairo_set_line_width (cr, radius / 4.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (badge == NQ_BADGE_FOUND)
    {
      nq_shape_star (cr, x, y, 0.72 * radius);
      cairo_fill (cr);
    }
  else if (badge == NQ_BADGE_WRONG)
    nq_shape_cross (cr, x, y, 0.36 * radius);
  else
    for (int i = -1; i <= (badge == NQ_BADGE_REPEATED ? 1 : -1); i += 2)
      {
        cairo_move_to (cr, x - 0.42 * radius,
                       y + (badge == NQ_BADGE_REPEATED ? 0.24 * i * radius : 0));
        cairo_rel_line_to (cr, 0.84 * radius, 0);
      }
  cairo_stroke (cr);
}

static void
nq_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqTile *self = NQ_TILE (widget);

  if (self->scene == NULL)
    return;

  int width = gtk_widget_get_width (widget);
  NqLook look = { nq_widget_get_palette (widget) };
  NqBoardFrame frame = nq_board_frame_fit (self->scene->size, (NqBox){ 0, 0, width, self->side },
                                           nq_compat_get_scale (widget), FALSE);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, -CAPTION_GAP - 2, width + CAPTION_GAP + 2,
                                     self->side + CAPTION_GAP + 2));
  double radius = CLAMP (self->side / 16.0, 6, 8);

  nq_paint_board (cr, self->scene, &frame, &look);
  if (self->badge != NQ_BADGE_NONE)
    paint_badge (cr, self->badge, frame.x + self->scene->size * frame.cell - 0.4 * radius,
                 frame.y + 0.4 * radius, radius, look.palette);
  cairo_destroy (cr);
  append_caption (self, snapshot);
}

static void
nq_tile_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_tile_parent_class)->root (widget);

  if (NQ_TILE (widget)->name != NULL)
    publish_name (NQ_TILE (widget));
}

static void
nq_tile_finalize (GObject *object)
{
  clear_content (NQ_TILE (object));

  G_OBJECT_CLASS (nq_tile_parent_class)->finalize (object);
}

static void
nq_tile_class_init (NqTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_tile_finalize;
  widget_class->measure = nq_tile_measure;
  widget_class->snapshot = nq_tile_snapshot;
  widget_class->root = nq_tile_root;
  gtk_widget_class_set_css_name (widget_class, "tile");
}

static void
nq_tile_init (NqTile *self)
{
}

NqTile *
nq_tile_new (int side, int n_note_lines, GtkAccessibleRole role)
{
  NqTile *self = g_object_new (NQ_TYPE_TILE, "accessible-role", role, NULL);

  self->side = side;
  self->n_note_lines = n_note_lines;
  return self;
}
