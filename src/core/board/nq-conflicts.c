#include "core/board/nq-conflicts.h"

typedef struct
{
  guint n_queens;
  guint latest;
} Line;

NqConflicts *
nq_conflicts_find (int size, const NqSquare *queens, guint n_queens)
{
  g_return_val_if_fail (size >= 1, NULL);

  NqConflicts *self = g_new0 (NqConflicts, 1);
  g_autofree Line *columns = g_new0 (Line, size);
  g_autofree Line *rows = g_new0 (Line, size);
  g_autofree Line *rising = g_new0 (Line, 2 * size);
  g_autofree Line *falling = g_new0 (Line, 2 * size);

  self->attacks = g_array_new (FALSE, FALSE, sizeof (NqAttack));
  self->involved = g_new0 (gboolean, n_queens);

  for (guint i = 0; i < n_queens; i++)
    {
      NqSquare queen = queens[i];
      Line *lines[] = { &columns[queen.column], &rows[queen.row], &rising[queen.column + queen.row],
                        &falling[queen.column - queen.row + size] };

      for (guint j = 0; j < G_N_ELEMENTS (lines); j++)
        {
          Line *line = lines[j];

          if (line->n_queens > 0)
            {
              NqAttack attack = { queens[line->latest], queen };

              g_array_append_val (self->attacks, attack);
              self->involved[line->latest] = self->involved[i] = TRUE;
              self->n_pairs += line->n_queens;
            }
          line->n_queens++;
          line->latest = i;
        }
    }
  return self;
}

void
nq_conflicts_free (NqConflicts *self)
{
  g_array_unref (self->attacks);
  g_free (self->involved);
  g_free (self);
}
