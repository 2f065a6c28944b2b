/* Lays an export out as the kind of document that it asks for. */

#pragma once

#include "export/nq-document.h"

/* A PDF gets pages of its paper; a picture is one page of whatever size it needs. It blocks. */
NqDocument *nq_lay_out (const NqExport *export, const NqMonitor *monitor, GError **error);
