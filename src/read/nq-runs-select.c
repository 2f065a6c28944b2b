/* Tells boards from other numbers. A family of runs that holds a solution is made of boards, right
 * or wrong. If no family does, the largest is. */

#include "read/nq-runs.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_HEADING_DISTANCE 2
#define MIN_TABLE_ROWS 3

typedef enum
{
  FATE_NOISE,
  FATE_DOUBT,
  FATE_BOARD
} Fate;

typedef struct
{
  guint n_runs;
  guint n_solutions;
  guint n_likely; /* with values that suit their length */
  guint n_sequences;
  guint n_labelled;
  int size; /* the count of its longest likely run */
  gboolean is_log;
  gboolean is_digits;
  gboolean in_prose;
  gboolean is_trusted;
} Family;

typedef struct
{
  const NqNumbers *numbers;
  NqSource *source;
  GArray *runs;
  GHashTable *families;
  guint n_sure_boards; /* pictures, and solutions that are neither digits nor a log */
  gboolean has_trusted_family;
  guint8 size_is_known[NQ_MAX_READ_SIZE + 1];
} Jury;

static gboolean
is_sequence (const NqRun *run, const NqNumbers *numbers)
{
  int step = 0;

  for (guint i = 1; i < run->count; i++)
    {
      NqSquare queen = nq_run_get_queen (run, numbers, i);
      NqSquare previous = nq_run_get_queen (run, numbers, i - 1);
      int this_step = previous.row == 9 && queen.row == 0 ? 1 : queen.row - previous.row;

      if (ABS (this_step) != 1 || (i > 1 && this_step != step) || run->form == NQ_FORM_PAIRS)
        return FALSE;
      step = this_step;
    }
  return step != 0 && run->form != NQ_FORM_CHESS;
}

static gboolean
is_mostly_within (const NqRun *run, const NqNumbers *numbers, int size)
{
  guint n_within = 0;

  for (guint i = 0; i < run->count; i++)
    {
      NqSquare queen = nq_run_get_queen (run, numbers, i);

      n_within += queen.row <= size + 1 && (run->stride < 2 || queen.column <= size + 1);
    }
  return 4 * n_within >= 3 * run->count;
}

static gboolean
is_likely (const NqRun *run, const Jury *jury)
{
  int size = MAX (jury->source->options.size,
                  (int) run->count + (run->in_prose ? 0 : (int) run->count / 2));

  if (run->form == NQ_FORM_DIGITS && run->in_prose)
    return nq_run_fits (run, jury->numbers, size);
  return run->count >= NQ_MIN_PLAIN_SIZE && is_mostly_within (run, jury->numbers, size);
}

static Family *
get_family (const Jury *jury, const NqRun *run)
{
  return g_hash_table_lookup (jury->families, GUINT_TO_POINTER (run->family));
}

static void
hear_run (Jury *jury, NqRun *run)
{
  Family *family = get_family (jury, run);

  if (family == NULL)
    {
      family = g_new0 (Family, 1);
      family->is_log = run->is_log;
      family->in_prose = run->in_prose;
      family->is_digits = run->form == NQ_FORM_DIGITS;
      g_hash_table_insert (jury->families, GUINT_TO_POINTER (run->family), family);
    }

  run->is_solution = run->count >= NQ_MIN_PLAIN_SIZE && nq_run_solves (run, jury->numbers);
  run->is_sequence = !run->is_solution && is_sequence (run, jury->numbers);

  family->n_runs++;
  family->n_solutions += run->is_solution;
  family->n_sequences += run->is_sequence;
  family->n_labelled += run->n_labels > 0;
  if (run->is_solution || is_likely (run, jury))
    {
      family->n_likely++;
      family->size = MAX (family->size, (int) MIN (run->count, NQ_MAX_READ_SIZE));
    }
  if (run->is_solution && !family->is_log && !family->is_digits)
    {
      jury->n_sure_boards++;
      jury->size_is_known[run->count] = TRUE;
    }
}

/* More likely boards weigh more. On a tie, a log loses and then a string of digits does. */
static guint
weigh_family (const Family *family)
{
  gboolean may_be_year = family->is_digits && family->in_prose && family->n_likely == 1;

  if (family->n_likely == 0 || may_be_year)
    return 0;
  return 4 * (family->n_likely - MIN (family->n_likely, family->n_sequences)) + 2 * !family->is_log
         + !family->is_digits;
}

/* Beside real boards, logs and serial numbers hold the odd solution by chance. */
static void
trust_families (Jury *jury)
{
  GHashTableIter iter;
  Family *family, *largest = NULL;
  guint largest_weight = 0;

  for (g_hash_table_iter_init (&iter, jury->families);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &family);)
    {
      gboolean needs_majority = (family->is_log || family->is_digits) && jury->n_sure_boards > 0;
      guint weight = weigh_family (family);

      family->is_trusted =
          family->n_solutions > 0 && (!needs_majority || 2 * family->n_solutions > family->n_runs);
      jury->has_trusted_family |= family->is_trusted;
      if (weight > largest_weight)
        {
          largest = family;
          largest_weight = weight;
        }
    }

  if (largest != NULL && !jury->has_trusted_family && jury->n_sure_boards == 0)
    largest->is_trusted = jury->has_trusted_family = TRUE;
}

static gboolean
is_beside_picture (const NqRun *run, const NqSource *source)
{
  for (guint line = run->line - MIN (run->line, MAX_HEADING_DISTANCE);
       line <= run->line + MAX_HEADING_DISTANCE && line < source->n_lines; line++)
    if (source->line_is_used[line])
      return TRUE;
  return FALSE;
}

static const NqRun *
get_neighbour (const Jury *jury, guint i, int distance)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);

  return i + distance < jury->runs->len && run[distance].family == run->family ? &run[distance]
                                                                               : NULL;
}

/* "1 2 3 4" is a wrong board among its like, and a heading if something sets it apart. */
static gboolean
is_heading (const Jury *jury, guint i)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);
  const Family *family = get_family (jury, run);
  const NqRun *next = get_neighbour (jury, i, 1);
  const NqRun *after_next = get_neighbour (jury, i, 2);

  if (!run->is_sequence)
    return FALSE;
  if (is_beside_picture (run, jury->source)
      || (run->n_labels == 0 && 2 * family->n_labelled >= family->n_runs))
    return TRUE;
  if (family->n_sequences == family->n_runs
      && (!family->is_trusted
          || nq_span_has_letter (nq_numbers_get_gap (jury->numbers, run->first + run->stride))))
    return TRUE;
  if (!nq_run_fits (run, jury->numbers, run->count))
    return TRUE;

  return get_neighbour (jury, i, -1) == NULL && next != NULL && after_next != NULL
         && next->line - run->line > MAX (after_next->line - next->line, 1);
}

/* As in "int dx[] = { -1, -1, 1, 1 };", where a program's source comes with its output. */
static gboolean
is_initializer (const NqRun *run, const NqNumbers *numbers)
{
  NqSpan before = nq_numbers_get_text_before (numbers, run->first);
  const char *after = nq_numbers_get_text_after (numbers, nq_run_get_last_number (run)).start;

  return run->in_prose && memchr (before.start, '=', before.end - before.start) != NULL
         && g_str_has_prefix (after + (*after == ' '), "};");
}

static gboolean
shares_line (const Jury *jury, guint i)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);

  for (int side = -1; side <= 1; side += 2)
    if (i + side < jury->runs->len && run[side].line == run->line && run[side].count > run->count
        && (run[side].form != NQ_FORM_DIGITS || run[side].count > run->count + 1))
      return TRUE;
  return FALSE;
}

/* A lone 1 is the board of size 1 only where the text has nothing else, or sizes from the start. */
static gboolean
is_lone_queen (const Jury *jury, guint i)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);
  NqSquare queen = nq_run_get_queen (run, jury->numbers, 0);
  gboolean is_bracketed = *nq_numbers_get_text_after (jury->numbers, run->first).start == ']';

  if (!(queen.row == 1 || (queen.row == 0 && is_bracketed)) || queen.column > 1 || i > 0
      || (get_family (jury, run)->n_runs > 1 && run->n_labels == 0))
    return FALSE;
  return jury->runs->len == 1
             ? jury->n_sure_boards == 0
             : jury->size_is_known[4] && jury->size_is_known[5] && run[1].line > run->line;
}

static Fate
judge_short_run (const Jury *jury, guint i)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);
  const Family *family = get_family (jury, run);

  if (run->count == 1)
    return is_lone_queen (jury, i) ? FATE_BOARD : FATE_NOISE;
  if (!family->is_trusted)
    {
      gboolean is_alone = !jury->has_trusted_family && jury->n_sure_boards == 0 && !run->in_prose
                          && (run->is_enclosed || run->form != NQ_FORM_LIST);

      return is_alone
                     && nq_run_fits (run, jury->numbers,
                                     MAX ((int) run->count + 1, jury->source->options.size))
                 ? FATE_BOARD
                 : FATE_NOISE;
    }

  /* Two numbers are more often a size and its count than what is left of a board. */
  const NqRun *before = get_neighbour (jury, i, -1);
  const NqRun *after = get_neighbour (jury, i, 1);
  gboolean is_amid_boards = before != NULL && after != NULL && before->count == after->count
                            && after->line - run->line == run->line - before->line;
  gboolean may_be_board =
      run->count == 3 || is_amid_boards
      || *nq_numbers_get_text_after (jury->numbers, run->first + 1).start == ']';

  return nq_run_fits (run, jury->numbers, may_be_board ? family->size : (int) run->count)
             ? FATE_BOARD
             : FATE_NOISE;
}

static Fate
judge (const Jury *jury, guint i)
{
  const NqRun *run = &g_array_index (jury->runs, NqRun, i);
  const Family *family = get_family (jury, run);
  gboolean has_known_size = run->count <= NQ_MAX_READ_SIZE && jury->size_is_known[run->count];

  if (run->count < NQ_MIN_PLAIN_SIZE)
    return judge_short_run (jury, i);
  if (is_heading (jury, i) || (family->is_digits && shares_line (jury, i)))
    return FATE_NOISE;
  if (family->n_solutions == 0 && is_initializer (run, jury->numbers))
    return FATE_NOISE;

  if (family->is_trusted)
    {
      gboolean is_usual = (int) run->count == family->size && family->n_solutions > 0;

      return is_usual || is_likely (run, jury)
                     || is_mostly_within (run, jury->numbers, family->size)
                 ? FATE_BOARD
                 : FATE_NOISE;
    }

  if (family->is_log)
    return FATE_NOISE;
  if (family->is_digits)
    return run->is_enclosed && has_known_size && nq_run_fits (run, jury->numbers, run->count)
               ? FATE_BOARD
               : FATE_NOISE;
  if (has_known_size && is_mostly_within (run, jury->numbers, run->count))
    return FATE_BOARD;
  if (!nq_run_fits (run, jury->numbers, run->count + 1))
    return FATE_NOISE;
  if (run->is_enclosed || !run->in_prose)
    return FATE_BOARD;

  gboolean is_version = *nq_numbers_get_gap (jury->numbers, run->first + 1).start == '.';

  return is_version ? FATE_NOISE : FATE_DOUBT;
}

static int
get_cell (const NqRun *run, const NqNumbers *numbers, guint column)
{
  return numbers->all[run->first - run->n_leading + column].value;
}

static gboolean
is_next_table_row (const NqRun *run, const NqNumbers *numbers)
{
  return run->form == NQ_FORM_LIST && run[-1].form == NQ_FORM_LIST && run->family == run[-1].family
         && run->line <= run[-1].line + 2 && run->count + run->n_labels >= 3
         && get_cell (run, numbers, 0) == get_cell (run - 1, numbers, 0) + 1;
}

/* In a table of counts the size goes up by one, and the figure beside it outgrows any row. */
static gboolean
is_table_of_counts (const NqRun *rows, guint n_rows, const NqNumbers *numbers)
{
  const NqRun *last = &rows[n_rows - 1];

  if (n_rows < MIN_TABLE_ROWS || get_cell (last, numbers, 1) <= 2 * (int) last->count
      || nq_run_fits (last, numbers, last->count + 1))
    return FALSE;

  for (guint i = 0; i < n_rows; i++)
    if (rows[i].count >= NQ_MIN_PLAIN_SIZE && nq_run_solves (&rows[i], numbers))
      return FALSE;
  return TRUE;
}

static void
drop_tables (GArray *runs, const NqNumbers *numbers)
{
  NqRun *all = (NqRun *) runs->data;
  guint n_kept = 0;

  for (guint first = 0, end; first < runs->len; first = end)
    {
      for (end = first + 1; end < runs->len && is_next_table_row (&all[end], numbers);)
        end++;
      if (!is_table_of_counts (&all[first], end - first, numbers))
        for (guint i = first; i < end; i++)
          all[n_kept++] = all[i];
    }
  g_array_set_size (runs, n_kept);
}

void
nq_runs_select (GArray *runs, const NqNumbers *numbers, NqSource *source)
{
  drop_tables (runs, numbers);

  g_autoptr (GHashTable) families = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree guint8 *fates = g_new (guint8, runs->len);
  Jury jury = { numbers, source, runs, families, source->reading->boards->len };
  guint n_runs = runs->len, n_kept = 0;

  for (guint i = 0; i < source->reading->boards->len; i++)
    jury.size_is_known[MIN (nq_reading_get_board (source->reading, i)->size, NQ_MAX_READ_SIZE)] =
        TRUE;
  for (guint i = 0; i < n_runs; i++)
    hear_run (&jury, &g_array_index (runs, NqRun, i));
  trust_families (&jury);

  for (guint i = 0; i < n_runs; i++)
    fates[i] = judge (&jury, i);

  for (guint i = 0; i < n_runs; i++)
    {
      NqRun run = g_array_index (runs, NqRun, i);

      if (fates[i] == FATE_DOUBT)
        nq_source_doubt (
            source, run.line,
            _ ("this looks like a board, but not like the others; remove it if it is none"));
      else if (fates[i] == FATE_BOARD)
        g_array_index (runs, NqRun, n_kept++) = run;
    }
  g_array_set_size (runs, n_kept);
}
