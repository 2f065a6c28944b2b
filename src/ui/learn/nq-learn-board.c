#include "ui/learn/nq-learn-board.h"

#include "core/text/nq-captions.h"
#include "render/nq-step-scene.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-board-view.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

/* The room for the name of an axis, in ems. */
#define AXIS_NAME_ROOM 1.15

struct _NqLearnBoard
{
  GtkWidget parent_instance;

  NqBoardView *view;
  NqLesson *lesson;
  NqQuiz *quiz; /* the lesson's */
};

G_DEFINE_FINAL_TYPE (NqLearnBoard, nq_learn_board, GTK_TYPE_WIDGET)

static void
update_scene (NqLearnBoard *self)
{
  const NqStepper *stepper = nq_lesson_get_stepper (self->lesson);
  gboolean is_asking = nq_quiz_is_asking (self->quiz);
  g_autoptr (NqScene) scene = NULL;

  if (is_asking)
    scene = nq_scene_new_for_question (stepper, nq_quiz_get_guess (self->quiz));
  else
    scene = nq_scene_new_for_step (stepper);

  nq_board_view_set_scene (self->view, scene, nq_lesson_get_coordinates (self->lesson));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_asking ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_cursor_moved (NqLearnBoard *self)
{
  if (!nq_quiz_is_asking (self->quiz))
    return;

  g_autofree char *square = nq_caption_square (nq_quiz_get_cursor (self->quiz),
                                               nq_lesson_get_stepper (self->lesson)->size,
                                               nq_lesson_get_coordinates (self->lesson));

  nq_compat_announce (GTK_WIDGET (self), square);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_learn_board_set_lesson (NqLearnBoard *self, NqLesson *lesson)
{
  GCallback update = G_CALLBACK (update_scene);

  g_return_if_fail (NQ_IS_LEARN_BOARD (self) && self->lesson == NULL);

  self->lesson = g_object_ref (lesson);
  self->quiz = nq_lesson_get_quiz (lesson);
  g_signal_connect_object (nq_lesson_get_playback (lesson), "notify::stepper", update, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "notify::coordinates", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->quiz, "notify::active", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->quiz, "notify::guess", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->quiz, "notify::cursor", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (self->quiz, "active", self, "focusable", G_BINDING_SYNC_CREATE);
  update_scene (self);
}

NqScene *
nq_learn_board_get_scene (NqLearnBoard *self)
{
  return nq_board_view_get_scene (self->view);
}

static int
get_margin (NqLearnBoard *self)
{
  return (int) (AXIS_NAME_ROOM * nq_widget_get_text_size (GTK_WIDGET (self)));
}

/* In this widget's own coordinates. */
static NqBoardFrame
get_frame (NqLearnBoard *self)
{
  NqBoardFrame frame = nq_board_view_get_frame (self->view);

  frame.x += get_margin (self);
  return frame;
}

static void
on_released (NqLearnBoard *self, int n_presses, double x, double y)
{
  NqBoardFrame frame = get_frame (self);
  NqSquare square = nq_board_frame_get_square (&frame, x, y);

  if (n_presses == 1 && nq_square_is_on_board (square, nq_lesson_get_stepper (self->lesson)->size))
    nq_quiz_guess (self->quiz, &square);
}

/* Turned to the side, Latin letters lie down while Chinese characters stay upright. */
static void
paint_axis_name (NqLearnBoard *self, cairo_t *cr, const char *name, double x, double y,
                 gboolean is_turned)
{
  g_autoptr (PangoLayout) layout = nq_text_layout_new (cr);
  double em = nq_widget_get_text_size (GTK_WIDGET (self));

  cairo_save (cr);
  cairo_translate (cr, x, y);
  if (is_turned)
    {
      cairo_rotate (cr, G_PI_2);
      pango_context_set_base_gravity (pango_layout_get_context (layout), PANGO_GRAVITY_EAST);
      pango_cairo_update_layout (cr, layout);
    }
  nq_show_line (cr, layout, name, (NqBox){ -5 * em, -em, 10 * em, 2 * em },
                (NqTextStyle){ nq_widget_is_presenting (GTK_WIDGET (self)) ? em : 0.85 * em, FALSE,
                               PANGO_ALIGN_CENTER });
  cairo_restore (cr);
}

static void
paint_cursor (NqLearnBoard *self, cairo_t *cr, const NqBoardFrame *frame)
{
  NqBox box = nq_board_frame_get_box (frame, nq_quiz_get_cursor (self->quiz));
  double width = MAX (0.06 * box.width, 2);

  nq_shape_rounded_box (
      cr, (NqBox){ box.x + width / 2, box.y + width / 2, box.width - width, box.height - width },
      0.1 * box.width);
  nq_set_color (cr, nq_widget_get_palette (GTK_WIDGET (self))->accent, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
nq_learn_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqLearnBoard *self = NQ_LEARN_BOARD (widget);
  const NqPalette *palette = nq_widget_get_palette (widget);
  const NqStepper *stepper = nq_lesson_get_stepper (self->lesson);
  NqBoardFrame frame = get_frame (self);
  double side = frame.cell * stepper->size, offset = frame.gutter + 0.4 * get_margin (self);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->view), snapshot);

  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  nq_set_color (cr, palette->ink, palette->faint);
  /* Translators: the names of the board's axes. Say which way they run if that may be in doubt. */
  paint_axis_name (self, cr, C_ ("axis", "row"), frame.x - offset, frame.y + side / 2, TRUE);
  paint_axis_name (self, cr, C_ ("axis", "column"), frame.x + side / 2, frame.y + side + offset,
                   FALSE);
  if (nq_quiz_is_asking (self->quiz) && stepper->depth < stepper->size)
    paint_cursor (self, cr, &frame);
  cairo_destroy (cr);
}

/* The squares take whatever room there is, so only the labels ask for any. */
static void
nq_learn_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 2 * get_margin (NQ_LEARN_BOARD (widget));
}

static void
nq_learn_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqLearnBoard *self = NQ_LEARN_BOARD (widget);
  int margin = get_margin (self);

  nq_widget_place (GTK_WIDGET (self->view),
                   (GtkAllocation){ margin, 0, width - margin, height - margin });
}

static void
nq_learn_board_dispose (GObject *object)
{
  nq_widget_unparent_children (GTK_WIDGET (object));
  g_clear_object (&NQ_LEARN_BOARD (object)->lesson);

  G_OBJECT_CLASS (nq_learn_board_parent_class)->dispose (object);
}

static void
nq_learn_board_class_init (NqLearnBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_learn_board_dispose;
  widget_class->measure = nq_learn_board_measure;
  widget_class->snapshot = nq_learn_board_snapshot;
  widget_class->size_allocate = nq_learn_board_size_allocate;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "learn.guess-square", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_learn_board_init (NqLearnBoard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->view =
      g_object_new (NQ_TYPE_BOARD_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
