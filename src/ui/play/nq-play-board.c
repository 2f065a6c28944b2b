#include "ui/play/nq-play-board.h"

#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"
#include "ui/play/nq-play-square.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>
#include <math.h>

struct _NqPlayBoard
{
  GtkWidget parent_instance;

  NqBoardView *view;
  NqGame *game;
  int size;
  NqPlaySquare *squares[NQ_MAX_SIZE][NQ_MAX_SIZE]; /* by column, then row */
  NqSquare cursor;
  NqSquare pressed;
  gboolean is_dragging;
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (NqPlayBoard, nq_play_board, GTK_TYPE_WIDGET)

static GtkWidget *
get_square (NqPlayBoard *self, NqSquare square)
{
  return GTK_WIDGET (self->squares[square.column][square.row]);
}

static gboolean
has_focus (NqPlayBoard *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

void
nq_play_board_set_cursor (NqPlayBoard *self, NqSquare square)
{
  self->cursor =
      (NqSquare){ CLAMP (square.column, 0, self->size - 1), CLAMP (square.row, 0, self->size - 1) };
  if (has_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
toggle (NqPlayBoard *self, NqSquare square)
{
  nq_play_board_set_cursor (self, square);
  if (!nq_game_toggle (self->game, square))
    g_signal_emit (self, refused_signal, 0);
}

static void
on_square_activated (NqPlayBoard *self, NqPlaySquare *square)
{
  toggle (self, nq_play_square_get_place (square));
}

static void
remove_squares (NqPlayBoard *self)
{
  for (int i = 0; i < self->size * self->size; i++)
    gtk_widget_unparent (get_square (self, (NqSquare){ i % self->size, i / self->size }));
}

static void
resize (NqPlayBoard *self, int size)
{
  gboolean had_focus = has_focus (self);

  remove_squares (self);
  self->size = size;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      {
        NqPlaySquare *square = self->squares[column][row] =
            nq_play_square_new ((NqSquare){ column, row });

        g_signal_connect_object (square, "activate", G_CALLBACK (on_square_activated), self,
                                 G_CONNECT_SWAPPED);
        gtk_widget_set_parent (GTK_WIDGET (square), GTK_WIDGET (self));
      }

  self->cursor = (NqSquare){ 0, 0 };
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
describe_queen (GString *name, NqQueenFlags flags)
{
  g_string_append_printf (name, ", %s", flags & NQ_QUEEN_LOCKED ? _ ("locked queen") : _ ("queen"));
  if (flags & NQ_QUEEN_IN_CONFLICT)
    g_string_append_printf (name, ", %s", _ ("in conflict"));
}

static void
describe_sign (GString *name, NqSign sign)
{
  g_string_append (name, ", ");
  if (sign.kind == NQ_SIGN_COUNT)
    g_string_append_printf (name, ngettext ("%s solution", "%s solutions", sign.count),
                            NQ_GROUPED (sign.count));
  else if (sign.kind == NQ_SIGN_SHADED)
    g_string_append (name, _ ("attacked"));
  else
    g_string_append (name, sign.kind == NQ_SIGN_HINT ? _ ("hint: place a queen here")
                                                     : _ ("hint: take her back"));
}

static void
name_squares (NqPlayBoard *self, const NqScene *scene, NqCoordinates coordinates)
{
  const NqPosition *queens = &nq_game_get_state (self->game)->queens;
  GString *names[NQ_MAX_SIZE][NQ_MAX_SIZE] = { { NULL } };

  for (int i = 0; i < self->size * self->size; i++)
    {
      NqSquare square = { i / self->size, i % self->size };
      g_autofree char *place = nq_caption_square (square, self->size, coordinates);
      GString *name = names[square.column][square.row] = g_string_new (place);

      if (!nq_position_has (queens, square))
        g_string_append_printf (name, ", %s", _ ("empty"));
    }

  for (guint i = 0; i < scene->queens->len; i++)
    {
      NqSquare square = g_array_index (scene->queens, NqSquare, i);

      describe_queen (names[square.column][square.row], scene->flags->data[i]);
    }
  for (guint i = 0; i < scene->signs->len; i++)
    {
      NqSign sign = g_array_index (scene->signs, NqSign, i);

      describe_sign (names[sign.square.column][sign.square.row], sign);
    }

  for (int i = 0; i < self->size * self->size; i++)
    {
      g_autoptr (GString) name = names[i / self->size][i % self->size];

      nq_play_square_set_name (self->squares[i / self->size][i % self->size], name->str);
    }
}

void
nq_play_board_show (NqPlayBoard *self, NqGame *game, NqScene *scene, NqCoordinates coordinates)
{
  g_return_if_fail (NQ_IS_PLAY_BOARD (self) && scene->size <= NQ_MAX_SIZE);

  g_set_object (&self->game, game);
  nq_board_view_set_scene (self->view, scene, coordinates);
  if (scene->size != self->size)
    resize (self, scene->size);
  name_squares (self, scene, coordinates);
}

NqBoardView *
nq_play_board_get_view (NqPlayBoard *self)
{
  return self->view;
}

static NqSquare
find_square (NqPlayBoard *self, double x, double y)
{
  NqBoardFrame frame = nq_board_view_get_frame (self->view);

  return nq_board_frame_get_square (&frame, x, y);
}

static void
on_drag_begin (NqPlayBoard *self, double x, double y, GtkGesture *gesture)
{
  self->pressed = find_square (self, x, y);
  if (!nq_square_is_on_board (self->pressed, self->size))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  self->cursor = self->pressed;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
pressed_movable_queen (NqPlayBoard *self)
{
  const NqGameState *state = nq_game_get_state (self->game);

  return nq_square_is_on_board (self->pressed, self->size)
         && nq_position_has (&state->queens, self->pressed)
         && !nq_position_has (&state->locked, self->pressed);
}

static void
on_drag_update (NqPlayBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (!pressed_movable_queen (self)
      || !(self->is_dragging
           || gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)))
    return;

  self->is_dragging = TRUE;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  nq_board_view_drag (self->view, self->pressed, x + dx, y + dy);
}

static void
stop_dragging (NqPlayBoard *self)
{
  self->is_dragging = FALSE;
  self->pressed = (NqSquare){ -1, -1 };
  nq_board_view_drop (self->view);
}

/* A queen that is dropped where she cannot go returns to her square. */
static void
on_drag_end (NqPlayBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  NqSquare from = self->pressed;
  gboolean was_dragging = self->is_dragging;
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  stop_dragging (self);

  NqSquare to = find_square (self, x + dx, y + dy);

  if (!nq_square_is_on_board (from, self->size) || !nq_square_is_on_board (to, self->size))
    return;

  if (was_dragging)
    {
      if (nq_game_move (self->game, from, to))
        nq_play_board_set_cursor (self, to);
    }
  else if (nq_square_equal (from, to)
           || nq_position_has (&nq_game_get_state (self->game)->locked, from))
    toggle (self, from);
}

/* The board is a picture, so the arrows do not mirror in a right-to-left locale. */
static gboolean
on_key_pressed (NqPlayBoard *self, guint key, guint code, GdkModifierType modifiers)
{
  NqSquare from = self->cursor, to = from;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      to.column--;
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      to.column++;
      break;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      to.row--;
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      to.row++;
      break;
    case GDK_KEY_Home:
      to.column = 0;
      break;
    case GDK_KEY_End:
      to.column = self->size - 1;
      break;
    case GDK_KEY_Page_Up:
      to.row = 0;
      break;
    case GDK_KEY_Page_Down:
      to.row = self->size - 1;
      break;
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      toggle (self, from);
      break;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
      if (nq_position_has (&nq_game_get_state (self->game)->queens, from))
        toggle (self, from);
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  /* Shift carries the queen along, as dragging does. */
  if ((modifiers & GDK_SHIFT_MASK) && nq_square_is_on_board (to, self->size))
    nq_game_move (self->game, from, to);
  nq_play_board_set_cursor (self, to);
  return GDK_EVENT_STOP;
}

static gboolean
nq_play_board_grab_focus (GtkWidget *widget)
{
  NqPlayBoard *self = NQ_PLAY_BOARD (widget);

  return self->size > 0 && gtk_widget_grab_focus (get_square (self, self->cursor));
}

/* To Tab the board is one stop. */
static gboolean
nq_play_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !has_focus (NQ_PLAY_BOARD (widget)) && nq_play_board_grab_focus (widget);
}

/* A screen reader may put the focus on any square. */
static void
nq_play_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  if (NQ_IS_PLAY_SQUARE (child))
    NQ_PLAY_BOARD (widget)->cursor = nq_play_square_get_place (NQ_PLAY_SQUARE (child));

  GTK_WIDGET_CLASS (nq_play_board_parent_class)->set_focus_child (widget, child);
}

static void
nq_play_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqPlayBoard *self = NQ_PLAY_BOARD (widget);

  nq_widget_place (GTK_WIDGET (self->view), (GtkAllocation){ 0, 0, width, height });
  if (self->size == 0)
    return;

  NqBoardFrame frame = nq_board_view_get_frame (self->view);

  for (int i = 0; i < self->size * self->size; i++)
    {
      NqSquare square = { i % self->size, i / self->size };
      NqBox box = nq_board_frame_get_box (&frame, square);

      nq_widget_place (get_square (self, square),
                       (GtkAllocation){ (int) round (box.x), (int) round (box.y),
                                        (int) round (box.width), (int) round (box.height) });
    }
}

static void
nq_play_board_dispose (GObject *object)
{
  nq_widget_unparent_children (GTK_WIDGET (object));
  g_clear_object (&NQ_PLAY_BOARD (object)->game);

  G_OBJECT_CLASS (nq_play_board_parent_class)->dispose (object);
}

static void
nq_play_board_class_init (NqPlayBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_play_board_dispose;
  widget_class->size_allocate = nq_play_board_size_allocate;
  widget_class->grab_focus = nq_play_board_grab_focus;
  widget_class->focus = nq_play_board_focus;
  widget_class->set_focus_child = nq_play_board_set_focus_child;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  refused_signal = g_signal_new ("refused", NQ_TYPE_PLAY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nq_play_board_init (NqPlayBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view =
      g_object_new (NQ_TYPE_BOARD_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop_dragging), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
