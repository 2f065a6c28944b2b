/* Reads a line such as "Found 92 solutions for N = 8". A line with any word that such lines do not
 * have is about something else, as "Total time: 12" is. */

#pragma once

#include <glib.h>

typedef struct
{
  int size; /* 0 if the line names none */
  gboolean has_total;
  guint64 total;
  gboolean may_count_classes; /* it says "distinct" or the like */
} NqTotalLine;

/* Returns FALSE if the text from @start to @end gives neither a total nor a size. */
gboolean nq_total_line_read (NqTotalLine *self, const char *start, const char *end);
