#include "ui/play/nq-puzzle-popover.h"

#include "config.h"
#include "core/search/nq-puzzle.h"
#include "core/text/nq-text.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

struct _NqPuzzlePopover
{
  GtkPopover parent_instance;

  GtkBox *difficulties;
  GtkEditable *number;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (NqPuzzlePopover, nq_puzzle_popover, GTK_TYPE_POPOVER)

static void
show_note (NqPuzzlePopover *self, const char *text, gboolean is_refusal)
{
  gtk_label_set_text (self->note, text);
  nq_widget_set_css_class (GTK_WIDGET (self->note), "error", is_refusal);
  nq_widget_set_css_class (GTK_WIDGET (self->number), "error", is_refusal);
}

void
nq_puzzle_popover_set_size (NqPuzzlePopover *self, int size)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->difficulties));
  gboolean has_any = nq_difficulty_fits_size (NQ_DIFFICULTY_EASY, size);

  for (NqDifficulty difficulty = 0; button != NULL;
       difficulty++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, nq_difficulty_fits_size (difficulty, size));

  gtk_widget_set_visible (GTK_WIDGET (self->number), has_any);
  show_note (
      self,
      has_any ? _ (
          "Some queens are locked, and there is exactly one way to finish. The same number gives the same puzzle.")
              : _ ("This size is too small for puzzles."),
      FALSE);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqPuzzlePopover *self = NQ_PUZZLE_POPOVER (widget);
  const char *text = gtk_editable_get_text (self->number);
  guint seed = 0;

  if (*text != '\0' && !nq_text_parse_count (text, NQ_MAX_PUZZLE_SEED, &seed))
    {
      g_autofree char *refusal = g_strdup_printf (_ ("That is not a number from 1 to %s"),
                                                  NQ_GROUPED (NQ_MAX_PUZZLE_SEED));

      show_note (self, refusal, TRUE);
      return;
    }

  gtk_editable_set_text (self->number, "");
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (widget, "play.puzzle", "(su)", g_variant_get_string (parameter, NULL),
                              seed);
}

static void
nq_puzzle_popover_class_init (NqPuzzlePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "puzzles.choose", "s", choose_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/play/nq-puzzle-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPuzzlePopover, difficulties);
  gtk_widget_class_bind_template_child (widget_class, NqPuzzlePopover, number);
  gtk_widget_class_bind_template_child (widget_class, NqPuzzlePopover, note);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
nq_puzzle_popover_init (NqPuzzlePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
