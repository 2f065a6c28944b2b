#include "read/text/nq-decode.h"

#include <errno.h>
#include <string.h>

#define SAMPLE_BYTES 16384
#define REPLACEMENT "\xef\xbf\xbd"
#define ESCAPE 0x1b
#define FULL_WIDTH_OFFSET 0xfee0

typedef struct
{
  const char *name;
  const char *charset;
  int unit; /* bytes to skip after an error */
} Encoding;

static const Encoding utf16[] = { { "UTF-16", "UTF-16LE", 2 }, { "UTF-16", "UTF-16BE", 2 } };
static const Encoding utf32[] = { { "UTF-32", "UTF-32LE", 4 }, { "UTF-32", "UTF-32BE", 4 } };

/* On a tie the earlier one wins. */
static const Encoding byte_encodings[] = {
  { NULL, "UTF-8", 1 },
  { "Big5", "CP950", 1 },
  { "GB 18030", "GB18030", 1 },
  { "Shift JIS", "CP932", 1 },
  { "EUC-KR", "CP949", 1 },
  { "EUC-JP", "EUC-JP", 1 },
  { "Windows-1252", "CP1252", 1 },
  { "CP437", "CP437", 1 },
};

static gboolean
starts_with (const guint8 *bytes, gsize length, const char *prefix, gsize prefix_length)
{
  return length >= prefix_length && memcmp (bytes, prefix, prefix_length) == 0;
}

/* Without a byte order mark, UTF-16 shows in the zero byte of each ASCII character. */
static const Encoding *
find_wide_encoding (const guint8 *bytes, gsize length)
{
  gsize n_units = MIN (length, SAMPLE_BYTES) / 2;
  gsize n_ascii[2] = { 0, 0 };

  if (starts_with (bytes, length, "\xff\xfe\0\0", 4))
    return &utf32[0];
  if (starts_with (bytes, length, "\0\0\xfe\xff", 4))
    return &utf32[1];
  if (starts_with (bytes, length, "\xff\xfe", 2))
    return &utf16[0];
  if (starts_with (bytes, length, "\xfe\xff", 2))
    return &utf16[1];

  for (gsize i = 0; i < 2 * n_units; i++)
    n_ascii[i % 2] +=
        (g_ascii_isprint (bytes[i]) || g_ascii_isspace (bytes[i])) && bytes[i ^ 1] == 0;
  for (int big_endian = 0; big_endian <= 1; big_endian++)
    if (3 * n_ascii[big_endian] > n_units && n_ascii[big_endian] > n_ascii[!big_endian])
      return &utf16[big_endian];
  return NULL;
}

gboolean
nq_decode_is_binary (const guint8 *bytes, gsize length)
{
  gsize n_sampled = MIN (length, SAMPLE_BYTES);
  gsize n_controls = 0;

  if (find_wide_encoding (bytes, length) != NULL)
    return FALSE;

  /* A C program may print the odd NUL or bell, so one control character proves nothing. */
  for (gsize i = 0; i < n_sampled; i++)
    n_controls += bytes[i] < ' ' && !g_ascii_isspace (bytes[i]) && bytes[i] != ESCAPE;
  return n_controls > 2 + n_sampled / 16;
}

/* Bytes that mean nothing in the encoding become U+FFFD. NULL if the system lacks it. */
static GString *
convert (const guint8 *bytes, gsize length, const Encoding *encoding)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding->charset);
  char *in = (char *) bytes;

  if ((gintptr) converter == -1)
    return NULL;

  GString *text = g_string_new (NULL);

  while (length > 0)
    {
      char buffer[4096];
      char *out = buffer;
      gsize room = sizeof buffer;
      gboolean failed =
          g_iconv (converter, &in, &length, &out, &room) == (gsize) -1 && errno != E2BIG;

      g_string_append_len (text, buffer, out - buffer);
      if (failed)
        {
          gsize n_skipped = MIN (length, (gsize) encoding->unit);

          g_string_append (text, REPLACEMENT);
          in += n_skipped;
          length -= n_skipped;
        }
    }
  g_iconv_close (converter);
  return text;
}

/* How much a character suggests that the encoding is the right one for a queens program. */
static int
rate_character (gunichar character)
{
  static const char telltales[] =
      "皇后第解組组個个問问題题種种共盤盘列行按鍵键の개해번　，：（）［］ＱＸ";
  gboolean is_drawing = (character >= 0x2500 && character <= 0x266f)
                        || g_utf8_strchr ("·¤×•・＊＋－．", -1, character) != NULL;

  if (character < 0x80)
    return 0;
  if (character == 0xfffd || !g_unichar_isprint (character))
    return -8;
  if (g_unichar_isdigit (character) || g_utf8_strchr (telltales, -1, character) != NULL)
    return 6;
  return is_drawing || (character >= 0xc0 && character <= 0xff);
}

static int
rate_encoding (const guint8 *sample, gsize length, const Encoding *encoding)
{
  g_autoptr (GString) text = convert (sample, length, encoding);
  gboolean is_multibyte = encoding < &byte_encodings[G_N_ELEMENTS (byte_encodings) - 2];
  int rating = 0;

  if (text == NULL)
    return G_MININT;

  /* Any bytes are text in a single-byte encoding, so there only the likely characters count. */
  for (const char *next = text->str; next < text->str + text->len; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      int points = rate_character (character);

      rating += is_multibyte && points > 0 ? points + 2 : points;
      rating += encoding->name == NULL && character >= 0x80 && points >= 0 ? 6 : 0;
    }
  return rating;
}

/* Samples the text from the line of the first byte that is not UTF-8. */
static const Encoding *
guess_encoding (const guint8 *bytes, gsize length, gsize first_invalid)
{
  gsize start = first_invalid;
  const Encoding *best = &byte_encodings[0];
  int best_rating = G_MININT;

  while (start > 0 && (bytes[start - 1] != '\n' || first_invalid - start < SAMPLE_BYTES / 4)
         && first_invalid - start < SAMPLE_BYTES / 2)
    start--;

  for (guint i = 0; i < G_N_ELEMENTS (byte_encodings); i++)
    {
      int rating =
          rate_encoding (bytes + start, MIN (length - start, SAMPLE_BYTES), &byte_encodings[i]);

      if (rating > best_rating)
        {
          best = &byte_encodings[i];
          best_rating = rating;
        }
    }
  return best;
}

/* Skips a terminal's escape sequence, given what follows its ESC. */
static const char *
skip_escape (const char *next, const char *end)
{
  if (next == end || *next != '[')
    return next;

  do
    next++;
  while (next < end && *next >= ' ' && *next < '@');
  return next < end && *next >= '@' && *next <= '~' ? next + 1 : next;
}

/* The plain character that does the same job, or 0 for one that takes no room. */
static gunichar
simplify (gunichar character)
{
  static const struct
  {
    char plain;
    const char *others;
  } look_alikes[] = {
    { ',', "、" },  { '-', "−–—‐" },   { '"', "“”" },
    { '\'', "‘’" }, { '[', "【〔「" }, { ']', "】〕」" },
  };

  if (character >= 0xff01 && character <= 0xff5e)
    return character - FULL_WIDTH_OFFSET;
  if (character == 0x85 || character == 0x2028 || character == 0x2029)
    return '\n';
  if (g_unichar_isspace (character))
    return ' ';
  if (g_unichar_iscntrl (character) || g_unichar_iszerowidth (character))
    return 0;

  for (guint i = 0; i < G_N_ELEMENTS (look_alikes); i++)
    if (g_utf8_strchr (look_alikes[i].others, -1, character) != NULL)
      return look_alikes[i].plain;
  return character;
}

void
nq_decode_append (GString *text, gunichar character)
{
  character = simplify (character);
  if (character != 0)
    g_string_append_unichar (text, character);
}

static GString *
normalize (const char *next, gsize length)
{
  const char *end = next + length;
  GString *text = g_string_sized_new (length);

  while (next < end)
    {
      guchar byte = *next;

      if (byte >= 0x80)
        {
          nq_decode_append (text, g_utf8_get_char (next));
          next = g_utf8_next_char (next);
          continue;
        }

      next++;
      if (byte == ESCAPE)
        next = skip_escape (next, end);
      else if (byte == '\r')
        {
          /* A file that went through text mode twice ends its lines with CR CR LF. */
          if (!starts_with ((const guint8 *) next, end - next, "\n", 1)
              && !starts_with ((const guint8 *) next, end - next, "\r\n", 2))
            g_string_append_c (text, '\n');
        }
      else if (g_ascii_isprint (byte) || byte == '\n' || byte == '\t')
        g_string_append_c (text, byte);
    }
  return text;
}

GString *
nq_decode (const guint8 *bytes, gsize length, const char **encoding_name)
{
  const Encoding *encoding = find_wide_encoding (bytes, length);
  const char *first_invalid;

  *encoding_name = NULL;
  if (encoding == NULL)
    {
      if (g_utf8_validate_len ((const char *) bytes, length, &first_invalid))
        return normalize ((const char *) bytes, length);
      encoding = guess_encoding (bytes, length, first_invalid - (const char *) bytes);
    }

  g_autoptr (GString) converted = convert (bytes, length, encoding);
  if (converted == NULL)
    return g_string_new (NULL);

  /* iconv lets through NUL and some code points that GLib does not. NUL is to vanish. */
  for (gsize i = 0; i < converted->len; i++)
    if (converted->str[i] == '\0')
      converted->str[i] = '\1';

  g_autofree char *valid = g_utf8_make_valid (converted->str, converted->len);

  *encoding_name = encoding->name;
  return normalize (valid, strlen (valid));
}
