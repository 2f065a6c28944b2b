#include "cli/nq-arguments.h"
#include "cli/nq-cli.h"
#include "cli/nq-terminal.h"
#include "core/count/nq-count.h"

#include <glib/gi18n.h>

#define MAX_THREADS 1024

NqExit
nq_command_count (char **arguments, GError **error)
{
  g_autofree char *threads = NULL;
  gboolean json = FALSE;
  gboolean portable = FALSE;
  const GOptionEntry entries[] = {
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &threads,
      N_ ("Use T threads; the default is one a core"), "T" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the result as JSON") },
    { "portable", 0, 0, G_OPTION_ARG_NONE, &portable,
      N_ ("Do without AVX2, even if the processor has it") },
    { NULL },
  };
  guint n_threads = g_get_num_processors ();
  NqCounts counts;
  int size;

  if (!nq_arguments_parse_with_size (arguments, entries, NQ_MAX_COUNT_SIZE, &size, error)
      || !nq_arguments_read_number ("--threads", threads, 1, MAX_THREADS, &n_threads, error))
    return NQ_EXIT_TROUBLE;

  NqCountPath path = portable ? NQ_COUNT_PORTABLE : NQ_COUNT_FASTEST;
  gboolean complete = nq_count (size, n_threads, path, &counts, nq_terminal_begin_work ());

  nq_terminal_end_work ();
  if (!complete)
    return NQ_EXIT_TROUBLE;

  if (json)
    nq_terminal_print ("{\"size\": %d, \"total\": %" G_GUINT64_FORMAT
                       ", \"unique\": %" G_GUINT64_FORMAT ", \"path\": \"%s\"}\n",
                       size, counts.total, counts.unique, nq_count_path_get_name (path));
  else
    nq_terminal_print ("total %" G_GUINT64_FORMAT "\nunique %" G_GUINT64_FORMAT "\n", counts.total,
                       counts.unique);
  return NQ_EXIT_SUCCESS;
}
