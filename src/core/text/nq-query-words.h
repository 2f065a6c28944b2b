/* A query and its matches in words. Each function returns a new, translated string. */

#pragma once

#include "core/search/nq-index.h"

/* "92 solutions, 12 unique", or with a query "8 of 92 solutions, in 4 classes". */
char *nq_caption_matches (NqIndex *index, guint total, guint unique);

/* "With a8 · without b2 c3 · symmetric". With @is_brief, squares are counted and not named. */
char *nq_caption_query (const NqQuery *query, gboolean is_brief);
