#include "model/nq-lazy-list.h"

#define MIN_SWEEP_SIZE 1024

struct _NqLazyList
{
  GObject parent_instance;

  GType item_type;
  NqMakeItemFunc make_item;
  gpointer data;
  GDestroyNotify free_data;
  guint length;

  /* A list must give the same object for a position for as long as that object lives. */
  GHashTable *items;
  guint sweep_size;
};

static void nq_lazy_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqLazyList, nq_lazy_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, nq_lazy_list_model_init))

static void
free_weak_pointer (gpointer data)
{
  g_clear_weak_pointer ((gpointer *) data);
  g_free (data);
}

static gboolean
is_gone (gpointer position, gpointer weak_pointer, gpointer unused)
{
  return *(gpointer *) weak_pointer == NULL;
}

static gpointer
nq_lazy_list_get_item (GListModel *model, guint position)
{
  NqLazyList *self = NQ_LAZY_LIST (model);
  gpointer *weak_pointer = g_hash_table_lookup (self->items, GUINT_TO_POINTER (position));

  if (position >= self->length)
    return NULL;
  if (weak_pointer != NULL && *weak_pointer != NULL)
    return g_object_ref (*weak_pointer);

  if (g_hash_table_size (self->items) >= self->sweep_size)
    {
      g_hash_table_foreach_remove (self->items, is_gone, NULL);
      self->sweep_size = MIN_SWEEP_SIZE + 2 * g_hash_table_size (self->items);
    }

  weak_pointer = g_new0 (gpointer, 1);
  g_set_weak_pointer (weak_pointer, self->make_item (position, self->data));
  g_hash_table_insert (self->items, GUINT_TO_POINTER (position), weak_pointer);
  return *weak_pointer;
}

static GType
nq_lazy_list_get_item_type (GListModel *model)
{
  return NQ_LAZY_LIST (model)->item_type;
}

static guint
nq_lazy_list_get_n_items (GListModel *model)
{
  return NQ_LAZY_LIST (model)->length;
}

static void
nq_lazy_list_model_init (GListModelInterface *iface)
{
  iface->get_item = nq_lazy_list_get_item;
  iface->get_item_type = nq_lazy_list_get_item_type;
  iface->get_n_items = nq_lazy_list_get_n_items;
}

void
nq_lazy_list_grow (NqLazyList *self, guint length)
{
  g_return_if_fail (NQ_IS_LAZY_LIST (self) && length >= self->length);

  guint old_length = self->length;

  self->length = length;
  if (length > old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), old_length, 0, length - old_length);
}

static void
nq_lazy_list_finalize (GObject *object)
{
  NqLazyList *self = NQ_LAZY_LIST (object);

  g_hash_table_unref (self->items);
  self->free_data (self->data);

  G_OBJECT_CLASS (nq_lazy_list_parent_class)->finalize (object);
}

static void
nq_lazy_list_class_init (NqLazyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_lazy_list_finalize;
}

static void
nq_lazy_list_init (NqLazyList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, free_weak_pointer);
}

NqLazyList *
nq_lazy_list_new (GType item_type, NqMakeItemFunc make_item, gpointer data,
                  GDestroyNotify free_data)
{
  NqLazyList *self = g_object_new (NQ_TYPE_LAZY_LIST, NULL);

  self->item_type = item_type;
  self->make_item = make_item;
  self->data = data;
  self->free_data = free_data;
  return self;
}
