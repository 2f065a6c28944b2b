#include "read/text/nq-unfold.h"

#include <string.h>

#define SPACES " \t"
#define QUOTES "'\""

/* Rows cut into pieces, each of which has a line for every row. */
typedef struct
{
  GPtrArray *pieces; /* where the first line of each starts */
  guint n_rows;
  const char *end;
} Fold;

static const char *
find_line_end (const char *text)
{
  return text + strcspn (text, "\n");
}

static const char *
skip_line (const char *text)
{
  text = find_line_end (text);
  return text + (*text == '\n');
}

static gboolean
is_blank (const char *line)
{
  return line + strspn (line, SPACES) == find_line_end (line);
}

static const char *
skip_blank_lines (const char *line)
{
  while (*line != '\0' && is_blank (line))
    line = skip_line (line);
  return line;
}

static guint64
count_fields (const char *text)
{
  guint64 count = 0;

  for (text += strspn (text, SPACES); *text != '\n' && *text != '\0'; text += strspn (text, SPACES))
    {
      text += strcspn (text, SPACES "\n");
      count++;
    }
  return count;
}

/* If the line starts with @word and then @column, returns what follows them. */
static const char *
match_label (const char *line, const char *word, guint64 column)
{
  char *end;

  line += strspn (line, SPACES);
  if (*line != *word || strncmp (line, word, strlen (word)) != 0)
    return NULL;

  line += strlen (word);
  line += strspn (line, "s ");
  return g_ascii_isdigit (*line) && g_ascii_strtoull (line, &end, 10) == column ? end : NULL;
}

static void
find_indexed_pieces (Fold *fold, const char *line)
{
  guint64 column = 1;
  const char *rest;

  fold->n_rows = 1;
  while ((rest = match_label (line, "[", column)) != NULL && rest[0] == ']' && rest[1] == ' '
         && count_fields (rest + 1) > (column == 1))
    {
      g_ptr_array_add (fold->pieces, (gpointer) (rest + 1));
      column += count_fields (rest + 1);
      line = fold->end = skip_line (line);
    }
}

static void
find_headed_pieces (Fold *fold, const char *line)
{
  guint64 column = 1;

  while (match_label (line, "Column", column) != NULL)
    {
      const char *first = skip_blank_lines (skip_line (line));
      guint n_rows = 0;

      for (line = first; g_ascii_isdigit (line[strspn (line, SPACES "-")]); line = skip_line (line))
        n_rows++;
      if (n_rows == 0 || count_fields (first) <= (column == 1)
          || (column > 1 && n_rows != fold->n_rows))
        return;

      g_ptr_array_add (fold->pieces, (gpointer) first);
      column += count_fields (first);
      fold->n_rows = n_rows;
      fold->end = line;
      line = skip_blank_lines (line);
    }
}

static void
append_line_ends (GString *out, const char *line, const char *end, guint n_left_out)
{
  for (guint n_seen = 0; find_line_end (line) < end; line = skip_line (line))
    {
      if (++n_seen <= n_left_out)
        continue;
      if (!is_blank (line))
        g_string_append_c (out, NQ_FOLDED_LINE);
      g_string_append_c (out, '\n');
    }
}

static void
append_unfolded (GString *out, const char *start, const Fold *fold)
{
  const char **pieces = (const char **) fold->pieces->pdata;
  const char *first = pieces[0];

  append_line_ends (out, start, first, 0);
  for (guint row = 0; row < fold->n_rows; row++)
    {
      for (guint i = 0; i < fold->pieces->len; i++)
        {
          if (*pieces[i] != ' ')
            g_string_append_c (out, ' ');
          g_string_append_len (out, pieces[i], find_line_end (pieces[i]) - pieces[i]);
          pieces[i] = skip_line (pieces[i]);
        }
      g_string_append_c (out, '\n');
    }
  append_line_ends (out, first, fold->end, fold->n_rows);
}

static void
join_pieces (GString *text)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autoptr (GString) out = g_string_new (NULL);
  const char *copied = text->str;

  for (const char *line = text->str; *line != '\0';)
    {
      Fold fold = { .pieces = pieces, .end = line };

      g_ptr_array_set_size (pieces, 0);
      find_indexed_pieces (&fold, line);
      find_headed_pieces (&fold, line);
      if (pieces->len < 2)
        {
          line = skip_line (line);
          continue;
        }

      g_string_append_len (out, copied, line - copied);
      append_unfolded (out, line, &fold);
      line = copied = fold.end;
    }

  if (copied > text->str)
    g_string_assign (text, g_string_append (out, copied)->str);
}

/* The quotation mark that is still open at the end of a line, or NULL. */
static const char *
find_open_quote (const char *line)
{
  const char *open = NULL;

  for (line += strcspn (line, QUOTES "\n"); *line != '\n' && *line != '\0';
       line += 1 + strcspn (line + 1, QUOTES "\n"))
    if (open == NULL || *open == *line)
      open = open == NULL ? line : NULL;
  return open;
}

/* A line end inside a quoted word moves to just after it. */
static void
mend_quoted_rows (char *text)
{
  for (char *line = text; *line != '\0'; line = (char *) skip_line (line))
    {
      const char *open = find_open_quote (line);

      if (open == NULL)
        continue;

      char *cut = (char *) open + strcspn (open, SPACES "\n");
      gsize length = *cut == '\n' ? strcspn (cut + 1, SPACES QUOTES "\n") + 1 : 0;

      if (length > 0 && cut[length] == *open)
        {
          memmove (cut, cut + 1, length);
          cut[length] = '\n';
        }
    }
}

void
nq_unfold (GString *text)
{
  mend_quoted_rows (text->str);
  join_pieces (text);
}
