/* The boards in progress and the collection, and their file. docs/formats.md gives the format. */

#pragma once

#include "model/nq-game.h"

#define NQ_SAVE_VERSION 1

/* Both are by size. */
typedef struct
{
  NqGameState games[NQ_MAX_SIZE + 1];
  GArray *found[NQ_MAX_SIZE + 1]; /* NqRows, sorted */
} NqSave;

typedef enum
{
  NQ_SAVE_OK,
  NQ_SAVE_DAMAGED, /* what could be read was, and the file is set aside */
  NQ_SAVE_TOO_NEW, /* the file is left alone */
  NQ_SAVE_FAILED,
} NqSaveOutcome;

NqSave *nq_save_new (void);
void nq_save_free (NqSave *self);

/* Adds the collection of @other, and takes its game at each size whose bit is in @sizes. */
void nq_save_merge (NqSave *self, const NqSave *other, guint32 sizes);

/* Blocks. Under a lock, reads the file in @folder and merges it with @self, which keeps its own
 * games at the sizes in @changed_sizes. If any changed, it then replaces the file atomically. So
 * two running copies of the app lose neither's finds.
 *
 * @detail gets a new string: the name of the damaged file's copy, or the cause of a failure. */
NqSaveOutcome nq_save_sync (NqSave *self, const char *folder, guint32 changed_sizes, char **detail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSave, nq_save_free)
