#include "cli/nq-arguments.h"
#include "cli/nq-cli.h"
#include "cli/nq-terminal.h"
#include "core/search/nq-completion.h"
#include "core/search/nq-index-reader.h"
#include "core/search/nq-repair.h"
#include "core/text/nq-notation.h"

#include <glib/gi18n.h>

/* Returns a new array of one queen a column, or NULL and the reason why there is none. */
static NqSquare *
complete_exactly (const NqPosition *given, guint32 seed, GError **error)
{
  g_autoptr (NqConflicts) conflicts = nq_position_find_conflicts (given);

  if (conflicts->n_pairs > 0)
    {
      NqAttack attack = g_array_index (conflicts->attacks, NqAttack, 0);

      nq_arguments_refuse (error, _ ("The queens on %s and %s attack each other"),
                           nq_square_name (attack.from, given->size).text,
                           nq_square_name (attack.to, given->size).text);
      return NULL;
    }

  g_autoptr (GRand) random = g_rand_new_with_seed_array (&seed, 1);
  NqPartial partial = nq_partial_new (given);
  NqCompletions completions;
  const NqMonitor *monitor = nq_terminal_begin_work ();

  nq_partial_complete (&partial, 1, random, &completions, monitor);
  nq_terminal_end_work ();

  if (completions.n_found > 0)
    return (NqSquare *) g_array_free (nq_position_list (&completions.first), FALSE);

  if (nq_position_count (given) > 0)
    nq_arguments_refuse (
        error,
        _ ("These queens cannot be completed: none attacks another, but no solution holds them all"));
  else
    nq_arguments_refuse (error, _ ("There is no solution for %d queens"), given->size);
  return NULL;
}

static void
look_up_numbers (NqEntry *entry)
{
  g_autoptr (NqIndex) index = nq_index_new (entry->size);
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (index, NQ_READER_BROWSING);
  NqSolution solution = nq_solution_from_queens (entry->size, entry->queens);

  nq_index_build (index, g_get_num_processors (), NULL);
  entry->number = nq_index_reader_get_number (reader, solution);
  entry->class_number = nq_index_reader_get_class_number (reader, solution);
}

static void
print_solution (int size, const NqSquare *queens, NqFormat format)
{
  g_autoptr (GString) text = g_string_new (NULL);
  NqEntry entry = { size, queens, size };

  if (size <= NQ_MAX_SIZE && nq_format_shows_number (format))
    look_up_numbers (&entry);

  nq_format_append_start (format, text, size);
  nq_format_append_entry (format, text, &entry, 0);
  nq_format_append_end (format, text, 1);
  nq_terminal_write (text->str, text->len, NULL);
}

static gboolean
read_given_queens (char **lists, NqPosition *given, GError **error)
{
  if (lists != NULL && given->size > NQ_MAX_POSITION_SIZE)
    return nq_arguments_refuse (error, _ ("With --with, the board size must be from 1 to %d"),
                                NQ_MAX_POSITION_SIZE);

  return nq_arguments_read_squares (lists, given, error);
}

static gboolean
check_format (NqFormat format, int size, GError **error)
{
  if (size <= NQ_MAX_PICTURE_SIZE || (format != NQ_FORMAT_GRID && format != NQ_FORMAT_TEXTBOOK))
    return TRUE;

  return nq_arguments_refuse (error, _ ("With --format %s, the board size must be from 1 to %d"),
                              nq_format_names[format], NQ_MAX_PICTURE_SIZE);
}

NqExit
nq_command_solve (char **arguments, GError **error)
{
  g_auto (GStrv) with = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *format_name = NULL;
  const GOptionEntry entries[] = {
    { "with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &with,
      N_ ("Keep queens on these squares: b4,d5 or row:column pairs"), N_ ("SQUARES") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
      N_ ("Choose another solution; the same seed gives the same one"), "S" },
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
      N_ ("rows (the default), grid, textbook, chess, fen, json or csv"), "F" },
    { NULL },
  };
  guint format = NQ_FORMAT_ROWS;
  guint seed = 0;
  NqPosition given = { 0 };

  if (!nq_arguments_parse_with_size (arguments, entries, NQ_MAX_REPAIR_SIZE, &given.size, error)
      || !nq_arguments_read_number ("--seed", seed_text, 0, G_MAXUINT32, &seed, error)
      || !nq_arguments_read_choice ("--format", format_name, nq_format_names, &format, error)
      || !check_format (format, given.size, error) || !read_given_queens (with, &given, error))
    return NQ_EXIT_TROUBLE;

  int size = given.size;
  g_autofree NqSquare *queens = size <= NQ_MAX_POSITION_SIZE
                                    ? complete_exactly (&given, seed, error)
                                    : nq_solve_by_repair (size, seed);

  if (queens == NULL)
    return NQ_EXIT_NO;
  if (!nq_verify_solution (size, queens))
    g_error ("The solver gave a board that is not a solution");

  print_solution (size, queens, format);
  return NQ_EXIT_SUCCESS;
}
