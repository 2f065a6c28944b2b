/* The card beside the board: how the game stands, or how it ended, and what to do next. Its height
 * does not follow its text, so that the controls below stay in place. */

#pragma once

#include "ui/play/nq-play-status.h"

#include <adwaita.h>

#define NQ_TYPE_PLAY_CARD (nq_play_card_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayCard, nq_play_card, NQ, PLAY_CARD, AdwBin)

/* Call it once. The card holds references. */
void nq_play_card_set_models (NqPlayCard *self, NqWorkspace *workspace, NqAdvisor *advisor,
                              NqPuzzlePicker *picker);
