/* The Help window: the rule, what a class is, and what each page is for. */

#pragma once

#include <adwaita.h>

#define NQ_TYPE_MANUAL (nq_manual_get_type ())
G_DECLARE_FINAL_TYPE (NqManual, nq_manual, NQ, MANUAL, AdwWindow)

GtkWindow *nq_manual_new (GtkWindow *parent);
