#include "model/nq-store.h"

#include "model/nq-job.h"
#include "model/nq-save.h"

#include <glib/gi18n.h>

struct _NqStore
{
  GObject parent_instance;

  char *folder;
  NqSave *save;
  NqGame *games[NQ_MAX_SIZE + 1];
  NqFind finds[NQ_MAX_SIZE + 1];
  NqJob *job;
  guint32 changed_sizes; /* since the running save began, or a failed one */
  gboolean needs_sync;
  gboolean is_loaded;
  gboolean is_restoring;
  NqSaveOutcome outcome;
};

typedef struct
{
  char *folder;
  NqSave *save;
  guint32 changed_sizes;
  NqSaveOutcome outcome;
  char *detail;
} Sync;

enum
{
  SIGNAL_COLLECTION_CHANGED,
  SIGNAL_TROUBLE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqStore, nq_store, G_TYPE_OBJECT)

static void start_sync (NqStore *self);

static void
free_sync (gpointer data)
{
  Sync *sync = data;

  nq_save_free (sync->save);
  g_free (sync->folder);
  g_free (sync->detail);
  g_free (sync);
}

static void
run_sync (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Sync *sync = data;

  sync->outcome = nq_save_sync (sync->save, sync->folder, sync->changed_sizes, &sync->detail);
}

static char *
describe_trouble (const Sync *sync)
{
  switch (sync->outcome)
    {
    case NQ_SAVE_DAMAGED:
      return g_strdup_printf (_ ("The saved games were damaged. The file is kept as %s in %s."),
                              sync->detail, sync->folder);
    case NQ_SAVE_TOO_NEW:
      return g_strdup (_ (
          "The saved games come from a newer N-Queens. They are left as they are, and this game will not be saved."));
    default:
      return g_strdup_printf (_ ("Your game cannot be saved, but you can play on. %s"),
                              sync->detail);
    }
}

static void
restore_games (NqStore *self, const NqSave *loaded)
{
  self->is_restoring = TRUE;
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    if (self->games[size] != NULL)
      nq_game_restore (self->games[size], &loaded->games[size]);
  self->is_restoring = FALSE;
  self->is_loaded = TRUE;
}

static guint
count_all_found (const NqSave *save)
{
  guint count = 0;

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    count += save->found[size]->len;
  return count;
}

static void
on_synced (gpointer data, gpointer owner)
{
  g_autoptr (NqStore) self = owner; /* the reference that start_sync() took */
  const Sync *sync = data;
  guint n_found = count_all_found (self->save);

  nq_save_merge (self->save, sync->save, ~self->changed_sizes);
  if (!self->is_loaded)
    restore_games (self, sync->save);
  if (count_all_found (self->save) != n_found)
    g_signal_emit (self, signals[SIGNAL_COLLECTION_CHANGED], 0);

  /* The next move tries again, and lasting trouble is told only once. */
  if (sync->outcome == NQ_SAVE_FAILED)
    self->changed_sizes |= sync->changed_sizes;
  if (sync->outcome != NQ_SAVE_OK && sync->outcome != self->outcome)
    {
      g_autofree char *message = describe_trouble (sync);

      g_signal_emit (self, signals[SIGNAL_TROUBLE], 0, message);
    }
  self->outcome = sync->outcome;

  if (self->needs_sync)
    start_sync (self);
}

/* One save runs at a time, and the store lives until the last is done. */
static void
start_sync (NqStore *self)
{
  static const NqWork syncing = { run_sync, on_synced, free_sync, .holds_application = TRUE };

  self->needs_sync = nq_job_is_busy (self->job);
  if (self->needs_sync)
    return;

  Sync *sync = g_new (Sync, 1);

  *sync = (Sync){ g_strdup (self->folder), nq_save_new (), self->changed_sizes };
  nq_save_merge (sync->save, self->save, G_MAXUINT32);
  self->changed_sizes = 0;
  g_object_ref (self);
  nq_job_start (self->job, &syncing, sync);
}

static void
save_size (NqStore *self, int size)
{
  self->changed_sizes |= 1U << size;
  start_sync (self);
}

void
nq_store_flush (NqStore *self)
{
  if (self->changed_sizes != 0 || nq_job_is_busy (self->job))
    start_sync (self);
}

static void
on_game_changed (NqStore *self, NqGame *game)
{
  const NqGameState *state = nq_game_get_state (game);
  int size = state->queens.size;

  if (self->is_restoring)
    return;

  if (!nq_position_equal (&state->queens, &self->save->games[size].queens))
    self->finds[size].kind = NQ_FIND_NONE;
  self->save->games[size] = *state;
  save_size (self, size);
}

static NqFind
classify_find (NqStore *self, NqSolution solution)
{
  NqClass class = nq_solution_get_class (solution);

  if (nq_store_has_found (self, solution))
    return (NqFind){ NQ_FIND_AGAIN };

  for (guint i = 0; i < class.n_members; i++)
    {
      NqSolution earlier = class.members[i].solution;

      if (nq_store_has_found (self, earlier))
        return (NqFind){ NQ_FIND_IMAGE, earlier, nq_solution_get_relation (earlier, solution) };
    }
  return (NqFind){ NQ_FIND_NEW };
}

static void
on_game_solved (NqStore *self, NqGame *game)
{
  const NqGameState *state = nq_game_get_state (game);
  NqSolution solution;

  nq_position_get_solution (&state->queens, &solution);

  NqFind find = state->is_aided ? (NqFind){ NQ_FIND_AIDED } : classify_find (self, solution);

  self->finds[solution.size] = find;
  if (find.kind != NQ_FIND_NEW && find.kind != NQ_FIND_IMAGE)
    return;

  nq_rows_sort_distinct (g_array_append_val (self->save->found[solution.size], solution.rows));
  save_size (self, solution.size);
  g_signal_emit (self, signals[SIGNAL_COLLECTION_CHANGED], 0);
}

NqGame *
nq_store_get_game (NqStore *self, int size)
{
  g_return_val_if_fail (NQ_IS_STORE (self) && size >= 1 && size <= NQ_MAX_SIZE, NULL);

  if (self->games[size] == NULL)
    {
      NqGame *game = self->games[size] = nq_game_new (size);

      nq_game_restore (game, &self->save->games[size]);
      g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (game, "solved", G_CALLBACK (on_game_solved), self,
                               G_CONNECT_SWAPPED);
    }
  return self->games[size];
}

NqFind
nq_store_get_find (NqStore *self, int size)
{
  return self->finds[size];
}

const GArray *
nq_store_list_found (NqStore *self, int size)
{
  return self->save->found[size];
}

gboolean
nq_store_has_found (NqStore *self, NqSolution solution)
{
  return nq_rows_contain (self->save->found[solution.size], solution.rows);
}

gboolean
nq_store_has_found_class (NqStore *self, NqSolution solution)
{
  return classify_find (self, solution).kind != NQ_FIND_NEW;
}

guint
nq_store_count_found (NqStore *self, int size, guint *n_classes)
{
  const GArray *found = self->save->found[size];
  g_autoptr (GArray) representatives = g_array_new (FALSE, FALSE, sizeof (NqRows));

  for (guint i = 0; i < found->len; i++)
    {
      NqRows rows =
          nq_solution_get_representative ((NqSolution){ size, g_array_index (found, NqRows, i) })
              .rows;

      g_array_append_val (representatives, rows);
    }
  nq_rows_sort_distinct (representatives);
  *n_classes = representatives->len;
  return found->len;
}

gboolean
nq_store_is_busy (NqStore *self)
{
  return nq_job_is_busy (self->job);
}

static void
nq_store_finalize (GObject *object)
{
  NqStore *self = NQ_STORE (object);

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    g_clear_object (&self->games[size]);
  g_object_unref (self->job);
  nq_save_free (self->save);
  g_free (self->folder);

  G_OBJECT_CLASS (nq_store_parent_class)->finalize (object);
}

static void
nq_store_class_init (NqStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_store_finalize;

  signals[SIGNAL_COLLECTION_CHANGED] = g_signal_new (
      "collection-changed", NQ_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TROUBLE] = g_signal_new ("trouble", NQ_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_store_init (NqStore *self)
{
  self->save = nq_save_new ();
  self->job = nq_job_new (self);
}

NqStore *
nq_store_new (const char *folder)
{
  g_return_val_if_fail (folder != NULL, NULL);

  NqStore *self = g_object_new (NQ_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  start_sync (self);
  return self;
}
