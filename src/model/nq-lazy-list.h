/* A list model that makes an item only when asked, and keeps none alive. */

#pragma once

#include <gio/gio.h>

#define NQ_TYPE_LAZY_LIST (nq_lazy_list_get_type ())
G_DECLARE_FINAL_TYPE (NqLazyList, nq_lazy_list, NQ, LAZY_LIST, GObject)

/* Returns a new object. */
typedef gpointer (*NqMakeItemFunc) (guint position, gpointer data);

/* An empty list, which takes @data over. */
NqLazyList *nq_lazy_list_new (GType item_type, NqMakeItemFunc make_item, gpointer data,
                              GDestroyNotify free_data);

/* Adds items at the end, until there are @length. */
void nq_lazy_list_grow (NqLazyList *self, guint length);
