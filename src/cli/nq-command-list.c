#include "cli/nq-arguments.h"
#include "cli/nq-cli.h"
#include "cli/nq-terminal.h"

#include <glib/gi18n.h>

NqExit
nq_command_list (char **arguments, GError **error)
{
  g_autofree char *from = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *format_name = NULL;
  g_auto (NqFilterOptions) filter = { NULL };
  gboolean unique = FALSE;
  const GOptionEntry entries[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &unique, N_ ("Only one solution of each symmetry class") },
    NQ_FILTER_ENTRIES (filter),
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_ ("Start at entry K, counting from 1"), "K" },
    { "limit", 0, 0, G_OPTION_ARG_FILENAME, &limit, N_ ("Stop after M entries"), "M" },
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
      N_ ("rows (the default), grid, textbook, chess, fen, json or csv"), "F" },
    { NULL },
  };
  guint format = NQ_FORMAT_ROWS;
  NqRange range = { 0 };
  NqQuery query;
  int size;

  if (!nq_arguments_parse_with_size (arguments, entries, NQ_MAX_SIZE, &size, error)
      || !nq_arguments_read_query (&filter, size, &query, error)
      || !nq_arguments_read_range (from, limit, &range, error)
      || !nq_arguments_read_choice ("--format", format_name, nq_format_names, &format, error))
    return NQ_EXIT_TROUBLE;

  range.listing = unique ? NQ_LISTING_FIRST_MATCHES : NQ_LISTING_MATCHES;

  g_autoptr (NqIndex) index = nq_range_build_index (range, &query, NULL);

  if (!nq_index_is_filtered (index) || nq_index_get_length (index, range.listing) > 0)
    nq_range_write (range, index, format, nq_terminal_write, NULL, NULL);
  return NQ_EXIT_SUCCESS;
}
