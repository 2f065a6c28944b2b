#include "check/nq-trace-lines.h"

#include <stdlib.h>
#include <string.h>

static const struct
{
  const char *words;
  NqTraceKind kind;
} openings[] = {
  { "Find Quene in", NQ_TRACE_FIND },
  { "Find Queen in", NQ_TRACE_FIND },
  { "Decide", NQ_TRACE_DECIDE },
  { "Roll back to", NQ_TRACE_ROLL_BACK },
};

/* Whether the text from @start to @end closes with @words, whatever their case and spacing. */
static gboolean
ends_with (const char *start, const char *end, const char *words)
{
  for (const char *letter = words + strlen (words); letter > words;)
    {
      if (*--letter == ' ')
        continue;
      while (end > start && end[-1] == ' ')
        end--;
      if (end == start || g_ascii_tolower (*--end) != g_ascii_tolower (*letter))
        return FALSE;
    }
  return TRUE;
}

/* Reads "col: 3", given "col", and moves @next past it. */
static gboolean
read_field (const char **next, const char *name, int *value)
{
  const char *start = *next + strspn (*next, ", \t");
  char *end;

  if (strncmp (start, name, strlen (name)) != 0)
    return FALSE;
  start += strlen (name);
  start += strspn (start, ":= ");
  if (!g_ascii_isdigit (start[*start == '-']))
    return FALSE;

  gint64 number = g_ascii_strtoll (start, &end, 10);

  *value = CLAMP (number, G_MININT, G_MAXINT);
  *next = end;
  return TRUE;
}

/* @column points at "col" in @text. */
static gboolean
read_line (const char *text, const char *column, NqTraceLine *line)
{
  for (guint i = 0; i < G_N_ELEMENTS (openings); i++)
    if (ends_with (text, column, openings[i].words))
      {
        line->kind = openings[i].kind;
        return read_field (&column, "col", &line->square.column)
               && (line->kind != NQ_TRACE_FIND || read_field (&column, "row", &line->square.row));
      }
  return FALSE;
}

GArray *
nq_trace_lines_find (const char *text)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqTraceLine));
  const char *counted = text;
  guint number = 1;

  /* Not strstr(), which under AddressSanitizer measures the rest of the text each time. */
  for (const char *next = strchr (text, 'c'); next != NULL; next = strchr (next + 1, 'c'))
    {
      NqTraceLine line = { 0 };

      if (strncmp (next, "col", 3) != 0 || !read_line (text, next, &line))
        continue;

      for (; counted < next; counted++)
        number += *counted == '\n';
      line.line = number;
      g_array_append_val (lines, line);
    }
  return lines;
}

char *
nq_trace_line_to_string (const NqTraceLine *self)
{
  if (self->kind == NQ_TRACE_FIND)
    return g_strdup_printf ("Find Quene in col:%d, row:%d", self->square.column, self->square.row);
  if (self->kind == NQ_TRACE_DECIDE)
    return g_strdup_printf (">>Decide col:%d", self->square.column);
  return g_strdup_printf (">>Roll back to col:%d", self->square.column);
}
