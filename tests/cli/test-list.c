#include "support/test-command.h"

#include <json-glib/json-glib.h>

static void
test_formats (void)
{
  test_assert_prints ("nqueens list 4", "2 4 1 3\n3 1 4 2\n");
  test_assert_prints ("nqueens list 4 --format grid",
                      "..Q.\nQ...\n...Q\n.Q..\n\n.Q..\n...Q\nQ...\n..Q.\n");
  test_assert_prints ("nqueens list 4 --limit 1 --format chess", "a3 b1 c4 d2\n");
  test_assert_prints ("nqueens list 4 --limit 1 --format fen", "2Q1/Q3/3Q/1Q2\n");
  test_assert_prints ("nqueens list 4 --format csv",
                      "number,class,column1,column2,column3,column4\n1,1,2,4,1,3\n2,1,3,1,4,2\n");
  test_assert_prints ("nqueens list 4 --limit 1 --format textbook",
                      "\n4 queens, solution 1\n"
                      "\t<-><-><q><->\n\t<q><-><-><->\n\t<-><-><-><q>\n\t<-><q><-><->\n");
}

static void
test_json (void)
{
  g_autoptr (TestRun) run = test_run ("nqueens list 8 --unique --format json");
  g_autoptr (JsonNode) root = json_from_string (run->out, NULL);
  JsonArray *boards = json_node_get_array (root);
  JsonObject *tenth = json_array_get_object_element (boards, 9);

  g_assert_cmpuint (json_array_get_length (boards), ==, 12);
  g_assert_cmpint (json_object_get_int_member (tenth, "number"), ==, 14);
  g_assert_cmpint (json_object_get_int_member (tenth, "class"), ==, 10);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (tenth, "rows")), ==, 8);
}

static void
test_ranges (void)
{
  test_assert_prints ("nqueens list 8 | wc -l", "92\n");
  test_assert_prints ("nqueens list 8 --from 92 --limit 5", "8 4 1 3 6 2 7 5\n");
  test_assert_prints ("nqueens list 8 --unique --from 12", "3 6 2 5 8 1 7 4\n");
  test_assert_prints ("nqueens list 8 --from 93", "");
  test_assert_prints ("nqueens list 8 --limit 0", "");
  test_assert_prints ("nqueens list 3", "");
  test_assert_prints ("nqueens list 3 --format json", "[]\n");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens list", 2, "from 1 to 16");
  test_assert_fails ("nqueens list 17", 2, "from 1 to 16, not '17'");
  test_assert_fails ("nqueens list -1", 2, "from 1 to 16, not '-1'");
  test_assert_fails ("nqueens list 8 9", 2, "'9'");
  test_assert_fails ("nqueens list 8 --from 0", 2, "--from");
  test_assert_fails ("nqueens list 8 --limit", 2, "--limit");
  test_assert_fails ("nqueens list 8 --format xml", 2, "rows, grid, textbook");
  test_assert_fails ("nqueens list 8 --colour", 2, "--colour");
}

static void
test_output_trouble (void)
{
  test_assert_fails ("nqueens list 8 > /dev/full", 2, "No space left");
  test_assert_prints ("nqueens list 13 | head -n 1", "1 3 5 2 9 12 10 13 4 6 8 11 7\n");
  test_assert_prints ("trap '' PIPE; nqueens list 13 | head -n 1 | wc -l", "1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list/formats", test_formats);
  g_test_add_func ("/list/json", test_json);
  g_test_add_func ("/list/ranges", test_ranges);
  g_test_add_func ("/list/refusals", test_refusals);
  g_test_add_func ("/list/output-trouble", test_output_trouble);
  return g_test_run ();
}
