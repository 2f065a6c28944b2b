#include "ui/learn/nq-tiling.h"

#include <math.h>

#define N_THICKNESSES 100
#define N_BOARD_SHAPES 6

enum
{
  X,
  Y
};

/* Strips lie side by side along an axis, and each is a run of panels along the other. */
typedef struct
{
  int axis;
  const char *strips[3]; /* b, s, c and t for the panels; the board comes first */
} Arrangement;

static const Arrangement arrangements[] = {
  { X, { "b", "s", "ct" } }, { X, { "b", "st", "c" } }, { X, { "bs", "ct", "" } },
  { X, { "bt", "s", "c" } }, { X, { "b", "sct", "" } }, { Y, { "bsc", "t", "" } },
  { Y, { "bs", "c", "t" } }, { Y, { "bs", "ct", "" } }, { Y, { "b", "sc", "t" } },
};

/* How much a panel minds being short of width, and of height. Code scrolls, and a tree scales. */
static const double stiffness[NQ_N_PANELS][2] = {
  [NQ_PANEL_STACK] = { 1, 1.8 },
  [NQ_PANEL_CODE] = { 6, 0.9 },
  [NQ_PANEL_TREE] = { 0.7, 0.9 },
};

typedef struct
{
  double start[NQ_N_PANELS][2];
  double size[NQ_N_PANELS][2];
} Tiles;

static NqPanel
get_panel (char letter)
{
  static const char letters[] = "bsct";

  return strchr (letters, letter) - letters;
}

/* Fills @room with lengths in proportion to @wants, where 0 stays 0. With @keeps_first, the first
 * is as long as it wants unless it is alone. */
static void
share (const double *wants, int n, gboolean keeps_first, double room, double gap, double *lengths)
{
  double sum = 0, spare = room + gap;

  for (int i = keeps_first; i < n; i++)
    {
      sum += wants[i];
      spare -= wants[i] > 0 ? gap : 0;
    }
  if (keeps_first)
    {
      lengths[0] = sum > 0 ? MIN (wants[0], room) : room;
      spare -= lengths[0] + gap;
    }
  for (int i = keeps_first; i < n; i++)
    lengths[i] = wants[i] > 0 ? MAX (spare, 0) * wants[i] / sum : 0;
}

static void
fill_strip (const NqTiling *self, const char *strip, int axis, double board, Tiles *tiles)
{
  double wants[NQ_N_PANELS] = { 0 }, lengths[NQ_N_PANELS] = { 0 }, start = 0;
  int n = (int) strlen (strip);

  for (int i = 0; i < n; i++)
    wants[i] = strip[i] == 'b' ? board : self->wants[get_panel (strip[i])][axis];
  share (wants, n, strip[0] == 'b', self->room[axis], self->gap, lengths);

  for (int i = 0; i < n; i++)
    {
      tiles->start[get_panel (strip[i])][axis] = start;
      tiles->size[get_panel (strip[i])][axis] = lengths[i];
      start += wants[i] > 0 ? lengths[i] + self->gap : 0;
    }
}

/* The first strip is @thickness thick, and the board takes @board of its length. */
static Tiles
arrange (const NqTiling *self, const Arrangement *arrangement, double thickness, double board)
{
  int axis = arrangement->axis;
  double wants[3] = { thickness }, lengths[3], start = 0;
  Tiles tiles = { 0 };

  for (int i = 1; i < 3; i++)
    for (const char *letter = arrangement->strips[i]; *letter != '\0'; letter++)
      wants[i] = MAX (wants[i], self->wants[get_panel (*letter)][axis]);
  share (wants, 3, TRUE, self->room[axis], self->gap, lengths);

  for (int i = 0; i < 3; i++)
    {
      fill_strip (self, arrangement->strips[i], !axis, board, &tiles);
      for (const char *letter = arrangement->strips[i]; *letter != '\0'; letter++)
        {
          tiles.start[get_panel (*letter)][axis] = start;
          tiles.size[get_panel (*letter)][axis] = lengths[i];
        }
      start += wants[i] > 0 ? lengths[i] + self->gap : 0;
    }
  return tiles;
}

static double
score (const NqTiling *self, const Tiles *tiles)
{
  double points = MIN (tiles->size[NQ_PANEL_BOARD][X], tiles->size[NQ_PANEL_BOARD][Y])
                  - self->wants[NQ_PANEL_BOARD][X];

  for (NqPanel panel = NQ_PANEL_STACK; panel < NQ_N_PANELS; panel++)
    for (int axis = X; axis <= Y; axis++)
      {
        double power = stiffness[panel][axis];

        if (self->keeps_text_size && panel == NQ_PANEL_STACK && axis == X)
          power *= 20;
        if (tiles->size[panel][axis] < self->wants[panel][axis])
          points *= pow (tiles->size[panel][axis] / self->wants[panel][axis], power);
      }
  return points;
}

void
nq_tiling_solve (const NqTiling *self, NqBox boxes[NQ_N_PANELS])
{
  Tiles best = { 0 };
  double best_points = -G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (arrangements); i++)
    for (int step = 1; step <= N_THICKNESSES; step++)
      for (int shape = 0; shape < N_BOARD_SHAPES; shape++)
        {
          double thickness = self->room[arrangements[i].axis] * step / N_THICKNESSES;
          Tiles tiles = arrange (self, &arrangements[i], thickness, thickness * (1 - 0.1 * shape));
          double points = score (self, &tiles);

          if (points > best_points)
            {
              best = tiles;
              best_points = points;
            }
        }

  for (NqPanel panel = 0; panel < NQ_N_PANELS; panel++)
    boxes[panel] = (NqBox){ best.start[panel][X], best.start[panel][Y], best.size[panel][X],
                            best.size[panel][Y] };
}
