#include "read/nq-numbers.h"

#include <string.h>

#define DIGITS "0123456789"
#define MAX_FILE_LETTERS 3
#define MAX_FILE_DISTANCE 4

typedef struct
{
  GArray *numbers;
  const char *text;
  int depth;
  int lowest_depth; /* since the last number */
  guint n_breaks;
  gboolean after_picture;
} Scanner;

/* In @pattern, 9 stands for a digit. Returns the length matched, or 0. */
static gsize
match (const char *text, const char *pattern)
{
  gsize i = 0;

  for (; pattern[i] != '\0'; i++)
    if (pattern[i] == '9' ? !g_ascii_isdigit (text[i]) : text[i] != pattern[i])
      return 0;
  return i;
}

/* A date or a time of day, as logs have them. A longer chain of such numbers is a list. */
static gsize
match_timestamp (const char *text)
{
  static const char *const patterns[] = { "99:99:99", "9:99:99", "9999-99-99", "9999/99/99",
                                          "99/99/9999" };

  gsize n_digits = 1;

  while (g_ascii_isdigit (text[n_digits]))
    n_digits++;
  if (text[n_digits] != ':' && text[n_digits] != '-' && text[n_digits] != '/')
    return 0;

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      gsize length = match (text, patterns[i]);

      if (length == 0 || match (text + length, "9") || match (text + length, ":9"))
        continue;
      if (match (text + length, ".9") || match (text + length, ",999"))
        length += 1 + strspn (text + length + 1, DIGITS);
      return length;
    }
  return 0;
}

/* The 64 of "np.int64(3)" is part of a name. */
static gboolean
ends_type_name (const Scanner *scanner, const char *digits)
{
  return digits - scanner->text >= 3 && digits[-1] == 't' && strncmp (digits - 3, "int", 3) == 0;
}

/* Programs write -1 for a column that has no queen. */
static gboolean
is_minus_one (const Scanner *scanner, const char *digits, gsize length)
{
  gssize n_before = digits - scanner->text;

  return length == 1 && digits[0] == '1' && n_before >= 1 && digits[-1] == '-'
         && (n_before == 1 || strchr (" \t\n,;([{=:|", digits[-2]) != NULL);
}

/* As the -858993460 of an array that was never filled. Any other dash is a separator. */
static gboolean
is_negative_garbage (const Scanner *scanner, const char *digits, int value)
{
  return value > NQ_MAX_READ_SIZE && digits - scanner->text >= 2 && digits[-1] == '-'
         && strchr (" \t,;|", digits[-2]) != NULL;
}

/* The ".0" of a whole number that was printed as a float; not a dot between two numbers. */
static gsize
match_zero_fraction (const Scanner *scanner, const char *start, const char *end)
{
  if (!match (end, ".0") || (start > scanner->text && start[-1] == '.'))
    return 0;

  gsize length = 1 + strspn (end + 1, "0");

  return match (end + length, "9") || match (end + length, ".9") ? 0 : length;
}

static const char *
take_number (Scanner *scanner, const char *start)
{
  const char *end = start;
  int value = 0;

  for (; g_ascii_isdigit (*end); end++)
    value = MIN (10 * value + (*end - '0'), G_MAXINT16);

  if (ends_type_name (scanner, start))
    return end;
  if (is_minus_one (scanner, start, end - start))
    {
      start--;
      value = -1;
    }
  else if (is_negative_garbage (scanner, start, value))
    start--;
  end += match_zero_fraction (scanner, start, end);

  NqNumber number = { .start = start - scanner->text,
                      .value = value,
                      .length = MIN (end - start, G_MAXUINT8),
                      .n_breaks = scanner->lowest_depth > 0 ? 0 : MIN (scanner->n_breaks, 2),
                      .after_picture = scanner->after_picture };

  g_array_append_val (scanner->numbers, number);
  scanner->lowest_depth = scanner->depth;
  scanner->n_breaks = 0;
  scanner->after_picture = FALSE;
  return end;
}

static void
scan_line (Scanner *scanner, NqSpan line)
{
  for (const char *next = line.start; next < line.end;)
    {
      if (g_ascii_isdigit (*next))
        {
          gsize skipped = match_timestamp (next);

          next = skipped > 0 ? next + skipped : take_number (scanner, next);
          continue;
        }

      if (*next == '[' || *next == '{' || *next == '(')
        scanner->depth++;
      else if (*next == ']' || *next == '}' || *next == ')')
        scanner->depth = MAX (scanner->depth - 1, 0);
      scanner->lowest_depth = MIN (scanner->lowest_depth, scanner->depth);
      next++;
    }

  /* A bracket that is still open after a sentence was never closed. */
  if (nq_span_is_blank (line) || g_ascii_isalpha (line.end[-1]))
    scanner->depth = scanner->lowest_depth = 0;
  scanner->n_breaks++;
}

void
nq_numbers_init (NqNumbers *self, const NqSource *source)
{
  Scanner scanner = { .numbers = g_array_new (FALSE, FALSE, sizeof (NqNumber)),
                      .text = source->text->str };

  for (guint line = 0; line < source->n_lines && !nq_source_should_stop (source, line); line++)
    {
      if (source->line_is_used[line])
        scanner.after_picture = TRUE;
      else
        scan_line (&scanner, nq_source_get_line (source, line));
    }

  self->source = source;
  self->length = scanner.numbers->len;
  self->all = (NqNumber *) g_array_free (scanner.numbers, FALSE);
}

void
nq_numbers_clear (NqNumbers *self)
{
  g_free (self->all);
}

NqSpan
nq_numbers_get_gap (const NqNumbers *self, guint i)
{
  const GString *text = self->source->text;

  return (NqSpan){ text->str + (i > 0 ? self->all[i - 1].start + self->all[i - 1].length : 0),
                   text->str + (i < self->length ? self->all[i].start : text->len) };
}

NqSpan
nq_numbers_get_text_before (const NqNumbers *self, guint i)
{
  NqSpan gap = nq_numbers_get_gap (self, i);
  const char *start = gap.end;

  while (start > gap.start && start[-1] != '\n')
    start--;
  return (NqSpan){ start, gap.end };
}

NqSpan
nq_numbers_get_text_after (const NqNumbers *self, guint i)
{
  NqSpan gap = nq_numbers_get_gap (self, i + 1);
  const char *end = gap.start;

  while (end < gap.end && *end != '\n')
    end++;
  return (NqSpan){ gap.start, end };
}

/* The letters of "b4", "Qb4", "Db4", "aa30" or "('b', 4)". Empty if there are none. */
static NqSpan
find_file (const NqNumbers *self, guint i)
{
  NqSpan gap = nq_numbers_get_gap (self, i);
  NqSpan none = { gap.end, gap.end };
  NqSpan letters = none;

  while (letters.end > gap.start && gap.end - letters.end < MAX_FILE_DISTANCE
         && strchr (" ,-:'\"", letters.end[-1]) != NULL)
    letters.end--;
  for (letters.start = letters.end; letters.start > gap.start
                                    && letters.end - letters.start <= MAX_FILE_LETTERS + 1
                                    && g_ascii_isalpha (letters.start[-1]);)
    letters.start--;

  if (letters.end - letters.start >= 2 && g_ascii_isupper (letters.start[0])
      && g_ascii_islower (letters.start[1]))
    letters.start++;

  gssize length = letters.end - letters.start;

  return length >= 1 && length <= (letters.end == gap.end ? MAX_FILE_LETTERS : 1) ? letters : none;
}

int
nq_numbers_get_file (const NqNumbers *self, guint i)
{
  NqSpan letters = find_file (self, i);
  int file = 0;

  for (const char *next = letters.start; next < letters.end; next++)
    file = 26 * file + (g_ascii_tolower (*next) - 'a' + 1);
  return file;
}

guint32
nq_numbers_hash_gap (const NqNumbers *self, guint i, gboolean before_file)
{
  NqSpan gap = nq_numbers_get_gap (self, i);
  guint32 hash = 1 + self->all[i].n_breaks;

  /* A gap with a picture in it is like no other. */
  if (self->all[i].after_picture)
    return ~i;

  if (before_file)
    gap.end = find_file (self, i).start;
  for (const char *next = gap.start; next < gap.end; next++)
    if (!g_ascii_isspace (*next) && !g_ascii_isdigit (*next))
      hash = 1000003 * hash + (guchar) *next;
  return hash;
}
