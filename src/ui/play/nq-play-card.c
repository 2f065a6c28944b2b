#include "ui/play/nq-play-card.h"

#include "config.h"
#include "model/nq-follow.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-widget.h"

/* Most searches are over before this, and need no word. */
#define PATIENCE_MS 250

enum
{
  CAPTION,
  TITLE,
  TEXT,
  N_PHRASES
};

struct _NqPlayCard
{
  AdwBin parent_instance;

  GtkWidget *box;
  GtkLabel *caption;
  GtkLabel *timer;
  GtkLabel *title;
  GtkSpinner *spinner;
  GtkButton *button;
  GtkLabel *result;
  GtkLabel *text;
  GtkButton *link;
  GtkLabel *link_text;
  GtkLabel *note;
  GtkWidget *solution_row;
  GtkLabel *solution_name;
  GtkProgressBar *progress;

  NqWorkspace *workspace;
  NqAdvisor *advisor;
  NqPuzzlePicker *picker;
  const char *style;
  gboolean is_waiting;
  guint patience_id;
  char *to_speak[N_PHRASES];
  char *last_spoken[N_PHRASES];
  guint speech_id;
};

G_DEFINE_FINAL_TYPE (NqPlayCard, nq_play_card, ADW_TYPE_BIN)

/* One move notifies several properties. Only what has changed once they are all in is spoken. */
static gboolean
speak (gpointer data)
{
  NqPlayCard *self = data;
  g_autoptr (GString) news = g_string_new (NULL);

  for (int i = 0; i < N_PHRASES; i++)
    {
      if (*self->to_speak[i] != '\0' && g_strcmp0 (self->to_speak[i], self->last_spoken[i]) != 0)
        g_string_append_printf (news, "%s\n", self->to_speak[i]);
      g_free (self->last_spoken[i]);
      self->last_spoken[i] = g_strdup (self->to_speak[i]);
    }
  if (news->len > 0)
    nq_compat_announce (GTK_WIDGET (self), g_strchomp (news->str));
  self->speech_id = 0;
  return G_SOURCE_REMOVE;
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_phrase (NqPlayCard *self, int i, GtkLabel *label, NqPhrase phrase)
{
  g_free (self->to_speak[i]);
  self->to_speak[i] = g_strjoin (" ", phrase.shown, phrase.spoken, NULL);
  show_text (label, phrase.shown);
  nq_widget_set_accessible_name (GTK_WIDGET (label), self->to_speak[i]);
  if (self->speech_id == 0)
    self->speech_id = g_idle_add (speak, self);
}

static void
show_button (GtkButton *button, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (button), action != NULL);
  if (action != NULL)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
set_style (NqPlayCard *self, const char *style)
{
  if (g_strcmp0 (self->style, style) == 0)
    return;

  if (self->style != NULL)
    gtk_widget_remove_css_class (self->box, self->style);
  if (style != NULL)
    gtk_widget_add_css_class (self->box, style);
  self->style = style;
}

static void
update_timer (NqPlayCard *self)
{
  const NqGameState *state = nq_game_get_state (nq_workspace_get_game (self->workspace));
  g_autofree char *time = nq_describe_time (state->seconds);

  gtk_label_set_text (self->timer, time);
  gtk_widget_set_visible (
      GTK_WIDGET (self->timer),
      state->mode != NQ_PLAY_FREE && !nq_game_state_is_solved (state)
          && g_settings_get_boolean (nq_workspace_get_settings (self->workspace), "show-timer"));
}

static void
update_status (NqPlayCard *self)
{
  g_auto (NqPlayStatus) status =
      nq_play_status_new (self->workspace, self->advisor, self->picker, self->is_waiting);
  gboolean is_link = status.text_action != NULL;

  set_style (self, status.style);
  show_phrase (self, CAPTION, self->caption, status.caption);
  show_phrase (self, TITLE, self->title, status.title);
  show_phrase (self, TEXT, is_link ? self->link_text : self->text, status.text);
  if (is_link)
    {
      show_text (self->text, NULL);
      nq_widget_set_accessible_name (GTK_WIDGET (self->link), status.text.shown);
    }
  show_button (self->link, status.text_action);
  show_button (self->button, status.button_action);
  if (status.button != NULL)
    gtk_button_set_label (self->button, status.button);
  nq_widget_set_css_class (GTK_WIDGET (self->button), "suggested-action", !self->is_waiting);
  show_text (self->result, status.result);
  show_text (self->note, status.note);
  show_text (self->solution_name, status.solution_name);
  gtk_widget_set_visible (self->solution_row, status.is_solved);
  gtk_spinner_set_spinning (self->spinner, self->is_waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), self->is_waiting);
  update_timer (self);
}

static gboolean
on_patience_over (gpointer data)
{
  NqPlayCard *self = data;

  self->patience_id = 0;
  self->is_waiting = TRUE;
  update_status (self);
  return G_SOURCE_REMOVE;
}

static void
on_searching_changed (NqPlayCard *self)
{
  g_clear_handle_id (&self->patience_id, g_source_remove);
  if (nq_advisor_is_searching (self->advisor) || nq_puzzle_picker_is_searching (self->picker))
    self->patience_id = g_timeout_add (PATIENCE_MS, on_patience_over, self);
  else if (self->is_waiting)
    {
      self->is_waiting = FALSE;
      update_status (self);
    }
}

static void
connect_to (NqPlayCard *self, gpointer model, const char *signal, void (*handler) (NqPlayCard *))
{
  g_signal_connect_object (model, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

void
nq_play_card_set_models (NqPlayCard *self, NqWorkspace *workspace, NqAdvisor *advisor,
                         NqPuzzlePicker *picker)
{
  GSettings *settings = nq_workspace_get_settings (workspace);

  self->workspace = g_object_ref (workspace);
  self->advisor = g_object_ref (advisor);
  self->picker = g_object_ref (picker);

  g_object_bind_property (advisor, "mapping", self->progress, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (advisor, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  nq_follow (workspace, "game", "notify::state", G_CALLBACK (update_status), self);
  nq_follow (workspace, "game", "notify::seconds", G_CALLBACK (update_timer), self);
  nq_follow (workspace, "catalog", "notify::progress", G_CALLBACK (update_status), self);
  connect_to (self, workspace, "notify::game", update_status);
  connect_to (self, workspace, "notify::coordinates", update_status);
  connect_to (self, nq_workspace_get_store (workspace), "notify::latest-find", update_status);
  connect_to (self, advisor, "notify::n-solutions", update_status);
  connect_to (self, advisor, "notify::withholds-count", update_status);
  connect_to (self, advisor, "notify::heat-map", update_status);
  connect_to (self, advisor, "notify::hint", update_status);
  connect_to (self, advisor, "notify::searching", on_searching_changed);
  connect_to (self, picker, "notify::searching", on_searching_changed);
  connect_to (self, picker, "notify::used-up", update_status);
  connect_to (self, settings, "changed::show-help", update_status);
  connect_to (self, settings, "changed::heat-map", update_status);
  connect_to (self, settings, "changed::show-timer", update_timer);
  update_status (self);
}

static void
nq_play_card_dispose (GObject *object)
{
  NqPlayCard *self = NQ_PLAY_CARD (object);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_handle_id (&self->speech_id, g_source_remove);
  g_clear_object (&self->workspace);
  g_clear_object (&self->advisor);
  g_clear_object (&self->picker);
  for (int i = 0; i < N_PHRASES; i++)
    {
      g_clear_pointer (&self->to_speak[i], g_free);
      g_clear_pointer (&self->last_spoken[i], g_free);
    }

  G_OBJECT_CLASS (nq_play_card_parent_class)->dispose (object);
}

static void
nq_play_card_class_init (NqPlayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_play_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/play/nq-play-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, box);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, caption);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, timer);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, title);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, result);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, text);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, link);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, link_text);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, note);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, solution_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, solution_name);
  gtk_widget_class_bind_template_child (widget_class, NqPlayCard, progress);
}

static void
nq_play_card_init (NqPlayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
