/* Files in a folder of the test's own. It needs G_TEST_OPTION_ISOLATE_DIRS or tests/with-display.
 */

#pragma once

#include <gio/gio.h>

/* A new GFile for @name, which may have slashes in it. */
GFile *test_get_file (const char *name);

/* Replaces the file, and makes its folders. */
void test_put_file (const char *name, const char *text);
