#include "support/test-files.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *root;

static void
remove_all (const char *path)
{
  if (g_remove (path) == 0)
    return;

  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_all (inner);
    }
  g_rmdir (path);
}

static void
remove_root (void)
{
  remove_all (root);
}

GFile *
test_get_file (const char *name)
{
  if (root == NULL)
    {
      root = g_dir_make_tmp ("nqueens-test-XXXXXX", NULL);
      g_assert_nonnull (root);
      g_assert_cmpint (atexit (remove_root), ==, 0);
    }
  return g_file_new_build_filename (root, g_test_get_path (), name, NULL);
}

void
test_put_file (const char *name, const char *text)
{
  g_autoptr (GFile) file = test_get_file (name);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}
