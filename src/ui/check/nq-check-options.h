/* Lets the user override how a text is read. It emits "changed" when they do. */

#pragma once

#include "read/nq-reading.h"

#include <gtk/gtk.h>

#define NQ_TYPE_CHECK_OPTIONS (nq_check_options_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckOptions, nq_check_options, NQ, CHECK_OPTIONS, GtkPopover)

NqReadOptions nq_check_options_get (NqCheckOptions *self);

/* This emits nothing. @reading says how the text was read, and may be NULL. */
void nq_check_options_set (NqCheckOptions *self, NqReadOptions options, int detected_size,
                           const char *reading);
