#include "cli/nq-export-boards.h"

#include "cli/nq-arguments.h"
#include "core/count/nq-count.h"
#include "core/search/nq-index-reader.h"
#include "core/text/nq-captions.h"

#include <glib/gi18n.h>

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

NqExit
nq_export_choose_boards (NqExport *export, NqRange range, const NqQuery *query, GError **error)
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
