#include "read/nq-grid-fields.h"

#include <string.h>

#define MAX_CELL_CHARS 3
#define N_KIND_BITS 4

typedef struct
{
  GArray *fields;
  int n_closed;
  NqSpan line;
  const char *next;
  int x;
  guint32 gap;
  gunichar punctuation; /* the latest, if no field has come since */
  int punctuation_x;
  gboolean in_quotes;
  gboolean after_comma;
} Splitter;

static inline gunichar
peek (const char *text)
{
  return (guchar) *text < 0x80 ? (gunichar) *text : g_utf8_get_char (text);
}

static gboolean
is_bar (gunichar character)
{
  return character == '|' || (character >= 0x2500 && character <= 0x257f);
}

static gboolean
is_quote (gunichar character)
{
  return character == '"' || character == '\'';
}

static gunichar
get_closer (gunichar character)
{
  switch (character)
    {
    case '(':
      return ')';
    case '[':
      return ']';
    case '{':
      return '}';
    case '<':
      return '>';
    default:
      return is_quote (character) ? character : 0;
    }
}

static gboolean
is_closer (gunichar character)
{
  return character == ')' || character == ']' || character == '}';
}

/* A colon or an equals sign is a mark, unless it ends a label such as "3:" or "row=". */
static gboolean
is_punctuation (const Splitter *splitter, const char *at)
{
  gunichar character = peek (at);

  if (g_ascii_isalnum (*at))
    return FALSE;
  if (character == ':' || character == '=')
    {
      gssize n_before = at - splitter->line.start;

      return (n_before >= 1 && g_ascii_isdigit (at[-1]))
             || (n_before >= 2 && g_ascii_isalpha (at[-1]) && g_ascii_isalpha (at[-2]));
    }
  return character == ',' || character == ';' || character == '/' || character == '>'
         || character == '&' || character == '\\' || is_bar (character) || is_closer (character)
         || get_closer (character) != 0;
}

static NqMark
get_kind (gunichar character)
{
  if (character >= '0' && character <= '9')
    return character > '1' ? NQ_MARK_NUMBER | NQ_MARK_ABOVE_ONE : NQ_MARK_NUMBER;
  return nq_is_queen_mark (character) ? NQ_MARK_QUEEN : 0;
}

NqMark
nq_mark_character (gunichar character)
{
  if (character == ' ')
    return NQ_MARK_BLANK;
  return character << N_KIND_BITS | get_kind (character);
}

static gboolean
is_value_word (NqSpan text)
{
  static const char *const words[] = { "true", "false", "none", "null", "nil", "queen", "empty" };
  gsize length = text.end - text.start;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (length == strlen (words[i]) && g_ascii_strncasecmp (text.start, words[i], length) == 0)
      return TRUE;
  return FALSE;
}

/* A cell is a few characters that are not a word, or a word that programs print for a value. */
static NqMark
mark_field (NqSpan text, int length)
{
  gboolean has_two_letters = FALSE;
  NqMark kind = 0;
  gunichar letter = 0;
  guint32 hash = 0;

  if (length == 1)
    return nq_mark_character (peek (text.start));
  if (length > MAX_CELL_CHARS && !is_value_word (text))
    return 0;

  for (const char *next = text.start; next < text.end; next = g_utf8_next_char (next))
    {
      gunichar character = peek (next);

      hash = 1000003 * hash + character;
      kind |= get_kind (character);
      if (!g_ascii_isdigit (*next) && g_unichar_isalpha (character))
        {
          has_two_letters |= letter != 0 && letter != character;
          letter = character;
        }
    }
  if (g_ascii_isdigit (text.start[0]) && g_ascii_isdigit (text.start[1]))
    kind |= NQ_MARK_ABOVE_ONE;
  return has_two_letters && !is_value_word (text) ? 0 : (hash | 1U << 27) << N_KIND_BITS | kind;
}

static void
add_field (Splitter *splitter, NqSpan text, int x, int length, NqMark mark)
{
  NqField field = {
    text, x, length, splitter->gap, splitter->n_closed, splitter->after_comma, mark
  };

  g_array_append_val (splitter->fields, field);
  splitter->gap = splitter->punctuation = 0;
  splitter->n_closed = 0;
  splitter->after_comma = FALSE;
}

/* One character in brackets of its own, as in "<q>" or "[ ]", is a cell whatever surrounds it. */
static gboolean
take_wrapped_cell (Splitter *splitter)
{
  gunichar closer = get_closer (peek (splitter->next));
  const char *inside = splitter->next + 1;

  if (closer == 0 || splitter->in_quotes || inside >= splitter->line.end)
    return FALSE;

  const char *after = g_utf8_next_char (inside);
  if (peek (after) != closer || is_punctuation (splitter, inside))
    return FALSE;

  add_field (splitter, (NqSpan){ inside, after }, splitter->x + 1, 1,
             nq_mark_character (peek (inside)));
  splitter->next = after + 1;
  splitter->x += 3;
  return TRUE;
}

static void
take_punctuation (Splitter *splitter)
{
  gunichar character = peek (splitter->next);
  int n_spaces = splitter->x - splitter->punctuation_x - 1;
  gboolean closes_pair = get_closer (splitter->punctuation) == character
                         && (!is_quote (character) || splitter->in_quotes);

  if (closes_pair || (is_bar (character) && is_bar (splitter->punctuation) && n_spaces > 0))
    add_field (splitter, (NqSpan){ splitter->next, splitter->next }, splitter->punctuation_x + 1,
               n_spaces, NQ_MARK_BLANK);

  splitter->after_comma = character == ',' || character == ';' || character == '/'
                          || (splitter->after_comma && !is_closer (character));
  splitter->in_quotes ^= is_quote (character);
  splitter->n_closed += is_closer (character);
  splitter->gap = 31 * splitter->gap + (is_bar (character) ? '|' : character);
  splitter->punctuation = character;
  splitter->punctuation_x = splitter->x++;
  splitter->next = g_utf8_next_char (splitter->next);
}

static void
take_field (Splitter *splitter)
{
  NqSpan text = { splitter->next, splitter->next };
  int length = 0;

  for (; !g_ascii_isspace (*text.end) && !is_punctuation (splitter, text.end); length++)
    text.end = g_utf8_next_char (text.end);

  add_field (splitter, text, splitter->x, length, mark_field (text, length));
  splitter->next = text.end;
  splitter->x += length;
}

/* The space between two bordered boards looks like a blank cell, but is rare or of another width.
 */
static void
rule_out_spacers (NqField *fields, int n_fields)
{
  int n_blanks = 0, usual_length = 0, lead = 0;

  for (int i = 0; i < n_fields; i++)
    {
      if (fields[i].mark != NQ_MARK_BLANK)
        continue;

      n_blanks++;
      if (lead == 0)
        usual_length = fields[i].length;
      lead += fields[i].length == usual_length ? 1 : -1;
    }

  for (int i = 0; i < n_fields && n_blanks > 0; i++)
    if (fields[i].mark == NQ_MARK_BLANK
        && (5 * n_blanks < n_fields || fields[i].length != usual_length))
      fields[i].mark = 0;
}

void
nq_split_fields (NqSpan line, GArray *fields, int *n_closed)
{
  Splitter splitter = { .fields = fields, .n_closed = *n_closed, .line = line, .next = line.start };

  g_array_set_size (fields, 0);
  while (splitter.next < line.end)
    {
      if (g_ascii_isspace (*splitter.next))
        splitter.x += *splitter.next++ == '\t' ? 8 : 1;
      else if (!is_punctuation (&splitter, splitter.next))
        take_field (&splitter);
      else if (!take_wrapped_cell (&splitter))
        take_punctuation (&splitter);
    }

  rule_out_spacers ((NqField *) fields->data, fields->len);
  *n_closed = splitter.n_closed;
}
