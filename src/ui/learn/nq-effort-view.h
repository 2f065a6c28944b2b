/* Why backtracking: the chart of each method's work, with the figures for "size" and a sentence on
 * each. The searches run only while it is mapped. */

#pragma once

#include "ui/nq-page.h"

#define NQ_TYPE_EFFORT_VIEW (nq_effort_view_get_type ())
G_DECLARE_FINAL_TYPE (NqEffortView, nq_effort_view, NQ, EFFORT_VIEW, GtkWidget)

/* Passes on what has been counted. While the view is mapped, the chart is the thing to export. */
void nq_effort_view_fill_content (NqEffortView *self, NqPageContent *content);
