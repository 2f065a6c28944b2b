#include "ui/learn/nq-learn-page.h"

#include "config.h"
#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"
#include "render/nq-step-scene.h"
#include "ui/learn/nq-diagram.h"
#include "ui/learn/nq-timeline.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-board-view.h"
#include "ui/widgets/nq-split.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

#define STEP_MOTION_MS 300
#define DEFAULT_SLIDES 20

/* Without a timeline, slides can start this many steps either way from the current one. */
#define SLIDE_REACH 1000000

static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 30000, 300000 };

struct _NqLearnPage
{
  AdwBin parent_instance;

  NqBoardView *board;
  GtkWidget *card;
  GtkLabel *sentence;
  NqDiagram *stack;
  GtkBox *code;
  NqDiagram *tree;
  GtkLabel *tests;
  GtkLabel *pushes;
  GtkLabel *pops;
  GtkLabel *solutions;
  NqTimeline *timeline;
  GtkWidget *transport;
  GtkButton *play_button;
  GtkAdjustment *speed;
  GtkLabel *speed_label;

  NqWorkspace *workspace;
  NqPlayback *playback;
};

typedef struct
{
  const char *action;
  NqDirection direction;
  NqStep until; /* NQ_STEP_START stands for a single step */
} Move;

static const Move moves[] = {
  { "learn.step-back", NQ_BACKWARD },
  { "learn.step", NQ_FORWARD },
  { "learn.previous-backtrack", NQ_BACKWARD, NQ_STEP_EXHAUSTED },
  { "learn.next-backtrack", NQ_FORWARD, NQ_STEP_EXHAUSTED },
  { "learn.previous-solution", NQ_BACKWARD, NQ_STEP_SOLVED },
  { "learn.next-solution", NQ_FORWARD, NQ_STEP_SOLVED },
};

static void nq_learn_page_iface_init (NqPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqLearnPage, nq_learn_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NQ_TYPE_PAGE, nq_learn_page_iface_init))

static guint
get_solution_number (NqLearnPage *self)
{
  const NqStepper *stepper = nq_playback_get_stepper (self->playback);

  if (stepper->step != NQ_STEP_SOLVED)
    return 0;
  if (!nq_playback_is_counting (self->playback))
    return stepper->counters.solutions;
  return nq_catalog_get_number (nq_workspace_get_catalog (self->workspace), NQ_LISTING_ALL,
                                (NqSolution){ stepper->size, stepper->stack });
}

static void
update_words (NqLearnPage *self, const NqStepper *stepper, NqCoordinates coordinates)
{
  g_autofree char *sentence = nq_caption_step (stepper, coordinates, get_solution_number (self));
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self->code));

  if (!nq_playback_is_playing (self->playback)
      && !g_str_equal (sentence, gtk_label_get_text (self->sentence)))
    nq_compat_announce (GTK_WIDGET (self), sentence);
  gtk_label_set_text (self->sentence, sentence);
  nq_widget_set_css_class (self->card, "solved", stepper->step == NQ_STEP_SOLVED);

  for (int i = 0; line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    nq_widget_set_css_class (line, "current", i == nq_pseudocode_find_step (stepper));
}

static void
update_counters (NqLearnPage *self, const NqCounters *counters)
{
  GtkLabel *labels[] = { self->tests, self->pushes, self->pops, self->solutions };
  const guint64 values[] = { counters->tests, counters->pushes, counters->pops,
                             counters->solutions };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    gtk_label_set_text (labels[i],
                        nq_playback_is_counting (self->playback) ? "…" : NQ_GROUPED (values[i]));
}

static void
update_controls (NqLearnPage *self, const NqStepper *stepper)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_playing = nq_playback_is_playing (self->playback);
  const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  /* Translators: a verb, as on a music player. */
  const char *verb = is_playing ? _ ("Pause") : C_ ("verb", "Play");

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_action_set_enabled (widget, moves[i].action,
                                   nq_stepper_can_step (stepper, moves[i].direction));
  gtk_widget_action_set_enabled (widget, "learn.restart",
                                 nq_stepper_can_step (stepper, NQ_BACKWARD));
  gtk_widget_action_set_enabled (widget, "learn.end", nq_stepper_can_step (stepper, NQ_FORWARD));

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play_button)) == 0)
    return;

  gtk_button_set_icon_name (self->play_button, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), verb);
  nq_widget_set_accessible_name (GTK_WIDGET (self->play_button), verb);
}

static void
update (NqLearnPage *self)
{
  const NqStepper *stepper = nq_playback_get_stepper (self->playback);
  NqCoordinates coordinates = nq_workspace_get_coordinates (self->workspace);
  g_autoptr (NqScene) scene = nq_scene_new_for_step (stepper);
  guint step_ms = nq_playback_is_playing (self->playback)
                      ? (guint) (1000 / nq_playback_get_speed (self->playback))
                      : STEP_MOTION_MS;

  nq_board_view_set_scene (self->board, scene, coordinates);
  nq_diagram_show (self->stack, stepper, coordinates,
                   step_ms < 30 ? 0 : MIN (step_ms, STEP_MOTION_MS));
  nq_diagram_show (self->tree, stepper, coordinates, 0);
  nq_timeline_show (self->timeline, self->playback, nq_workspace_get_catalog (self->workspace));
  update_words (self, stepper, coordinates);
  update_counters (self, &stepper->counters);
  update_controls (self, stepper);
}

static void
apply_speed (NqLearnPage *self)
{
  guint speed = speeds[(guint) (gtk_adjustment_get_value (self->speed) + 0.5)];
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s step a second", "%s steps a second", speed), NQ_GROUPED (speed));

  gtk_label_set_text (self->speed_label, text);
  g_object_set (self->playback, "speed", (double) speed, NULL);
}

static void
on_size_changed (NqLearnPage *self)
{
  g_clear_object (&self->playback);
  self->playback = nq_playback_new (nq_workspace_get_size (self->workspace));
  g_settings_bind (nq_workspace_get_settings (self->workspace), "pause-on-solutions",
                   self->playback, "pauses", G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  apply_speed (self);
  update (self);
}

void
nq_learn_page_watch (NqLearnPage *self, NqSolution solution)
{
  g_return_if_fail (NQ_IS_LEARN_PAGE (self));

  nq_playback_watch (self->playback, solution);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqPlayback *playback = NQ_LEARN_PAGE (widget)->playback;
  const Move *move = moves;

  while (!g_str_equal (move->action, name))
    move++;

  if (move->until == NQ_STEP_START)
    nq_playback_step (playback, move->direction);
  else
    nq_playback_step_to (playback, move->direction, move->until);
}

static void
jump_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  (g_str_equal (name, "learn.end") ? nq_playback_go_to_end
                                   : nq_playback_restart) (NQ_LEARN_PAGE (widget)->playback);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqPlayback *playback = NQ_LEARN_PAGE (widget)->playback;

  nq_playback_set_playing (playback, !nq_playback_is_playing (playback));
}

static void
speed_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkAdjustment *speed = NQ_LEARN_PAGE (widget)->speed;

  gtk_adjustment_set_value (speed,
                            gtk_adjustment_get_value (speed) + g_variant_get_int32 (parameter));
}

static void
nq_learn_page_fill_content (NqPage *page, NqPageContent *content)
{
  NqLearnPage *self = NQ_LEARN_PAGE (page);

  nq_playback_set_playing (self->playback, FALSE);

  const NqStepper *stepper = nq_playback_get_stepper (self->playback);
  GArray *timeline = nq_playback_get_timeline (self->playback);
  guint64 step = nq_counters_get_steps (&stepper->counters);

  content->export.scene = nq_scene_ref (nq_board_view_get_scene (self->board));
  content->export.title = g_strdup (gtk_label_get_text (self->sentence));
  if (nq_playback_is_counting (self->playback))
    return;

  content->has_series = TRUE;
  content->series = NQ_EXPORT_SLIDES;
  content->first = timeline != NULL ? 0 : step - MIN (step, SLIDE_REACH);
  content->last =
      timeline != NULL ? g_array_index (timeline, guint64, timeline->len - 1) : step + SLIDE_REACH;
  content->export.stepper = *stepper;
  content->export.from = step;
  content->export.count = DEFAULT_SLIDES;
}

static void
nq_learn_page_iface_init (NqPageInterface *iface)
{
  iface->fill_content = nq_learn_page_fill_content;
}

static gboolean
nq_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_LEARN_PAGE (widget)->play_button));
}

static void
nq_learn_page_unmap (GtkWidget *widget)
{
  nq_playback_set_playing (NQ_LEARN_PAGE (widget)->playback, FALSE);

  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->unmap (widget);
}

static void
nq_learn_page_finalize (GObject *object)
{
  g_object_unref (NQ_LEARN_PAGE (object)->playback);
  g_object_unref (NQ_LEARN_PAGE (object)->workspace);

  G_OBJECT_CLASS (nq_learn_page_parent_class)->finalize (object);
}

static void
nq_learn_page_class_init (NqLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_learn_page_finalize;
  widget_class->grab_focus = nq_learn_page_grab_focus;
  widget_class->unmap = nq_learn_page_unmap;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i].action, NULL, move_action);
  gtk_widget_class_install_action (widget_class, "learn.restart", NULL, jump_action);
  gtk_widget_class_install_action (widget_class, "learn.end", NULL, jump_action);
  gtk_widget_class_install_action (widget_class, "learn.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "learn.change-speed", "i", speed_action);

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_DIAGRAM);
  g_type_ensure (NQ_TYPE_SPLIT);
  g_type_ensure (NQ_TYPE_TIMELINE);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/learn/nq-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, card);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tree);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tests);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, pushes);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, pops);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, solutions);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, speed);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, speed_label);
}

static void
add_pseudocode (NqLearnPage *self)
{
  for (int i = 0; i < NQ_PSEUDOCODE_LINES; i++)
    {
      NqCodeLine line = nq_pseudocode_get_line (i);
      g_autofree char *indent = g_strdup_printf ("indent-%d", line.indent);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", line.text, "xalign", 0.0, "wrap",
                                       TRUE, "vexpand", TRUE, NULL);

      gtk_widget_add_css_class (label, indent);
      gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
      gtk_box_append (self->code, label);
    }
}

static void
nq_learn_page_init (NqLearnPage *self)
{
  static const NqKey keys[] = { { "space|p", "learn.play" },
                                { "Left", "learn.step-back" },
                                { "Right", "learn.step" },
                                { "<Shift>Left", "learn.previous-backtrack" },
                                { "<Shift>Right", "learn.next-backtrack" },
                                { "<Control>Left|Page_Up", "learn.previous-solution" },
                                { "<Control>Right|Page_Down", "learn.next-solution" },
                                { "Home|<Control>r", "learn.restart" },
                                { "End", "learn.end" },
                                { "plus|equal|KP_Add", "learn.change-speed", "1" },
                                { "minus|KP_Subtract", "learn.change-speed", "-1" },
                                { NULL } };
  guint n_speeds = G_N_ELEMENTS (speeds);

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);
  gtk_adjustment_set_upper (self->speed, n_speeds - 1);
  gtk_widget_set_direction (self->transport, GTK_TEXT_DIR_LTR);
  add_pseudocode (self);
}

NqPage *
nq_learn_page_new (NqWorkspace *workspace)
{
  NqLearnPage *self = g_object_new (NQ_TYPE_LEARN_PAGE, NULL);
  GSettings *settings = nq_workspace_get_settings (workspace);

  self->workspace = g_object_ref (workspace);
  g_settings_bind (settings, "learn-speed", self->speed, "value", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->speed, "value-changed", G_CALLBACK (apply_speed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::size", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  nq_workspace_connect (workspace, "catalog", "notify::progress", G_CALLBACK (update), self);
  g_signal_connect_object (workspace, "notify::coordinates", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  on_size_changed (self);
  return NQ_PAGE (self);
}
