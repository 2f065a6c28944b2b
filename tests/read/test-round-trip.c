/* Writes random boards, right and wrong, in random marks and layouts, and reads them back. */

#include "support/test-reference.h"
#include "support/test-verdict.h"

#define N_ROUNDS 1500
#define MAX_BOARDS 12
#define LOST_ROW 2
#define PICK(random, choices) ((choices)[g_rand_int_range ((random), 0, G_N_ELEMENTS (choices))])

typedef struct
{
  GRand *random;
  int size;
  int n_boards;
  NqRows boards[MAX_BOARDS];
  int short_board; /* the one that lacks a queen, or -1 */
  GString *text;
} Sample;

static void
choose_boards (Sample *sample)
{
  GRand *random = sample->random;
  const double shares_wrong[] = { 0, 0.3, 1 };
  double share_wrong = PICK (random, shares_wrong);

  sample->size = g_rand_int_range (random, 4, 12);
  sample->n_boards = g_rand_int_range (random, 2, MAX_BOARDS + 1);

  for (int i = 0; i < sample->n_boards; i++)
    {
      GArray *solutions = test_naive_solutions (sample->size);
      NqRows rows = g_array_index (solutions, NqRows, g_rand_int_range (random, 0, solutions->len));
      int column = g_rand_int_range (random, 1, sample->size);
      int difference = nq_rows_get (rows, column) ^ nq_rows_get (rows, column - 1);

      if (g_rand_double (random) < share_wrong)
        rows ^= nq_rows_of_queen (column, difference) | nq_rows_of_queen (column - 1, difference);
      sample->boards[i] = rows;
    }
}

static void
append_heading (Sample *sample, const char *const heading[2], int number)
{
  if (heading[0] != NULL)
    g_string_append_printf (sample->text, "%s%d%s", heading[0], number, heading[1]);
}

static void
write_numbers (Sample *sample)
{
  static const char *const headings[][2] = { { NULL },
                                             { NULL },
                                             { "Solution ", ": " },
                                             { "#", "\n" },
                                             { "", ". " },
                                             { "[10:04:59] 第", "組解：" },
                                             { "--- ", " ---\n" } };
  static const char *const brackets[][2] = {
    { "", "" }, { "[", "]" }, { "( ", " )" }, { "{", "};" }, { "<", ">" }
  };
  static const char *const separators[] = { " ", ",", ", ", "\t", " | ", ";", "  " };
  static const char *const pairs[][3] = { { NULL },          { NULL },
                                          { "(", ",", ")" }, { "[", ", ", "]" },
                                          { "", ":", "" },   { "(col=", ", row=", ")" } };
  GRand *random = sample->random;
  const char *const *heading = PICK (random, headings);
  const char *const *bracket = PICK (random, brackets);
  const char *const *pair = PICK (random, pairs);
  const char *separator = PICK (random, separators);
  const char *ending = g_rand_boolean (random) ? "\n" : "\r\n\r\n";
  int first_base = g_rand_boolean (random), second_base = g_rand_boolean (random);

  for (int i = 0; i < sample->n_boards; i++)
    {
      append_heading (sample, heading, i + 1);
      g_string_append (sample->text, bracket[0]);
      for (int column = 0, n_written = 0; column < sample->size; column++)
        {
          int row = nq_rows_get (sample->boards[i], column) + second_base;

          if (i == sample->short_board && row - second_base == LOST_ROW)
            continue;
          g_string_append (sample->text, n_written++ > 0 ? separator : "");
          if (pair[0] == NULL)
            g_string_append_printf (sample->text, "%d", row);
          else
            g_string_append_printf (sample->text, "%s%d%s%d%s", pair[0], column + first_base,
                                    pair[1], row, pair[2]);
        }
      g_string_append_printf (sample->text, "%s%s", bracket[1], ending);
    }
}

static void
write_numbers_with_a_queen_lost (Sample *sample)
{
  sample->short_board = g_rand_int_range (sample->random, 0, sample->n_boards);
  write_numbers (sample);
}

static void
write_grids (Sample *sample)
{
  static const char *const marks[][3] = {
    { "Q", ".", "." }, { "1", "0", "0" }, { "X", "O", "O" }, { "*", "-", "-" },
    { "♛", "□", "■" }, { "@", "_", "#" }, { "●", "○", "○" }, { "后", "口", "口" },
    { "#", ".", "." }, { "O", "X", "X" }, { "Q", "*", "*" }, { "1", ".", "." }
  };
  static const char *const cells[][4] = { { "", "", "", "" },     { "", "", " ", "" },
                                          { "|", " ", " |", "" }, { "[", "'", "', ", "]" },
                                          { "\t", "<", ">", "" }, { "| ", "", " ", "|" },
                                          { "", "", "\t", "" } };
  static const char *const headings[][2] = {
    { NULL }, { "Solution ", ":\n" }, { "\n#", "\n" }, { "==== ", " ====\n\n" }
  };
  GRand *random = sample->random;
  const char *const *mark = PICK (random, marks);
  const char *const *cell = PICK (random, cells);
  const char *const *heading = PICK (random, headings);
  int across = g_rand_boolean (random) ? 1 : g_rand_int_range (random, 2, 5);
  gboolean has_labels = g_rand_int_range (random, 0, 4) == 0 && across == 1;
  gboolean has_rules = g_rand_int_range (random, 0, 4) == 0;
  gboolean has_blank_line = across > 1 || g_rand_boolean (random);

  for (int first = 0; first < sample->n_boards; first += across)
    {
      append_heading (sample, heading, first + 1);
      for (int row = 0; row < sample->size; row++)
        {
          if (has_labels)
            g_string_append_printf (sample->text, "%2d ", sample->size - row);
          for (int i = first; i < MIN (first + across, sample->n_boards); i++)
            {
              g_string_append_printf (sample->text, "%s%s", i > first ? "     " : "", cell[0]);
              for (int column = 0; column < sample->size; column++)
                g_string_append_printf (
                    sample->text, "%s%s%s", cell[1],
                    mark[nq_rows_get (sample->boards[i], column) == row ? 0
                                                                        : 1 + (row + column) % 2],
                    cell[2]);
              g_string_append (sample->text, cell[3]);
            }
          g_string_append (sample->text, has_rules ? "\n+---+---+---+\n" : "\n");
        }
      g_string_append (sample->text, has_blank_line ? "\n" : "");
    }
}

static char *
sum_up (const Sample *sample)
{
  int n_valid = 0, n_repeated = 0;

  for (int i = 0; i < sample->n_boards; i++)
    {
      int earlier = 0;

      if (i == sample->short_board
          || !nq_solution_is_valid ((NqSolution){ sample->size, sample->boards[i] }))
        continue;

      while (sample->boards[earlier] != sample->boards[i] || earlier == sample->short_board)
        earlier++;
      n_valid++;
      n_repeated += earlier < i;
    }
  return g_strdup_printf ("%d:%d/%d/%d", sample->size, sample->n_boards, n_valid, n_repeated);
}

static void
run_rounds (void (*write) (Sample *))
{
  for (guint seed = 0; seed < N_ROUNDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) text = g_string_new (g_rand_boolean (random) ? "$ ./queens 8\n" : "");
      Sample sample = { .random = random, .text = text, .short_board = -1 };

      choose_boards (&sample);
      write (&sample);
      g_string_append (text, g_rand_boolean (random) ? "Total: 92 solutions in 0.013 s" : "");

      g_autofree char *expected = sum_up (&sample);
      g_autofree char *summary = test_verdict_sum_up (text->str, text->len, (NqReadOptions){ 0 });

      if (!g_str_equal (summary, expected))
        {
          g_test_message ("Seed %u gave %s, not %s:\n%s", seed, summary, expected, text->str);
          g_test_fail ();
        }
    }
}

static void
test_numbers (void)
{
  run_rounds (write_numbers);
}

static void
test_lost_queen (void)
{
  run_rounds (write_numbers_with_a_queen_lost);
}

static void
test_grids (void)
{
  run_rounds (write_grids);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/round-trip/numbers", test_numbers);
  g_test_add_func ("/round-trip/lost-queen", test_lost_queen);
  g_test_add_func ("/round-trip/grids", test_grids);
  return g_test_run ();
}
