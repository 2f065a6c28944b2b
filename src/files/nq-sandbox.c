#include "files/nq-sandbox.h"

#include <gio/gunixmounts.h>
#include <stdlib.h>
#include <string.h>

gboolean
nq_sandbox_is_active (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* The real path of @path, or of the nearest folder above it that exists. */
static char *
find_existing (const char *path)
{
  g_autofree char *candidate = g_canonicalize_filename (path, NULL);
  char *existing;

  while ((existing = realpath (candidate, NULL)) == NULL)
    {
      g_autofree char *child = candidate;

      candidate = g_path_get_dirname (child);
    }
  return existing;
}

/* The home is a part of the sandbox's root, which is in memory, as /dev/shm is of its /dev. Its
 * /tmp is a folder of Flatpak's own, and its /var/tmp a cache. Whatever else is mounted is the
 * user's: the app's data, the portal's files, or an override. */
gboolean
nq_sandbox_hides (const char *path)
{
  static const char *const in_memory[] = { "/", "/dev", NULL };

  if (!nq_sandbox_is_active ())
    return FALSE;

  g_autofree char *existing = find_existing (path);
  g_autoptr (GUnixMountEntry) mount = g_unix_mount_for (existing, NULL);

  if (mount == NULL || g_strv_contains (in_memory, g_unix_mount_get_mount_path (mount)))
    return TRUE;

  const char *origin = g_unix_mount_get_root_path (mount);

  if (origin == NULL)
    return FALSE;
  return strstr (origin, "/.flatpak/") != NULL || g_str_has_suffix (origin, "/cache/tmp");
}
