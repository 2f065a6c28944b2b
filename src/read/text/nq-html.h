/* Reads the source of a web page as the text that a browser would show. */

#pragma once

#include <glib.h>

/* Returns that text, or NULL if @written has neither tags nor entities. @origins gets a guint for
 * each of its lines: the line of @written, from 0, that it comes from. */
GString *nq_html_render (const GString *written, GArray *origins);
