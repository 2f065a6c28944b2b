#include "model/nq-player.h"
#include "support/test-loop.h"
#include "support/test-reference.h"

static void
test_pauses_on_solutions (void)
{
  g_autoptr (NqPlayer) player = nq_player_new (8);
  const NqCounters *counters = &nq_player_get_stepper (player)->counters;

  g_object_set (player, "speed", 300000.0, NULL);
  nq_player_set_playing (player, TRUE);
  TEST_WAIT_UNTIL (!nq_player_is_playing (player));
  g_assert_cmpuint (counters->tests, ==, 876);

  g_object_set (player, "pauses", FALSE, NULL);
  nq_player_set_playing (player, TRUE);
  TEST_WAIT_UNTIL (!nq_player_is_playing (player));
  g_assert_cmpuint (counters->tests, ==, 15720);
}

static void
test_steps_while_counting (void)
{
  g_autoptr (NqPlayer) player = nq_player_new (13);
  const NqStepper *stepper = nq_player_get_stepper (player);
  NqCounters expected;

  nq_player_go_to_end (player);
  g_assert_true (nq_player_is_counting (player));
  nq_player_step_to (player, NQ_BACKWARD, NQ_STEP_SOLVED);
  TEST_WAIT_UNTIL (!nq_player_is_counting (player));

  nq_stepper_count (stepper, &expected, NULL);
  g_assert_cmpuint (stepper->counters.solutions, ==, test_published[13].all);
  g_assert_cmpmem (&stepper->counters, sizeof expected, &expected, sizeof expected);
}

static void
test_watch (void)
{
  g_autoptr (NqPlayer) player = nq_player_new (8);
  GArray *solutions = test_naive_solutions (8);

  g_object_set (player, "speed", 300000.0, "pauses", FALSE, NULL);
  for (guint i = 0; i < solutions->len; i += 7)
    {
      nq_player_watch (player, (NqSolution){ 8, g_array_index (solutions, NqRows, i) });
      g_assert_cmpint (nq_player_get_stepper (player)->step, !=, NQ_STEP_SOLVED);
      TEST_WAIT_UNTIL (!nq_player_is_playing (player) && !nq_player_is_counting (player));
      g_assert_cmpint (nq_player_get_stepper (player)->step, ==, NQ_STEP_SOLVED);
      g_assert_cmpuint (nq_player_get_stepper (player)->counters.solutions, ==, i + 1);
    }
}

static void
test_timeline (void)
{
  g_autoptr (NqPlayer) player = nq_player_new (10);

  TEST_WAIT_UNTIL (nq_player_get_timeline (player) != NULL);

  GArray *timeline = nq_player_get_timeline (player);

  g_assert_cmpuint (timeline->len, ==, 724 + 1);
  nq_player_go_to_step (player, g_array_index (timeline, guint64, 499));
  g_assert_cmphex (nq_player_get_stepper (player)->stack, ==,
                   g_array_index (test_naive_solutions (10), NqRows, 499));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/pauses-on-solutions", test_pauses_on_solutions);
  g_test_add_func ("/player/steps-while-counting", test_steps_while_counting);
  g_test_add_func ("/player/watch", test_watch);
  g_test_add_func ("/player/timeline", test_timeline);
  return g_test_run ();
}
