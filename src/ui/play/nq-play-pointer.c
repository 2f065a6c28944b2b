#include "ui/play/nq-play-pointer.h"

#include <math.h>

typedef enum
{
  IDLE,
  PRESSED, /* a click, unless it moves or lasts */
  DRAGGING,
  CROSSING,
} Phase;

typedef struct
{
  NqPlayBoard *board;
  Phase phase;
  NqSquare pressed;
  graphene_point_t start;
  graphene_point_t last;
  gboolean adds_crosses; /* or rubs them out */
  NqGameState stroke;    /* as the stroke left the game, if it has changed it */
} Pointer;

static const NqGameState *
get_state (Pointer *self)
{
  return nq_game_get_state (nq_play_board_get_game (self->board));
}

static gboolean
is_on_board (Pointer *self, NqSquare square)
{
  return nq_square_is_on_board (square, get_state (self)->queens.size);
}

static NqSquare
find_square (Pointer *self, graphene_point_t point)
{
  NqBoardFrame frame = nq_board_view_get_frame (nq_play_board_get_view (self->board));

  return nq_board_frame_get_square (&frame, point.x, point.y);
}

/* A key may have made a move in the middle of a stroke, and that stays a move of its own. */
static void
cross (Pointer *self, NqSquare square)
{
  const NqGameState *state = get_state (self);
  gboolean joins_last = nq_position_equal (&state->crossed, &self->stroke.crossed)
                        && nq_position_equal (&state->queens, &self->stroke.queens);

  if (is_on_board (self, square)
      && nq_game_set_crossed (nq_play_board_get_game (self->board), square, self->adds_crosses,
                              joins_last))
    self->stroke = *get_state (self);
}

static void
begin_stroke (Pointer *self)
{
  self->phase = CROSSING;
  self->adds_crosses = !nq_position_has (&get_state (self)->crossed, self->pressed);
  self->stroke = (NqGameState){ 0 };
  self->last = self->start;
  cross (self, self->pressed);
}

/* A quick stroke skips squares between two events. Steps of a whole square take those in, but not
 * the ones whose corners a diagonal stroke only grazes. */
static void
extend_stroke (Pointer *self, graphene_point_t point)
{
  NqSquare from = find_square (self, self->last), to = find_square (self, point);
  NqBoardFrame frame = nq_board_view_get_frame (nq_play_board_get_view (self->board));
  NqBox box = nq_board_frame_get_box (&frame, to);
  int n_steps = MAX (ABS (to.column - from.column), ABS (to.row - from.row));

  if (fabs (point.x - box.x - box.width / 2) + fabs (point.y - box.y - box.height / 2)
      > 0.6 * frame.cell)
    return;

  for (int i = 1; i <= n_steps; i++)
    cross (self, (NqSquare){
                     from.column + (int) lround ((double) i * (to.column - from.column) / n_steps),
                     from.row + (int) lround ((double) i * (to.row - from.row) / n_steps) });
  self->last = point;
}

static void
on_drag_begin (Pointer *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  self->start = GRAPHENE_POINT_INIT ((float) x, (float) y);
  self->pressed = find_square (self, self->start);
  if (!is_on_board (self, self->pressed)
      || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  nq_play_board_set_cursor (self->board, self->pressed);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  self->phase = PRESSED;
  if (button == GDK_BUTTON_SECONDARY)
    begin_stroke (self);
}

static gboolean
is_pressing_empty_square (Pointer *self)
{
  return self->phase == PRESSED && is_on_board (self, self->pressed)
         && !nq_position_has (&get_state (self)->queens, self->pressed);
}

static void
on_long_press (Pointer *self)
{
  if (is_pressing_empty_square (self))
    begin_stroke (self);
}

static void
on_drag_update (Pointer *self, double dx, double dy)
{
  graphene_point_t point = { self->start.x + (float) dx, self->start.y + (float) dy };
  gboolean has_moved =
      gtk_drag_check_threshold (GTK_WIDGET (self->board), 0, 0, (int) dx, (int) dy);

  if (!is_on_board (self, self->pressed))
    return;

  if (is_pressing_empty_square (self))
    {
      if (has_moved && !nq_square_equal (find_square (self, point), self->pressed))
        begin_stroke (self);
    }
  else if (self->phase == PRESSED && has_moved
           && !nq_position_has (&get_state (self)->locked, self->pressed))
    self->phase = DRAGGING;

  if (self->phase == CROSSING)
    extend_stroke (self, point);
  else if (self->phase == DRAGGING)
    nq_board_view_drag (nq_play_board_get_view (self->board), self->pressed, point.x, point.y);
}

static void
stop (Pointer *self)
{
  self->phase = IDLE;
  nq_board_view_drop (nq_play_board_get_view (self->board));
}

/* A queen that is dropped on another returns to her square. */
static void
on_drag_end (Pointer *self, double dx, double dy)
{
  NqSquare from = self->pressed;
  NqSquare to = find_square (
      self, GRAPHENE_POINT_INIT (self->start.x + (float) dx, self->start.y + (float) dy));
  Phase phase = self->phase;

  stop (self);
  if (!is_on_board (self, from))
    return;

  if (phase == PRESSED)
    nq_play_board_toggle (self->board, from);
  if (phase != DRAGGING || !nq_position_has (&get_state (self)->queens, from))
    return;

  if (!is_on_board (self, to))
    nq_play_board_toggle (self->board, from);
  else if (nq_game_move (nq_play_board_get_game (self->board), from, to))
    nq_play_board_set_cursor (self->board, to);
}

void
nq_play_pointer_attach (NqPlayBoard *board)
{
  Pointer *self = g_memdup2 (&(Pointer){ board }, sizeof (Pointer));
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();

  g_object_set_data_full (G_OBJECT (board), "nq-pointer", self, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (long_press));
}
