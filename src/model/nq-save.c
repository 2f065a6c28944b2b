#include "model/nq-save.h"

#include "core/text/nq-notation.h"
#include "files/nq-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "games.ini"

NqSave *
nq_save_new (void)
{
  NqSave *self = g_new0 (NqSave, 1);

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      self->games[size] = nq_game_state_new (size);
      self->found[size] = g_array_new (FALSE, FALSE, sizeof (NqRows));
    }
  return self;
}

void
nq_save_free (NqSave *self)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    g_array_unref (self->found[size]);
  g_free (self);
}

void
nq_save_merge (NqSave *self, const NqSave *other, guint32 sizes)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      if (sizes >> size & 1)
        self->games[size] = other->games[size];
      nq_rows_sort_distinct (g_array_append_vals (self->found[size], other->found[size]->data,
                                                  other->found[size]->len));
    }
}

static void
write_squares (GKeyFile *file, const char *group, const char *key, const NqPosition *squares)
{
  g_autofree char *text = nq_position_to_string (squares);

  if (*text != '\0')
    g_key_file_set_value (file, group, key, text);
}

static void
write_size (const NqSave *self, int size, GKeyFile *file)
{
  const NqGameState *game = &self->games[size];
  g_autofree char *group = g_strdup_printf ("Size %d", size);
  g_autofree char *puzzle =
      g_strdup_printf ("%s %u", nq_difficulty_names[game->difficulty], game->seed);
  g_autoptr (GString) found = g_string_new (NULL);

  write_squares (file, group, "queens", &game->queens);
  write_squares (file, group, "locked", &game->locked);
  if (game->mode != NQ_PLAY_FREE)
    g_key_file_set_value (file, group, "puzzle", game->mode == NQ_PLAY_NAUCK ? "nauck" : puzzle);
  if (game->is_aided)
    g_key_file_set_boolean (file, group, "aided", TRUE);

  for (guint i = 0; i < self->found[size]->len; i++)
    {
      NqPosition queens = nq_position_from_solution (
          (NqSolution){ size, g_array_index (self->found[size], NqRows, i) });
      g_autofree char *text = nq_position_to_string (&queens);

      g_string_append_printf (found, "%s;", text);
    }
  if (found->len > 0)
    g_key_file_set_value (file, group, "found", found->str);
}

static char *
to_text (const NqSave *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, "N-Queens", "version", NQ_SAVE_VERSION);
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    write_size (self, size, file);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_puzzle (const char *text, NqGameState *game)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 2);
  guint64 seed;

  game->mode = g_str_equal (text, "nauck") ? NQ_PLAY_NAUCK : NQ_PLAY_PUZZLE;
  if (game->mode == NQ_PLAY_NAUCK)
    return TRUE;
  if (g_strv_length (words) != 2
      || !g_ascii_string_to_unsigned (words[1], 10, 0, G_MAXUINT, &seed, NULL))
    return FALSE;

  game->seed = seed;
  for (game->difficulty = 0; game->difficulty < NQ_N_DIFFICULTIES; game->difficulty++)
    if (g_str_equal (words[0], nq_difficulty_names[game->difficulty]))
      return TRUE;
  return FALSE;
}

/* A find tells its own size, so it outlives a spoilt heading. */
static gboolean
read_found (const char *text, int group_size, NqSave *save)
{
  g_auto (GStrv) boards = g_strsplit (text, ";", -1);
  gboolean is_whole = TRUE;

  for (char **board = boards; *board != NULL; board++)
    {
      NqPosition queens = { .size = NQ_MAX_SIZE };
      NqSolution solution;

      nq_position_parse (&queens, *board, NULL);
      queens = (NqPosition){ .size = CLAMP (nq_position_count (&queens), 1, NQ_MAX_SIZE) };
      if (nq_position_parse (&queens, *board, NULL)
          && nq_position_get_solution (&queens, &solution))
        {
          g_array_append_val (save->found[queens.size], solution.rows);
          is_whole &= queens.size == group_size;
        }
      else
        is_whole &= **board == '\0';
    }
  return is_whole;
}

static gboolean
read_game_key (const char *key, const char *value, NqGameState *game)
{
  if (g_str_equal (key, "queens"))
    return nq_position_parse (&game->queens, value, NULL);
  if (g_str_equal (key, "locked"))
    return nq_position_parse (&game->locked, value, NULL);
  if (g_str_equal (key, "puzzle"))
    return read_puzzle (value, game);

  game->is_aided |= g_str_equal (value, "true");
  return g_str_equal (key, "aided") && (game->is_aided || g_str_equal (value, "false"));
}

/* GKeyFile gives up at the first bad line, so the lines are read one by one. */
typedef struct
{
  NqSave *save;
  int size; /* of the group being read, or 0 */
  gboolean follows_gap;
  guint32 spoilt_sizes;
} Reader;

static gboolean
read_heading (Reader *reader, const char *line)
{
  for (reader->size = NQ_MAX_SIZE; reader->size > 0; reader->size--)
    {
      g_autofree char *heading = g_strdup_printf ("[Size %d]", reader->size);

      if (g_str_equal (line, heading))
        return TRUE;
    }
  return g_str_equal (line, "[N-Queens]");
}

static gboolean
read_line (Reader *reader, char *line)
{
  char *value = strchr (line, '=');

  /* Headings follow a blank line. The keys after a spoilt one are not the last group's. */
  if (*line == '[' || (value == NULL && reader->follows_gap))
    return read_heading (reader, line);
  if (value == NULL)
    return FALSE;

  *value++ = '\0';
  g_strchomp (line);
  g_strchug (value);
  if (g_str_equal (line, "found"))
    return read_found (value, reader->size, reader->save);
  if (reader->size == 0)
    return g_str_equal (line, "version");
  if (read_game_key (line, value, &reader->save->games[reader->size]))
    return TRUE;

  reader->spoilt_sizes |= 1U << reader->size;
  return FALSE;
}

static gboolean
finish_size (Reader *reader, int size)
{
  NqGameState *game = &reader->save->games[size];
  NqPosition strays = nq_position_without (&game->locked, &game->queens);

  nq_rows_sort_distinct (reader->save->found[size]);
  if (!(reader->spoilt_sizes >> size & 1) && nq_position_count (&strays) == 0
      && !nq_position_has_conflicts (&game->locked))
    return TRUE;

  *game = nq_game_state_new (size);
  return FALSE;
}

/* A later version may be no key file at all, but it will keep this line. */
static guint64
read_version (const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^version *= *([0-9]+)", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;

  g_autofree char *digits = g_match_info_fetch (match, 1);

  return g_ascii_strtoull (digits, NULL, 10);
}

static NqSaveOutcome
from_text (NqSave *self, const char *text, gsize length)
{
  /* An editor on Windows may have added a byte order mark. */
  gsize start = g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0;
  g_autofree char *valid = g_utf8_make_valid (text + start, (gssize) (length - start));
  guint64 version = read_version (valid);

  if (version > NQ_SAVE_VERSION)
    return NQ_SAVE_TOO_NEW;

  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  Reader reader = { self };
  gboolean is_whole = version > 0;

  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_blank = *g_strstrip (*line) == '\0';

      if (!is_blank && **line != '#')
        is_whole &= read_line (&reader, *line);
      reader.follows_gap = is_blank;
    }
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    is_whole &= finish_size (&reader, size);
  return is_whole ? NQ_SAVE_OK : NQ_SAVE_DAMAGED;
}

static NqSaveOutcome
fail (char **detail, const char *cause)
{
  g_free (*detail);
  *detail = g_strdup (cause);
  return NQ_SAVE_FAILED;
}

/* Returns the copy's name, or NULL. It is a copy so that the folder never lacks the file. */
static char *
set_aside (const char *path, const char *text, gsize length, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *copy = g_strdup_printf ("%s.damaged-%u", path, number);

      if (!g_file_test (copy, G_FILE_TEST_EXISTS))
        return nq_replace_file_contents (copy, text, length, error) ? g_path_get_basename (copy)
                                                                    : NULL;
    }
}

/* A file that is damaged or gone must not take these games with it. */
static guint32
get_sizes_in_play (const NqSave *self)
{
  guint32 sizes = 0;

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    sizes |= (guint32) (nq_position_count (&self->games[size].queens) > 0) << size;
  return sizes;
}

static NqSaveOutcome
sync_file (NqSave *self, const char *path, guint32 changed_sizes, char **detail)
{
  g_autoptr (NqSave) stored = nq_save_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *old_text = NULL;
  NqSaveOutcome outcome = NQ_SAVE_OK;
  gsize length = 0;

  if (g_file_get_contents (path, &old_text, &length, &error))
    outcome = from_text (stored, old_text, length);
  else if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return fail (detail, error->message);

  if (outcome == NQ_SAVE_TOO_NEW)
    return outcome;

  g_clear_error (&error);

  gboolean is_intact = outcome == NQ_SAVE_OK && old_text != NULL;

  nq_save_merge (self, stored, ~(changed_sizes | (is_intact ? 0 : get_sizes_in_play (self))));
  if (outcome == NQ_SAVE_DAMAGED && (*detail = set_aside (path, old_text, length, &error)) == NULL)
    return fail (detail, error->message);
  if (outcome == NQ_SAVE_OK && changed_sizes == 0)
    return outcome;

  g_autofree char *text = to_text (self);

  if (nq_replace_file_contents (path, text, strlen (text), &error))
    return outcome;
  return fail (detail, error->message);
}

NqSaveOutcome
nq_save_sync (NqSave *self, const char *folder, guint32 changed_sizes, char **detail)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);

  *detail = NULL;
  if (changed_sizes != 0 && g_mkdir_with_parents (folder, 0700) != 0)
    return fail (detail, g_strerror (errno));

  /* The folder itself is the lock, since the file is replaced. Without one, saving still works. */
  int lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (lock >= 0)
    flock (lock, LOCK_EX);

  NqSaveOutcome outcome = sync_file (self, path, changed_sizes, detail);

  if (lock >= 0)
    close (lock);
  return outcome;
}
