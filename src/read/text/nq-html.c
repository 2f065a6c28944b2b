#include "read/text/nq-html.h"

#include "read/text/nq-decode.h"

#include <string.h>

#define MAX_TAG_BYTES 400
#define MAX_CODE_DIGITS 7

typedef struct
{
  const char *start, *end;
} NqSpan;

/* <q> is not among these, since it is a classroom's queen. */
static const char *const inline_tags[] = { "a", "b",    "code",   "em", "font",
                                           "i", "span", "strong", "tt", NULL };
static const char *const block_tags[] = { "body",  "center", "div",   "h1", "h2", "h3",
                                          "h4",    "html",   "li",    "ol", "p",  "pre",
                                          "table", "tbody",  "thead", "tr", "ul", NULL };
static const char *const cell_tags[] = { "td", "th", NULL };

static gboolean
take_prefix (NqSpan *rest, const char *prefix)
{
  gssize length = strlen (prefix);

  if (rest->end - rest->start < length || g_ascii_strncasecmp (rest->start, prefix, length) != 0)
    return FALSE;

  rest->start += length;
  return TRUE;
}

static gunichar
take_character_code (NqSpan *rest)
{
  NqSpan code = *rest;
  int base = take_prefix (&code, "#x") ? 16 : take_prefix (&code, "#") ? 10 : 0;
  gunichar character = 0;

  for (int i = 0; i < MAX_CODE_DIGITS && code.start < code.end; i++, code.start++)
    {
      int digit = g_ascii_xdigit_value (*code.start);

      if (digit < 0 || digit >= base)
        break;
      character = base * character + digit;
    }

  if (character == 0 || !g_unichar_validate (character) || !take_prefix (&code, ";"))
    return '&';

  *rest = code;
  return character;
}

/* @rest follows an "&", which is the result if no entity does. */
static gunichar
take_entity (NqSpan *rest)
{
  static const struct
  {
    const char *name;
    gunichar character;
  } entities[] = { { "lt;", '<' },  { "gt;", '>' },    { "nbsp;", ' ' },   { "quot;", '"' },
                   { "amp;", '&' }, { "apos;", '\'' }, { "middot;", 0xb7 } };

  for (guint i = 0; i < G_N_ELEMENTS (entities); i++)
    if (take_prefix (rest, entities[i].name))
      return entities[i].character;
  return take_character_code (rest);
}

/* Returns the name in lower case, or NULL if no tag ends on this line. */
static char *
take_tag_name (NqSpan *rest)
{
  const char *start = rest->start, *limit = start + MIN (rest->end - start, MAX_TAG_BYTES);
  const char *name_end = start;

  while (name_end < limit && g_ascii_isalnum (*name_end))
    name_end++;

  const char *end = name_end;

  while (end < limit && *end != '>' && *end != '<' && *end != '\n')
    end++;
  if (end == limit || *end != '>' || (end > name_end && *name_end != ' ' && *name_end != '/'))
    return NULL;

  rest->start = end + 1;
  return g_ascii_strdown (start, name_end - start);
}

/* NULL for what is no known tag. */
static const char *
get_stand_in (const char *name, gboolean is_closing, gboolean ends_line)
{
  if (g_strv_contains (inline_tags, name))
    return "";
  if (g_strv_contains (cell_tags, name))
    return is_closing ? "" : " | ";
  if (g_str_equal (name, "tr") && is_closing)
    return ends_line ? " |" : " |\n";
  if (g_str_equal (name, "br"))
    return ends_line ? "" : "\n";
  if (g_strv_contains (block_tags, name))
    return ends_line || !is_closing ? "" : "\n";
  return NULL;
}

/* @rest follows a "<", which is the result if no known tag does. */
static const char *
take_tag (NqSpan *rest)
{
  NqSpan after = *rest;
  gboolean is_closing = take_prefix (&after, "/");
  g_autofree char *name = take_tag_name (&after);
  gboolean ends_line = after.start == after.end || *after.start == '\n';
  const char *stand_in = name != NULL ? get_stand_in (name, is_closing, ends_line) : NULL;

  if (stand_in == NULL)
    return "<";

  *rest = after;
  return stand_in;
}

/* Without a line break or a closing tag, "<b>" may be a square of a board. */
static gboolean
has_markup (NqSpan text)
{
  while ((text.start = memchr (text.start, '<', text.end - text.start)) != NULL)
    {
      NqSpan rest = { ++text.start, text.end };

      if (take_prefix (&rest, "br>") || take_prefix (&rest, "br/") || take_prefix (&rest, "br /")
          || (rest.start < rest.end && *rest.start == '/' && *take_tag (&rest) != '<'))
        return TRUE;
    }
  return FALSE;
}

GString *
nq_html_render (const GString *written, GArray *origins)
{
  NqSpan rest = { written->str, written->str + written->len };
  gboolean has_tags = has_markup (rest);
  guint line = 0;

  if (!has_tags && strchr (written->str, '&') == NULL)
    return NULL;

  GString *shown = g_string_sized_new (written->len);

  g_array_append_val (origins, line);
  while (rest.start < rest.end)
    {
      char byte = *rest.start++;
      gsize old_length = shown->len;

      if (byte == '&')
        nq_decode_append (shown, take_entity (&rest));
      else if (byte == '<' && has_tags)
        g_string_append (shown, take_tag (&rest));
      else
        g_string_append_c (shown, byte);

      line += byte == '\n';
      if (shown->len > old_length && shown->str[shown->len - 1] == '\n')
        g_array_append_val (origins, line);
    }
  return shown;
}
