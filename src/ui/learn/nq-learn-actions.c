#include "ui/learn/nq-learn-actions.h"

#define LESSON_KEY "nq-lesson"

typedef struct
{
  const char *name;
  NqDirection direction;
  NqStep until; /* NQ_STEP_START stands for a single step */
} Move;

typedef struct
{
  GSettings *settings;
  const char *name;
} Panel;

static const Move moves[] = {
  { "step-back", NQ_BACKWARD },
  { "step", NQ_FORWARD },
  { "previous-backtrack", NQ_BACKWARD, NQ_STEP_EXHAUSTED },
  { "next-backtrack", NQ_FORWARD, NQ_STEP_EXHAUSTED },
  { "previous-solution", NQ_BACKWARD, NQ_STEP_SOLVED },
  { "next-solution", NQ_FORWARD, NQ_STEP_SOLVED },
};

/* In Predict, a step shows the answer and asks the next question. */
static void
move_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  NqPlayback *playback = nq_lesson_get_playback (lesson);
  const Move *move = moves;

  while (!g_str_equal (move->name, g_action_get_name (G_ACTION (action))))
    move++;

  if (move->until != NQ_STEP_START)
    nq_playback_step_to (playback, move->direction, move->until);
  else if (nq_quiz_is_active (nq_lesson_get_quiz (lesson)))
    nq_playback_step_by_stack (playback, move->direction);
  else
    nq_playback_step (playback, move->direction);
}

static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  nq_playback_restart (nq_lesson_get_playback (lesson));
}

static void
end_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  nq_playback_go_to_end (nq_lesson_get_playback (lesson));
}

static void
play_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  NqPlayback *playback = nq_lesson_get_playback (lesson);

  nq_lesson_set_shows_chart (lesson, FALSE);
  nq_playback_set_playing (playback, !nq_playback_is_playing (playback));
}

/* Back to the plain search, from the chart or from Predict. */
static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  nq_lesson_set_shows_chart (lesson, FALSE);
  nq_quiz_set_active (nq_lesson_get_quiz (lesson), FALSE);
}

static void
go_to_step_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  leave_action (action, NULL, lesson);
  nq_playback_go_to_step (nq_lesson_get_playback (lesson), g_variant_get_uint64 (parameter));
}

static void
move_cursor_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  nq_quiz_move_cursor (nq_lesson_get_quiz (lesson), g_variant_get_int32 (parameter));
}

static void
guess_square_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  NqSquare square = nq_quiz_get_cursor (nq_lesson_get_quiz (lesson));

  nq_quiz_guess (nq_lesson_get_quiz (lesson), &square);
}

static void
guess_backtrack_action (GSimpleAction *action, GVariant *parameter, gpointer lesson)
{
  nq_quiz_guess (nq_lesson_get_quiz (lesson), NULL);
}

static void
enable (GActionMap *map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                               is_enabled);
}

static void
update_enabled (GActionMap *map)
{
  NqLesson *lesson = g_object_get_data (G_OBJECT (map), LESSON_KEY);
  const NqStepper *stepper = nq_lesson_get_stepper (lesson);
  gboolean is_shown = !nq_lesson_get_shows_chart (lesson);
  gboolean is_asking = is_shown && nq_quiz_is_asking (nq_lesson_get_quiz (lesson));

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    enable (map, moves[i].name, is_shown && nq_stepper_can_step (stepper, moves[i].direction));
  enable (map, "restart", is_shown && nq_stepper_can_step (stepper, NQ_BACKWARD));
  enable (map, "end", is_shown && nq_stepper_can_step (stepper, NQ_FORWARD));
  enable (map, "leave", !is_shown || nq_quiz_is_active (nq_lesson_get_quiz (lesson)));
  enable (map, "move-cursor", is_asking);
  enable (map, "guess-square", is_asking);
  enable (map, "guess-backtrack", is_asking);
}

static void
take_action (GActionMap *map, gpointer action)
{
  g_action_map_add_action (map, action);
  g_object_unref (action);
}

void
nq_learn_add_actions (GActionMap *map, NqLesson *lesson)
{
  static const GActionEntry entries[] = {
    { "restart", restart_action },
    { "end", end_action },
    { "play", play_action },
    { "leave", leave_action },
    { "go-to-step", go_to_step_action, "t" },
    { "move-cursor", move_cursor_action, "i" },
    { "guess-square", guess_square_action },
    { "guess-backtrack", guess_backtrack_action },
  };
  static const char *const keys[] = { "learn-listing", "learn-whole-tree", "learn-stack-steps" };
  GSettings *settings = nq_workspace_get_settings (nq_lesson_get_workspace (lesson));
  GCallback update = G_CALLBACK (update_enabled);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), lesson);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ moves[i].name, move_action }, 1, lesson);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    take_action (map, g_settings_create_action (settings, keys[i]));
  take_action (map, g_property_action_new ("predict", nq_lesson_get_quiz (lesson), "active"));
  take_action (map, g_property_action_new ("chart", lesson, "shows-chart"));

  g_object_set_data_full (G_OBJECT (map), LESSON_KEY, g_object_ref (lesson), g_object_unref);
  g_signal_connect_object (nq_lesson_get_playback (lesson), "notify::stepper", update, map,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_lesson_get_quiz (lesson), "notify::active", update, map,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "notify::shows-chart", update, map, G_CONNECT_SWAPPED);
  update_enabled (map);
}

static gboolean
names_to_visible (GValue *visible, GVariant *names, gpointer data)
{
  const Panel *panel = data;
  g_autofree const char **shown = g_variant_get_strv (names, NULL);

  g_value_set_boolean (visible, g_strv_contains (shown, panel->name));
  return TRUE;
}

static GVariant *
visible_to_names (const GValue *visible, const GVariantType *type, gpointer data)
{
  const Panel *panel = data;
  g_auto (GStrv) shown = g_settings_get_strv (panel->settings, "learn-panels");
  GVariantBuilder names;

  g_variant_builder_init (&names, type);
  for (char **name = shown; *name != NULL; name++)
    if (!g_str_equal (*name, panel->name))
      g_variant_builder_add (&names, "s", *name);
  if (g_value_get_boolean (visible))
    g_variant_builder_add (&names, "s", panel->name);
  return g_variant_builder_end (&names);
}

void
nq_learn_bind_panel (GSettings *settings, const char *name, gpointer panel)
{
  g_settings_bind_with_mapping (settings, "learn-panels", panel, "visible",
                                G_SETTINGS_BIND_NO_SENSITIVITY, names_to_visible, visible_to_names,
                                g_memdup2 (&(Panel){ settings, name }, sizeof (Panel)), g_free);
}

void
nq_learn_add_panel_action (GActionMap *map, GSettings *settings, const char *name, gpointer panel)
{
  g_autofree char *action = g_strconcat ("show-", name, NULL);

  nq_learn_bind_panel (settings, name, panel);
  take_action (map, g_property_action_new (action, panel, "visible"));
}
