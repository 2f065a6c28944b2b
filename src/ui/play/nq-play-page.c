#include "ui/play/nq-play-page.h"

#include "config.h"
#include "ui/nq-compat.h"
#include "ui/play/nq-play-board.h"
#include "ui/play/nq-play-words.h"
#include "ui/play/nq-puzzle-popover.h"
#include "ui/widgets/nq-split.h"
#include "ui/widgets/nq-toast.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

/* Random puzzle numbers stay short enough to read out to a class. */
#define MAX_RANDOM_SEED 9999

struct _NqPlayPage
{
  AdwBin parent_instance;

  NqPlayBoard *board;
  GtkWidget *toasts;
  GtkWidget *card;
  GtkLabel *mode;
  GtkLabel *status;
  GtkLabel *advice;
  GtkProgressBar *progress;
  GtkWidget *gallery_link;
  GtkWidget *help_buttons;
  GtkMenuButton *puzzle_button;
  NqPuzzlePopover *puzzles;
  GtkLabel *collection;
  GtkProgressBar *collection_bar;

  NqWorkspace *workspace;
  NqAdvisor *advisor;
  GSignalGroup *game_signals;
  NqPosition queens; /* as of the latest change */
};

static void nq_play_page_iface_init (NqPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqPlayPage, nq_play_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NQ_TYPE_PAGE, nq_play_page_iface_init))

static NqGame *
get_game (NqPlayPage *self)
{
  return nq_workspace_get_game (self->workspace);
}

static const NqGameState *
get_state (NqPlayPage *self)
{
  return nq_game_get_state (get_game (self));
}

static gboolean
get_setting (NqPlayPage *self, const char *key)
{
  return g_settings_get_boolean (nq_workspace_get_settings (self->workspace), key);
}

static void
add_heat_map (NqScene *scene, const NqSurvey *survey, const NqPosition *queens, const NqHint *hint)
{
  for (int i = 0; i < scene->size * scene->size; i++)
    {
      NqSquare square = { i / scene->size, i % scene->size };
      gboolean is_hinted = hint->kind != NQ_HINT_NONE && nq_position_has (&hint->squares, square);

      if (!nq_position_has (queens, square) && !is_hinted)
        nq_scene_add_sign (scene, square, NQ_SIGN_COUNT,
                           survey->by_square[square.column][square.row]);
    }
}

static NqScene *
make_scene (NqPlayPage *self, gboolean is_solved)
{
  const NqGameState *state = get_state (self);
  const NqSurvey *heat_map = nq_advisor_get_heat_map (self->advisor);
  const NqHint *hint = nq_advisor_get_hint (self->advisor);
  NqScene *scene = nq_scene_new_for_position (&state->queens);
  NqPosition attacked = nq_position_get_attacked (&state->queens);

  nq_scene_flag_queens (scene, &state->locked, NQ_QUEEN_LOCKED);
  if (is_solved)
    {
      nq_scene_flag_queens (scene, NULL, NQ_QUEEN_WINNING);
      return scene;
    }

  if (get_setting (self, "show-help") && get_setting (self, "shade-attacks"))
    nq_scene_add_signs (scene, &attacked, NQ_SIGN_SHADED);
  if (heat_map != NULL)
    add_heat_map (scene, heat_map, &state->queens, hint);
  if (hint->kind != NQ_HINT_NONE)
    nq_scene_add_signs (scene, &hint->squares,
                        hint->kind == NQ_HINT_PLACE ? NQ_SIGN_HINT : NQ_SIGN_TAKE_BACK);
  return scene;
}

static void
set_text_aloud (GtkLabel *label, const char *text)
{
  if (*text != '\0' && !g_str_equal (text, gtk_label_get_text (label)))
    nq_compat_announce (GTK_WIDGET (label), text);
  gtk_label_set_text (label, text);
}

static void
update_card (NqPlayPage *self, const NqSolution *solution)
{
  const NqGameState *state = get_state (self);
  g_autofree char *name =
      solution != NULL
          ? nq_catalog_name_solution (nq_workspace_get_catalog (self->workspace), *solution)
          : NULL;
  g_autofree char *mode = nq_describe_mode (state);
  g_autofree char *queens = nq_describe_queens (state);
  g_autofree char *solved = g_strjoin (" · ", _ ("Solved!"), queens, NULL);
  g_autofree char *advice =
      solution != NULL ? nq_describe_find (self->workspace)
                       : nq_describe_advice (self->advisor, state,
                                             nq_workspace_get_coordinates (self->workspace));
  double fraction;

  gtk_label_set_text (self->mode, solution != NULL ? solved : mode);
  set_text_aloud (self->status, name != NULL ? name : queens);
  set_text_aloud (self->advice, advice);
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          nq_advisor_get_progress (self->advisor, &fraction));
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->gallery_link, solution != NULL);
  nq_widget_set_css_class (self->card, "solved", solution != NULL);
}

static void
update_actions (NqPlayPage *self, gboolean is_solved)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean shows_help = get_setting (self, "show-help");

  gtk_widget_action_set_enabled (widget, "play.undo", nq_game_can_undo (get_game (self)));
  gtk_widget_action_set_enabled (widget, "play.redo", nq_game_can_redo (get_game (self)));
  gtk_widget_action_set_enabled (widget, "play.clear", nq_game_can_clear (get_game (self)));
  gtk_widget_action_set_enabled (widget, "play.hint", shows_help && !is_solved);
  gtk_widget_action_set_enabled (widget, "play.finish", shows_help && !is_solved);
  gtk_widget_action_set_enabled (widget, "play.free", get_state (self)->mode != NQ_PLAY_FREE);
  gtk_widget_set_visible (self->help_buttons, shows_help);
}

static void
update (NqPlayPage *self)
{
  NqSolution solution;
  gboolean is_solved = nq_position_get_solution (&get_state (self)->queens, &solution);
  g_autoptr (NqScene) scene = make_scene (self, is_solved);
  double share;
  g_autofree char *collection = nq_describe_collection (self->workspace, &share);

  nq_play_board_show (self->board, get_game (self), scene,
                      nq_workspace_get_coordinates (self->workspace));
  update_card (self, is_solved ? &solution : NULL);
  update_actions (self, is_solved);
  gtk_label_set_text (self->collection, collection);
  gtk_progress_bar_set_fraction (self->collection_bar, share);
}

static void
on_advice_changed (NqPlayPage *self)
{
  const NqGameState *state = get_state (self);
  const NqSurvey *heat_map = nq_advisor_get_heat_map (self->advisor);
  int n_queens = nq_position_count (&state->queens);

  /* The heat map gives the answer away, once there are queens for it to be about. */
  if (heat_map != NULL && n_queens > 0 && n_queens < state->queens.size)
    nq_game_mark_aided (get_game (self));
  update (self);
}

/* A page out of sight asks for no advice. */
static void
update_level (NqPlayPage *self)
{
  gboolean is_wanted = gtk_widget_get_mapped (GTK_WIDGET (self)) && get_setting (self, "show-help");

  nq_advisor_set_level (self->advisor, !is_wanted                       ? NQ_ADVICE_NONE
                                       : get_setting (self, "heat-map") ? NQ_ADVICE_HEAT_MAP
                                                                        : NQ_ADVICE_COUNT);
  update (self);
}

static void
on_game_changed (NqPlayPage *self)
{
  if (!nq_position_equal (&self->queens, &get_state (self)->queens))
    nq_toast_withdraw_undo (self->toasts);
  self->queens = get_state (self)->queens;
  update (self);
}

static void
on_solved (NqPlayPage *self)
{
  update (self);
  nq_board_view_cheer (nq_play_board_get_view (self->board));
}

/* The advisor connects first, so that it has dropped its old answers before the page draws. */
static void
on_size_changed (NqPlayPage *self)
{
  nq_advisor_set_game (self->advisor, get_game (self));
  g_signal_group_set_target (self->game_signals, get_game (self));
  nq_puzzle_popover_set_size (self->puzzles, nq_workspace_get_size (self->workspace));
  on_game_changed (self);
}

static void
on_finished (NqPlayPage *self, int n_taken_back)
{
  g_autofree char *moved =
      g_strdup_printf (ngettext ("Finished, with %d of your queens taken back",
                                 "Finished, with %d of your queens taken back", n_taken_back),
                       n_taken_back);

  nq_toast_show (self->toasts, n_taken_back > 0 ? moved : _ ("Finished around your queens"),
                 "win.undo");
}

static void
on_failed (NqPlayPage *self, const char *message)
{
  nq_toast_show (self->toasts, message, NULL);
}

static void
on_refused (NqPlayPage *self)
{
  nq_toast_show (self->toasts, _ ("That queen is part of the puzzle, and is locked"), NULL);
}

static void
replace_board (NqPlayPage *self, const NqGameState *state)
{
  gboolean had_queens = nq_position_count (&get_state (self)->queens) > 0;

  nq_game_set_state (get_game (self), state);
  if (had_queens)
    nq_toast_show (self->toasts, _ ("Board replaced"), "win.undo");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nq_play_page_set_up (NqPlayPage *self, const NqPosition *queens)
{
  g_return_if_fail (NQ_IS_PLAY_PAGE (self));

  replace_board (
      self, &(NqGameState){ .queens = *queens, .locked.size = queens->size, .is_aided = TRUE });
}

static void
history_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  (g_str_equal (name, "play.undo") ? nq_game_undo
                                   : nq_game_redo) (get_game (NQ_PLAY_PAGE (widget)));
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqPlayPage *self = NQ_PLAY_PAGE (widget);

  nq_game_clear (get_game (self));
  nq_toast_show (self->toasts, _ ("Board cleared"), "win.undo");
  gtk_widget_grab_focus (widget);
}

static void
help_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  (g_str_equal (name, "play.hint") ? nq_advisor_ask_hint
                                   : nq_advisor_finish) (NQ_PLAY_PAGE (widget)->advisor);
}

static void
puzzles_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (NQ_PLAY_PAGE (widget)->puzzle_button);
}

/* The parameter is a difficulty and a puzzle's number, or 0 for any. */
static void
puzzle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *wanted;
  guint seed;

  g_variant_get (parameter, "(&su)", &wanted, &seed);
  for (NqDifficulty difficulty = 0; difficulty < NQ_N_DIFFICULTIES; difficulty++)
    if (g_str_equal (wanted, nq_difficulty_names[difficulty]))
      nq_advisor_set_puzzle (NQ_PLAY_PAGE (widget)->advisor, difficulty,
                             seed > 0 ? seed : (guint) g_random_int_range (1, MAX_RANDOM_SEED + 1));
  gtk_widget_grab_focus (widget);
}

static void
nauck_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqPlayPage *self = NQ_PLAY_PAGE (widget);
  NqPosition locked = nq_puzzle_of_nauck ();

  nq_workspace_set_size (self->workspace, locked.size);
  replace_board (self, &(NqGameState){ locked, locked, NQ_PLAY_NAUCK });
}

static void
free_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqGameState empty = nq_game_state_new (nq_workspace_get_size (NQ_PLAY_PAGE (widget)->workspace));

  replace_board (NQ_PLAY_PAGE (widget), &empty);
}

static void
show_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  nq_page_hand_over (NQ_PAGE (widget), "win.show-board",
                     &get_state (NQ_PLAY_PAGE (widget))->queens);
}

static void
nq_play_page_fill_content (NqPage *page, NqPageContent *content)
{
  NqPlayPage *self = NQ_PLAY_PAGE (page);
  const NqGameState *state = get_state (self);

  content->export.scene =
      nq_scene_ref (nq_board_view_get_scene (nq_play_board_get_view (self->board)));
  content->export.title = state->mode != NQ_PLAY_FREE ? nq_describe_mode (state) : NULL;
  content->export.difficulty = state->difficulty;
  content->export.from = state->mode == NQ_PLAY_PUZZLE ? state->seed : 1;
  content->export.count = 6;
  content->has_series = nq_difficulty_fits_size (NQ_DIFFICULTY_EASY, state->queens.size);
  content->series = NQ_EXPORT_WORKSHEET;
  content->first = 1;
  content->last = NQ_MAX_PUZZLE_SEED;
}

static void
nq_play_page_iface_init (NqPageInterface *iface)
{
  iface->fill_content = nq_play_page_fill_content;
}

static gboolean
nq_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_PLAY_PAGE (widget)->board));
}

static void
nq_play_page_finalize (GObject *object)
{
  NqPlayPage *self = NQ_PLAY_PAGE (object);

  g_object_unref (self->game_signals);
  g_object_unref (self->advisor);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (nq_play_page_parent_class)->finalize (object);
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_play_page_finalize;
  widget_class->grab_focus = nq_play_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "play.undo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "play.redo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "play.clear", NULL, clear_action);
  gtk_widget_class_install_action (widget_class, "play.hint", NULL, help_action);
  gtk_widget_class_install_action (widget_class, "play.finish", NULL, help_action);
  gtk_widget_class_install_action (widget_class, "play.puzzles", NULL, puzzles_action);
  gtk_widget_class_install_action (widget_class, "play.puzzle", "(su)", puzzle_action);
  gtk_widget_class_install_action (widget_class, "play.nauck", NULL, nauck_action);
  gtk_widget_class_install_action (widget_class, "play.free", NULL, free_action);
  gtk_widget_class_install_action (widget_class, "play.show", NULL, show_action);

  g_type_ensure (NQ_TYPE_PLAY_BOARD);
  g_type_ensure (NQ_TYPE_PUZZLE_POPOVER);
  g_type_ensure (NQ_TYPE_SPLIT);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/play/nq-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, mode);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, advice);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, progress);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, gallery_link);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, help_buttons);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, puzzle_button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, collection);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, collection_bar);
}

static void
nq_play_page_init (NqPlayPage *self)
{
  static const NqKey keys[] = { { "<Control>z", "play.undo" },
                                { "<Control><Shift>z|<Control>y", "play.redo" },
                                { "<Control>r", "play.clear" },
                                { "<Control>h", "play.hint" },
                                { "<Control><Shift>h", "play.finish" },
                                { "<Control>n", "play.puzzles" },
                                { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);
  g_signal_connect_object (self->board, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);

  self->advisor = nq_advisor_new ();
  g_signal_connect_object (self->advisor, "changed", G_CALLBACK (on_advice_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new (NQ_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "solved", G_CALLBACK (on_solved), self);
}

NqPage *
nq_play_page_new (NqWorkspace *workspace)
{
  NqPlayPage *self = g_object_new (NQ_TYPE_PLAY_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "notify::size", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  nq_workspace_connect (workspace, "catalog", "notify::progress", G_CALLBACK (update), self);
  g_signal_connect_object (nq_workspace_get_store (workspace), "collection-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_workspace_get_settings (workspace), "changed",
                           G_CALLBACK (update_level), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update_level), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_level), NULL);
  on_size_changed (self);
  return NQ_PAGE (self);
}
