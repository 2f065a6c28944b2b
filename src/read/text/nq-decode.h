/* Turns a file in any common encoding into plain text for the recognizers. */

#pragma once

#include <glib.h>

/* Judges by the start of the file. */
gboolean nq_decode_is_binary (const guint8 *bytes, gsize length);

/* Returns new UTF-8 with "\n" line ends and no other control character but the tab. Full-width
 * forms and colour codes are resolved. @encoding gets a static name, or NULL if the
 * file was UTF-8. */
GString *nq_decode (const guint8 *bytes, gsize length, const char **encoding);

/* Appends a character as nq_decode() would write it. */
void nq_decode_append (GString *text, gunichar character);
