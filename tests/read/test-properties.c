/* Two promises, tried on seeded outputs in many forms, marks, labels, logs and sizes: a correct
 * output never exits 1, and one with a corrupted board never exits 0.
 *
 * With "-m slow" there are 100,000 cases of each. To measure another build on the same cases, set
 * TEST_CHECK_PROGRAM to its path. */

#include "read/nq-reading.h"
#include "support/test-reference.h"

#include <gio/gio.h>
#include <string.h>

#define MAX_QUEENS 12
#define MAX_SHOWN 12
#define UNREADABLE G_MININT
#define PICK(choices) ((choices)[pick (G_N_ELEMENTS (choices))])

typedef enum
{
  LIST,
  DIGITS,
  PAIRS,
  CHESS,
  FEN,
  GRID,
  N_FORMS
} Form;

typedef struct
{
  int size;
  int n_queens;
  NqSquare queens[MAX_QUEENS];
} Board;

typedef struct
{
  Form form;
  int base;
  const char *const *label;
  const char *const *bracket;
  const char *const *pair;
  const char *const *marks;
  const char *const *cell;
  const char *separator;
  const char *log;
  int first_serial;
  int serial_width;
  gboolean has_blank_lines;
  gboolean has_row_labels;
} Style;

static GRand *dice;

static int
pick (int n_choices)
{
  return g_rand_int_range (dice, 0, n_choices);
}

static Style
choose_style (void)
{
  static const char *const labels[][2] = {
    { NULL },
    { NULL },
    { "Solution ", ": " },
    { "#", "\n" },
    { "#", " " },
    { "", ". " },
    { "", ": " },
    { "第", "組解：" },
    { "--- ", " ---\n" },
    { "No.", "\t" },
    { "[12:00:07] INFO found ", " -> " },
  };
  static const char *const brackets[][2] = {
    { "", "" }, { "", "" }, { "[", "]" }, { "(", ")" }, { "{ ", " }" }
  };
  static const char *const pairs[][3] = {
    { "(", ",", ")" }, { "[", ", ", "]" }, { "", ":", "" }, { "(col=", ", row=", ")" }
  };
  static const char *const marks[][3] = { { "Q", ".", "." }, { "1", "0", "0" }, { "X", "O", "O" },
                                          { "*", "-", "-" }, { "♛", "□", "■" }, { "#", ".", "." },
                                          { "Q", "_", "_" } };
  static const char *const cells[][4] = { { "", "", "", "" },
                                          { "", "", " ", "" },
                                          { "|", " ", " |", "" },
                                          { "[", "'", "', ", "]" },
                                          { "\t", "<", ">", "" } };
  static const char *const separators[] = { " ", " ", ",", ", ", "\t", " | " };
  static const char *const logs[] = { "",
                                      "",
                                      "",
                                      "time: 0.013 s, 15720 nodes\n",
                                      "backtracks: 113\n",
                                      "try row 0 col 2\ntry row 1 col 0\nundo row 1\n",
                                      "----------\n" };
  static const int first_serials[] = { 1, 1, 1, 0, 98, 1099, 11098 };
  Style style = { 0 };

  style.form = pick (3) == 0 ? LIST : pick (N_FORMS);
  style.base = pick (2);
  style.label = PICK (labels);
  style.bracket = PICK (brackets);
  style.pair = PICK (pairs);
  style.marks = PICK (marks);
  style.cell = PICK (cells);
  style.separator = PICK (separators);
  style.log = PICK (logs);
  style.first_serial = PICK (first_serials);
  style.serial_width = pick (4) == 0 ? 3 + pick (3) : 0;
  style.has_blank_lines = pick (2);
  style.has_row_labels = pick (5) == 0;
  return style;
}

static gboolean
has_queen (const Board *board, int column, int row)
{
  for (int i = 0; i < board->n_queens; i++)
    if (nq_square_equal (board->queens[i], (NqSquare){ column, row }))
      return TRUE;
  return FALSE;
}

static void
write_fen (GString *text, const Board *board)
{
  for (int row = 0; row < board->size; row++)
    for (int column = 0, n_empty = 0; column <= board->size; column++)
      {
        if (column < board->size && !has_queen (board, column, row))
          {
            n_empty++;
            continue;
          }
        if (n_empty > 0)
          g_string_append_printf (text, "%d", n_empty);
        n_empty = 0;
        if (column < board->size || row + 1 < board->size)
          g_string_append_c (text, column < board->size ? 'Q' : '/');
      }
}

static void
write_grid (GString *text, const Board *board, const Style *style)
{
  for (int row = 0; row < board->size; row++)
    {
      if (row > 0 || (text->len > 0 && text->str[text->len - 1] != '\n'))
        g_string_append_c (text, '\n');
      if (style->has_row_labels)
        g_string_append_printf (text, "%2d  ", row + style->base);
      g_string_append (text, style->cell[0]);
      for (int column = 0; column < board->size; column++)
        g_string_append_printf (
            text, "%s%s%s", style->cell[1],
            style->marks[has_queen (board, column, row) ? 0 : 1 + (row + column) % 2],
            style->cell[2]);
      g_string_append (text, style->cell[3]);
    }
}

static void
write_numbers (GString *text, const Board *board, const Style *style)
{
  static const char *const unreadables[] = { "None", "?", "null" };

  g_string_append (text, style->bracket[0]);
  for (int i = 0; i < board->n_queens; i++)
    {
      NqSquare queen = board->queens[i];

      if (i > 0 && style->form != DIGITS)
        g_string_append (text, style->separator);
      if (queen.row == UNREADABLE)
        g_string_append (text, PICK (unreadables));
      else if (style->form == CHESS)
        g_string_append_printf (text, "%c%d", 'a' + queen.column, queen.row + 1);
      else if (style->form == PAIRS)
        g_string_append_printf (text, "%s%d%s%d%s", style->pair[0], queen.column + style->base,
                                style->pair[1], queen.row + style->base, style->pair[2]);
      else
        g_string_append_printf (text, "%d", queen.row + style->base);
    }
  g_string_append (text, style->bracket[1]);
}

static void
write_board (GString *text, const Board *board, const Style *style, int serial)
{
  g_string_append (text, style->log);
  if (style->label[0] != NULL)
    g_string_append_printf (text, "%s%0*d%s", style->label[0], style->serial_width, serial,
                            style->label[1]);

  if (style->form == GRID)
    write_grid (text, board, style);
  else if (style->form == FEN)
    write_fen (text, board);
  else
    write_numbers (text, board, style);
  g_string_append (text, style->has_blank_lines ? "\n\n" : "\n");
}

/* Moves a queen, loses one, puts one off the board, or prints garbage in her place. */
static void
corrupt (Board *board, Form form)
{
  static const int n_kinds[N_FORMS] = {
    [LIST] = 5, [DIGITS] = 2, [PAIRS] = 4, [CHESS] = 3, [FEN] = 2, [GRID] = 2
  };
  NqSquare *queen = &board->queens[pick (board->size)];

  switch (pick (n_kinds[form]))
    {
    case 0:
      queen->row = (queen->row + 1 + pick (board->size - 1)) % board->size;
      break;
    case 1:
      board->n_queens--;
      memmove (queen, queen + 1, (board->queens + board->n_queens - queen) * sizeof *queen);
      break;
    case 2:
      queen->row = board->size + 1;
      break;
    case 3:
      queen->row = 2000 + pick (30000);
      break;
    default:
      queen->row = UNREADABLE;
    }
}

/* Three or more boards of one size, or all that it has, for one size or two. */
static GString *
write_output (gboolean is_corrupted)
{
  GString *text = g_string_new (pick (2) ? "$ ./queens\n" : "");
  Style style = choose_style ();
  int n_sizes = pick (5) == 0 ? 2 : 1, first_size = 4 + pick (style.form == DIGITS ? 5 : 7);
  int corrupted_size = is_corrupted ? first_size + pick (n_sizes) : 0;

  for (int size = first_size; size < first_size + n_sizes; size++)
    {
      GArray *solutions = test_naive_solutions (size);
      int n_wanted = 3 + pick (10), n_boards = MIN (n_wanted, (int) solutions->len);
      int first = pick (solutions->len - n_boards + 1), corrupted = pick (n_boards);

      if (n_sizes > 1 || pick (3) == 0)
        g_string_append_printf (text, "N = %d\n", size);
      for (int i = 0; i < n_boards; i++)
        {
          Board board = { size, size };

          nq_solution_get_queens (
              (NqSolution){ size, g_array_index (solutions, NqRows, first + i) }, board.queens);
          if (size == corrupted_size && i == corrupted)
            corrupt (&board, style.form);
          write_board (text, &board, &style, style.first_serial + i);
        }
      if (pick (2))
        g_string_append_printf (text, "Total: %u solutions\n", solutions->len);
    }
  return text;
}

static gboolean
is_right (const NqReading *reading, const NqReadBoard *board)
{
  g_autoptr (GArray) queens = nq_reading_list_queens (reading, board);

  for (guint i = 0; i < queens->len; i++)
    for (guint j = 0; j < i; j++)
      if (nq_square_line_between (g_array_index (queens, NqSquare, i),
                                  g_array_index (queens, NqSquare, j))
          != NQ_LINE_NONE)
        return FALSE;
  return queens->len == board->size && board->n_queens == board->size;
}

static gboolean
is_repeat (const NqReading *reading, guint position)
{
  const NqReadBoard *board = &reading->boards[position];

  for (guint i = 0; i < position; i++)
    {
      const NqReadBoard *other = &reading->boards[i];
      gboolean is_same = other->size == board->size;

      for (guint j = 0; j < board->size && is_same; j++)
        is_same = nq_square_equal (nq_reading_get_queen (reading, board, j),
                                   nq_reading_get_queen (reading, other, j));
      if (is_same)
        return TRUE;
    }
  return FALSE;
}

/* The exit status of "nqueens check", without the cost of numbering the solutions. */
static int
get_status (GBytes *bytes)
{
  g_autoptr (NqReading) reading = nq_reading_new (bytes, (NqReadOptions){ 0 }, NULL, NULL);

  if (reading == NULL || reading->doubt.line > 0 || reading->n_boards == 0)
    return 2;
  for (guint i = 0; i < reading->n_boards; i++)
    if (!is_right (reading, &reading->boards[i]) || is_repeat (reading, i))
      return 1;
  return 0;
}

static int
run_program (const char *program, GBytes *bytes)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        NULL, program, "check", NULL);

  g_assert_nonnull (process);
  g_assert_true (g_subprocess_communicate (process, bytes, NULL, NULL, NULL, NULL));
  return g_subprocess_get_exit_status (process);
}

static void
test_property (gconstpointer is_corrupted)
{
  const char *program = g_getenv ("TEST_CHECK_PROGRAM");
  guint n_cases = g_test_slow () ? 100000 : 4000, counts[3] = { 0 };
  int forbidden = is_corrupted ? 0 : 1;

  for (guint seed = 0; seed < n_cases; seed++)
    {
      g_rand_set_seed (dice, seed);

      g_autoptr (GString) text = write_output (is_corrupted != NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);
      int status = program != NULL ? run_program (program, bytes) : get_status (bytes);

      if (counts[status]++ < MAX_SHOWN && (status == forbidden || (status == 2 && !is_corrupted)))
        g_test_message ("Seed %u exits %d:\n%s", seed, status, text->str);
    }
  g_test_message ("Of %u cases, %u exit 0, %u exit 1 and %u exit 2", n_cases, counts[0], counts[1],
                  counts[2]);
  g_assert_cmpuint (counts[forbidden], ==, 0);

  /* Refusing everything would keep both promises. */
  g_assert_cmpuint (counts[2], <=, is_corrupted ? n_cases / 10 : n_cases / 1000);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) owned_dice = dice = g_rand_new ();

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/properties/correct-never-exits-1", NULL, test_property);
  g_test_add_data_func ("/properties/corrupted-never-exits-0", "corrupted", test_property);
  return g_test_run ();
}
