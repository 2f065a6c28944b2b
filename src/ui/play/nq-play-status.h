/* Decides what the card beside the board says and offers. */

#pragma once

#include "ui/play/nq-play-words.h"

typedef struct
{
  char *shown;
  char *spoken; /* what a screen reader adds, for want of the picture; or NULL */
} NqPhrase;

/* What does not apply is NULL. */
typedef struct
{
  const char *style; /* a style class for the card */
  NqPhrase caption;
  NqPhrase title;
  NqPhrase text;
  char *result;            /* of a finished puzzle */
  const char *text_action; /* makes the text a link */
  char *button;
  const char *button_action;
  const char *note;
  char *solution_name;
  gboolean is_solved;
} NqPlayStatus;

/* @is_waiting says that a search has lasted long enough to be worth a word. */
NqPlayStatus nq_play_status_new (NqWorkspace *workspace, NqAdvisor *advisor, NqPuzzlePicker *picker,
                                 gboolean is_waiting);
void nq_play_status_clear (NqPlayStatus *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqPlayStatus, nq_play_status_clear)
