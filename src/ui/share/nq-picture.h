/* A document as a picture for the screen or the clipboard. */

#pragma once

#include "export/nq-document.h"

#include <gdk/gdk.h>

/* A new texture of the first page, at @scale pixels a point. Any thread may call it. */
GdkTexture *nq_picture_render (NqDocument *document, double scale);
