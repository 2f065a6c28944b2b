/* Puts a page's board on the clipboard, and says so in a toast. The content must have a scene. */

#pragma once

#include "ui/nq-page.h"

void nq_copy_as_text (GtkWidget *widget, const NqPageContent *content, NqFormat format);
void nq_copy_as_image (GtkWidget *widget, const NqPageContent *content);
