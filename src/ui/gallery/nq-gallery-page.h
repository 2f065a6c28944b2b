/* The Gallery: browse the solutions, and look at one closely. */

#pragma once

#include "ui/nq-page.h"

#define NQ_TYPE_GALLERY_PAGE (nq_gallery_page_get_type ())
G_DECLARE_FINAL_TYPE (NqGalleryPage, nq_gallery_page, NQ, GALLERY_PAGE, AdwBin)

NqPage *nq_gallery_page_new (NqWorkspace *workspace);

/* Shows a solution of the workspace's size large. */
void nq_gallery_page_open (NqGalleryPage *self, NqSolution solution);
