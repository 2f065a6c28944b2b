/* Files in a folder of the running test's own, which is removed when the program ends. */

#pragma once

#include <gio/gio.h>

/* A new GFile for @name, which may have slashes in it. */
GFile *test_get_file (const char *name);

/* Replaces the file, and makes its folders. */
void test_put_file (const char *name, const char *text);
