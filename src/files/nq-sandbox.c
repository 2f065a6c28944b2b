#include "files/nq-sandbox.h"

#include <gio/gunixmounts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

static gboolean
is_on_device_of (const char *path, const char *other)
{
  struct stat first, second;

  return stat (path, &first) == 0 && stat (other, &second) == 0 && first.st_dev == second.st_dev;
}

/* The home is a part of the sandbox's root, which is in memory, as /dev/shm is of its /dev. Its
 * /tmp is a folder of Flatpak's own, and its /var/tmp a cache. Whatever else is mounted is the
 * user's: the app's data, the portal's files, or an override. */
gboolean
nq_sandbox_hides (const char *path)
{
  if (!nq_sandbox_is_active ())
    return FALSE;

  g_autofree char *existing = find_existing (path);

  if (is_on_device_of (existing, "/") || is_on_device_of (existing, "/dev"))
    return TRUE;

  /* A GLib that is built without libmount does not list every bind mount. */
  g_autoptr (GUnixMountEntry) mount = g_unix_mount_for (existing, NULL);
  const char *origin = mount != NULL ? g_unix_mount_get_root_path (mount) : NULL;

  if (origin == NULL)
    return FALSE;
  return strstr (origin, "/.flatpak/") != NULL || g_str_has_suffix (origin, "/cache/tmp");
}
