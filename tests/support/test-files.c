#include "support/test-files.h"

GFile *
test_get_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "files", name, NULL);
}

void
test_put_file (const char *name, const char *text)
{
  g_autoptr (GFile) file = test_get_file (name);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}
