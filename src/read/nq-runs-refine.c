/* What one run cannot show, its group can: a column of serial numbers, or the size at which a long
 * run falls into boards. */

#include "read/nq-runs.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LEADING 3
#define MAX_TRAILING 2
#define MAX_SAMPLED 500
#define MIN_SURE_STREAM 33

typedef struct
{
  guint leading;
  guint trailing;
} Trim;

static NqRun
apply_trim (NqRun run, Trim trim)
{
  run.first += trim.leading;
  run.count -= trim.leading + trim.trailing;
  run.n_labels = trim.leading + trim.trailing;
  run.n_leading = trim.leading;
  return run;
}

static const NqRun *
get_run (const GPtrArray *group, guint i)
{
  return g_ptr_array_index (group, i);
}

static gboolean
is_permutation (const NqRun *run, const NqNumbers *numbers)
{
  guint8 seen[NQ_MAX_READ_SIZE + 1];

  if (run->count > NQ_MAX_READ_SIZE || !nq_run_fits (run, numbers, run->count))
    return FALSE;

  memset (seen, FALSE, run->count + 1);
  for (guint i = 0; i < run->count; i++)
    {
      int row = nq_run_get_queen (run, numbers, i).row;

      if (row < 0 || seen[row]++)
        return FALSE;
    }
  return TRUE;
}

/* How much the group looks like boards once trimmed. */
static guint
rate_trim (const GPtrArray *group, const NqNumbers *numbers, Trim trim)
{
  guint rating = 0;

  for (guint i = 0; i < group->len; i += 1 + group->len / MAX_SAMPLED)
    {
      NqRun run = apply_trim (*get_run (group, i), trim);

      rating += nq_run_fits (&run, numbers, run.count) + is_permutation (&run, numbers)
                + nq_run_solves (&run, numbers);
    }
  return rating;
}

/* A column is a label if it keeps rising, or is mostly too high for a row. */
static gboolean
is_label_column (const GPtrArray *group, const NqNumbers *numbers, guint column)
{
  guint n_rising = 0, n_too_high = 0;

  for (guint i = 0; i < group->len; i++)
    {
      const NqRun *run = get_run (group, i);
      int value = numbers->all[run->first + column].value;

      n_too_high += value > (int) run->count;
      n_rising += i > 0 && value > numbers->all[get_run (group, i - 1)->first + column].value;
    }
  return group->len > 1
         && (2 * n_too_high > group->len
             || (5 * n_rising >= 4 * (group->len - 1) && (column == 0 || n_too_high > 0)));
}

static gboolean
is_serial_column (const GPtrArray *group, const NqNumbers *numbers, guint column)
{
  int start = numbers->all[get_run (group, 0)->first + column].value;

  for (guint i = 1; i < group->len; i++)
    if (numbers->all[get_run (group, i)->first + column].value != start + (int) i)
      return FALSE;
  return TRUE;
}

static gboolean
counts_from_start (const GPtrArray *group, const NqNumbers *numbers)
{
  return group->len >= 3 && numbers->all[get_run (group, 0)->first].value <= 1
         && is_serial_column (group, numbers, 0);
}

/* A solution without its corner queen is a solution too. So once half of the lists are solutions,
 * only a serial number may go, or a wrong first queen would pass as a label. */
static guint
count_possible_labels (const GPtrArray *group, const NqNumbers *numbers)
{
  guint n_labels = 0;

  for (; n_labels < MAX_LEADING; n_labels++)
    {
      int lead = 0;

      for (guint i = 0; i < group->len; i += 1 + group->len / MAX_SAMPLED)
        {
          NqRun run = apply_trim (*get_run (group, i), (Trim){ n_labels, 0 });

          lead += nq_run_solves (&run, numbers) ? 1 : -1;
        }
      if (lead >= 0 && !is_serial_column (group, numbers, n_labels))
        break;
    }
  return n_labels;
}

/* A heading such as "number,class,column1,column2" says how many labels come first. */
static guint
count_named_labels (const NqRun *run, const NqSource *source)
{
  NqSpan line = nq_source_get_line (source, MAX (run->line, 1) - 1);

  if (run->line == 0 || line.end - line.start > 16 * NQ_MAX_READ_SIZE)
    return 0;

  g_autofree char *heading = g_strstrip (g_strndup (line.start, line.end - line.start));
  g_auto (GStrv) names = g_strsplit_set (heading, ",;\t", -1);
  guint n_labels = 0;

  if (g_strv_length (names) != run->count)
    return 0;

  while (names[n_labels] != NULL && strpbrk (names[n_labels], "0123456789") == NULL)
    n_labels++;
  const char *first_column = names[n_labels];

  if (first_column == NULL || n_labels > MAX_LEADING)
    return 0;
  return nq_span_has_letter ((NqSpan){ first_column, strchr (first_column, '\0') }) ? n_labels : 0;
}

static gboolean
is_set_apart (const NqRun *run, const NqNumbers *numbers)
{
  NqSpan first = nq_numbers_get_gap (numbers, run->first + 1);
  NqSpan second = nq_numbers_get_gap (numbers, run->first + 2);

  return first.end - first.start > second.end - second.start + 1
         || (*first.start == '\t' && *second.start != '\t');
}

/* A lone list with one number too many may start with a serial number, or be wrong. */
static Trim
choose_lone_trim (const NqRun *run, const NqNumbers *numbers, NqSource *source)
{
  NqRun rest = apply_trim (*run, (Trim){ 1, 0 });
  int first = numbers->all[run->first].value;

  if (!nq_run_solves (&rest, numbers) || nq_run_solves (run, numbers))
    return (Trim){ 0, 0 };
  if (is_set_apart (run, numbers)
      || (first > (int) run->count && !nq_run_is_bracketed (run, numbers))
      || (first <= 1 && source->options.size == (int) rest.count))
    return (Trim){ 1, 0 };

  if (first == 1 && source->options.size == 0 && source->reading->boards->len == 0
      && run->count == numbers->length)
    nq_source_doubt (
        source, run->line,
        _ ("the first number may be a serial number or a queen; set the size (--size)"));
  return (Trim){ 0, 0 };
}

/* An array that is used from 1 but printed from 0 starts with an unused entry. */
static gboolean
starts_with_unused_entry (const GPtrArray *group, const NqNumbers *numbers)
{
  int unused = numbers->all[get_run (group, 0)->first].value;
  gboolean is_needed = FALSE;

  for (guint i = 0; i < group->len; i++)
    {
      const NqRun *run = get_run (group, i);
      NqRun rest = apply_trim (*run, (Trim){ 1, 0 });

      if (unused > 0 || numbers->all[run->first].value != unused || !nq_run_solves (&rest, numbers)
          || nq_run_get_extent (&rest, numbers).low.row != 1)
        return FALSE;
      is_needed |= !nq_run_solves (run, numbers);
    }
  return is_needed && group->len > 1;
}

static Trim
choose_trim (const GPtrArray *group, const NqNumbers *numbers, NqSource *source)
{
  const NqRun *first = get_run (group, 0);
  Trim best = { count_named_labels (first, source), 0 };

  if (best.leading > 0 || first->count <= NQ_MIN_PLAIN_SIZE
      || (int) first->count == source->options.size)
    return best;
  if (group->len == 1)
    return choose_lone_trim (first, numbers, source);
  if (starts_with_unused_entry (group, numbers))
    return (Trim){ 1, 0 };

  guint max_leading =
      is_label_column (group, numbers, 0) ? count_possible_labels (group, numbers) : 0;
  guint max_trailing = 0;
  guint best_rating = rate_trim (group, numbers, best);

  /* A number too many inside the brackets is a loop that ran too far. */
  while (max_trailing < MAX_TRAILING && !nq_run_is_bracketed (first, numbers)
         && is_label_column (group, numbers, first->count - 1 - max_trailing))
    max_trailing++;

  /* Wrong boards rate low with or without their serial numbers, so those win a tie. */
  if (best_rating > 0 && counts_from_start (group, numbers))
    best_rating--;

  for (Trim trim = { 0, 0 }; trim.leading <= max_leading; trim.leading++)
    for (trim.trailing = trim.leading == 0;
         trim.trailing <= max_trailing
         && trim.leading + trim.trailing + NQ_MIN_PLAIN_SIZE <= first->count;
         trim.trailing++)
      {
        guint rating = rate_trim (group, numbers, trim);

        if (rating > best_rating)
          {
            best = trim;
            best_rating = rating;
          }
      }
  return best;
}

static gboolean
counts_up (const NqRun *run, const NqNumbers *numbers, guint step)
{
  for (guint i = step; i < run->count; i += step)
    if (numbers->all[run->first + i].value != numbers->all[run->first + i - step].value + 1)
      return FALSE;
  return TRUE;
}

/* "0 1 1 3 2 0 3 2" is four pairs. */
static gboolean
is_flat_pairs (const GPtrArray *group, const NqNumbers *numbers)
{
  for (guint i = 0; i < group->len; i++)
    {
      const NqRun *run = get_run (group, i);

      if (run->count % 2 != 0 || run->count < 2 * NQ_MIN_PLAIN_SIZE || !counts_up (run, numbers, 2)
          || nq_run_get_extent (run, numbers).high.row > (int) run->count / 2)
        return FALSE;
    }
  return TRUE;
}

static void
refine_lists (GPtrArray *group, const NqNumbers *numbers, NqSource *source)
{
  gboolean are_pairs = is_flat_pairs (group, numbers);
  Trim trim = are_pairs ? (Trim){ 0, 0 } : choose_trim (group, numbers, source);

  for (guint i = 0; i < group->len; i++)
    {
      NqRun *run = g_ptr_array_index (group, i);

      *run = apply_trim (*run, trim);
      if (are_pairs)
        {
          run->form = NQ_FORM_PAIRS;
          run->stride = 2;
          run->count /= 2;
        }
    }
}

/* @side is 1 if @other comes after @run, and -1 if before. */
static gboolean
has_labels_of (const NqRun *run, const NqRun *other, int side, const NqNumbers *numbers)
{
  if (other->n_leading == 0)
    return numbers->all[nq_run_get_last_number (run)].value > (int) run->count;
  return numbers->all[run->first].value + side
         == numbers->all[other->first - other->n_leading].value;
}

/* A list of the wrong length has a group of its own, but the serial numbers of its neighbours. */
static void
trim_like_neighbours (GArray *runs, const NqNumbers *numbers)
{
  for (guint i = 0; i < runs->len; i++)
    {
      NqRun *run = &g_array_index (runs, NqRun, i);

      for (int side = -1;
           side <= 1 && run->form == NQ_FORM_LIST && run->n_labels == 0 && run->count > 2;
           side += 2)
        {
          const NqRun *other = i + side < runs->len ? run + side : NULL;

          if (other == NULL || other->family != run->family || other->n_labels == 0
              || counts_up (run, numbers, 1)
              || (other->n_leading == 0 && nq_run_solves (run, numbers)))
            continue;
          if (run->count > other->n_labels && has_labels_of (run, other, side, numbers))
            *run =
                apply_trim (*run, (Trim){ other->n_leading, other->n_labels - other->n_leading });
        }
    }
}

/* The size of the boards that each of the group's runs holds several of, or 0. */
static int
find_stream_size (const GPtrArray *group, const NqNumbers *numbers, const NqSource *source)
{
  int low = G_MAXINT, high = 0;
  NqRun head = *get_run (group, 0);

  for (guint i = 0; i < group->len; i++)
    {
      NqExtent extent = nq_run_get_extent (get_run (group, i), numbers);

      low = MIN (low, extent.low.row);
      high = MAX (high, extent.high.row);
    }

  int size = source->options.size > 0 ? source->options.size : high + (low == 0);

  if (head.form == NQ_FORM_DIGITS || size < NQ_MIN_PLAIN_SIZE || (int) head.count < 2 * size - 1
      || high > size)
    return 0;
  if (head.count >= MIN_SURE_STREAM || head.form != NQ_FORM_LIST)
    return size;

  head.count = size;
  return is_permutation (&head, numbers)
                 || (source->options.size > 0 && get_run (group, 0)->count % size == 0)
             ? size
             : 0;
}

/* Pairs and squares usually come in the order of one coordinate, which drops at each new board. */
static guint
measure_piece (const NqRun *rest, const NqNumbers *numbers, int size, gboolean is_ordered)
{
  guint count = 1;

  if (!is_ordered)
    return MIN (rest->count, (guint) size);

  while (count < rest->count
         && nq_run_get_queen (rest, numbers, count).column
                >= nq_run_get_queen (rest, numbers, count - 1).column)
    count++;
  return count;
}

static gboolean
is_ordered (const NqRun *run, const NqNumbers *numbers, int size)
{
  guint n_steps = 0;

  for (guint i = 1; i < run->count && run->form != NQ_FORM_LIST; i++)
    n_steps += nq_run_get_queen (run, numbers, i).column
               == nq_run_get_queen (run, numbers, i - 1).column + 1;
  return n_steps + 2 >= (guint64) run->count * (size - 1) / size * 9 / 10 && n_steps > 2;
}

static void
append_pieces (GArray *pieces, NqRun rest, const NqNumbers *numbers, NqSource *source)
{
  int size = rest.size;
  gboolean ordered = is_ordered (&rest, numbers, size);
  gboolean is_uneven = !ordered && rest.count % size != 0;

  rest.size = 0;
  while (rest.count > 0)
    {
      NqRun piece = rest;

      piece.count = measure_piece (&rest, numbers, size, ordered);
      piece.line = nq_source_find_line (source, rest.line, numbers->all[piece.first].start);
      g_array_append_val (pieces, piece);

      if (is_uneven && !nq_run_solves (&piece, numbers))
        nq_source_doubt (
            source, piece.line,
            _ ("these numbers do not divide into boards; set the size (--size), or part the boards"));
      rest.first += piece.count * rest.stride;
      rest.count -= piece.count;
    }
}

GArray *
nq_runs_refine (GArray *runs, const NqNumbers *numbers, NqSource *source)
{
  g_autoptr (GPtrArray) groups = nq_runs_group (runs);
  gboolean has_streams = FALSE;

  for (guint i = 0; i < groups->len; i++)
    {
      GPtrArray *group = g_ptr_array_index (groups, i);

      if (get_run (group, 0)->form == NQ_FORM_LIST)
        refine_lists (group, numbers, source);

      int stream_size = get_run (group, 0)->is_log && source->reading->boards->len > 0
                            ? 0
                            : find_stream_size (group, numbers, source);

      for (guint j = 0; j < group->len; j++)
        ((NqRun *) g_ptr_array_index (group, j))->size = stream_size;
      has_streams |= stream_size > 0;
    }
  trim_like_neighbours (runs, numbers);
  if (!has_streams)
    return g_array_ref (runs);

  GArray *pieces = g_array_sized_new (FALSE, FALSE, sizeof (NqRun), runs->len);

  for (guint i = 0; i < runs->len; i++)
    {
      NqRun run = g_array_index (runs, NqRun, i);

      if (run.size > 0)
        append_pieces (pieces, run, numbers, source);
      else
        g_array_append_val (pieces, run);
    }
  return pieces;
}
