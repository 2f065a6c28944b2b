#include "ui/play/nq-play-scene.h"

#include "core/board/nq-bits.h"

gboolean
nq_size_has_solutions (int size)
{
  return size != 2 && size != 3;
}

gboolean
nq_play_is_dead_end (const NqGameState *state, NqAdvisor *advisor)
{
  return nq_advisor_get_n_solutions (advisor) == 0 && nq_size_has_solutions (state->queens.size)
         && !nq_position_has_conflicts (&state->queens);
}

static NqPosition
get_squares_on (NqLines lines, int size)
{
  NqPosition squares = { .size = size };

  for (int column = 0; column < size; column++)
    squares.rows[column] = lines.columns >> column & 1 ? nq_bits_below (size) : lines.rows;
  return squares;
}

static NqPosition
get_empty_squares (const NqPosition *queens)
{
  NqPosition all = get_squares_on ((NqLines){ .columns = G_MAXUINT32 }, queens->size);

  return nq_position_without (&all, queens);
}

static NqPosition
get_open_squares (const NqGameState *state)
{
  NqPosition attacked = nq_position_get_attacked (&state->queens);
  NqPosition open = get_empty_squares (&state->queens);

  open = nq_position_without (&open, &attacked);
  return nq_position_without (&open, &state->crossed);
}

static NqPosition
intersect (NqPosition a, NqPosition b)
{
  NqPosition only_in_a = nq_position_without (&a, &b);

  return nq_position_without (&a, &only_in_a);
}

/* A line that is pointed out is always shaded, to show why it has so little room. */
static void
add_shading (NqScene *scene, const NqGameState *state, const NqHint *hint, gboolean is_everywhere)
{
  NqLines lines = { scene->hinted_lines.rows | scene->blocked_lines.rows,
                    scene->hinted_lines.columns | scene->blocked_lines.columns };
  NqPosition area = is_everywhere && scene->queens->len > 0 ? get_empty_squares (&state->queens)
                                                            : get_squares_on (lines, scene->size);
  NqPosition attacked = intersect (nq_position_get_attacked (&state->queens), area);
  NqPosition open = intersect (get_open_squares (state), area);

  if (hint != NULL)
    open = nq_position_without (&open, &hint->squares);
  nq_scene_add_signs (scene, &attacked, NQ_SIGN_SHADED);
  nq_scene_add_signs (scene, &open, NQ_SIGN_FREE);
}

static void
add_heat_map (NqScene *scene, const NqHeatMap *map, const NqPosition *squares)
{
  g_autoptr (GArray) list = nq_position_list (squares);
  const NqMoves *moves = &map->moves;

  for (guint i = 0; i < list->len; i++)
    {
      NqSquare square = g_array_index (list, NqSquare, i);

      if (moves->n_pairs == 0)
        nq_scene_add_sign (scene, square, NQ_SIGN_COUNT,
                           map->solutions.by_square[square.column][square.row]);
      else if (nq_position_has (&moves->targets, square))
        nq_scene_add_sign (scene, square,
                           nq_position_has (&moves->best, square) ? NQ_SIGN_FEWEST_PAIRS
                                                                  : NQ_SIGN_PAIRS,
                           moves->by_square[square.column][square.row]);
    }
}

/* Joins the square of a hint to each open square that a queen on it would take from the line. */
static void
add_threats (NqScene *scene, const NqGameState *state, const NqHint *hint)
{
  NqPosition lost = intersect (get_open_squares (state), get_squares_on (hint->line, scene->size));
  g_autoptr (GArray) targets = nq_position_list (&lost);
  g_autoptr (GArray) hinted = nq_position_list (&hint->squares);

  for (guint i = 0; i < targets->len; i++)
    {
      NqAttack attack = { g_array_index (hinted, NqSquare, 0),
                          g_array_index (targets, NqSquare, i) };

      g_array_append_val (scene->attacks, attack);
    }
}

static void
add_hint (NqScene *scene, const NqGameState *state, const NqHint *hint)
{
  static const NqSignKind signs[] = { [NQ_HINT_TAKE_BACK] = NQ_SIGN_TAKE_BACK,
                                      [NQ_HINT_UNCROSS] = NQ_SIGN_TAKE_BACK,
                                      [NQ_HINT_FORCED] = NQ_SIGN_HINT,
                                      [NQ_HINT_CROSS] = NQ_SIGN_HINT_CROSS,
                                      [NQ_HINT_PLACE] = NQ_SIGN_HINT };

  nq_scene_add_signs (scene, &hint->squares, signs[hint->kind]);
  if (hint->kind == NQ_HINT_CROSS)
    add_threats (scene, state, hint);
}

NqScene *
nq_play_scene_new (const NqGameState *state, NqAdvisor *advisor, gboolean shades_attacks)
{
  const NqHeatMap *map = nq_advisor_get_heat_map (advisor);
  const NqHint *hint = nq_advisor_get_hint (advisor);
  NqScene *scene = nq_scene_new_for_position (&state->queens);
  NqPosition placed = nq_position_without (&state->queens, &state->locked);
  NqPosition blank = get_empty_squares (&state->queens);
  gboolean rates_moves = map != NULL && map->moves.n_pairs > 0;

  nq_scene_flag_queens (scene, &state->locked, NQ_QUEEN_LOCKED);
  if (nq_game_state_is_solved (state))
    {
      nq_scene_flag_queens (scene, NULL, NQ_QUEEN_WINNING);
      return scene;
    }

  if (hint != NULL)
    {
      scene->hinted_lines = hint->line;
      blank = nq_position_without (&blank, &hint->squares);
    }
  else if (nq_play_is_dead_end (state, advisor))
    {
      scene->blocked_lines = nq_lines_get_first (nq_find_blocked_lines (&state->queens));
      nq_scene_flag_queens (scene, &placed, NQ_QUEEN_AT_DEAD_END);
    }

  add_shading (scene, state, hint, shades_attacks && !rates_moves);

  /* While queens are being moved about, the numbers matter more than the crosses. */
  NqPosition crossed =
      rates_moves ? nq_position_without (&state->crossed, &map->moves.targets) : state->crossed;

  nq_scene_add_signs (scene, &crossed, NQ_SIGN_CROSSED);
  blank = nq_position_without (&blank, &crossed);
  if (map != NULL)
    add_heat_map (scene, map, &blank);
  if (hint != NULL)
    add_hint (scene, state, hint);
  return scene;
}
