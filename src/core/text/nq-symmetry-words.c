#include "core/text/nq-symmetry-words.h"

#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"

#include <glib/gi18n.h>

char *
nq_caption_relation (NqSymmetry relation, guint number)
{
  g_autofree char *first = nq_caption_solution (number);

  switch (relation)
    {
    case NQ_SYMMETRY_ROTATE_90:
      /* Translators: in these seven, %s is "Solution 1". */
      return g_strdup_printf (_ ("%s rotated 90° clockwise"), first);
    case NQ_SYMMETRY_ROTATE_180:
      return g_strdup_printf (_ ("%s rotated 180°"), first);
    case NQ_SYMMETRY_ROTATE_270:
      return g_strdup_printf (_ ("%s rotated 270° clockwise"), first);
    case NQ_SYMMETRY_MIRROR_LEFT_RIGHT:
      return g_strdup_printf (_ ("%s mirrored left to right"), first);
    case NQ_SYMMETRY_MIRROR_TOP_BOTTOM:
      return g_strdup_printf (_ ("%s mirrored top to bottom"), first);
    case NQ_SYMMETRY_MIRROR_FALLING:
      return g_strdup_printf (_ ("%s mirrored in the main diagonal"), first);
    case NQ_SYMMETRY_MIRROR_RISING:
      return g_strdup_printf (_ ("%s mirrored in the other diagonal"), first);
    default:
      return g_strdup (_ ("The first of its class"));
    }
}

char *
nq_caption_why (guint unique)
{
  /* Translators: the number of unique solutions. */
  return g_strdup_printf (_ ("Why %s?"), NQ_GROUPED (unique));
}

char *
nq_caption_class_size (guint class_number, guint n_members)
{
  g_autofree char *class = nq_caption_class (class_number);

  if (n_members == NQ_N_SYMMETRIES)
    /* Translators: in these two, %s is "Class 10". */
    return g_strdup_printf (_ ("%s has 8 boards"), class);
  return g_strdup_printf (ngettext ("%s has only %u board", "%s has only %u boards", n_members),
                          class, n_members);
}

static char *
introduce (const NqClass *class, const char *solution)
{
  switch (class->n_members)
    {
    case NQ_N_SYMMETRIES:
      return g_strdup_printf (
          _ ("Take %s. However it is turned or mirrored, no queen attacks another."), solution);
    case 4:
      return g_strdup_printf (
          _ ("Take %s, which a half turn leaves unchanged. Its eight images fall into four equal pairs."),
          solution);
    case 2:
      return g_strdup_printf (
          _ ("Take %s, which a quarter turn leaves unchanged. Its eight images fall into two sets of four."),
          solution);
    default:
      return g_strdup_printf (_ ("Take %s. All its eight images are the same."), solution);
    }
}

char *
nq_caption_image (const NqClass *class, NqSymmetry symmetry, guint number)
{
  g_autofree char *solution = nq_caption_solution (number);

  if (symmetry == NQ_SYMMETRY_IDENTITY)
    return introduce (class, solution);
  if (nq_class_has_relation (class, symmetry))
    /* Translators: "Rotated 90°", then "Solution 22". */
    return g_strdup_printf (_ ("%s, it is a new board: %s."), nq_symmetry_describe (symmetry),
                            solution);
  return g_strdup_printf (_ ("%s, it is %s again."), nq_symmetry_describe (symmetry), solution);
}

static void
subtract_repeats (GString *sum, guint64 n_boards, guint n_members)
{
  if (n_boards == 0)
    return;

  g_string_append (sum, " − ");
  if (n_boards > n_members)
    g_string_append_printf (sum, "%s × ", NQ_GROUPED (n_boards / n_members));
  g_string_append_printf (sum, "%u", NQ_N_SYMMETRIES - n_members);
}

char *
nq_caption_sum (const NqCounts *counts)
{
  GString *sum = g_string_new (NULL);

  g_string_printf (sum, "%s × %d", NQ_GROUPED (counts->unique), NQ_N_SYMMETRIES);
  subtract_repeats (sum, counts->half_turn - counts->quarter_turn, 4);
  subtract_repeats (sum, counts->quarter_turn, MIN (counts->total, 2));
  g_string_append_printf (sum, " = %s", NQ_GROUPED (counts->total));
  return g_string_free (sum, FALSE);
}

char *
nq_caption_sum_reason (const NqCounts *counts)
{
  guint64 n_images = NQ_N_SYMMETRIES * counts->unique;

  return g_strdup_printf (
      ngettext (
          "%s class of eight would make %s boards. Symmetry makes %s of them repeats, which leaves %s.",
          "%s classes of eight would make %s boards. Symmetry makes %s of them repeats, which leaves %s.",
          counts->unique),
      NQ_GROUPED (counts->unique), NQ_GROUPED (n_images), NQ_GROUPED (n_images - counts->total),
      NQ_GROUPED (counts->total));
}
