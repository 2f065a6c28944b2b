#include "core/board/nq-symmetry.h"
#include "core/count/nq-count.h"
#include "support/test-reference.h"

static void
test_published_counts (gconstpointer data)
{
  const guint thread_counts[] = { 1, 2, 5 };
  /* A sanitizer makes the largest sizes crawl, and they run no other code than 14 and 15 do. */
  int max_size = g_getenv ("TEST_SANITIZED") != NULL ? 15 : 17;

  for (int size = 1; size <= max_size; size++)
    for (guint i = 0; i < G_N_ELEMENTS (thread_counts); i++)
      {
        NqCounts counts;

        g_assert_true (nq_count (size, thread_counts[i], GPOINTER_TO_INT (data), &counts, NULL));
        g_assert_cmpuint (counts.total, ==, test_published[size].all);
        g_assert_cmpuint (counts.unique, ==, test_published[size].unique);
      }
}

static void
test_symmetric_solutions (void)
{
  for (int size = 1; size <= 12; size++)
    {
      GArray *solutions = test_naive_solutions (size);
      guint half_turn = 0, quarter_turn = 0;
      NqCounts counts;

      for (guint i = 0; i < solutions->len; i++)
        {
          NqSolution solution = { size, g_array_index (solutions, NqRows, i) };

          half_turn +=
              nq_solution_transform (solution, NQ_SYMMETRY_ROTATE_180).rows == solution.rows;
          quarter_turn +=
              nq_solution_transform (solution, NQ_SYMMETRY_ROTATE_90).rows == solution.rows;
        }
      g_assert_true (nq_count (size, 2, NQ_COUNT_FASTEST, &counts, NULL));
      g_assert_cmpuint (counts.half_turn, ==, half_turn);
      g_assert_cmpuint (counts.quarter_turn, ==, quarter_turn);
    }
}

static void
note_progress (double fraction, gpointer data)
{
  double *latest = data;

  g_assert_cmpfloat (fraction, >, *latest);
  *latest = fraction;
}

static gboolean
is_under_way (gpointer data)
{
  return *(double *) data > 0.01;
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_stops (void)
{
  double progress = 0;
  NqMonitor monitor = { is_under_way, note_progress, &progress };
  NqCounts counts;

  g_assert_false (nq_count (16, 1, NQ_COUNT_FASTEST, &counts, &monitor));
  g_assert_cmpfloat (progress, <, 0.02);
  g_assert_false (nq_count (20, 2, NQ_COUNT_FASTEST, &counts, &(NqMonitor){ always }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/count/published/fastest", GINT_TO_POINTER (NQ_COUNT_FASTEST),
                        test_published_counts);
  g_test_add_data_func ("/count/published/portable", GINT_TO_POINTER (NQ_COUNT_PORTABLE),
                        test_published_counts);
  g_test_add_func ("/count/symmetric-solutions", test_symmetric_solutions);
  g_test_add_func ("/count/stops", test_stops);
  return g_test_run ();
}
