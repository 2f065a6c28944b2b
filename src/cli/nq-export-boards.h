/* Chooses the solutions that the export command draws. */

#pragma once

#include "cli/nq-cli.h"
#include "export/nq-export.h"

/* Makes @export a sheet of @range, or a figure if that asks for one board. It leaves the count at 0
 * if nothing matches @query, which is no failure. */
NqExit nq_export_choose_boards (NqExport *export, NqRange range, const NqQuery *query,
                                GError **error);
