#include "core/text/nq-captions.h"

#include "core/text/nq-text.h"

#include <glib/gi18n.h>

enum
{
  LINE_START,
  LINE_REPEAT,
  LINE_NO_ROWS,
  LINE_STOP,
  LINE_BACKTRACK,
  LINE_ATTACKED,
  LINE_NEXT_ROW,
  LINE_SAFE,
  LINE_PUSH,
  LINE_IS_FULL,
  LINE_REPORT,
  LINE_RESUME
};

char *
nq_caption_solution (guint number)
{
  return g_strdup_printf (_ ("Solution %s"), NQ_GROUPED (number));
}

char *
nq_caption_class (guint class_number)
{
  /* Translators: a symmetry class: a solution with its rotations and reflections. */
  return g_strdup_printf (_ ("Class %s"), NQ_GROUPED (class_number));
}

char *
nq_caption_solution_and_class (guint number, guint class_number)
{
  return g_strdup_printf (_ ("Solution %s, class %s"), NQ_GROUPED (number),
                          NQ_GROUPED (class_number));
}

char *
nq_caption_totals (guint total, guint unique)
{
  return g_strdup_printf (ngettext ("%s solution, %s unique", "%s solutions, %s unique", total),
                          NQ_GROUPED (total), NQ_GROUPED (unique));
}

char *
nq_caption_members (const NqClass *class)
{
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u member", "%u members", class->n_members), class->n_members);

  /* Without a symmetry of its own, the list ends after the count. */
  return g_strjoin (" · ", count, nq_class_describe_symmetry (class), NULL);
}

char *
nq_caption_class_sum (guint total, guint half_turn, guint quarter_turn)
{
  const guint terms[][2] = { { total - half_turn, 8 },
                             { half_turn - quarter_turn, 4 },
                             { quarter_turn, total == 1 ? 1 : 2 } };
  GString *sum = g_string_new (NQ_GROUPED (total));
  const char *sign = " = ";

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      guint n_boards = terms[i][0], n_members = terms[i][1];

      if (n_boards == 0)
        continue;

      g_string_append (sum, sign);
      if (n_boards > n_members || n_boards == total)
        g_string_append_printf (sum, "%s×", NQ_GROUPED (n_boards / n_members));
      g_string_append_printf (sum, "%u", n_members);
      sign = " + ";
    }
  return g_string_free (sum, FALSE);
}

char *
nq_caption_square (NqSquare square, int size, NqCoordinates coordinates)
{
  return g_strdup_printf (_ ("Row %s, column %s"),
                          nq_row_label (square.row, size, coordinates).text,
                          nq_column_label (square.column, coordinates).text);
}

static char *
describe_attack (const NqStepper *stepper, NqSquare square, const char *row,
                 NqCoordinates coordinates)
{
  int attacker = nq_stack_find_attacker (stepper->stack, square);
  NqLabel column = nq_column_label (attacker, coordinates);

  if (nq_rows_get (stepper->stack, attacker) == square.row)
    return g_strdup_printf (_ ("Row %s is already taken by the queen in column %s."), row,
                            column.text);
  return g_strdup_printf (_ ("Row %s is attacked diagonally by the queen in column %s."), row,
                          column.text);
}

static char *
describe_end (const NqStepper *stepper)
{
  /* Only the searches of the smallest boards find nothing, and those are quickly run again. */
  NqStepper search = nq_stepper_new (stepper->size);

  if (nq_stepper_step_to (&search, NQ_FORWARD, NQ_STEP_SOLVED))
    return g_strdup (_ (
        "The first column has no rows left and the stack is empty. Every solution has been found."));
  return g_strdup_printf (
      _ ("The first column has no rows left and the stack is empty. There is no solution on %d×%d."),
      stepper->size, stepper->size);
}

char *
nq_caption_step (const NqStepper *stepper, NqCoordinates coordinates, guint number)
{
  NqSquare square;

  nq_stepper_get_square (stepper, &square);

  NqLabel row = nq_row_label (square.row, stepper->size, coordinates);
  NqLabel column = nq_column_label (square.column, coordinates);

  switch (stepper->step)
    {
    case NQ_STEP_START:
      return g_strdup (_ ("The stack is empty. The search starts at the top of the first column."));
    case NQ_STEP_ATTACKED:
      return describe_attack (stepper, square, row.text, coordinates);
    case NQ_STEP_SAFE:
      return g_strdup_printf (_ ("Row %s is safe: no queen on the stack attacks it in column %s."),
                              row.text, column.text);
    case NQ_STEP_PUSH:
      return g_strdup_printf (_ ("Push row %s: a queen now stands in column %s."), row.text,
                              column.text);
    case NQ_STEP_POP:
      return g_strdup_printf (_ ("Pop row %s, and carry on below it in column %s."), row.text,
                              column.text);
    case NQ_STEP_SOLVED:
      if (number == 0)
        return g_strdup (_ ("Every column has a queen. This is a solution."));
      return g_strdup_printf (_ ("Every column has a queen. This is solution %s."),
                              NQ_GROUPED (number));
    case NQ_STEP_EXHAUSTED:
      if (stepper->depth == 0)
        return describe_end (stepper);
      return g_strdup_printf (_ ("Column %s has no rows left, so the search must backtrack."),
                              column.text);
    }
  g_return_val_if_reached (NULL);
}

NqCodeLine
nq_pseudocode_get_line (int line)
{
  static const NqCodeLine lines[NQ_PSEUDOCODE_LINES] = {
    /* Translators: these twelve lines are pseudocode. Keep each short. */
    [LINE_START] = { 0, NC_ ("pseudocode", "stack ← empty; row ← first") },
    [LINE_REPEAT] = { 0, NC_ ("pseudocode", "repeat:") },
    [LINE_NO_ROWS] = { 1, NC_ ("pseudocode", "if no rows are left:") },
    [LINE_STOP] = { 2, NC_ ("pseudocode", "if stack is empty: stop") },
    [LINE_BACKTRACK] = { 2, NC_ ("pseudocode", "row ← pop() + 1") },
    [LINE_ATTACKED] = { 1, NC_ ("pseudocode", "else if row is attacked:") },
    [LINE_NEXT_ROW] = { 2, NC_ ("pseudocode", "row ← row + 1") },
    [LINE_SAFE] = { 1, NC_ ("pseudocode", "else (row is safe):") },
    [LINE_PUSH] = { 2, NC_ ("pseudocode", "push(row); row ← first") },
    [LINE_IS_FULL] = { 2, NC_ ("pseudocode", "if stack is full:") },
    [LINE_REPORT] = { 3, NC_ ("pseudocode", "report a solution") },
    [LINE_RESUME] = { 3, NC_ ("pseudocode", "row ← pop() + 1") },
  };

  g_return_val_if_fail (line >= 0 && line < NQ_PSEUDOCODE_LINES, lines[0]);

  return (NqCodeLine){ lines[line].indent, g_dpgettext2 (NULL, "pseudocode", lines[line].text) };
}

int
nq_pseudocode_find_step (const NqStepper *stepper)
{
  switch (stepper->step)
    {
    case NQ_STEP_ATTACKED:
      return LINE_ATTACKED;
    case NQ_STEP_SAFE:
      return LINE_SAFE;
    case NQ_STEP_PUSH:
      return LINE_PUSH;
    case NQ_STEP_SOLVED:
      return LINE_REPORT;
    case NQ_STEP_EXHAUSTED:
      return stepper->depth == 0 ? LINE_STOP : LINE_NO_ROWS;
    case NQ_STEP_POP:
      return stepper->depth == stepper->size - 1 ? LINE_RESUME : LINE_BACKTRACK;
    default:
      return LINE_START;
    }
}
