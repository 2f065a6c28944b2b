/* The "win" actions: how menus, pages and scripts reach the window. docs/using.md lists them. */

#pragma once

#include "ui/nq-window.h"

void nq_window_add_actions (NqWindow *self);
