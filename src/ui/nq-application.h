/* The application: its settings, its actions, and its one window. */

#pragma once

#include <adwaita.h>

#define NQ_TYPE_APPLICATION (nq_application_get_type ())
G_DECLARE_FINAL_TYPE (NqApplication, nq_application, NQ, APPLICATION, AdwApplication)

/* @schema_folder is searched for the settings schema before the system's folders. */
NqApplication *nq_application_new (const char *schema_folder, GApplicationFlags flags);

/* Opens the window, or changes the one that an earlier launch has open, and runs until the app
 * ends. A @size of 0, and NULL for the others, leave that as it is. */
gboolean nq_application_launch (NqApplication *self, int size, const char *page, const char *view,
                                GFile *file, GError **error);
