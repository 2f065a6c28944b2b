#include "ui/play/nq-play-status.h"

#include "core/text/nq-text.h"
#include "ui/play/nq-play-scene.h"

#include <glib/gi18n.h>

static void
set_button (NqPlayStatus *self, const char *label, const char *action)
{
  self->button = g_strdup (label);
  self->button_action = action;
}

static void
tell_of_search (NqPlayStatus *self, gboolean is_for_puzzle)
{
  self->title.shown = g_strdup (_ ("Searching…"));
  if (is_for_puzzle)
    self->text.shown = g_strdup (_ ("Looking for a puzzle that you have not solved."));
  else
    self->text.shown =
        g_strdup (_ ("Looking for the solution that keeps the most of your queens."));
  set_button (self, _ ("_Stop"), "play.stop");
}

static void
tell_of_used_up (NqPlayStatus *self, const NqUsedUp *used_up)
{
  NqDifficulty difficulty = used_up->difficulty;
  int size = used_up->size;

  self->title.shown = g_strdup (used_up->is_last_on_board ? _ ("Last one") : _ ("All solved"));
  self->text.shown = nq_describe_used_up (used_up);
  if (!nq_puzzle_step_up (&size, &difficulty))
    return;

  /* Translators: the size twice, then Easy, Medium or Hard. */
  self->button =
      g_strdup_printf (_ ("_Try %d×%d %s"), size, size, nq_difficulty_get_title (difficulty));
  self->button_action = "play.step-up";
}

static void
tell_of_ending (NqPlayStatus *self, NqWorkspace *workspace, const NqGameState *state)
{
  NqSolution solution;

  nq_position_get_solution (&state->queens, &solution);
  self->is_solved = TRUE;
  self->style = "solved";
  self->title.shown = g_strdup (_ ("Solved!"));
  self->text.shown = nq_describe_find (workspace);
  self->solution_name = nq_catalog_name_solution (nq_workspace_get_catalog (workspace), solution);
  if (state->mode == NQ_PLAY_FREE)
    {
      set_button (self, state->is_aided ? _ ("_Try Unaided") : _ ("Play _Again"), "play.again");
      return;
    }

  self->result = nq_describe_result (workspace);
  self->title.spoken = g_strjoin (". ", self->caption.shown, self->result, NULL);
  if (nq_difficulty_fits_size (NQ_DIFFICULTY_EASY, solution.size))
    set_button (self, _ ("_Next Puzzle"), "play.next");
}

static void
tell_of_hint (NqPlayStatus *self, const NqHint *hint, NqCoordinates coordinates)
{
  self->style = "hinted";
  self->title.shown = g_strdup (_ ("Hint"));
  self->text.shown = nq_describe_hint (hint, coordinates);
  if (hint->kind == NQ_HINT_TAKE_BACK)
    self->text.spoken = nq_describe_squares (&hint->squares, coordinates);
  set_button (self, _ ("_Apply"), "play.follow-hint");
}

static NqPosition
find_queens_in_conflict (const NqPosition *queens)
{
  g_autoptr (GArray) squares = nq_position_list (queens);
  g_autoptr (NqConflicts) conflicts = nq_position_find_conflicts (queens);
  NqPosition involved = { .size = queens->size };

  for (guint i = 0; i < squares->len; i++)
    if (conflicts->involved[i])
      nq_position_add (&involved, g_array_index (squares, NqSquare, i));
  return involved;
}

static void
tell_of_conflicts (NqPlayStatus *self, const NqPosition *queens, const NqHeatMap *map,
                   NqCoordinates coordinates)
{
  NqPosition marked = map != NULL ? map->moves.best : find_queens_in_conflict (queens);

  self->style = "in-conflict";
  if (map != NULL)
    self->text.shown = nq_describe_moves (&map->moves);
  else
    self->text.shown = g_strdup (_ ("The marked queens attack each other."));
  self->text.spoken = nq_describe_squares (&marked, coordinates);
}

static void
tell_of_count (NqPlayStatus *self, NqAdvisor *advisor)
{
  int n_solutions = nq_advisor_get_n_solutions (advisor);

  if (nq_advisor_withholds_count (advisor))
    {
      self->text.shown = g_strdup (_ ("Show solutions left (counts as help)"));
      self->text_action = "play.count";
    }
  else if (n_solutions > 0)
    {
      self->text.shown =
          g_strdup_printf (ngettext ("%s solution remains", "%s solutions remain", n_solutions),
                           NQ_GROUPED (n_solutions));
      self->text_action = "play.matches";
    }
}

static void
tell_of_board (NqPlayStatus *self, const NqGameState *state, NqAdvisor *advisor,
               NqCoordinates coordinates)
{
  if (nq_play_is_dead_end (state, advisor))
    {
      self->style = "dead-end";
      self->title.shown = g_strdup (_ ("Dead end"));
      self->text.shown = nq_describe_dead_end (&state->queens, coordinates);
      return;
    }

  self->title.shown = nq_describe_queens (state);
  if (nq_position_has_conflicts (&state->queens))
    tell_of_conflicts (self, &state->queens, nq_advisor_get_heat_map (advisor), coordinates);
  else if (!nq_size_has_solutions (state->queens.size))
    self->text.shown = g_strdup (_ ("This board has no solution"));
  else
    tell_of_count (self, advisor);
}

/* What help costs is said before it is taken. */
static const char *
get_note (const NqGameState *state, NqAdvisor *advisor, GSettings *settings)
{
  if (!nq_size_has_solutions (state->queens.size))
    return NULL;
  if (state->is_aided)
    return _ ("With help, this board will not be collected.");
  if (!g_settings_get_boolean (settings, "show-help"))
    return NULL;
  if (g_settings_get_boolean (settings, "heat-map"))
    return _ ("With the heat map on, a find is not collected.");
  if (nq_advisor_get_n_solutions (advisor) > 0 && nq_position_count (&state->queens) > 0)
    return _ ("Seeing them, a hint or the heat map forfeits the find.");
  return _ ("A hint or the heat map forfeits the find.");
}

NqPlayStatus
nq_play_status_new (NqWorkspace *workspace, NqAdvisor *advisor, NqPuzzlePicker *picker,
                    gboolean is_waiting)
{
  const NqGameState *state = nq_game_get_state (nq_workspace_get_game (workspace));
  NqCoordinates coordinates = nq_workspace_get_coordinates (workspace);
  NqPlayStatus self = { .caption.shown = nq_describe_mode (state) };

  if (nq_position_count (&state->locked) > 0)
    {
      g_autofree char *locked = nq_describe_squares (&state->locked, coordinates);

      self.caption.spoken = g_strdup_printf (_ ("Locked queens: %s"), locked);
    }

  if (is_waiting)
    tell_of_search (&self, nq_puzzle_picker_is_searching (picker));
  else if (nq_puzzle_picker_get_used_up (picker) != NULL)
    tell_of_used_up (&self, nq_puzzle_picker_get_used_up (picker));
  else if (nq_game_state_is_solved (state))
    tell_of_ending (&self, workspace, state);
  else
    {
      self.note = get_note (state, advisor, nq_workspace_get_settings (workspace));
      if (nq_advisor_get_hint (advisor) != NULL)
        tell_of_hint (&self, nq_advisor_get_hint (advisor), coordinates);
      else
        tell_of_board (&self, state, advisor, coordinates);
    }
  return self;
}

static void
clear_phrase (NqPhrase *phrase)
{
  g_free (phrase->shown);
  g_free (phrase->spoken);
}

void
nq_play_status_clear (NqPlayStatus *self)
{
  clear_phrase (&self->caption);
  clear_phrase (&self->title);
  clear_phrase (&self->text);
  g_free (self->result);
  g_free (self->button);
  g_free (self->solution_name);
}
