#include "core/text/nq-captions.h"

#include "core/text/nq-text.h"

#include <glib/gi18n.h>

char *
nq_caption_solution (guint number)
{
  return g_strdup_printf (_ ("Solution %s"), NQ_GROUPED (number));
}

char *
nq_caption_class (guint class_number)
{
  /* Translators: a symmetry class: a solution with its rotations and reflections. */
  return g_strdup_printf (_ ("Class %s"), NQ_GROUPED (class_number));
}

char *
nq_caption_solution_and_class (guint number, guint class_number)
{
  return g_strdup_printf (_ ("Solution %s, class %s"), NQ_GROUPED (number),
                          NQ_GROUPED (class_number));
}

char *
nq_caption_totals (guint total, guint unique)
{
  return g_strdup_printf (ngettext ("%s solution, %s unique", "%s solutions, %s unique", total),
                          NQ_GROUPED (total), NQ_GROUPED (unique));
}

char *
nq_caption_members (const NqClass *class)
{
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u member", "%u members", class->n_members), class->n_members);

  /* Without a symmetry of its own, the list ends after the count. */
  return g_strjoin (" · ", count, nq_class_describe_symmetry (class), NULL);
}

char *
nq_caption_class_sum (guint total, guint half_turn, guint quarter_turn)
{
  const guint terms[][2] = { { total - half_turn, 8 },
                             { half_turn - quarter_turn, 4 },
                             { quarter_turn, total == 1 ? 1 : 2 } };
  GString *sum = g_string_new (NQ_GROUPED (total));
  const char *sign = " = ";

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      guint n_boards = terms[i][0], n_members = terms[i][1];

      if (n_boards == 0)
        continue;

      g_string_append (sum, sign);
      if (n_boards > n_members || n_boards == total)
        g_string_append_printf (sum, "%s×", NQ_GROUPED (n_boards / n_members));
      g_string_append_printf (sum, "%u", n_members);
      sign = " + ";
    }
  return g_string_free (sum, FALSE);
}

char *
nq_caption_square (NqSquare square, int size, NqCoordinates coordinates)
{
  return g_strdup_printf (_ ("Row %s, column %s"),
                          nq_row_label (square.row, size, coordinates).text,
                          nq_column_label (square.column, coordinates).text);
}
