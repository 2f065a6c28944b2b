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

static gboolean
matches_naively (const NqQuery *query, const GArray *collection, NqSolution solution)
{
  NqPosition queens = nq_position_from_solution (solution);
  NqPosition missing = nq_position_without (&query->with, &queens);
  NqPosition allowed = nq_position_without (&queens, &query->without);
  gboolean is_collected = nq_rows_contain (collection, solution.rows);

  if (query->is_symmetric
      && nq_solution_transform (solution, NQ_SYMMETRY_ROTATE_180).rows != solution.rows)
    return FALSE;
  if (query->collected != NQ_COLLECTED_EITHER
      && is_collected != (query->collected == NQ_COLLECTED_YES))
    return FALSE;
  return nq_position_count (&missing) == 0 && nq_position_equal (&allowed, &queens);
}

static void
assert_listing (NqIndex *index, NqListing listing, const GArray *expected)
{
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (index, NQ_READER_BROWSING);

  g_assert_cmpuint (nq_index_get_length (index, listing), ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      NqSolution solution = nq_index_reader_get (reader, listing, i + 1);

      g_assert_cmphex (solution.rows, ==, g_array_index (expected, NqRows, i));
      g_assert_cmpuint (nq_index_reader_find (reader, listing, solution), ==, i + 1);
    }
}

static void
assert_query (const NqQuery *query, const GArray *collection)
{
  int size = query->with.size;
  const GArray *all = test_naive_solutions (size);
  g_autoptr (NqIndex) index = nq_index_new_for_query (query, collection);
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (NqRows));
  g_autoptr (GArray) firsts = g_array_new (FALSE, FALSE, sizeof (NqRows));
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (NqRows));
  guint by_square[NQ_MAX_SIZE][NQ_MAX_SIZE] = { { 0 } };

  for (guint i = 0; i < all->len; i++)
    {
      NqSolution solution = { size, g_array_index (all, NqRows, i) };
      NqRows representative = nq_solution_get_representative (solution).rows;

      if (!matches_naively (query, collection, solution))
        continue;

      g_array_append_val (matches, solution.rows);
      for (int column = 0; column < size; column++)
        by_square[column][nq_rows_get (solution.rows, column)]++;
      if (nq_rows_contain (classes, representative))
        continue;

      g_array_append_val (firsts, solution.rows);
      nq_rows_sort_distinct (g_array_append_val (classes, representative));
    }

  g_assert_true (nq_index_build (index, 2, NULL));
  assert_listing (index, NQ_LISTING_ALL, all);
  assert_listing (index, NQ_LISTING_MATCHES, matches);
  assert_listing (index, NQ_LISTING_FIRST_MATCHES, firsts);
  assert_listing (index, NQ_LISTING_MATCHING_CLASSES, classes);
  for (int i = 0; i < size * size; i++)
    g_assert_cmpuint (nq_index_count_square (index, (NqSquare){ i / size, i % size }), ==,
                      by_square[i / size][i % size]);
}

static void
add_random_squares (NqPosition *squares, int most, GRand *random)
{
  for (int n = g_rand_int_range (random, 0, most + 1); n > 0; n--)
    {
      int i = g_rand_int_range (random, 0, squares->size * squares->size);

      nq_position_add (squares, (NqSquare){ i / squares->size, i % squares->size });
    }
}

static void
test_random_queries (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (int i = 0; i < 600; i++)
    {
      NqQuery query = nq_query_new (g_rand_int_range (random, 1, 11));
      const GArray *all = test_naive_solutions (query.with.size);
      g_autoptr (GArray) collection = g_array_new (FALSE, FALSE, sizeof (NqRows));

      add_random_squares (&query.with, i % 3, random);
      add_random_squares (&query.without, 6, random);
      query.is_symmetric = g_rand_int_range (random, 0, 5) == 0;
      query.collected = i % 2 == 0 ? NQ_COLLECTED_EITHER : g_rand_int_range (random, 1, 3);
      for (guint j = 0; j < all->len; j++)
        if (g_rand_int_range (random, 0, 6) == 0)
          g_array_append_val (collection, g_array_index (all, NqRows, j));
      assert_query (&query, collection);
    }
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
  g_test_add_func ("/index/random-queries", test_random_queries);
  return g_test_run ();
}
