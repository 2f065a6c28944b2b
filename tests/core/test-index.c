#include "core/board/nq-symmetry.h"
#include "core/search/nq-index-reader.h"
#include "support/test-reference.h"

static NqIndexReader *
new_reader (int size)
{
  g_autoptr (NqIndex) index = nq_index_new (size);

  g_assert_true (nq_index_build (index, 2, NULL));
  return nq_index_reader_new (index, NQ_READER_BROWSING);
}

static void
test_matches_naive_search (void)
{
  for (int size = 1; size <= 11; size++)
    {
      g_autoptr (NqIndexReader) reader = new_reader (size);
      GArray *expected = test_naive_solutions (size);
      guint n_classes = 0;

      g_assert_cmpuint (expected->len, ==, test_published[size].all);
      for (guint number = 1; number <= expected->len; number++)
        {
          NqSolution solution = nq_index_reader_get (reader, NQ_LISTING_ALL, number);

          g_assert_cmphex (solution.rows, ==, g_array_index (expected, NqRows, number - 1));
          g_assert_cmpuint (nq_index_reader_get_number (reader, solution), ==, number);
          if (nq_solution_get_representative (solution).rows != solution.rows)
            continue;

          g_assert_cmpuint (nq_index_reader_get_class_number (reader, solution), ==, ++n_classes);
          g_assert_cmphex (nq_index_reader_get (reader, NQ_LISTING_UNIQUE, n_classes).rows, ==,
                           solution.rows);
        }
      g_assert_cmpuint (n_classes, ==, test_published[size].unique);
    }
}

static void
test_published_counts (void)
{
  for (int size = 1; size <= 15; size++)
    {
      g_autoptr (NqIndex) index = nq_index_new (size);

      g_assert_true (nq_index_build (index, 1 + size % 4, NULL));
      g_assert_true (nq_index_is_complete (index));
      g_assert_cmpuint (nq_index_get_length (index, NQ_LISTING_ALL), ==, test_published[size].all);
      g_assert_cmpuint (nq_index_get_length (index, NQ_LISTING_UNIQUE), ==,
                        test_published[size].unique);
    }
}

static void
test_classes_of_eight (void)
{
  const guint representatives[] = { 1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18 };
  const guint first_class[] = { 1, 4, 22, 33, 60, 71, 89, 92 };
  g_autoptr (NqIndexReader) reader = new_reader (8);

  for (guint i = 0; i < G_N_ELEMENTS (representatives); i++)
    {
      NqSolution solution = nq_index_reader_get (reader, NQ_LISTING_UNIQUE, i + 1);

      g_assert_cmpuint (nq_index_reader_get_number (reader, solution), ==, representatives[i]);
      g_assert_cmpuint (nq_solution_get_class (solution).n_members, ==, i + 1 == 10 ? 4 : 8);
    }
  for (guint i = 0; i < G_N_ELEMENTS (first_class); i++)
    {
      NqSolution solution = nq_index_reader_get (reader, NQ_LISTING_ALL, first_class[i]);

      g_assert_cmpuint (nq_index_reader_get_class_number (reader, solution), ==, 1);
    }
}

static void
test_sixteen (void)
{
  g_autoptr (NqIndexReader) reader = new_reader (16);
  NqSolution known = test_solution ("8 12 7 4 16 11 13 3 6 2 5 1 15 10 14 9");
  NqSolution first = nq_index_reader_get (reader, NQ_LISTING_ALL, 1);
  NqSolution last = nq_solution_transform (first, NQ_SYMMETRY_MIRROR_TOP_BOTTOM);
  NqSolution last_unique =
      nq_index_reader_get (reader, NQ_LISTING_UNIQUE, test_published[16].unique);

  g_assert_cmphex (nq_index_reader_get (reader, NQ_LISTING_ALL, 7000000).rows, ==, known.rows);
  g_assert_cmpuint (nq_index_reader_get_number (reader, last), ==, test_published[16].all);
  g_assert_cmpuint (nq_index_reader_get_class_number (reader, last_unique), ==,
                    test_published[16].unique);
}

static gboolean
has_some_solutions (gpointer index)
{
  return nq_index_get_length (index, NQ_LISTING_ALL) >= 1000;
}

static void
test_stopped_front_is_right (void)
{
  g_autoptr (NqIndexReader) whole = new_reader (14);
  g_autoptr (NqIndex) index = nq_index_new (14);
  g_autoptr (NqIndexReader) front = nq_index_reader_new (index, NQ_READER_BROWSING);
  NqMonitor monitor = { .should_stop = has_some_solutions, .data = index };

  g_assert_false (nq_index_build (index, 1, &monitor));
  g_assert_false (nq_index_is_complete (index));

  guint length = nq_index_get_length (index, NQ_LISTING_ALL);

  g_assert_cmpuint (
      nq_index_reader_get_number (front, nq_index_reader_get (whole, NQ_LISTING_ALL, length)), ==,
      length);
  g_assert_cmpuint (
      nq_index_reader_get_number (front, nq_index_reader_get (whole, NQ_LISTING_ALL, length + 1)),
      ==, 0);
}

static gpointer
build_index (gpointer index)
{
  nq_index_build (index, 3, NULL);
  return NULL;
}

static void
test_read_while_building (void)
{
  g_autoptr (NqIndexReader) whole = new_reader (14);
  g_autoptr (NqIndex) index = nq_index_new (14);
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (index, NQ_READER_BROWSING);
  GThread *builder = g_thread_new ("builder", build_index, index);

  for (gboolean complete = FALSE; !complete;)
    {
      complete = nq_index_is_complete (index);

      guint length = nq_index_get_length (index, NQ_LISTING_ALL);

      if (length > 0)
        g_assert_cmphex (nq_index_reader_get (reader, NQ_LISTING_ALL, length).rows, ==,
                         nq_index_reader_get (whole, NQ_LISTING_ALL, length).rows);
    }
  g_thread_join (builder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/index/matches-naive-search", test_matches_naive_search);
  g_test_add_func ("/index/published-counts", test_published_counts);
  g_test_add_func ("/index/classes-of-eight", test_classes_of_eight);
  g_test_add_func ("/index/sixteen", test_sixteen);
  g_test_add_func ("/index/stopped-front-is-right", test_stopped_front_is_right);
  g_test_add_func ("/index/read-while-building", test_read_while_building);
  return g_test_run ();
}
