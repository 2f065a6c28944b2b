/* Reads a command's arguments. Each refusal names the cause and what is accepted.
 *
 * Options are declared as G_OPTION_ARG_FILENAME, which takes any bytes in any locale, and are then
 * checked here. A NULL @text is an option that was not given: @value keeps its default. */

#pragma once

#include "core/search/nq-range.h"

/* Parses the options, answers --help, and gives a new copy of the one operand, or NULL. */
gboolean nq_arguments_parse (char **arguments, const GOptionEntry *entries, char **operand,
                             GError **error);

/* The same for a command whose operand is a board size from 1 to @max_size. */
gboolean nq_arguments_parse_with_size (char **arguments, const GOptionEntry *entries, int max_size,
                                       int *size, GError **error);

gboolean nq_arguments_read_number (const char *option, const char *text, guint min, guint max,
                                   guint *value, GError **error);

/* Sets @value to the place of @text in @choices, which ends with NULL. */
gboolean nq_arguments_read_choice (const char *option, const char *text, const char *const *choices,
                                   guint *value, GError **error);

/* Reads --from and --limit into @range. */
gboolean nq_arguments_read_range (const char *from, const char *limit, NqRange *range,
                                  GError **error);

/* Sets a usage error and returns FALSE. */
gboolean nq_arguments_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
