#include "check/nq-explanation.h"
#include "check/nq-report.h"
#include "cli/nq-arguments.h"
#include "cli/nq-cli.h"
#include "cli/nq-terminal.h"
#include "core/text/nq-text.h"
#include "model/nq-load.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

/* Faults of each kind to list without --all. */
#define DEFAULT_LISTED 20

#define MAX_EXPLAINED_CHARS 200

static guint
get_line (const NqReading *reading, guint position)
{
  return nq_reading_get_board (reading, position)->line;
}

static void
print_rest (guint count, guint n_listed)
{
  if (count <= n_listed)
    return;

  nq_terminal_print ("    ");
  nq_terminal_print (
      ngettext ("and %u more; --all lists it", "and %u more; --all lists them", count - n_listed),
      count - n_listed);
  nq_terminal_print ("\n");
}

static void
print_invalid (const NqReading *reading, const GArray *invalid, guint n_listed)
{
  if (invalid->len > 0)
    nq_terminal_print ("  %s\n", _ ("Invalid:"));

  for (guint i = 0; i < MIN (invalid->len, n_listed); i++)
    {
      const NqReadBoard *board = nq_reading_get_board (reading, g_array_index (invalid, guint, i));
      g_autofree char *fault = nq_report_fault (reading, board);
      g_autofree char *text = g_strdup_printf (_ ("Line %u: %s"), board->line, fault);

      nq_terminal_print ("    %s\n", text);
    }
  print_rest (invalid->len, n_listed);
}

static void
print_repeats (const NqReading *reading, const GArray *repeats, guint n_listed)
{
  if (repeats->len > 0)
    nq_terminal_print ("  %s\n", _ ("Repeated:"));

  for (guint i = 0; i < MIN (repeats->len, n_listed); i++)
    {
      NqRepeat repeat = g_array_index (repeats, NqRepeat, i);
      g_autofree char *text =
          g_strdup_printf (_ ("Line %u repeats line %u"), get_line (reading, repeat.position),
                           get_line (reading, repeat.original));

      nq_terminal_print ("    %s\n", text);
    }
  print_rest (repeats->len, n_listed);
}

static void
print_missing (const NqSizeVerdict *verdict, guint n_listed)
{
  if (verdict->n_missing == 0)
    return;

  g_autoptr (NqIndexReader) reader = nq_index_reader_new (verdict->index, NQ_READER_BROWSING);

  nq_terminal_print ("  %s\n", _ ("Missing, as the row of each column from 1:"));
  for (guint i = 0; i < MIN (verdict->n_missing, n_listed); i++)
    {
      guint number = nq_size_verdict_get_missing (verdict, i);
      NqSquare queens[NQ_MAX_SIZE];

      nq_solution_get_queens (nq_index_reader_get (reader, NQ_LISTING_ALL, number), queens);

      g_autofree char *rows =
          nq_format_to_string (NQ_FORMAT_ROWS, &(NqEntry){ verdict->size, queens, verdict->size });
      g_autofree char *text = g_strdup_printf (_ ("Solution %u: %s"), number, rows);

      nq_terminal_print ("    %s\n", text);
    }
  print_rest (verdict->n_missing, n_listed);
}

static void
print_report (const NqVerdict *verdict, const char *how_read, guint n_listed)
{
  nq_terminal_print ("%s\n", how_read);

  for (guint i = 0; i < verdict->sizes->len; i++)
    {
      const NqSizeVerdict *size = nq_verdict_get_size (verdict, i);
      g_autofree char *counts = nq_report_counts (size);
      g_autofree char *cause = nq_report_cause (size);

      nq_terminal_print ("\n%d×%d: %s\n", size->size, size->size, counts);
      if (cause != NULL)
        nq_terminal_print ("  %s\n    %s\n", _ ("Likely cause:"), cause);
      print_invalid (verdict->reading, size->invalid, n_listed);
      print_repeats (verdict->reading, size->repeats, n_listed);
      print_missing (size, n_listed);
    }
}

static void
print_json_size (const NqReading *reading, const NqSizeVerdict *size, guint n_listed)
{
  const char *name = nq_cause_get_name (size->cause);
  g_autofree char *cause = name != NULL ? g_strdup_printf ("\"%s\"", name) : g_strdup ("null");

  nq_terminal_print (
      "{\"size\": %d, \"boards\": %u, \"valid\": %u, \"invalid\": %u, \"repeated\": %u, ",
      size->size, size->boards->len, size->boards->len - size->invalid->len, size->invalid->len,
      size->repeats->len);
  if (size->index != NULL)
    nq_terminal_print ("\"missing\": %u, \"classes\": %u", size->n_missing,
                       size->n_classes_covered);
  else
    nq_terminal_print ("\"missing\": null, \"classes\": null");

  nq_terminal_print (", \"cause\": %s, \"invalid_lines\": [", cause);
  for (guint i = 0; i < MIN (size->invalid->len, n_listed); i++)
    nq_terminal_print ("%s%u", i > 0 ? ", " : "",
                       get_line (reading, g_array_index (size->invalid, guint, i)));
  nq_terminal_print ("], \"repeated_lines\": [");
  for (guint i = 0; i < MIN (size->repeats->len, n_listed); i++)
    nq_terminal_print ("%s%u", i > 0 ? ", " : "",
                       get_line (reading, g_array_index (size->repeats, NqRepeat, i).position));
  nq_terminal_print ("]}");
}

static void
print_json (const NqVerdict *verdict, guint n_listed)
{
  static const char *const form_names[] = { "list", "digits", "pairs", "chess", "grid", "fen" };

  nq_terminal_print ("{\"sizes\": [");
  for (guint i = 0; i < verdict->sizes->len; i++)
    {
      nq_terminal_print ("%s", i > 0 ? ", " : "");
      print_json_size (verdict->reading, nq_verdict_get_size (verdict, i), n_listed);
    }

  NqStyle style = nq_reading_get_board (verdict->reading, 0)->style;

  nq_terminal_print ("], \"form\": \"%s\", ", form_names[style.form]);
  if (style.form <= NQ_FORM_PAIRS)
    nq_terminal_print ("\"base\": %d, \"by\": \"%s\", ", style.second_base,
                       style.by_row ? "row" : "column");
  nq_terminal_print ("\"skipped_lines\": %u}\n", verdict->reading->n_skipped_lines);
}

/* What the boards from @first on that touch @line are: "board 3, 8×8" or "boards 3–6". */
static char *
name_boards (const NqReading *reading, guint first, guint line)
{
  int size = nq_reading_get_board (reading, first)->size;
  guint end = first + 1;

  while (end < reading->n_boards && nq_reading_get_board (reading, end)->line <= line)
    end++;
  if (end > first + 1)
    return g_strdup_printf (_ ("boards %u–%u"), first + 1, end);
  return g_strdup_printf (_ ("board %u, %d×%d"), first + 1, size, size);
}

/* A line's number, kind, reason and text, with tabs between. */
static void
print_explanation (const NqReading *reading, GBytes *bytes)
{
  g_autoptr (GString) text = nq_reading_decode (bytes);
  char *start = text->str;
  guint board = 0;

  for (guint line = 1; line <= reading->n_lines; line++)
    {
      NqRole role = nq_reading_get_role (reading, line);
      char *end = strchr (start, '\n');
      g_autofree char *name = NULL;

      while (board < reading->n_boards && nq_reading_get_board (reading, board)->last_line < line)
        board++;
      if (role == NQ_ROLE_BOARD && board < reading->n_boards)
        name = name_boards (reading, board, line);

      *end = '\0';

      g_autofree char *shown =
          nq_text_make_printable (g_strdelimit (start, "\t", ' '), MAX_EXPLAINED_CHARS);

      nq_terminal_print ("%u\t%s\t%-22s\t%s\n", line, nq_role_get_kind (role),
                         name != NULL ? name : nq_role_describe (role), shown);
      start = end + 1;
    }
}

static void
refuse_verdict (const NqDoubt *doubt, GError **error)
{
  g_autofree char *reason = nq_doubt_describe (doubt);

  switch (nq_role_get_remedy (doubt->role))
    {
    case NQ_REMEDY_SET_SIZE:
      nq_arguments_refuse (error, _ ("No verdict. %s; set the size (--size)"), reason);
      break;
    case NQ_REMEDY_SET_BASE:
      nq_arguments_refuse (error, _ ("No verdict. %s; set that (--base)"), reason);
      break;
    default:
      nq_arguments_refuse (error, _ ("No verdict. %s"), reason);
    }
}

static GBytes *
load (const char *path, GError **error)
{
  if (path == NULL || g_str_equal (path, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return nq_load_stream (stream, NULL, error);
    }

  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  return nq_load_file (file, NULL, error);
}

static gboolean
read_options (const char *size, const char *base, const char *by, NqReadOptions *options,
              GError **error)
{
  static const char *const bases[] = { "0", "1", NULL };
  static const char *const orders[] = { "column", "row", NULL };
  guint size_value = 0, base_value = 0, order_value = 0;

  if (!nq_arguments_read_number ("--size", size, 1, NQ_MAX_READ_SIZE, &size_value, error)
      || !nq_arguments_read_choice ("--base", base, bases, &base_value, error)
      || !nq_arguments_read_choice ("--by", by, orders, &order_value, error))
    return FALSE;

  *options = (NqReadOptions){ size_value, base != NULL ? NQ_BASE_ZERO + base_value : NQ_BASE_AUTO,
                              by != NULL ? NQ_ORDER_BY_COLUMN + order_value : NQ_ORDER_AUTO };
  return TRUE;
}

NqExit
nq_command_check (char **arguments, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *size = NULL;
  g_autofree char *base = NULL;
  g_autofree char *by = NULL;
  gboolean complete = FALSE, json = FALSE, all = FALSE, explain = FALSE;
  const GOptionEntry entries[] = {
    { "complete", 0, 0, G_OPTION_ARG_NONE, &complete, N_ ("Also fail if a solution is missing") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_ ("Read every board as N by N"), "N" },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base,
      N_ ("The number that rows and columns count from"), "0|1" },
    { "by", 0, 0, G_OPTION_ARG_FILENAME, &by,
      N_ ("What the place in a list, or a pair's first number, stands for"), "column|row" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all,
      N_ ("List every fault, not just the first 20 of each kind") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the result as JSON") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain,
      N_ ("First print what each line was taken for") },
    { NULL },
  };
  NqReadOptions options;

  if (!nq_arguments_parse (arguments, entries, &path, error)
      || !read_options (size, base, by, &options, error))
    return NQ_EXIT_TROUBLE;

  if (explain && json)
    {
      nq_arguments_refuse (error, "%s", _ ("--explain cannot be used with --json"));
      return NQ_EXIT_TROUBLE;
    }

  if (path == NULL && isatty (STDIN_FILENO))
    nq_terminal_complain (_ ("Paste the boards, then press Ctrl+D"));

  g_autoptr (GBytes) bytes = load (path, error);
  NqReading *lines = bytes != NULL ? nq_reading_new (bytes, options, NULL, error) : NULL;
  if (lines == NULL)
    return NQ_EXIT_TROUBLE;

  if (explain)
    {
      print_explanation (lines, bytes);
      nq_terminal_print ("\n");
    }

  g_autoptr (NqVerdict) verdict = nq_verdict_new_take (lines, NULL, error);
  if (verdict == NULL)
    return NQ_EXIT_TROUBLE;

  g_autofree char *reading = nq_report_reading (verdict);
  /* Translators: the rest is "92 boards, 8×8, ...". */
  g_autofree char *how_read = g_strdup_printf (_ ("Read as: %s"), reading);

  if (verdict->reading->doubt.line > 0)
    {
      nq_terminal_complain (how_read);
      refuse_verdict (&verdict->reading->doubt, error);
      return NQ_EXIT_TROUBLE;
    }

  if (json)
    print_json (verdict, all ? G_MAXUINT : DEFAULT_LISTED);
  else
    print_report (verdict, how_read, all ? G_MAXUINT : DEFAULT_LISTED);
  return nq_verdict_has_faults (verdict, complete) ? NQ_EXIT_NO : NQ_EXIT_SUCCESS;
}
