/* Compares the traces of a classroom program, written apart from the stepper, with the search. */

#include "check/nq-trace.h"

#include <stdlib.h>
#include <string.h>

typedef enum
{
  NO_BUG,
  NO_ABS,
  NO_ROW_TEST,
  PAST_THE_EDGE,
  ONE_ROW_SHORT,
  ROWS_NOT_FREED,
  FINDS_ONLY,
} Bug;

typedef struct
{
  Bug bug;
  int size;
  int rows[NQ_MAX_SIZE];
  gboolean was_taken[NQ_MAX_SIZE];
  GString *text;
} Program;

static gboolean
is_safe (const Program *self, int column, int row)
{
  for (int other = 0; other < column; other++)
    {
      int drop = row - self->rows[other];

      if ((drop == 0 && self->bug != NO_ROW_TEST)
          || (self->bug == NO_ABS ? drop : abs (drop)) == column - other)
        return FALSE;
    }
  return self->bug != ROWS_NOT_FREED || !self->was_taken[row];
}

static void
decide (Program *self, int column)
{
  int n_rows = self->size + (self->bug == PAST_THE_EDGE) - (self->bug == ONE_ROW_SHORT);

  for (int row = 0; row < n_rows; row++)
    {
      if (!is_safe (self, column, row))
        continue;

      self->rows[column] = row;
      self->was_taken[row] = TRUE;
      g_string_append_printf (self->text, "Find Quene in col:%d, row:%d\n", column, row);
      if (column + 1 < self->size && self->bug != FINDS_ONLY)
        g_string_append_printf (self->text, "\t>>Decide col:%d\n", column + 1);
      if (column + 1 < self->size)
        decide (self, column + 1);
    }
  if (self->bug != FINDS_ONLY)
    g_string_append_printf (self->text, "\t>>Roll back to col:%d\n", column - 1);
}

static char *
print_trace (Bug bug, int size)
{
  Program program = { bug, size, .text = g_string_new (NULL) };

  decide (&program, 0);
  return g_string_free (program.text, FALSE);
}

static void
assert_right (const char *text, int size)
{
  g_autoptr (NqTrace) trace = nq_trace_new (text, 0, 0);

  g_assert_cmpstr (trace->reason, ==, NULL);
  g_assert_cmpuint (trace->line, ==, 0);
  g_assert_false (trace->ended_early);
  g_assert_cmpint (trace->size, ==, size);
}

static void
test_right (void)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (int size = 1; size <= 9; size++)
    {
      g_autofree char *text = print_trace (NO_BUG, size);
      g_autofree char *finds = print_trace (FINDS_ONLY, size);

      assert_right (text, size);
      assert_right (g_string_append (all, text)->str, size);
      if (size > 1)
        assert_right (finds, size);
    }
  g_assert_null (nq_trace_new ("Decide col:1\ncolour: red\n", 0, 0));
}

static guint
find_first_difference (const char *a, const char *b)
{
  guint line = 1;

  for (; *a == *b && *a != '\0'; a++, b++)
    line += *a == '\n';
  return line;
}

static void
test_bugs (void)
{
  static const struct
  {
    Bug bug;
    NqStep step;
    NqSquare square;
    const char *words;
  } cases[] = {
    { NO_ABS, NQ_STEP_ATTACKED, { 2, 1 }, "the queen at col:1, row:2 attacks it along a diagonal" },
    { NO_ROW_TEST,
      NQ_STEP_ATTACKED,
      { 1, 0 },
      "the queen at col:0, row:0 attacks it along the row" },
    { PAST_THE_EDGE, NQ_STEP_EXHAUSTED, { 5, 0 }, "“>>Roll back to col:4”. The program goes off" },
    { ONE_ROW_SHORT, NQ_STEP_PUSH, { 4, 7 }, "No queen attacks col:4, row:7" },
    { ROWS_NOT_FREED, NQ_STEP_PUSH, { 4, 1 }, "not cleared" },
  };

  g_autofree char *right = print_trace (NO_BUG, 8);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int boards_size = 0; boards_size <= 8; boards_size += 8)
      {
        g_autofree char *text = print_trace (cases[i].bug, 8);
        g_autoptr (NqTrace) trace = nq_trace_new (text, 0, boards_size);
        NqStepper stepper = nq_stepper_new_at_step (trace->size, trace->step);
        NqSquare square;

        g_test_message ("%s %s", trace->summary, trace->reason);
        g_assert_cmpint (trace->size, ==, 8);
        g_assert_cmpuint (trace->line, ==, find_first_difference (text, right));
        g_assert_nonnull (strstr (trace->reason, cases[i].words));

        nq_stepper_get_square (&stepper, &square);
        g_assert_cmpint (stepper.step, ==, cases[i].step);
        g_assert_true (nq_square_equal (square, cases[i].square));
      }
}

/* Each line in turn is changed, and is the end. */
static void
test_every_line (void)
{
  g_autofree char *right = print_trace (NO_BUG, 5);
  guint line = 1;

  for (char *end = strchr (right, '\n'); end != NULL; end = strchr (end + 1, '\n'), line++)
    {
      g_autofree char *start = g_strndup (right, end - right);
      g_autofree char *changed = g_strconcat (start, "7", end, NULL);
      g_autoptr (NqTrace) of_start = nq_trace_new (start, 0, 0);
      g_autoptr (NqTrace) of_changed = nq_trace_new (changed, 0, 5);

      g_assert_cmpuint (of_changed->line, ==, line);
      g_assert_cmpuint (of_start->line, ==, 0);
      if (line > 3)
        g_assert_cmpint (of_start->ended_early, ==, end[1] != '\0');
    }
}

static void
assert_reason (const char *text, guint line, const char *words)
{
  g_autoptr (NqTrace) trace = nq_trace_new (text, 4, 0);

  g_test_message ("%s", trace->reason);
  g_assert_cmpuint (trace->line, ==, line);
  g_assert_nonnull (strstr (trace->reason, words));
}

static void
test_reasons (void)
{
  g_autofree char *right = print_trace (NO_BUG, 4);
  g_autofree char *twice = g_strconcat (right, right, NULL);
  g_autoptr (NqTrace) of_twice = nq_trace_new (twice, 0, 0);

  g_assert_nonnull (strstr (of_twice->reason, "should have ended"));
  assert_reason ("Title\n\nfind queen in col: 1, row: 1\n", 3, "from 0");
  assert_reason ("Find Quene in col:0, row:0\nDecide col:2\n", 2, "goes on to column 1");
  assert_reason ("Find Quene in col:0, row:0\nFind Quene in col:1, row:2\nRoll back to col:1\n"
                 "Find Quene in col:1, row:2\n",
                 4, "tried before");
  assert_reason ("Find Quene in col:0, row:99999999999999999999\n", 1, "off the board");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/right", test_right);
  g_test_add_func ("/trace/bugs", test_bugs);
  g_test_add_func ("/trace/every-line", test_every_line);
  g_test_add_func ("/trace/reasons", test_reasons);
  return g_test_run ();
}
