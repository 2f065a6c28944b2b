#include "core/text/nq-notation.h"
#include "support/test-command.h"
#include "support/test-reference.h"

#include <json-glib/json-glib.h>
#include <string.h>

static void
assert_counts (const char *producer, int size, gint64 n_boards, gint64 n_valid)
{
  g_autofree char *line = g_strconcat (producer, " | nqueens check --json", NULL);
  g_autoptr (TestRun) run = test_run (line);

  g_assert_cmpstr (run->err, ==, "");

  g_autoptr (JsonNode) root = json_from_string (run->out, NULL);
  JsonArray *sizes = json_object_get_array_member (json_node_get_object (root), "sizes");
  JsonObject *counts = json_array_get_object_element (sizes, 0);

  g_assert_cmpuint (json_array_get_length (sizes), ==, 1);
  g_assert_cmpint (json_object_get_int_member (counts, "size"), ==, size);
  g_assert_cmpint (json_object_get_int_member (counts, "boards"), ==, n_boards);
  g_assert_cmpint (json_object_get_int_member (counts, "valid"), ==, n_valid);
  g_assert_cmpint (json_object_get_null_member (counts, "missing"), ==, size > NQ_MAX_SIZE);
  g_assert_cmpint (run->status, ==, n_boards != n_valid);
}

static void
test_reads_own_output (void)
{
  const struct
  {
    const char *command;
    int size;
    guint64 n_boards;
  } commands[] = { { "list 1", 1, 1 },
                   { "list 4", 4, 2 },
                   { "list 5", 5, 10 },
                   { "list 6", 6, 4 },
                   { "list 6 --unique", 6, 1 },
                   { "list 8", 8, 92 },
                   { "list 8 --unique", 8, 12 },
                   { "list 8 --limit 1", 8, 1 },
                   { "list 11", 11, 2680 },
                   { "list 12 --from 2400 --limit 30", 12, 30 },
                   { "list 15 --limit 3", 15, 3 },
                   { "solve 30", 30, 1 },
                   { "solve 150", 150, 1 },
                   { "solve 1000", 1000, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    for (NqFormat format = 0; format < NQ_N_FORMATS; format++)
      {
        g_autofree char *producer = g_strdup_printf ("nqueens %s --format %s", commands[i].command,
                                                     nq_format_names[format]);

        assert_counts (producer, commands[i].size, commands[i].n_boards, commands[i].n_boards);
      }
}

static void
test_reads_traces (void)
{
  for (int size = 4; size <= 9; size++)
    {
      g_autofree char *producer = g_strdup_printf ("nqueens trace %d", size);

      assert_counts (producer, size, test_published[size].all, test_published[size].all);
    }
}

static void
test_line_ends_lost_on_a_web_page (void)
{
  assert_counts ("nqueens list 8 --format textbook | tr '\\n\\t' '  '", 8, 92, 92);
}

static void
test_report (void)
{
  g_autoptr (TestRun) run =
      test_run ("printf 'Boards:\\n1 3 0 2\\n1 3 0 2\\n2 0 1 3\\n' | nqueens check");

  g_assert_cmpstr (
      run->out, ==,
      "Read as: 3 boards, 4×4, one row number per column, from 0; 1 other line skipped\n\n"
      "4×4: 2 valid, 1 invalid, 1 repeated, 1 missing; 1 of 1 class covered\n"
      "  Invalid:\n    Line 4: The queens at row 0, column 1 and at row 1, column 2 share a diagonal\n"
      "  Repeated:\n    Line 3 repeats line 2\n"
      "  Missing, as the row of each column from 1:\n    Solution 2: 3 1 4 2\n");
  g_assert_cmpint (run->status, ==, 1);
}

static void
test_coverage (void)
{
  test_assert_prints (
      "nqueens list 8 | nqueens check | grep covered",
      "8×8: 92 valid, 0 invalid, 0 repeated, 0 missing; 12 of 12 classes covered\n");
  test_assert_prints (
      "nqueens list 8 | sed 92d | sed 1p | nqueens check | grep covered",
      "8×8: 92 valid, 0 invalid, 1 repeated, 1 missing; 12 of 12 classes covered\n");
  test_assert_prints ("nqueens list 8 --limit 4 | nqueens check | grep covered",
                      "8×8: 4 valid, 0 invalid, 0 repeated, 88 missing; 2 of 12 classes covered\n");
}

/* Scripts compare these lines whole. */
static void
test_json (void)
{
  test_assert_prints (
      "printf 'Boards:\\n1 3 0 2\\n1 3 0 2\\n2 0 1 3\\n' | nqueens check --json; echo $?",
      "{\"sizes\": [{\"size\": 4, \"boards\": 3, \"valid\": 2, \"invalid\": 1, \"repeated\": 1, "
      "\"missing\": 1, \"classes\": 1, \"cause\": null, \"invalid_lines\": [4], "
      "\"repeated_lines\": [3]}], \"form\": \"list\", \"base\": 0, \"by\": \"column\", "
      "\"skipped_lines\": 1}\n1\n");
}

static void
assert_trace (const char *line, const char *member, int status)
{
  g_autoptr (TestRun) run = test_run (line);
  g_autofree char *end = g_strdup_printf (", \"trace\": %s}\n", member);

  g_assert_cmpstr (strstr (run->out, ", \"trace\""), ==, end);
  g_assert_cmpint (run->status, ==, status);
}

static void
test_trace (void)
{
  assert_trace ("nqueens trace 6 | nqueens check --json", "{\"first_difference\": null}", 0);
  assert_trace ("nqueens trace 3 | nqueens check --json", "{\"first_difference\": null}", 0);
  assert_trace ("nqueens trace 8 | head -n 30 | nqueens check --json",
                "{\"first_difference\": null, \"ended_early\": true}", 0);
  assert_trace ("nqueens trace 8 | head -n 30 | nqueens check --json --complete",
                "{\"first_difference\": null, \"ended_early\": true}", 1);

  /* With boards, the status follows those alone. */
  assert_trace ("nqueens trace 6 | sed 3s/row:2/row:1/ | nqueens check --json",
                "{\"first_difference\": 3}", 0);
  assert_trace ("nqueens trace 6 | sed -n '3s/row:2/row:1/; 1,9p' | nqueens check --json",
                "{\"first_difference\": 3}", 1);
}

static void
test_expect (void)
{
  test_assert_prints ("nqueens list 4 | nqueens check --expect 4 > /dev/null; echo $?", "0\n");
  test_assert_prints ("{ nqueens list 4 | nqueens check --expect 8; echo $?; } | tail -n 2",
                      "There is no 8×8 board.\n1\n");
  test_assert_prints ("nqueens list 8 --limit 91 | nqueens check --expect 8 > /dev/null; echo $?",
                      "1\n");
  test_assert_prints ("{ nqueens list 6 --limit 3; nqueens list 8; }"
                      " | nqueens check --expect 8 --complete > /dev/null; echo $?",
                      "0\n");
  test_assert_prints ("{ nqueens list 6; nqueens list 6; nqueens list 8; }"
                      " | nqueens check --expect 8 > /dev/null; echo $?",
                      "1\n");
  test_assert_fails ("nqueens check --expect 0", 2, "--expect");
}

static void
test_no_board (void)
{
  test_assert_fails ("echo Total: 0 | nqueens check --expect 8", 2, "not undone");
  test_assert_fails ("echo Solution does not exist | nqueens check --json", 2, "early return");
  test_assert_fails ("echo '[[], [], []]' | nqueens check", 2, "Store a copy");
  test_assert_fails ("echo 92 solutions | nqueens check", 2, "Print each solution");
  test_assert_prints ("{ nqueens list 8; echo Total: 91; } | nqueens check | tail -n 1",
                      "Line 93 gives a total of 91, but 8×8 has 92 solutions.\n");
}

static void
test_options (void)
{
  test_assert_prints ("nqueens list 8 --limit 91 | nqueens check - > /dev/null; echo $?", "0\n");
  test_assert_prints ("nqueens list 8 --limit 91 | nqueens check --complete > /dev/null; echo $?",
                      "1\n");
  test_assert_prints ("nqueens list 8 | nqueens check --complete > /dev/null; echo $?", "0\n");
  test_assert_prints ("nqueens list 8 | nqueens check --base 0 > /dev/null; echo $?", "1\n");
  test_assert_prints ("echo 2 4 1 3 | nqueens check --by row | tail -n 1",
                      "    Solution 1: 2 4 1 3\n");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens check /dev/null", 2, "empty");
  test_assert_fails ("nqueens check /dev/zero", 2, "binary");
  test_assert_fails ("nqueens check /dev/urandom", 2, "binary");
  test_assert_fails ("nqueens check \"$NQUEENS\"", 2, "binary");
  test_assert_fails ("nqueens check /no/such/file", 2, "No such file");
  test_assert_fails ("yes 2> /dev/null | nqueens check", 2, "256 MB");
  test_assert_fails ("nqueens check --csv --json", 2, "only one");
  test_assert_fails ("nqueens check --base 2", 2, "0, 1");
  for (NqFormat format = 0; format < NQ_N_FORMATS; format++)
    {
      g_autofree char *line = g_strdup_printf ("nqueens solve 1001 --format %s | nqueens check",
                                               nq_format_names[format]);

      test_assert_fails (line, 2, "1000×1000");
    }
}

static void
test_no_control_characters (void)
{
  test_assert_prints (
      "printf '2 4 1 3\\n\\033]0;x\\007 then 1 1 2 5 3 came\\n' | nqueens check 2>&1 | tr -d -c '\\033\\007'",
      "");
  test_assert_fails ("nqueens check \"$(printf 'a\\033b')\"", 2, "a\ufffdb");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/reads-own-output", test_reads_own_output);
  g_test_add_func ("/check/reads-traces", test_reads_traces);
  g_test_add_func ("/check/line-ends-lost", test_line_ends_lost_on_a_web_page);
  g_test_add_func ("/check/report", test_report);
  g_test_add_func ("/check/coverage", test_coverage);
  g_test_add_func ("/check/json", test_json);
  g_test_add_func ("/check/trace", test_trace);
  g_test_add_func ("/check/expect", test_expect);
  g_test_add_func ("/check/no-board", test_no_board);
  g_test_add_func ("/check/options", test_options);
  g_test_add_func ("/check/refusals", test_refusals);
  g_test_add_func ("/check/no-control-characters", test_no_control_characters);
  return g_test_run ();
}
