#include "model/nq-workspace.h"

struct _NqWorkspace
{
  GObject parent_instance;

  GSettings *settings;
  NqStore *store;
  NqCatalog *catalog;
};

enum
{
  SIGNAL_SIZE_CHANGED,
  SIGNAL_CATALOG_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqWorkspace, nq_workspace, G_TYPE_OBJECT)

static void
on_catalog_changed (NqWorkspace *self)
{
  g_signal_emit (self, signals[SIGNAL_CATALOG_CHANGED], 0);
}

static void
open_catalog (NqWorkspace *self, int size)
{
  g_clear_object (&self->catalog);
  self->catalog = nq_catalog_new (size);
  g_signal_connect_object (self->catalog, "changed", G_CALLBACK (on_catalog_changed), self,
                           G_CONNECT_SWAPPED);
}

void
nq_workspace_set_size (NqWorkspace *self, int size)
{
  g_return_if_fail (NQ_IS_WORKSPACE (self) && size >= 1 && size <= NQ_MAX_SIZE);

  if (size == nq_workspace_get_size (self))
    return;

  open_catalog (self, size);
  g_signal_emit (self, signals[SIGNAL_SIZE_CHANGED], 0);
  g_settings_set_int (self->settings, "board-size", size);
}

int
nq_workspace_get_size (NqWorkspace *self)
{
  return nq_catalog_get_size (self->catalog);
}

GSettings *
nq_workspace_get_settings (NqWorkspace *self)
{
  return self->settings;
}

NqStore *
nq_workspace_get_store (NqWorkspace *self)
{
  return self->store;
}

NqCatalog *
nq_workspace_get_catalog (NqWorkspace *self)
{
  return self->catalog;
}

NqGame *
nq_workspace_get_game (NqWorkspace *self)
{
  return nq_store_get_game (self->store, nq_workspace_get_size (self));
}

NqCoordinates
nq_workspace_get_coordinates (NqWorkspace *self)
{
  return g_settings_get_enum (self->settings, "coordinates");
}

static void
nq_workspace_finalize (GObject *object)
{
  NqWorkspace *self = NQ_WORKSPACE (object);

  g_object_unref (self->catalog);
  g_object_unref (self->store);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (nq_workspace_parent_class)->finalize (object);
}

static void
nq_workspace_class_init (NqWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_workspace_finalize;

  signals[SIGNAL_SIZE_CHANGED] = g_signal_new ("size-changed", NQ_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST,
                                               0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CATALOG_CHANGED] = g_signal_new (
      "catalog-changed", NQ_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_workspace_init (NqWorkspace *self)
{
}

NqWorkspace *
nq_workspace_new (GSettings *settings, NqStore *store)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings) && NQ_IS_STORE (store), NULL);

  NqWorkspace *self = g_object_new (NQ_TYPE_WORKSPACE, NULL);

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  open_catalog (self, g_settings_get_int (settings, "board-size"));
  return self;
}
