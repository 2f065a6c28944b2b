/* The files that a folder of submissions holds. */

#pragma once

#include <gio/gio.h>

/* A new array of GFile: the files in @folder and in the folders below, by the bytes of their
 * names. Hidden ones, devices and links to folders are left out. An inner folder that cannot be
 * listed is itself an entry, so that it is reported. Fails if there is no file. It blocks. */
GPtrArray *nq_folder_list (GFile *folder, GCancellable *cancellable, GError **error);
