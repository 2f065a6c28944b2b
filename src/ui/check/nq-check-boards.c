#include "ui/check/nq-check-boards.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "ui/check/nq-finding-grid.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

struct _NqCheckBoards
{
  AdwBin parent_instance;

  GtkWidget *filters; /* starts with a toggle for each NqFilter */
  GtkDropDown *sizes;
  GtkStack *stack;
  NqFindingGrid *grid;
  GtkWidget *none;

  NqReview *review;
  NqSubmission *listed; /* whose sizes are on offer */
  gboolean is_setting_size;
};

G_DEFINE_FINAL_TYPE (NqCheckBoards, nq_check_boards, ADW_TYPE_BIN)

static const NqOutcome *
get_outcome (NqCheckBoards *self)
{
  return nq_submission_get_outcome (nq_review_get_submission (self->review));
}

static void
update_filters (NqCheckBoards *self, const NqSizeVerdict *size)
{
  const char *titles[NQ_N_FILTERS] = { C_ ("filter", "All"), _ ("Wrong"), _ ("Repeated"),
                                       _ ("Missing") };
  GtkWidget *toggle = gtk_widget_get_first_child (self->filters);

  /* A solution that seems to be missing may be on a line that is in doubt. */
  gboolean knows_missing = size->index != NULL && get_outcome (self)->problem == NULL;

  for (NqFilter i = 0; i < NQ_N_FILTERS; i++, toggle = gtk_widget_get_next_sibling (toggle))
    {
      g_autofree char *label =
          g_strdup_printf ("%s %s", titles[i], NQ_GROUPED (nq_findings_count (size, i)));

      gtk_button_set_label (GTK_BUTTON (toggle), label);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle),
                                    i == nq_review_get_filter (self->review));
      gtk_widget_set_visible (toggle, i != NQ_FILTER_MISSING || knows_missing);
    }
}

static void
list_sizes (NqCheckBoards *self, const NqVerdict *verdict)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < verdict->sizes->len; i++)
    {
      const NqSizeVerdict *size = nq_verdict_get_size (verdict, i);

      gtk_string_list_take (names, g_strdup_printf ("%d×%d%s", size->size, size->size,
                                                    nq_review_is_faulty (size) ? " ⚠" : ""));
    }
  gtk_drop_down_set_model (self->sizes, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->sizes), verdict->sizes->len > 1);
}

static void
on_findings_changed (NqCheckBoards *self)
{
  const NqSizeVerdict *size = nq_review_get_size (self->review);
  gboolean is_new_text = g_set_object (&self->listed, nq_review_get_submission (self->review));

  gtk_widget_set_visible (GTK_WIDGET (self), size != NULL);
  if (size == NULL)
    return;

  const NqVerdict *verdict = get_outcome (self)->verdict;

  self->is_setting_size = TRUE;
  if (is_new_text)
    list_sizes (self, verdict);
  gtk_drop_down_set_selected (self->sizes, size - nq_verdict_get_size (verdict, 0));
  self->is_setting_size = FALSE;

  update_filters (self, size);
  if (g_list_model_get_n_items (nq_review_get_findings (self->review)) > 0)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->grid));
  else
    gtk_stack_set_visible_child (self->stack, self->none);
}

static void
on_size_chosen (NqCheckBoards *self)
{
  if (!self->is_setting_size && nq_review_get_size (self->review) != NULL)
    nq_review_set_size (self->review,
                        nq_verdict_get_size (get_outcome (self)->verdict,
                                             gtk_drop_down_get_selected (self->sizes)));
}

static void
on_filter_toggled (NqCheckBoards *self, GtkWidget *toggle)
{
  NqFilter filter = 0;

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
    return;

  while ((toggle = gtk_widget_get_prev_sibling (toggle)) != NULL)
    filter++;
  nq_review_set_filter (self->review, filter);
}

void
nq_check_boards_set_review (NqCheckBoards *self, NqReview *review)
{
  g_return_if_fail (NQ_IS_CHECK_BOARDS (self) && self->review == NULL);

  self->review = g_object_ref (review);
  nq_finding_grid_set_review (self->grid, review);
  g_signal_connect_object (review, "notify::findings", G_CALLBACK (on_findings_changed), self,
                           G_CONNECT_SWAPPED);
  on_findings_changed (self);
}

static gboolean
nq_check_boards_grab_focus (GtkWidget *widget)
{
  NqCheckBoards *self = NQ_CHECK_BOARDS (widget);

  if (gtk_stack_get_visible_child (self->stack) == self->none)
    return gtk_widget_grab_focus (gtk_widget_get_first_child (self->filters));
  return gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
nq_check_boards_finalize (GObject *object)
{
  NqCheckBoards *self = NQ_CHECK_BOARDS (object);

  g_clear_object (&self->review);
  g_clear_object (&self->listed);

  G_OBJECT_CLASS (nq_check_boards_parent_class)->finalize (object);
}

static void
nq_check_boards_class_init (NqCheckBoardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_boards_finalize;
  nq_compat_set_grab_focus (widget_class, nq_check_boards_grab_focus);

  g_type_ensure (NQ_TYPE_FINDING_GRID);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-boards.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckBoards, filters);
  gtk_widget_class_bind_template_child (widget_class, NqCheckBoards, sizes);
  gtk_widget_class_bind_template_child (widget_class, NqCheckBoards, stack);
  gtk_widget_class_bind_template_child (widget_class, NqCheckBoards, grid);
  gtk_widget_class_bind_template_child (widget_class, NqCheckBoards, none);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
}

static void
nq_check_boards_init (NqCheckBoards *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
