/* Keys that belong to a page, or to a part of one. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *trigger; /* as gtk_shortcut_trigger_parse_string() reads it */
  const char *action;
  const char *target; /* a GVariant as text, or NULL */
} NqKey;

/* The keys work while @widget is shown, wherever the focus is, unless the focus uses them itself.
 * @keys ends with an empty entry, and must outlive the widget. */
void nq_widget_add_keys (GtkWidget *widget, const NqKey *keys);
