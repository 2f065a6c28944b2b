/* The one window. It makes each page when that is first shown. */

#pragma once

#include "ui/nq-page.h"

#define NQ_TYPE_WINDOW (nq_window_get_type ())
G_DECLARE_FINAL_TYPE (NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

/* "gallery", "play", "learn" and "check", then NULL. */
extern const char *const nq_page_names[];

NqWindow *nq_window_new (GtkApplication *application, NqWorkspace *workspace);

/* Both are owned by the window. */
NqWorkspace *nq_window_get_workspace (NqWindow *self);
NqPage *nq_window_get_page (NqWindow *self);

/* The property "page-name". */
const char *nq_window_get_page_name (NqWindow *self);

/* Shows the page of that name, and returns it. */
NqPage *nq_window_show_page (NqWindow *self, const char *name);

/* The property "presenting", which pages may watch. */
void nq_window_set_presenting (NqWindow *self, gboolean is_presenting);

/* Remembers its size in the settings, as closing it does. */
void nq_window_save_geometry (NqWindow *self);

void nq_window_check_files (NqWindow *self, const GSList *files);
