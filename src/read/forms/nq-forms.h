/* The recognizers. Each sees the whole text, knows nothing of the others, and never asks whether a
 * board is right. */

#pragma once

#include "core/work/nq-monitor.h"
#include "read/forms/nq-candidates.h"

/* Proposes what starts at token @first, if anything does. Returns the token to go on from. */
typedef guint (*NqRecognizer) (NqTokens *tokens, guint first, NqCandidates *candidates);

guint nq_propose_list (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_damaged_list (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_digits (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_pairs (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_chess (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_fen (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_grids (NqTokens *tokens, guint first, NqCandidates *candidates);
guint nq_propose_drawing (NqTokens *tokens, guint first, NqCandidates *candidates);

/* Runs them all over @text, and fills @roles as nq_tokens_new() does. Returns FALSE if it was
 * stopped, or if the candidates outgrew their limits. */
gboolean nq_forms_propose (const GString *text, GByteArray *roles, NqCandidates *candidates,
                           const NqMonitor *monitor);
