/* What a Flatpak's sandbox does to paths. */

#pragma once

#include <glib.h>

/* Whether @path lies in a folder that only this sandbox has. The user's file of that name cannot be
 * seen, and one that is written there is lost. Outside a sandbox it never does. */
gboolean nq_sandbox_hides (const char *path);
