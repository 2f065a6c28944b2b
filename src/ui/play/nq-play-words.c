#include "ui/play/nq-play-words.h"

#include "core/text/nq-text.h"

#include <glib/gi18n.h>

char *
nq_describe_mode (const NqGameState *state)
{
  if (state->mode == NQ_PLAY_FREE)
    return g_strdup (_ ("Free Play"));
  if (state->mode == NQ_PLAY_NAUCK)
    return g_strdup (_ ("Nauck’s puzzle of 1850, with two answers"));

  /* Translators: the number of a puzzle, then Easy, Medium or Hard. */
  return g_strdup_printf (_ ("Puzzle %u · %s"), state->seed,
                          nq_difficulty_get_title (state->difficulty));
}

char *
nq_describe_queens (const NqGameState *state)
{
  g_autoptr (NqConflicts) conflicts = nq_position_find_conflicts (&state->queens);
  int size = state->queens.size;
  g_autofree char *count =
      conflicts->n_pairs == 0
          ? g_strdup (_ ("no conflicts"))
          : g_strdup_printf (ngettext ("%s conflict", "%s conflicts", conflicts->n_pairs),
                             NQ_GROUPED (conflicts->n_pairs));

  /* Translators: queens placed, queens needed, and then "no conflicts" or "2 conflicts". */
  return g_strdup_printf (ngettext ("%d of %d queen, %s", "%d of %d queens, %s", size),
                          nq_position_count (&state->queens), size, count);
}

static char *
describe_hint (const NqHint *hint, NqCoordinates coordinates)
{
  g_autoptr (GArray) squares = nq_position_list (&hint->squares);
  NqSquare square = g_array_index (squares, NqSquare, 0);

  if (hint->kind == NQ_HINT_TAKE_BACK)
    return g_strdup_printf (ngettext ("Hint: take back %u queen, the one marked.",
                                      "Hint: take back the %u marked queens.", squares->len),
                            squares->len);
  return g_strdup_printf (_ ("Hint: row %s, column %s leads to a solution."),
                          nq_row_label (square.row, hint->squares.size, coordinates).text,
                          nq_column_label (square.column, coordinates).text);
}

char *
nq_describe_advice (NqAdvisor *advisor, const NqGameState *state, NqCoordinates coordinates)
{
  guint n_solutions;

  if (nq_advisor_get_hint (advisor)->kind != NQ_HINT_NONE)
    return describe_hint (nq_advisor_get_hint (advisor), coordinates);
  if (nq_position_has_conflicts (&state->queens))
    return g_strdup (_ ("The marked queens attack each other."));
  if (!nq_advisor_get_remaining (advisor, &n_solutions))
    return g_strdup ("");
  if (n_solutions > 0)
    return g_strdup_printf (ngettext ("%s solution remains", "%s solutions remain", n_solutions),
                            NQ_GROUPED (n_solutions));
  if (nq_position_count (&state->queens) == 0)
    return g_strdup (_ ("This board has no solution"));
  return g_strdup (_ ("Dead end: no queens attack each other, but no solution fits."));
}

char *
nq_describe_find (NqWorkspace *workspace)
{
  NqFind find =
      nq_store_get_find (nq_workspace_get_store (workspace), nq_workspace_get_size (workspace));

  switch (find.kind)
    {
    case NQ_FIND_NEW:
      return g_strdup (_ ("A new find, and the first of its class!"));
    case NQ_FIND_AGAIN:
      return g_strdup (_ ("You have found this one before."));
    case NQ_FIND_IMAGE:
      break;
    default:
      return g_strdup (
          nq_game_get_state (nq_workspace_get_game (workspace))->is_aided
              ? _ ("Reached with help, so it is not collected. Clear the board to try on your own.")
              : "");
    }

  guint earlier =
      nq_catalog_get_number (nq_workspace_get_catalog (workspace), NQ_LISTING_ALL, find.earlier);

  if (find.relation <= NQ_SYMMETRY_ROTATE_270)
    return g_strdup_printf (_ ("A new find: a rotation of your solution %s."),
                            earlier > 0 ? NQ_GROUPED (earlier) : "…");
  return g_strdup_printf (_ ("A new find: a reflection of your solution %s."),
                          earlier > 0 ? NQ_GROUPED (earlier) : "…");
}

char *
nq_describe_collection (NqWorkspace *workspace, double *share_of_classes)
{
  const NqCounts *counts = nq_catalog_get_counts (nq_workspace_get_catalog (workspace));
  guint n_classes;
  guint n_found = nq_store_count_found (nq_workspace_get_store (workspace),
                                        nq_workspace_get_size (workspace), &n_classes);

  *share_of_classes =
      counts != NULL && counts->unique > 0 ? (double) n_classes / counts->unique : 0;
  if (counts == NULL)
    return g_strdup ("…");

  /* Translators: classes found, of how many; then solutions found, of how many. */
  return g_strdup_printf (_ ("%s of %s unique, %s of %s"), NQ_GROUPED (n_classes),
                          NQ_GROUPED (counts->unique), NQ_GROUPED (n_found),
                          NQ_GROUPED (counts->total));
}
