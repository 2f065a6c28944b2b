/* What a Flatpak's sandbox does to paths. */

#pragma once

#include <glib.h>

/* Whether this process runs in a Flatpak. */
gboolean nq_sandbox_is_active (void);

/* Whether @path lies in a folder that only this sandbox has. The user's file of that name cannot be
 * seen, and one that is written there is lost. Outside a sandbox it never does. */
gboolean nq_sandbox_hides (const char *path);
