/* Saves a program's text without holding up the window. */

#pragma once

#include "model/nq-job.h"

/* Takes @text over. The owner of @job is a widget, whose window tells how it went. */
void nq_save_code (NqJob *job, GFile *file, char *text);
