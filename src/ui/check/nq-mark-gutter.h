/* The number and the mark of each line, beside a part of a transcript. */

#pragma once

#include "model/check/nq-submission.h"

#include <gtksourceview/gtksource.h>

#define NQ_TYPE_MARK_GUTTER (nq_mark_gutter_get_type ())
G_DECLARE_FINAL_TYPE (NqMarkGutter, nq_mark_gutter, NQ, MARK_GUTTER, GtkSourceGutterRenderer)

/* @lines holds the line of each paragraph. It keeps a reference to both; both may be NULL. */
void nq_mark_gutter_set_lines (NqMarkGutter *self, NqSubmission *submission, GArray *lines);

/* Each mark has a shape of its own. NULL for a blank line. */
const char *nq_line_mark_get_icon (NqLineMark mark);

/* The style class that colours that icon. */
const char *nq_line_mark_get_style (NqLineMark mark);
