#include "cli/nq-arguments.h"
#include "cli/nq-cli.h"
#include "cli/nq-terminal.h"
#include "core/count/nq-count.h"
#include "core/search/nq-index-reader.h"
#include "core/text/nq-captions.h"
#include "export/nq-export-write.h"
#include "files/nq-replace.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct
{
  char *output;
  char *type;
  char *view;
  char *from;
  char *limit;
  char *paper;
  NqFilterOptions filter;
} Options;

static void
clear_options (Options *options)
{
  char *texts[] = { options->output, options->type,  options->view,
                    options->from,   options->limit, options->paper };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  nq_filter_options_clear (&options->filter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
read_type (const Options *options, guint *type, GError **error)
{
  if (options->output == NULL)
    return nq_arguments_refuse (error, _ ("Give --output FILE, or --output - for standard output"));
  if (options->type != NULL)
    return nq_arguments_read_choice ("--type", options->type, nq_file_type_names, type, error);

  const char *dot = strrchr (options->output, '.');
  g_autofree char *extension = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  if (nq_arguments_read_choice ("--type", extension, nq_file_type_names, type, NULL))
    return TRUE;
  return nq_arguments_refuse (
      error, _ ("The output's name does not tell its type; give --type png, svg or pdf"));
}

static gboolean
read_export (const Options *options, NqExport *export, NqRange *range, GError **error)
{
  static const char *const papers[] = { "a4", "letter", NULL };
  guint type = NQ_FILE_PDF, view = NQ_VIEW_ALL, paper = NQ_PAPER_A4;

  if (!read_type (options, &type, error)
      || !nq_arguments_read_choice ("--view", options->view, nq_view_names, &view, error)
      || !nq_arguments_read_choice ("--paper", options->paper, papers, &paper, error)
      || !nq_arguments_read_number ("--limit", options->limit, 1, G_MAXUINT, &range->limit, error)
      || !nq_arguments_read_range (options->from, options->limit, range, error))
    return FALSE;

  export->type = type;
  export->view = view;
  export->paper = paper;
  range->listing = nq_view_get_listing (view);
  return TRUE;
}

/* A sheet of one solution is better as a figure of it. */
static void
make_figure (NqExport *export, NqRange range, const NqQuery *query)
{
  g_autoptr (NqIndex) index = export->index != NULL ? nq_index_ref (export->index)
                                                    : nq_range_build_index (range, query, NULL);
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (index, NQ_READER_BROWSING);
  NqSolution solution = nq_index_reader_get (reader, range.listing, range.from);

  export->kind = NQ_EXPORT_BOARD;
  export->scene = nq_scene_new_for_solution (solution);
  export->title =
      nq_caption_solution_and_class (nq_index_reader_get_number (reader, solution),
                                     nq_index_reader_get_class_number (reader, solution));
}

/* Without a filter, counting is far quicker than indexing, and a refusal should come at once. */
static guint
count_entries (NqExport *export, const NqQuery *query)
{
  NqCounts counts;

  if (nq_query_is_empty (query))
    {
      nq_count (export->size, g_get_num_processors (), NQ_COUNT_FASTEST, &counts, NULL);
      return export->view == NQ_VIEW_ALL ? counts.total : counts.unique;
    }

  export->index =
      nq_range_build_index ((NqRange){ NQ_LISTING_ALL, 1, NQ_RANGE_TO_END }, query, NULL);
  return nq_index_get_length (export->index, nq_view_get_listing (export->view));
}

/* It leaves the count at 0 if nothing matches the filter, which is no failure. */
static NqExit
choose_boards (NqExport *export, NqRange range, const NqQuery *query, GError **error)
{
  guint length = count_entries (export, query);

  if (length == 0 && !nq_query_is_empty (query))
    return NQ_EXIT_SUCCESS;
  if (length == 0)
    {
      nq_arguments_refuse (error, _ ("There is no solution for %d queens"), export->size);
      return NQ_EXIT_NO;
    }
  if (range.from > length)
    {
      nq_arguments_refuse (error, _ ("--from must be from 1 to %u, the length of this list"),
                           length);
      return NQ_EXIT_TROUBLE;
    }

  export->from = range.from;
  export->count = nq_range_get_length (range, length);
  if (range.limit == 1 && export->view != NQ_VIEW_CLASSES
      && nq_export_kind_has_type (NQ_EXPORT_BOARD, export->type))
    make_figure (export, range, query);

  g_autoptr (GError) refusal = NULL;

  if (nq_export_check (export, &refusal))
    return NQ_EXIT_SUCCESS;

  nq_arguments_refuse (error, "%s (--from, --limit)", refusal->message);
  return NQ_EXIT_TROUBLE;
}

/* A write to a pipe may wait for ever, and leaves no partial file to remove. So the signals that
 * stop an export are caught only for a file; otherwise they end the process at once. */
static gboolean
write_output (const NqExport *export, const char *output, GError **error)
{
  g_autoptr (GOutputStream) standard_output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  gboolean is_stream = g_str_equal (output, "-") || nq_path_is_stream (output);
  g_autoptr (GError) failure = NULL;
  const NqMonitor *monitor = is_stream ? nq_terminal_show_work () : nq_terminal_begin_work ();

  /* A limit on file size would otherwise end the process with the partial file still there. */
  signal (SIGXFSZ, SIG_IGN);
  if (g_str_equal (output, "-"))
    nq_export_to_stream (export, standard_output, monitor, &failure);
  else
    nq_export_to_file (export, output, monitor, &failure);

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_terminal_complain (_ ("Export cancelled"));
  nq_terminal_end_work ();

  if (failure == NULL || g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return TRUE;
  return nq_arguments_refuse (error, _ ("Cannot write %s: %s"), output, failure->message);
}

NqExit
nq_command_export (char **arguments, GError **error)
{
  g_auto (Options) options = { NULL };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file to write, or - for standard output"), N_ ("FILE") },
    { "type", 0, 0, G_OPTION_ARG_FILENAME, &options.type,
      N_ ("The type of file, if its name does not tell"), "png|svg|pdf" },
    { "view", 0, 0, G_OPTION_ARG_FILENAME, &options.view, N_ ("Which boards to show"),
      "all|unique|classes" },
    NQ_FILTER_ENTRIES (options.filter),
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &options.from, N_ ("Start at entry K, counting from 1"),
      "K" },
    { "limit", 0, 0, G_OPTION_ARG_FILENAME, &options.limit,
      N_ ("Stop after M entries; 1 gives a single large board"), "M" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &options.paper,
      N_ ("The paper of a PDF; the default is a4"), "a4|letter" },
    { NULL },
  };
  g_auto (NqExport) export = { .kind = NQ_EXPORT_SHEET };
  NqRange range = { 0 };
  NqQuery query;

  if (!nq_arguments_parse_with_size (arguments, entries, NQ_MAX_SIZE, &export.size, error)
      || !nq_arguments_read_query (&options.filter, export.size, &query, error)
      || !read_export (&options, &export, &range, error))
    return NQ_EXIT_TROUBLE;

  NqExit status = choose_boards (&export, range, &query, error);

  if (status != NQ_EXIT_SUCCESS || export.count == 0)
    return status;
  return write_output (&export, options.output, error) ? NQ_EXIT_SUCCESS : NQ_EXIT_TROUBLE;
}
