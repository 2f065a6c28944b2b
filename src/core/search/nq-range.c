#include "core/search/nq-range.h"

#include "core/board/nq-symmetry.h"
#include "core/search/nq-index-reader.h"

#define PIECE_BYTES 65536

const char *const nq_view_names[NQ_N_VIEWS + 1] = { "all", "unique", "classes", NULL };

typedef struct
{
  NqRange range;
  NqIndex *index;
  const NqMonitor *monitor;
} Goal;

typedef struct
{
  NqIndexReader *reader;
  const NqMatcher *matcher;
  NqListing listing;
  NqFormat format;
  GString *text;
  guint n_written;
} Writer;

guint
nq_range_get_length (NqRange self, guint length)
{
  g_return_val_if_fail (self.from >= 1, 0);

  return self.from > length ? 0 : MIN (self.limit, length - self.from + 1);
}

static gboolean
is_covered (const Goal *goal)
{
  guint length = nq_index_get_length (goal->index, goal->range.listing);

  return !goal->range.with_members && length >= goal->range.from
         && length - goal->range.from + 1 >= goal->range.limit;
}

static gboolean
should_stop_building (gpointer data)
{
  const Goal *goal = data;

  return is_covered (goal) || nq_monitor_should_stop (goal->monitor);
}

NqIndex *
nq_range_build_index (NqRange self, const NqQuery *query, const NqMonitor *monitor)
{
  g_autoptr (NqIndex) index = nq_index_new_for_query (query, NULL);
  Goal goal = { self, index, monitor };
  NqMonitor until_covered = { .should_stop = should_stop_building, .data = &goal };

  if (!nq_index_build (index, g_get_num_processors (), &until_covered) && !is_covered (&goal))
    return NULL;
  return g_steal_pointer (&index);
}

/* Looking a number up costs a search, so it is done only for the formats that show it. */
static void
append_solution (Writer *writer, NqSolution solution, guint place)
{
  NqSquare queens[NQ_MAX_SIZE];
  NqEntry entry = { .size = solution.size, .queens = queens, .n_queens = solution.size };

  nq_solution_get_queens (solution, queens);
  if (nq_format_shows_number (writer->format))
    entry.number = writer->listing == NQ_LISTING_ALL
                       ? place
                       : nq_index_reader_get_number (writer->reader, solution);
  if (nq_format_shows_class (writer->format))
    entry.class_number = writer->listing == NQ_LISTING_UNIQUE
                             ? place
                             : nq_index_reader_get_class_number (writer->reader, solution);
  nq_format_append_entry (writer->format, writer->text, &entry, writer->n_written++);
}

static void
append_class (Writer *writer, NqSolution representative, guint place)
{
  NqClass class = nq_solution_get_class (representative);
  guint relations = nq_matcher_judge (writer->matcher, &class);

  if (writer->format == NQ_FORMAT_ROWS && writer->n_written > 0)
    g_string_append_c (writer->text, '\n');
  for (guint i = 0; i < class.n_members; i++)
    if (relations >> class.members[i].relation & 1)
      append_solution (writer, class.members[i].solution, place);
}

gboolean
nq_range_write (NqRange self, NqIndex *index, NqFormat format, NqWriteFunc write, gpointer data,
                const NqMonitor *monitor)
{
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (index, NQ_READER_BULK);
  g_autoptr (GString) text = g_string_sized_new (2 * PIECE_BYTES);
  guint length = nq_range_get_length (self, nq_index_get_length (index, self.listing));
  Writer writer = { reader, nq_index_get_matcher (index),
                    nq_index_resolve_listing (index, self.listing), format, text };

  nq_format_append_start (format, text, nq_index_get_size (index));
  for (guint i = 0; i < length; i++)
    {
      NqSolution solution = nq_index_reader_get (reader, self.listing, self.from + i);

      if (self.with_members)
        append_class (&writer, solution, self.from + i);
      else
        append_solution (&writer, solution, self.from + i);
      if (text->len < PIECE_BYTES)
        continue;

      if (nq_monitor_should_stop (monitor) || !write (text->str, text->len, data))
        return FALSE;
      g_string_truncate (text, 0);
      nq_monitor_report (monitor, (double) i / length);
    }
  nq_format_append_end (format, text, writer.n_written);
  return write (text->str, text->len, data);
}
