#include "support/test-game.h"

#include "core/text/nq-notation.h"
#include "support/test-reference.h"

void
test_game_play (NqGame *game, const char *squares)
{
  NqPosition position = test_position (nq_game_get_state (game)->queens.size, squares);
  g_autoptr (GArray) list = nq_position_list (&position);

  for (guint i = 0; i < list->len; i++)
    g_assert_true (nq_game_toggle (game, g_array_index (list, NqSquare, i)));
}

void
test_game_assert_queens (NqGame *game, const char *squares)
{
  g_autofree char *actual = nq_position_to_string (&nq_game_get_state (game)->queens);

  g_assert_cmpstr (actual, ==, squares);
}
