/* In a list every gap is the same. In pairs two gaps take turns, and in pairs that each have a
 * number of their own, three. Nothing here knows any particular bracket or separator. */

#include "read/nq-runs.h"

#include <string.h>

#define MAX_DIGITS 10
#define MAX_UNWRAPPED_STREAM 16
#define MIN_PAIRS 3

typedef struct
{
  const NqNumbers *numbers;
  NqSource *source;
  GArray *runs;
  guint wrapped_count; /* of the latest board that took several lines */
  int counter;         /* the latest of the stray numbers that count up */
  guint line;          /* of the latest number looked at */
  gboolean line_has_words;
  guint32 line_words;
} Finder;

static inline gboolean
span_has (NqSpan span, const char *characters)
{
  for (const char *next = span.start; next < span.end; next++)
    for (const char *wanted = characters; *wanted != '\0'; wanted++)
      if (*next == *wanted)
        return TRUE;
  return FALSE;
}

static gboolean
starts_line (const NqNumbers *numbers, guint i)
{
  return i == 0 || i == numbers->length || span_has (nq_numbers_get_gap (numbers, i), "\n");
}

static gboolean
ends_line (const NqNumbers *numbers, guint i)
{
  return starts_line (numbers, i + 1)
         && !nq_span_has_letter (nq_numbers_get_text_after (numbers, i));
}

/* How many numbers from @first on have gaps that repeat with this period. */
static guint
measure (const NqNumbers *numbers, guint first, guint period, gboolean are_squares)
{
  guint32 gaps[3];
  guint length = 0, n_long = 0;

  for (guint i = first; i < numbers->length; i++, length++)
    {
      const NqNumber *number = &numbers->all[i];

      /* Lists may hold a serial number or the odd garbage value, but are not made of them. */
      n_long += nq_number_is_long (number);
      if (nq_number_is_long (number)
          && (period > 1 || are_squares || (length > 0 && number->n_breaks > 0)
              || n_long > 2 + length / 4))
        break;
      if (are_squares && nq_numbers_get_file (numbers, i) == 0)
        break;
      if (length == 0)
        continue;
      if (number->after_picture)
        break;

      guint32 gap = nq_numbers_hash_gap (numbers, i, are_squares);

      if (length <= period)
        gaps[length - 1] = gap;
      else if (gap != gaps[(length - 1) % period])
        break;
    }
  return length;
}

static gssize
get_gap_width (const NqNumbers *numbers, guint i)
{
  NqSpan gap = nq_numbers_get_gap (numbers, i);

  return gap.end - gap.start + 2 * span_has (gap, "\t");
}

/* As the 3 of "2, 4, 1 and 3", which starts no list of its own. */
static gboolean
ends_enumeration (const NqNumbers *numbers, guint i)
{
  NqSpan gap = nq_numbers_get_gap (numbers, i);

  return i < numbers->length && *nq_numbers_get_gap (numbers, i - 1).start == ','
         && g_str_has_prefix (gap.start + (*gap.start == ','), " and ")
         && gap.end - gap.start <= (gssize) strlen (", and ") && ends_line (numbers, i);
}

/* A list ends at a gap wider than padding explains, once it is long enough for its own values. It
 * also ends before the "2:" that labels the next one on its line. */
static guint
measure_list (const NqNumbers *numbers, guint first)
{
  guint length = 1, n_long = nq_number_is_long (&numbers->all[first]);
  guint32 gap = 0;
  gssize widest = 0;
  int highest = numbers->all[first].value;

  for (guint i = first + 1; i < numbers->length && !numbers->all[i].after_picture; i++, length++)
    {
      const NqNumber *number = &numbers->all[i];
      guint32 this_gap = nq_numbers_hash_gap (numbers, i, FALSE);
      gssize width = get_gap_width (numbers, i);

      n_long += nq_number_is_long (number);
      if ((length > 1 && this_gap != gap) || n_long > (number->n_breaks > 0 ? 0 : 2 + length / 4))
        break;
      if (length >= NQ_MIN_PLAIN_SIZE && highest <= (int) length + 1
          && number->value <= (int) length + 1 && width > widest + (length >= 9)
          && !starts_line (numbers, i))
        break;

      gap = this_gap;
      widest = MAX (widest, width);
      highest = MAX (highest, number->value);
    }

  guint end = first + length;

  if (length > NQ_MIN_PLAIN_SIZE && !starts_line (numbers, end)
      && strchr (":.", *nq_numbers_get_gap (numbers, end).start) != NULL)
    length--;
  else if (length >= 3 && ends_enumeration (numbers, end))
    length++;

  /* The smallest board may hold one garbage value. */
  guint n_needed = MIN (length, NQ_MIN_PLAIN_SIZE) - (length == NQ_MIN_PLAIN_SIZE);

  return length - n_long >= n_needed ? length : 0;
}

static int
rate_looseness (const NqNumbers *numbers, guint i)
{
  NqSpan gap = nq_numbers_get_gap (numbers, i);

  return 4 * (numbers->all[i].n_breaks > 0) + 2 * span_has (gap, "()[]{}") + span_has (gap, " \t");
}

/* Of three numbers a queen, one is her serial number or her board's before her square, or a 1
 * after it. Returns where the square starts, or -1 if none is so. */
static int
find_square_in_triple (const NqNumbers *numbers, guint first, guint count)
{
  const NqNumber *triples = &numbers->all[first];
  gboolean ends_with_one = TRUE, starts_with_serial = TRUE, starts_with_board = TRUE;

  for (int i = 0; i < NQ_MIN_PLAIN_SIZE && i < (int) count; i++)
    {
      const NqNumber *triple = &triples[3 * i];

      ends_with_one &= triple[2].value == 1;
      starts_with_serial &= triple[0].value == triples[0].value + i;
      starts_with_board &=
          triple[0].value == triples[0].value && triple[1].value == triples[1].value + i;
    }
  return ends_with_one ? 0 : starts_with_serial || starts_with_board ? 1 : -1;
}

/* Both numbers of a pair are on one line, and closer to each other than to the next pair. */
static guint
count_pairs (const NqNumbers *numbers, guint first, guint period)
{
  if (first + MIN_PAIRS * period > numbers->length)
    return 0;

  for (guint i = 1; i < period; i++)
    if (numbers->all[first + i].n_breaks > 0)
      return 0;
  if (nq_numbers_hash_gap (numbers, first + period - 1, FALSE)
      == nq_numbers_hash_gap (numbers, first + period, FALSE))
    return 0;

  if (period == 3 && find_square_in_triple (numbers, first, MIN_PAIRS) < 0)
    return 0;

  guint length = measure (numbers, first, period, FALSE);

  if (length < MIN_PAIRS * period
      || (length % period != 0
          && rate_looseness (numbers, first + 1) > rate_looseness (numbers, first + period)))
    return 0;
  return length / period;
}

static gboolean
alternates_files (const NqRun *run, const NqNumbers *numbers)
{
  for (guint i = 2; i < run->count; i++)
    if (nq_run_get_queen (run, numbers, i).column != nq_run_get_queen (run, numbers, i - 2).column)
      return FALSE;
  return TRUE;
}

/* Names such as "q1 q2" or "r1c5 r2c3" look like squares, but their letters give them away. */
static gboolean
has_likely_files (const NqRun *run, const NqNumbers *numbers)
{
  NqExtent extent = nq_run_get_extent (run, numbers);

  if (run->count > NQ_MIN_PLAIN_SIZE && extent.low.column < extent.high.column
      && alternates_files (run, numbers))
    return FALSE;
  return extent.high.column <= 2 * (int) run->count + 2
         && (extent.low.column < extent.high.column || extent.low.column == 1);
}

/* A line end with at most the list's own punctuation around it. */
static gboolean
is_wrap (const NqNumbers *numbers, guint i, gboolean before_file)
{
  NqSpan gap = nq_numbers_get_gap (numbers, i);

  if (numbers->all[i].n_breaks != 1 || numbers->all[i].after_picture)
    return FALSE;
  return before_file ? gap.end - gap.start < 32 && nq_numbers_get_file (numbers, i) > 0
                     : !nq_span_has_letter (gap) && !span_has (gap, "[]{}:");
}

/* Whether the number after @run is the next serial number or a total, and so cannot be the queen
 * that it lacks. */
static gboolean
is_followed_by_label (const Finder *finder, const NqRun *run)
{
  const NqNumbers *numbers = finder->numbers;
  guint next = nq_run_get_last_number (run) + 1;

  if (run->form != NQ_FORM_LIST || finder->wrapped_count == run->count + 1)
    return FALSE;
  if (nq_span_has_letter (nq_numbers_get_text_after (numbers, next)))
    return TRUE;
  if (next + 1 == numbers->length)
    return run->first > run->count;
  return run->first > 0 && numbers->all[next].value == numbers->all[run->first - 1].value + 1
         && nq_numbers_hash_gap (numbers, next + 1, FALSE)
                == nq_numbers_hash_gap (numbers, run->first, FALSE);
}

/* How many more queens of the same kind the next line starts with. */
static guint
count_continuation (const Finder *finder, const NqRun *run)
{
  const NqNumbers *numbers = finder->numbers;
  guint next = nq_run_get_last_number (run) + 1;
  gboolean are_squares = run->form == NQ_FORM_CHESS;

  if (next >= numbers->length || !is_wrap (numbers, next, are_squares))
    return 0;

  guint32 gap = nq_numbers_hash_gap (numbers, run->first + 1, are_squares);

  if (next + 1 == numbers->length || nq_numbers_hash_gap (numbers, next + 1, are_squares) != gap)
    return run->stride == 1 && !is_followed_by_label (finder, run);
  if (run->stride == 2 && (next + 2 == numbers->length || numbers->all[next + 2].n_breaks > 0))
    return 1;
  return measure (numbers, next, run->stride, are_squares) / run->stride;
}

static int
get_needed_size (const NqRun *run, const NqNumbers *numbers)
{
  NqExtent extent = nq_run_get_extent (run, numbers);

  return extent.high.row + (extent.low.row == 0);
}

static guint
count_repeated_rows (const NqRun *run, const NqNumbers *numbers)
{
  guint8 seen[NQ_MAX_READ_SIZE + 1] = { FALSE };
  guint n_repeats = 0;

  for (guint i = 0; i < run->count; i++)
    {
      int row = nq_run_get_queen (run, numbers, i).row;

      if (row < 0 || row > NQ_MAX_READ_SIZE || seen[row])
        n_repeats++;
      else
        seen[row] = TRUE;
    }
  return n_repeats;
}

/* A line with too few queens for its own values goes on in the next lines, if together they make
 * one board. An unbroken stream of boards goes on until a board ends with the line. */
static void
join_wrapped_lines (Finder *finder, NqRun *run)
{
  const NqNumbers *numbers = finder->numbers;
  int size = get_needed_size (run, numbers);
  gboolean is_stream = run->count > MAX_UNWRAPPED_STREAM && size >= NQ_MIN_PLAIN_SIZE
                       && (int) run->count >= 2 * size;
  NqRun joined = *run;
  guint more;

  while (is_stream && run->count % size != 0 && (more = count_continuation (finder, run)) > 0)
    run->count += more;

  while ((int) joined.count < size && size <= NQ_MAX_READ_SIZE
         && count_repeated_rows (&joined, numbers) <= 1 + joined.count / 8
         && (more = count_continuation (finder, &joined)) > 0)
    {
      joined.count += more;
      size = MAX (get_needed_size (&joined, numbers), finder->source->options.size);

      if (((int) joined.count == size || joined.count == finder->wrapped_count)
          && count_repeated_rows (&joined, numbers) <= 1 + joined.count / 8)
        {
          finder->wrapped_count = run->count = joined.count;
          return;
        }
    }
}

static gboolean
is_enclosed (const NqRun *run, const NqNumbers *numbers)
{
  guint last = nq_run_get_last_number (run);
  NqSpan before = nq_numbers_get_text_before (numbers, run->first);
  NqSpan after = nq_numbers_get_text_after (numbers, last);
  gboolean fills_line = starts_line (numbers, run->first) && starts_line (numbers, last + 1);

  if (nq_run_is_bracketed (run, numbers) && (run->count >= 3 || *after.start == ']'))
    return TRUE;
  return fills_line && !nq_span_has_letter (after)
         && (run->form == NQ_FORM_CHESS ? before.end - before.start <= 1
                                        : !nq_span_has_letter (before) && !span_has (before, "#"));
}

/* Keeps the words at the start of the current line: those before its first number. */
static void
move_to_number (Finder *finder, guint i)
{
  const NqSource *source = finder->source;
  guint start = finder->numbers->all[i].start;

  if (i > 0 && start < g_array_index (source->line_starts, guint, finder->line + 1))
    return;

  NqSpan before = nq_numbers_get_text_before (finder->numbers, i);

  finder->line = nq_source_find_line (source, finder->line, start);
  finder->line_has_words = nq_span_has_letter (nq_source_get_line (source, finder->line));
  finder->line_words = 0;
  for (const char *next = before.start; next < before.end; next++)
    if (g_ascii_isalpha (*next) || (guchar) *next >= 0x80)
      finder->line_words = 31 * finder->line_words + (guchar) *next;
}

static guint
add_run (Finder *finder, NqRun run)
{
  const NqNumbers *numbers = finder->numbers;
  gboolean are_squares = run.form == NQ_FORM_CHESS;

  if (run.count > 1 && run.form != NQ_FORM_DIGITS)
    {
      guint second = run.first + run.stride - (run.stride == 3);

      if (run.stride < 3 && numbers->all[second].n_breaks == 0)
        join_wrapped_lines (finder, &run);
      run.family = nq_numbers_hash_gap (numbers, run.first + 1, are_squares);
      run.is_log = numbers->all[second].n_breaks > 0 && finder->line_has_words && !are_squares;
    }

  run.family = 31 * (run.family + (are_squares ? 0 : finder->line_words)) + run.form;
  run.line = finder->line;
  run.in_prose = finder->line_has_words && !are_squares;
  run.is_enclosed = is_enclosed (&run, numbers);

  if (run.count >= 3 || run.is_enclosed)
    g_array_append_val (finder->runs, run);
  return nq_run_get_last_number (&run) + 1;
}

static gboolean
is_plain_number (const NqNumbers *numbers, guint i)
{
  const NqNumber *number = &numbers->all[i];

  return strspn (numbers->source->text->str + number->start, "0123456789") == number->length;
}

/* The size of the solution that one of the two numbers on this @side of number @i spells, or 0. */
static guint
find_spelled_solution (const NqNumbers *numbers, guint i, int side)
{
  for (guint j = i + side; j != i + 3 * side && j < numbers->length; j += side)
    {
      NqRun run = { .first = j, .count = numbers->all[j].length, .form = NQ_FORM_DIGITS };

      if (run.count >= NQ_MIN_PLAIN_SIZE && is_plain_number (numbers, j)
          && nq_run_solves (&run, numbers))
        return run.count;
    }
  return 0;
}

/* Three digits are a total or a time, unless they stand among solutions or beside one of four. */
static gboolean
has_enough_digits (const NqNumbers *numbers, guint i)
{
  int length = numbers->all[i].length;

  if (length != NQ_MIN_PLAIN_SIZE - 1 || !ends_line (numbers, i))
    return length >= NQ_MIN_PLAIN_SIZE;

  guint before = find_spelled_solution (numbers, i, -1);
  guint after = find_spelled_solution (numbers, i, 1);

  return MAX (before, after) == NQ_MIN_PLAIN_SIZE || (before > 0 && before == after);
}

/* A number that is in no run may be a board written as digits, unless it is the next serial. */
static void
add_stray_number (Finder *finder, guint i)
{
  const NqNumber *number = &finder->numbers->all[i];
  const char *text = finder->source->text->str + number->start;
  gboolean is_plain = is_plain_number (finder->numbers, i);
  gint64 value = is_plain && number->length < MAX_DIGITS ? g_ascii_strtoll (text, NULL, 10) : -1;

  if (value == finder->counter + 1 || (value == 1 && finder->counter < 2))
    finder->counter = value;
  else if (is_plain && number->length <= MAX_DIGITS && has_enough_digits (finder->numbers, i))
    {
      add_run (finder, (NqRun){ .first = i, .count = number->length, .form = NQ_FORM_DIGITS });
      return;
    }

  if (!nq_number_is_long (number))
    add_run (finder, (NqRun){ .first = i, .count = 1, .form = NQ_FORM_LIST, .stride = 1 });
}

/* Returns the first number after the run. */
static guint
find_run (Finder *finder, guint first)
{
  const NqNumbers *numbers = finder->numbers;
  NqRun squares = { .first = first, .form = NQ_FORM_CHESS, .stride = 1 };

  if (nq_numbers_get_file (numbers, first) <= 2 * NQ_MAX_READ_SIZE
      && (first == 0
          || nq_numbers_get_file (numbers, first - 1) != nq_numbers_get_file (numbers, first)
          || starts_line (numbers, first)))
    squares.count = measure (numbers, first, 1, TRUE);
  if (squares.count == 2 && starts_line (numbers, first + 1))
    squares.count = 1;
  if (squares.count > 0 && (squares.count >= MIN_PAIRS || is_enclosed (&squares, numbers))
      && has_likely_files (&squares, numbers))
    return add_run (finder, squares);

  NqRun list = {
    .first = first, .count = measure_list (numbers, first), .form = NQ_FORM_LIST, .stride = 1
  };

  if (list.count >= NQ_MIN_PLAIN_SIZE)
    return add_run (finder, list);

  for (guint period = 2; period <= 3; period++)
    {
      guint count = count_pairs (numbers, first, period);
      int offset = period == 3 && count > 0 ? find_square_in_triple (numbers, first, count) : 0;

      if (count > 0 && offset >= 0 && (period == 2 || list.count < 3 || count >= NQ_MIN_PLAIN_SIZE))
        return add_run (finder, (NqRun){ .first = first + offset,
                                         .count = count,
                                         .form = NQ_FORM_PAIRS,
                                         .stride = period });
    }

  gboolean labels_digits = list.count == 2 && is_plain_number (numbers, first + 1)
                           && has_enough_digits (numbers, first + 1);

  if (list.count > 1 && !labels_digits && !starts_line (numbers, first + 1)
      && (is_enclosed (&list, numbers) || (list.count == 3 && starts_line (numbers, first + 3))))
    return add_run (finder, list);

  add_stray_number (finder, first);
  return first + 1;
}

/* A board beyond the limit has long numbers, so it would fall apart into noise. */
static void
refuse_huge_lists (const NqNumbers *numbers, NqSource *source)
{
  guint first = 0, longest = 0;
  int highest = 0;
  gboolean has_long = FALSE;

  for (guint i = 0; i < numbers->length && !has_long; i++)
    has_long = numbers->all[i].value == NQ_MAX_READ_SIZE;

  for (guint i = 0; i <= numbers->length && has_long; i++)
    {
      if (i == numbers->length || numbers->all[i].n_breaks > 0 || numbers->all[i].after_picture)
        {
          gint64 count = i - first;
          gboolean is_board =
              highest >= MIN (count / 2 - 1, G_MAXINT16) && highest <= count && longest <= 8;

          if (count > NQ_MAX_READ_SIZE && is_board
              && (highest > NQ_MAX_READ_SIZE || count == highest + 1))
            nq_source_refuse_size (source,
                                   nq_source_find_line (source, 0, numbers->all[first].start));
          first = i;
          highest = longest = 0;
        }
      if (i < numbers->length)
        {
          highest = MAX (highest, numbers->all[i].value);
          longest = MAX (longest, numbers->all[i].length);
        }
    }
}

GArray *
nq_runs_find (const NqNumbers *numbers, NqSource *source)
{
  Finder finder = { numbers, source, g_array_new (FALSE, FALSE, sizeof (NqRun)) };

  refuse_huge_lists (numbers, source);
  for (guint i = 0, turn = 0;
       i < numbers->length && !source->doubt_is_limit && !nq_source_should_stop (source, turn);
       turn++)
    {
      move_to_number (&finder, i);
      i = find_run (&finder, i);
    }
  return finder.runs;
}
