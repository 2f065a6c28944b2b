#include "ui/gallery/nq-solution-panel.h"

#include "config.h"
#include "core/text/nq-captions.h"
#include "core/text/nq-notation.h"
#include "ui/gallery/nq-solution-tile.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#define MATE_SIDE 64
#define MATE_COLUMNS 4

struct _NqSolutionPanel
{
  AdwBin parent_instance;

  GtkLabel *class_label;
  GtkGrid *mates;
  AdwActionRow *rows_row;
  AdwActionRow *chess_row;
  AdwActionRow *fen_row;
};

G_DEFINE_FINAL_TYPE (NqSolutionPanel, nq_solution_panel, ADW_TYPE_BIN)

static void
show_notation (AdwActionRow *row, NqFormat format, NqSolution solution)
{
  NqSquare queens[NQ_MAX_SIZE];

  nq_solution_get_queens (solution, queens);

  g_autofree char *text =
      nq_format_to_string (format, &(NqEntry){ solution.size, queens, solution.size });
  /* The mark keeps the numbers in their order in a right-to-left locale. */
  g_autofree char *left_to_right = g_strconcat (
      gtk_widget_get_direction (GTK_WIDGET (row)) == GTK_TEXT_DIR_RTL ? "\u200e" : "", text, NULL);

  adw_action_row_set_subtitle (row, left_to_right);
}

void
nq_solution_panel_show (NqSolutionPanel *self, NqWorkspace *workspace, NqSolution solution)
{
  g_return_if_fail (NQ_IS_SOLUTION_PANEL (self));

  NqClass class = nq_solution_get_class (solution);
  g_autofree char *members = nq_caption_members (&class);

  gtk_label_set_text (self->class_label, members);
  show_notation (self->rows_row, NQ_FORMAT_ROWS, solution);
  show_notation (self->chess_row, NQ_FORMAT_CHESS, solution);
  show_notation (self->fen_row, NQ_FORMAT_FEN, solution);

  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      GtkWidget *button = gtk_grid_get_child_at (self->mates, i % MATE_COLUMNS, i / MATE_COLUMNS);
      NqMember member = class.members[i];

      gtk_widget_set_visible (button, i < class.n_members);
      if (i >= class.n_members)
        continue;

      nq_tile_show_solution (NQ_TILE (gtk_button_get_child (GTK_BUTTON (button))), workspace,
                             member.solution, nq_symmetry_describe (member.relation), FALSE);
      gtk_widget_set_tooltip_text (button, nq_symmetry_describe (member.relation));
      nq_widget_set_css_class (button, "chosen", member.solution.rows == solution.rows);
    }
}

static void
nq_solution_panel_class_init (NqSolutionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/gallery/nq-solution-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionPanel, class_label);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionPanel, mates);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionPanel, rows_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionPanel, chess_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionPanel, fen_row);
}

static void
nq_solution_panel_init (NqSolutionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      GtkWidget *button = g_object_new (
          GTK_TYPE_BUTTON, "child", nq_tile_new (MATE_SIDE, 0, GTK_ACCESSIBLE_ROLE_PRESENTATION),
          "has-frame", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "gallery.show-member");
      gtk_grid_attach (self->mates, button, i % MATE_COLUMNS, i / MATE_COLUMNS, 1, 1);
    }
}

NqSolutionPanel *
nq_solution_panel_new (void)
{
  return g_object_new (NQ_TYPE_SOLUTION_PANEL, NULL);
}
