#include "ui/check/nq-check-results.h"

#include "check/nq-explanation.h"
#include "check/nq-report.h"
#include "config.h"
#include "core/text/nq-text.h"
#include "model/nq-finding.h"
#include "ui/check/nq-check-options.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-board-list.h"
#include "ui/widgets/nq-detail.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>
#include <string.h>

#define TILE_SIDE 144

struct _NqCheckResults
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *overview;
  GtkImage *icon;
  GtkLabel *headline;
  GtkLabel *counts;
  GtkLabel *cause;
  GtkLabel *reading;
  GtkWidget *filters; /* starts with a toggle for each NqFilter */
  GtkDropDown *sizes;
  NqCheckOptions *options;
  GtkStack *boards;
  GtkWidget *panel;
  GtkLabel *explanation;

  NqChecker *checker;
  NqWorkspace *workspace;
  NqBoardList *list;
  NqDetail *detail;
  GListModel *findings;
  guint selected;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (NqCheckResults, nq_check_results, ADW_TYPE_BIN)

static const NqSizeVerdict *
get_size (NqCheckResults *self)
{
  return nq_verdict_get_size (nq_checker_get_verdict (self->checker),
                              gtk_drop_down_get_selected (self->sizes));
}

static NqScene *
make_scene (NqFinding *finding)
{
  GArray *queens = nq_finding_get_queens (finding);

  return nq_scene_new (nq_finding_get_size (finding), (NqSquare *) queens->data, queens->len);
}

static void
bind_tile (GtkWidget *cell, gpointer item, guint position, NqListFit fit, gpointer data)
{
  static const NqBadge badges[NQ_N_FILTERS] = { NQ_BADGE_NONE, NQ_BADGE_WRONG, NQ_BADGE_REPEATED,
                                                NQ_BADGE_MISSING };
  g_autoptr (NqScene) scene = make_scene (item);

  nq_tile_set_side (NQ_TILE (cell), fit.side);
  nq_tile_set_content (NQ_TILE (cell), &(NqTileContent){ scene, nq_finding_get_title (item), NULL,
                                                         nq_finding_get_status (item),
                                                         badges[nq_finding_get_kind (item)] });
}

static NqFinding *
ref_selected (NqCheckResults *self)
{
  return self->findings != NULL ? g_list_model_get_item (self->findings, self->selected) : NULL;
}

static void
update_detail (NqCheckResults *self)
{
  g_autoptr (NqFinding) finding = ref_selected (self);

  if (finding == NULL)
    return;

  g_autoptr (NqScene) scene = make_scene (finding);

  nq_detail_set_title (self->detail, nq_finding_get_title (finding),
                       nq_finding_get_status (finding));
  nq_detail_set_can_step (self->detail, self->selected > 0,
                          self->selected + 1 < g_list_model_get_n_items (self->findings));
  nq_board_view_set_scene (
      nq_detail_get_board (self->detail), scene,
      nq_finding_get_coordinates (finding, nq_workspace_get_coordinates (self->workspace)));
  gtk_label_set_text (self->explanation, nq_finding_get_detail (finding));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.play", scene->size <= NQ_MAX_SIZE);
}

static void
on_selected (NqCheckResults *self, guint position)
{
  self->selected = position;
}

static void
open_board (NqCheckResults *self, guint position)
{
  self->selected = position;
  nq_board_list_select (self->list, position);
  update_detail (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->detail));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_stepped (NqCheckResults *self, NqDirection direction)
{
  if (self->selected + direction < g_list_model_get_n_items (self->findings))
    open_board (self, self->selected + direction);
}

static void
close_detail (NqCheckResults *self)
{
  gtk_stack_set_visible_child (self->stack, self->overview);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_filter (NqCheckResults *self, NqFilter filter)
{
  const char *titles[NQ_N_FILTERS] = { C_ ("filter", "All"), _ ("Wrong"), _ ("Repeated"),
                                       _ ("Missing") };
  GtkWidget *toggle = gtk_widget_get_first_child (self->filters);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->boards)) != NULL
                       || gtk_stack_get_visible_child (self->stack) != self->overview;

  for (NqFilter i = 0; i < NQ_N_FILTERS; i++, toggle = gtk_widget_get_next_sibling (toggle))
    {
      guint count = nq_findings_count (get_size (self), i);
      g_autofree char *label = g_strdup_printf ("%s %s", titles[i], NQ_GROUPED (count));

      gtk_button_set_label (GTK_BUTTON (toggle), label);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle), i == filter);
      gtk_widget_set_visible (toggle, i != NQ_FILTER_MISSING || get_size (self)->index != NULL);
    }

  g_clear_object (&self->findings);
  self->findings =
      nq_findings_new (nq_checker_get_verdict (self->checker), get_size (self), filter);
  self->selected = GTK_INVALID_LIST_POSITION;
  nq_board_list_set_model (self->list, self->findings);
  gtk_stack_set_visible_child_name (
      self->boards, g_list_model_get_n_items (self->findings) > 0 ? "list" : "none");
  gtk_stack_set_visible_child (self->stack, self->overview);
  if (had_focus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_headline (NqCheckResults *self, const char *text, const char *icon, const char *style)
{
  int size = get_size (self)->size;
  gboolean has_other_sizes = nq_checker_get_verdict (self->checker)->sizes->len > 1;
  g_autofree char *with_size = g_strdup_printf ("%d×%d · %s", size, size, text);

  gtk_label_set_text (self->headline, has_other_sizes ? with_size : text);
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  nq_compat_announce (GTK_WIDGET (self), text);
}

static void
update_headline (NqCheckResults *self, const NqSizeVerdict *size)
{
  guint n_wrong = size->invalid->len, n_repeated = size->repeats->len;
  g_autofree char *text = NULL;

  if (nq_checker_get_verdict (self->checker)->reading->doubt.line > 0)
    {
      show_headline (self, _ ("No verdict: part of the text is unclear"),
                     "dialog-question-symbolic", "warning");
      return;
    }

  if (n_wrong > 0)
    text = g_strdup_printf (ngettext ("%s board is wrong", "%s boards are wrong", n_wrong),
                            NQ_GROUPED (n_wrong));
  else if (n_repeated > 0)
    text = g_strdup_printf (ngettext ("%s board is repeated", "%s boards are repeated", n_repeated),
                            NQ_GROUPED (n_repeated));
  else if (size->n_missing > 0)
    text = g_strdup_printf (ngettext ("No board is wrong, but %s solution is missing",
                                      "No board is wrong, but %s solutions are missing",
                                      size->n_missing),
                            NQ_GROUPED (size->n_missing));

  if (text != NULL)
    show_headline (self, text, "dialog-warning-symbolic", n_wrong > 0 ? "error" : "warning");
  else
    show_headline (self,
                   size->index != NULL ? _ ("Every solution is there, once")
                                       : _ ("Every board is right"),
                   "object-select-symbolic", "success");
}

static char *
describe_doubt (const NqDoubt *doubt)
{
  if (doubt->line == 0)
    return NULL;

  g_autofree char *reason = nq_doubt_describe (doubt);

  switch (nq_role_get_remedy (doubt->role))
    {
    case NQ_REMEDY_SET_SIZE:
      return g_strjoin ("\n", reason, _ ("You can set the size under Read As."), NULL);
    case NQ_REMEDY_SET_BASE:
      return g_strjoin ("\n", reason, _ ("You can set this under Read As."), NULL);
    default:
      return g_steal_pointer (&reason);
    }
}

static void
show_size (NqCheckResults *self)
{
  if (self->is_loading)
    return;

  const NqSizeVerdict *size = get_size (self);
  g_autofree char *doubt = describe_doubt (&nq_checker_get_verdict (self->checker)->reading->doubt);
  g_autofree char *counts = nq_report_counts (size);
  g_autofree char *cause = nq_report_cause (size);
  g_autofree char *labelled =
      cause != NULL ? g_strjoin (" ", _ ("Likely cause:"), cause, NULL) : NULL;
  const char *explanation = doubt != NULL ? doubt : labelled;

  update_headline (self, size);
  gtk_label_set_text (self->counts, counts);
  gtk_widget_set_visible (GTK_WIDGET (self->counts), doubt == NULL);
  gtk_label_set_text (self->cause, explanation != NULL ? explanation : "");
  gtk_widget_set_visible (GTK_WIDGET (self->cause), explanation != NULL);
  set_filter (self, NQ_FILTER_ALL);
}

/* With several sizes, the first that has a fault is the one to see. */
static void
on_checked (NqCheckResults *self)
{
  const NqVerdict *verdict = nq_checker_get_verdict (self->checker);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *reading = nq_report_reading (verdict);
  /* Translators: the name of a file or "Pasted text", then "92 boards, 8×8, ...". */
  g_autofree char *how_read =
      g_strdup_printf (_ ("%s, read as: %s"), nq_checker_get_name (self->checker), reading);
  guint first_faulty = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < verdict->sizes->len; i++)
    {
      const NqSizeVerdict *size = nq_verdict_get_size (verdict, i);
      gboolean is_faulty = size->invalid->len + size->repeats->len + size->n_missing > 0;

      gtk_string_list_take (
          names, g_strdup_printf ("%d×%d%s", size->size, size->size, is_faulty ? " ⚠" : ""));
      if (is_faulty)
        first_faulty = MIN (first_faulty, i);
    }

  self->is_loading = TRUE;
  gtk_drop_down_set_model (self->sizes, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->sizes,
                              first_faulty != GTK_INVALID_LIST_POSITION ? first_faulty : 0);
  self->is_loading = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->sizes), verdict->sizes->len > 1);
  gtk_label_set_text (self->reading, how_read);
  show_size (self);
}

/* Options that gave no verdict go back to those of the verdict still shown. */
static void
on_busy_changed (NqCheckResults *self)
{
  if (!nq_job_is_busy (nq_checker_get_job (self->checker)))
    nq_check_options_set (self->options, nq_checker_get_options (self->checker),
                          self->findings != NULL ? get_size (self)->size : 1);
}

static void
on_options_changed (NqCheckResults *self)
{
  nq_checker_set_options (self->checker, nq_check_options_get (self->options));
}

static void
filter_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqCheckResults *self = NQ_CHECK_RESULTS (widget);

  if (self->findings != NULL)
    set_filter (self, g_variant_get_uint32 (parameter) % NQ_N_FILTERS);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (NqFinding) finding = ref_selected (NQ_CHECK_RESULTS (widget));

  if (finding == NULL || nq_finding_get_size (finding) > NQ_MAX_SIZE)
    return;

  GArray *squares = nq_finding_get_queens (finding);
  NqPosition queens = { .size = nq_finding_get_size (finding) };

  for (guint i = 0; i < squares->len; i++)
    nq_position_add (&queens, g_array_index (squares, NqSquare, i));
  nq_page_hand_over (NQ_PAGE (gtk_widget_get_ancestor (widget, NQ_TYPE_PAGE)), "win.play-board",
                     &queens);
}

void
nq_check_results_fill_content (NqCheckResults *self, NqPageContent *content)
{
  g_autoptr (NqFinding) finding = ref_selected (self);

  if (finding == NULL)
    return;

  content->export.scene = make_scene (finding);
  content->export.title =
      g_strjoin (" · ", nq_finding_get_title (finding), nq_finding_get_status (finding), NULL);
  content->export.coordinates = nq_finding_get_coordinates (finding, content->export.coordinates);
}

static gboolean
nq_check_results_grab_focus (GtkWidget *widget)
{
  NqCheckResults *self = NQ_CHECK_RESULTS (widget);

  if (gtk_stack_get_visible_child (self->stack) != self->overview)
    return gtk_widget_grab_focus (GTK_WIDGET (self->detail));
  return gtk_widget_grab_focus (g_list_model_get_n_items (self->findings) > 0
                                    ? GTK_WIDGET (self->list)
                                    : gtk_widget_get_first_child (self->filters));
}

static void
nq_check_results_finalize (GObject *object)
{
  NqCheckResults *self = NQ_CHECK_RESULTS (object);

  g_clear_object (&self->findings);
  g_object_unref (self->checker);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (nq_check_results_parent_class)->finalize (object);
}

static void
nq_check_results_class_init (NqCheckResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_results_finalize;
  widget_class->grab_focus = nq_check_results_grab_focus;

  gtk_widget_class_install_action (widget_class, "check.filter", "u", filter_action);
  gtk_widget_class_install_action (widget_class, "check.play", NULL, play_action);

  g_type_ensure (NQ_TYPE_CHECK_OPTIONS);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-results.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, stack);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, overview);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, headline);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, counts);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, cause);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, reading);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, filters);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, sizes);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, options);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, boards);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, panel);
  gtk_widget_class_bind_template_child (widget_class, NqCheckResults, explanation);
}

static void
on_filter_clicked (NqCheckResults *self, GtkWidget *toggle)
{
  NqFilter filter = 0;

  while ((toggle = gtk_widget_get_prev_sibling (toggle)) != NULL)
    filter++;
  set_filter (self, filter);
}

static void
nq_check_results_init (NqCheckResults *self)
{
  static const NqListStyle tiles = { TRUE, nq_tile_grid_create, bind_tile, nq_tile_grid_fit };
  static const NqKey keys[] = { { "<Control>1", "check.filter", "uint32 0" },
                                { "<Control>2", "check.filter", "uint32 1" },
                                { "<Control>3", "check.filter", "uint32 2" },
                                { "<Control>4", "check.filter", "uint32 3" },
                                { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);

  self->list = nq_board_list_new (&tiles, self, _ ("Checked boards"));
  self->detail = nq_detail_new (self->panel);
  nq_board_list_set_side (self->list, TILE_SIDE);
  gtk_stack_add_named (self->boards, GTK_WIDGET (self->list), "list");
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->detail));

  for (GtkWidget *toggle = gtk_widget_get_first_child (self->filters);
       GTK_IS_TOGGLE_BUTTON (toggle); toggle = gtk_widget_get_next_sibling (toggle))
    g_signal_connect_object (toggle, "clicked", G_CALLBACK (on_filter_clicked), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->sizes, "notify::selected", G_CALLBACK (show_size), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "activated", G_CALLBACK (open_board), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->detail, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->detail, "closed", G_CALLBACK (close_detail), self,
                           G_CONNECT_SWAPPED);
}

NqCheckResults *
nq_check_results_new (NqChecker *checker, NqWorkspace *workspace)
{
  NqCheckResults *self = g_object_new (NQ_TYPE_CHECK_RESULTS, NULL);

  self->checker = g_object_ref (checker);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (checker, "checked", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_checker_get_job (checker), "notify::busy",
                           G_CALLBACK (on_busy_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_workspace_get_settings (workspace), "changed::coordinates",
                           G_CALLBACK (update_detail), self, G_CONNECT_SWAPPED);
  return self;
}
