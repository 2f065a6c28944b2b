#include "model/nq-load.h"

#include "config.h"
#include "files/nq-sandbox.h"
#include "read/nq-reading.h"

#include <glib/gi18n.h>

#define PIECE_BYTES (256 * 1024)

GBytes *
nq_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  g_autoptr (GByteArray) text = g_byte_array_new ();
  gsize n_read;

  do
    {
      guint length = text->len;

      g_byte_array_set_size (text, length + PIECE_BYTES);
      if (!g_input_stream_read_all (stream, text->data + length, PIECE_BYTES, &n_read, cancellable,
                                    error))
        return NULL;

      g_byte_array_set_size (text, length + n_read);
      if (!nq_reading_accepts (text->data, text->len, error))
        return NULL;
    }
  while (n_read == PIECE_BYTES);

  return g_byte_array_free_to_bytes (g_steal_pointer (&text));
}

gboolean
nq_load_check_reach (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL || g_file_test (path, G_FILE_TEST_EXISTS) || !nq_sandbox_hides (path))
    return TRUE;

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
      /* Translators: the app's id. */
      _ ("The Flatpak's sandbox cannot see your files by name. In the window, use Open or Paste. In a terminal, use 'check < FILE' or 'flatpak run --file-forwarding %s [check] @@ FILE @@'"),
      NQ_APP_ID);
  return FALSE;
}

GBytes *
nq_load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  if (!nq_load_check_reach (file, error))
    return NULL;

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL ? nq_load_stream (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}
