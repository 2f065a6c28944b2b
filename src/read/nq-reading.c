#include "read/nq-reading.h"

#include "core/text/nq-text.h"
#include "read/forms/nq-forms.h"
#include "read/nq-steps.h"
#include "read/text/nq-decode.h"
#include "read/text/nq-html.h"
#include "read/text/nq-unfold.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_QUOTED_CHARS 40

G_DEFINE_QUARK (nq_read_error_quark, nq_read_error)

gboolean
nq_reading_accepts (const guint8 *bytes, gsize length, GError **error)
{
  if (length > NQ_MAX_TEXT_BYTES)
    g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_TOO_LARGE,
                 _ ("The text is longer than the limit of %d MB"), NQ_MAX_TEXT_MEGABYTES);
  else if (nq_decode_is_binary (bytes, length))
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_BINARY,
                         _ ("This is binary data, not text"));
  else
    return TRUE;
  return FALSE;
}

GArray *
nq_reading_list_queens (const NqReading *self, const NqReadBoard *board)
{
  GArray *queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), board->n_queens);

  for (guint i = 0; i < board->n_queens; i++)
    {
      NqSquare queen = nq_reading_get_queen (self, board, i);

      if (nq_square_is_on_board (queen, board->size))
        g_array_append_val (queens, queen);
    }
  return queens;
}

GString *
nq_reading_decode (GBytes *bytes, const char **encoding)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  const char *name = NULL;
  GString *text = length > 0 ? nq_decode (data, length, &name) : g_string_new (NULL);

  if (encoding != NULL)
    *encoding = name;
  if (text->len == 0 || text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
  return text;
}

/* Proposes from the text as it would be seen. If that differs in its lines, @origins gets the line
 * that each was written on. Takes @text over. */
static gboolean
propose (GString *text, GArray *origins, GByteArray *roles, NqCandidates *candidates,
         const NqMonitor *monitor)
{
  g_autoptr (GString) shown = nq_html_render (text, origins);

  if (shown != NULL)
    g_string_free (text, TRUE);
  else
    shown = text;
  nq_unfold (shown);
  return nq_forms_propose (shown, roles, candidates, monitor);
}

/* Both count from 0. */
static guint
get_written_line (const GArray *origins, guint line)
{
  return line < origins->len ? g_array_index (origins, guint, line) : line;
}

static char *
quote_line (GBytes *bytes, guint line)
{
  g_autoptr (GString) text = nq_reading_decode (bytes, NULL);
  char *start = text->str;

  for (; line > 1; line--)
    start = strchr (start, '\n') + 1;
  start[MIN (strcspn (start, "\n"), 8 * MAX_QUOTED_CHARS)] = '\0';
  return nq_text_make_printable (g_strstrip (g_strdelimit (start, "\t", ' ')), MAX_QUOTED_CHARS);
}

/* The boards take the candidates' memory over, since a text can hold millions. */
static void
take_boards (NqReading *self, NqCandidates *chosen, guint8 *roles, const GArray *origins)
{
  NQ_FOR_EACH_CANDIDATE (candidate, chosen)
    {
      NqReadBoard board = { get_written_line (origins, candidate->line) + 1,
                            get_written_line (origins, candidate->last_line) + 1,
                            candidate->queens - chosen->queens,
                            candidate->n_queens,
                            candidate->size,
                            candidate->style };

      nq_candidate_mark_lines (candidate, roles);
      if (nq_role_may_be_board (candidate->role))
        memcpy ((char *) chosen->all + sizeof board * self->n_boards++, &board, sizeof board);
    }
  self->boards = g_renew (NqReadBoard, g_steal_pointer (&chosen->all), self->n_boards);
  self->queens = g_steal_pointer (&chosen->queens);
}

static void
take_roles (NqReading *self, GByteArray *roles, const GArray *origins)
{
  self->n_lines = origins->len > 0 ? g_array_index (origins, guint, origins->len - 1) : roles->len;
  self->roles = g_new0 (guint8, self->n_lines);
  for (guint i = 0; i < roles->len; i++)
    {
      guint line = MIN (get_written_line (origins, i), self->n_lines - 1);

      self->roles[line] = MAX (self->roles[line], roles->data[i]);
      self->n_skipped_lines += nq_role_is_noise (roles->data[i]);
    }
}

static void
find_doubt (NqReading *self, GBytes *bytes, NqRole lowest, NqRole highest)
{
  for (guint i = 0; i < self->n_lines && self->doubt.line == 0; i++)
    if (self->roles[i] >= lowest && self->roles[i] <= highest)
      self->doubt = (NqDoubt){ i + 1, self->roles[i], quote_line (bytes, i + 1) };
}

NqReading *
nq_reading_new (GBytes *bytes, NqReadOptions options, const NqMonitor *monitor, GError **error)
{
  g_return_val_if_fail (options.size >= 0 && options.size <= NQ_MAX_READ_SIZE, NULL);

  gsize length = g_bytes_get_size (bytes);
  g_autoptr (NqReading) self = g_new0 (NqReading, 1);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GByteArray) roles = g_byte_array_new ();
  g_auto (NqCandidates) candidates = { .options = options };

  if (length > 0 && !nq_reading_accepts (g_bytes_get_data (bytes, NULL), length, error))
    return NULL;
  if (!propose (nq_reading_decode (bytes, &self->encoding), origins, roles, &candidates, monitor))
    {
      if (nq_monitor_should_stop (monitor))
        g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_STOPPED, _ ("Cancelled"));
      else
        g_set_error (
            error, NQ_READ_ERROR, NQ_READ_ERROR_TOO_LARGE,
            _ ("The text holds more than the limit of %d million boards or %d million queens"),
            NQ_MAX_CANDIDATES / 1000000, NQ_MAX_CANDIDATE_QUEENS / 1000000);
      return NULL;
    }

  nq_candidates_finish (&candidates);
  nq_choose (&candidates, roles->data);
  nq_sizes_settle (&candidates);
  nq_placing_apply (&candidates);
  take_boards (self, &candidates, roles->data, origins);
  take_roles (self, roles, origins);
  find_doubt (self, bytes, NQ_ROLE_BOARD + 1, NQ_N_ROLES);
  if (self->n_boards == 0)
    find_doubt (self, bytes, NQ_ROLE_NUMBERS, NQ_ROLE_PARTIAL);
  return g_steal_pointer (&self);
}

void
nq_reading_free (NqReading *self)
{
  g_free (self->boards);
  g_free (self->queens);
  g_free (self->roles);
  g_free (self->doubt.quote);
  g_free (self);
}
