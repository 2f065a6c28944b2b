#include "core/check/nq-html.h"

#include <string.h>

#define MAX_TAG_BYTES 400
#define MAX_CODE_DIGITS 7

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

gunichar
nq_html_take_entity (NqSpan *rest)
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

  while (end < limit && *end != '>' && *end != '<' && *end != '\n' && *end != '\r')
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

const char *
nq_html_take_tag (NqSpan *rest)
{
  NqSpan after = *rest;
  gboolean is_closing = take_prefix (&after, "/");
  g_autofree char *name = take_tag_name (&after);
  gboolean ends_line = after.start == after.end || *after.start == '\n' || *after.start == '\r';
  const char *stand_in = name != NULL ? get_stand_in (name, is_closing, ends_line) : NULL;

  if (stand_in == NULL)
    return "<";

  *rest = after;
  return stand_in;
}

gboolean
nq_html_has_markup (NqSpan text)
{
  while ((text.start = memchr (text.start, '<', text.end - text.start)) != NULL)
    {
      NqSpan rest = { ++text.start, text.end };

      if (take_prefix (&rest, "br>") || take_prefix (&rest, "br/") || take_prefix (&rest, "br /")
          || (rest.start < rest.end && *rest.start == '/' && *nq_html_take_tag (&rest) != '<'))
        return TRUE;
    }
  return FALSE;
}
