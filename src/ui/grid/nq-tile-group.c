#include "ui/grid/nq-tile-group.h"

#include "ui/widgets/nq-widget.h"

struct _NqTileGroup
{
  GtkWidget parent_instance;

  char *heading;
  guint title_length;
  NqTile *tiles[NQ_GROUP_CAPACITY];
  NqGridLayout layout;
};

G_DEFINE_FINAL_TYPE (NqTileGroup, nq_tile_group, GTK_TYPE_WIDGET)

void
nq_tile_group_set_heading (NqTileGroup *self, const char *title, const char *remark)
{
  g_free (self->heading);
  self->title_length = strlen (title);
  self->heading = g_strjoin (" · ", title, remark, NULL);
  nq_widget_set_accessible_name (GTK_WIDGET (self), self->heading);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_tile_group_set_length (NqTileGroup *self, guint length)
{
  for (guint i = 0; i < NQ_GROUP_CAPACITY; i++)
    {
      gtk_widget_set_child_visible (GTK_WIDGET (self->tiles[i]), i < length);
      if (i >= length)
        nq_tile_set_content (self->tiles[i], NULL);
    }
  nq_widget_set_css_class (GTK_WIDGET (self), "marked", length < NQ_GROUP_CAPACITY);
}

NqTile *
nq_tile_group_get_tile (NqTileGroup *self, guint place)
{
  g_return_val_if_fail (place < NQ_GROUP_CAPACITY, NULL);

  return self->tiles[place];
}

void
nq_tile_group_set_layout (NqTileGroup *self, const NqGridLayout *layout)
{
  self->layout = *layout;
  for (guint i = 0; i < NQ_GROUP_CAPACITY; i++)
    nq_tile_set_shape (self->tiles[i], layout->tile);
}

static int
get_pitch (NqTileGroup *self)
{
  return (self->layout.item_width - 2 * NQ_GROUP_PADDING) / self->layout.n_member_columns;
}

static void
nq_tile_group_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqTileGroup *self = NQ_TILE_GROUP (widget);
  const NqGridLayout *layout = &self->layout;

  for (int i = 0; i < NQ_GROUP_CAPACITY; i++)
    nq_widget_place_mirrored (
        GTK_WIDGET (self->tiles[i]),
        (GtkAllocation){ NQ_GROUP_PADDING + i % layout->n_member_columns * get_pitch (self),
                         layout->heading_height
                             + i / layout->n_member_columns * layout->tile.height,
                         get_pitch (self), layout->tile.height });
}

static void
append_heading (NqTileGroup *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->heading);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  int left = NQ_GROUP_PADDING + (get_pitch (self) - self->layout.tile.side) / 2;
  int height;

  bold->end_index = self->title_length;
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, (gtk_widget_get_width (widget) - 2 * left) * PANGO_SCALE);

  /* What does not fit is left out, part by part. */
  for (const char *end = self->heading + strlen (self->heading);
       pango_layout_is_wrapped (layout)
       && (end = g_strrstr_len (self->heading, end - self->heading, " · ")) != NULL;)
    pango_layout_set_text (layout, self->heading, end - self->heading);

  pango_layout_get_pixel_size (layout, NULL, &height);
  nq_widget_append_text (widget, snapshot, layout, left, self->layout.heading_height - height, 1);
}

static void
nq_tile_group_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  append_heading (NQ_TILE_GROUP (widget), snapshot);

  GTK_WIDGET_CLASS (nq_tile_group_parent_class)->snapshot (widget, snapshot);
}

static void
nq_tile_group_dispose (GObject *object)
{
  NqTileGroup *self = NQ_TILE_GROUP (object);

  nq_widget_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->heading, g_free);

  G_OBJECT_CLASS (nq_tile_group_parent_class)->dispose (object);
}

static void
nq_tile_group_class_init (NqTileGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_tile_group_dispose;
  widget_class->size_allocate = nq_tile_group_size_allocate;
  widget_class->snapshot = nq_tile_group_snapshot;
  gtk_widget_class_set_css_name (widget_class, "tilegroup");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
}

static void
nq_tile_group_init (NqTileGroup *self)
{
  for (guint i = 0; i < NQ_GROUP_CAPACITY; i++)
    {
      self->tiles[i] = nq_tile_new (GTK_ACCESSIBLE_ROLE_GRID_CELL);
      gtk_widget_set_parent (GTK_WIDGET (self->tiles[i]), GTK_WIDGET (self));
    }
}

NqTileGroup *
nq_tile_group_new (void)
{
  return g_object_new (NQ_TYPE_TILE_GROUP, NULL);
}
