#include "ui/grid/nq-grid-cells.h"

static gboolean
has_groups (const NqGridCells *self)
{
  return self->source->count_members != NULL;
}

/* Takes out the widgets that are not wanted where they are. */
static GPtrArray *
take_spares (NqGridCells *self, guint first, guint n_items)
{
  GPtrArray *spares = g_ptr_array_new ();

  for (guint i = self->widgets->len; i-- > 0;)
    if (self->are_stale || self->first + i - first >= n_items)
      g_ptr_array_add (spares, g_steal_pointer (&self->widgets->pdata[i]));
  return spares;
}

static GtkWidget *
make_cell (NqGridCells *self, GPtrArray *spares)
{
  if (spares->len > 0 && NQ_IS_TILE_GROUP (spares->pdata[0]) == has_groups (self))
    return g_ptr_array_steal_index (spares, spares->len - 1);
  if (has_groups (self))
    return GTK_WIDGET (nq_tile_group_new ());
  return GTK_WIDGET (nq_tile_new (GTK_ACCESSIBLE_ROLE_GRID_CELL));
}

static GtkWidget *
get_cell (const NqGridCells *self, guint item)
{
  return item - self->first < self->widgets->len ? self->widgets->pdata[item - self->first] : NULL;
}

void
nq_grid_cells_show (NqGridCells *self, guint first, guint n_items)
{
  g_autoptr (GPtrArray) spares = take_spares (self, first, n_items);
  GPtrArray *widgets = g_ptr_array_sized_new (n_items);
  GtkWidget *previous = NULL;

  for (guint position = first; position < first + n_items; position++)
    {
      GtkWidget *cell = get_cell (self, position);

      if (cell == NULL)
        {
          g_autoptr (GObject) item = g_list_model_get_item (self->model, position);

          /* A screen reader meets them in the order of the children. */
          cell = make_cell (self, spares);
          gtk_widget_insert_after (cell, self->parent, previous);
          self->source->bind (cell, item, position, self->data);
        }
      g_ptr_array_add (widgets, cell);
      previous = cell;
    }

  for (guint i = 0; i < spares->len; i++)
    gtk_widget_unparent (spares->pdata[i]);
  g_ptr_array_unref (self->widgets);
  self->widgets = widgets;
  self->first = first;
  self->are_stale = FALSE;
}

NqTile *
nq_grid_cells_get_tile (const NqGridCells *self, NqGridPlace place)
{
  GtkWidget *cell = self->are_stale ? NULL : get_cell (self, place.item);

  if (NQ_IS_TILE_GROUP (cell))
    return nq_tile_group_get_tile (NQ_TILE_GROUP (cell), place.member);
  return NQ_TILE (cell);
}

NqGridPlace
nq_grid_cells_find (const NqGridCells *self, GtkWidget *widget)
{
  for (guint item = self->first; widget != NULL && item < self->first + self->widgets->len; item++)
    for (guint member = 0; member < NQ_GROUP_CAPACITY; member++)
      if (GTK_WIDGET (nq_grid_cells_get_tile (self, (NqGridPlace){ item, member })) == widget)
        return (NqGridPlace){ item, member };
  return NQ_NO_PLACE;
}

guint
nq_grid_cells_count_members (const NqGridCells *self, guint item)
{
  if (!has_groups (self))
    return 1;

  g_autoptr (GObject) object = g_list_model_get_item (self->model, item);

  return self->source->count_members (object);
}
