#include "model/nq-follow.h"

static void
free_signal_group (gpointer group, GObject *object)
{
  g_object_unref (group);
}

void
nq_follow (gpointer owner, const char *property, const char *signal, GCallback callback,
           gpointer object)
{
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (owner), property);
  GSignalGroup *group = g_signal_group_new (pspec->value_type);

  g_signal_group_connect_swapped (group, signal, callback, object);
  g_object_bind_property (owner, property, group, "target", G_BINDING_SYNC_CREATE);
  g_object_weak_ref (object, free_signal_group, group);
}
