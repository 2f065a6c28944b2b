/* Messages that appear over a page. */

#pragma once

#include <adwaita.h>

/* Shows plain text in a toast, in place of the one before: in @widget if that is a toast overlay,
 * and otherwise in its window. @undo_action may be NULL. */
void nq_toast_show (GtkWidget *widget, const char *text, const char *undo_action);

/* The same for something the user must not miss: it stays until dismissed. */
void nq_toast_alert (GtkWidget *widget, const char *text);

/* Takes away a toast's Undo, once what it would undo is no longer the latest change. */
void nq_toast_withdraw_undo (GtkWidget *widget);
