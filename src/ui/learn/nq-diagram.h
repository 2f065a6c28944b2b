/* Draws the search's stack or, if "shows-tree" is set at construction, its tree. */

#pragma once

#include "core/lesson/nq-stepper.h"

#include <gtk/gtk.h>

#define NQ_TYPE_DIAGRAM (nq_diagram_get_type ())
G_DECLARE_FINAL_TYPE (NqDiagram, nq_diagram, NQ, DIAGRAM, GtkWidget)

/* A push or a pop takes @milliseconds to play; 0 shows it done. */
void nq_diagram_show (NqDiagram *self, const NqStepper *stepper, NqCoordinates coordinates,
                      guint milliseconds);
