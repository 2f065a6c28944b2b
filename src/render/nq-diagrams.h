/* Pictures of the search: its stack and its tree. */

#pragma once

#include "core/lesson/nq-program.h"
#include "render/nq-shapes.h"

typedef struct
{
  const NqPalette *palette;
  NqCoordinates coordinates;
  double text_size;
  NqProgram program;        /* with a recursive one, the stack is drawn as its calls */
  gboolean shows_unreached; /* the tree also shows what lies ahead */
} NqDiagramLook;

/* @progress runs from 0 to 1 as a pushed entry drops in, or a popped one lifts out. */
void nq_paint_stack (cairo_t *cr, const NqStepper *stepper, NqBox box, const NqDiagramLook *look,
                     double progress);

void nq_paint_tree (cairo_t *cr, const NqStepper *stepper, NqBox box, const NqDiagramLook *look);
