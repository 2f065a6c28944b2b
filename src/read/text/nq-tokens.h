/* The one scanner. It cuts the text into numbers, words and marks, and sums up the space and
 * punctuation between them, so that no recognizer needs to know any bracket or separator.
 *
 * Tokens are made when first asked for and forgotten once every recognizer is past them. */

#pragma once

#include "read/nq-read-types.h"

/* How many tokens are made at a time, and how far a recognizer may look back. */
#define NQ_TOKEN_BATCH 4096

typedef enum
{
  NQ_TOKEN_END,    /* every token past the last */
  NQ_TOKEN_NUMBER, /* 12, 3.0 or -1; also None and its like, which have the value -1 */
  NQ_TOKEN_FIGURE, /* 12:00:01, 2031-03-04 or 0.25, which are never part of a board */
  NQ_TOKEN_WORD,   /* any other characters, if one is a letter: "Solution", "..Q." */
  NQ_TOKEN_MARKS,  /* if none is: "....", "♛" */
  NQ_TOKEN_BLANK,  /* the inside of "|   |" or "[ ]" */
} NqTokenKind;

/* In "Try 1: row 2", the gap of the 2 is " ", its lead is ": row " and its label is "Try". The
 * hashes of these leave out spaces, and are 0 if nothing else is there. */
typedef struct
{
  const char *text;
  guint length;
  guint line; /* from 0 */
  int value;  /* saturates */
  guint32 gap;
  guint32 lead;
  guint32 label;
  guint8 kind;            /* NqTokenKind */
  guint8 gap_width;       /* in characters; saturates */
  guint8 n_closed;        /* brackets in the gap; saturates */
  guint8 lead_breaks : 2; /* line ends, up to 2; none count inside brackets */
  guint8 lead_has_word : 1;
  guint8 lead_has_bracket : 1;
  guint8 lead_has_space : 1;
  guint8 starts_line : 1;
  guint8 after_blank_line : 1;
  guint8 after_word : 1; /* anywhere earlier on its line */
  guint8 after_opener : 1;
  guint8 after_comma : 1;
  guint8 in_brackets : 1; /* the same ones as the token before */
  guint8 is_wrapped : 1;  /* as in "<q>" or "[1]"; such brackets are no part of any gap */
  guint8 is_glued : 1;    /* as the 4 of "b4" */
} NqToken;

typedef struct NqScanner NqScanner;

typedef struct
{
  const char *text;
  GPtrArray *batches;
  guint n_forgotten; /* batches */
  NqScanner *scanner;
} NqTokens;

/* @text is decoded, and ends with a line end. @roles gets an NqRole for each line: blank, border,
 * text or folded. */
NqTokens *nq_tokens_new (const char *text, GByteArray *roles);
void nq_tokens_free (NqTokens *self);

void nq_tokens_scan_to (NqTokens *self, guint i);
void nq_tokens_forget_before (NqTokens *self, guint i);

/* The token stays where it is until it is forgotten. */
static inline const NqToken *
nq_tokens_get (NqTokens *self, guint i)
{
  if (G_UNLIKELY (i / NQ_TOKEN_BATCH >= self->batches->len))
    nq_tokens_scan_to (self, i);
  return (NqToken *) g_ptr_array_index (self->batches, i / NQ_TOKEN_BATCH) + i % NQ_TOKEN_BATCH;
}

/* The number after token @i, or 0 if none comes within a sentence's length. */
static inline guint
nq_tokens_find_number (NqTokens *self, guint i)
{
  for (guint next = i + 1; next < i + 20; next++)
    if (nq_tokens_get (self, next)->kind == NQ_TOKEN_NUMBER)
      return next;
  return 0;
}

/* Whether a token of this kind soon follows token @i on its line. */
gboolean nq_tokens_line_goes_on (NqTokens *self, guint i, NqTokenKind kind);

/* Compares without regard to case. */
gboolean nq_token_starts_with (const NqToken *token, const char *prefix);

/* The character after the token. */
static inline char
nq_token_get_follower (const NqToken *token)
{
  return token->text[token->length];
}

static inline guint32
nq_hash_mix (guint32 hash, guint32 more)
{
  return 1000003 * hash + more;
}

/* "|" and the characters that draw boxes. */
static inline gboolean
nq_is_bar (gunichar character)
{
  return character == '|' || (character >= 0x2500 && character <= 0x257f) || character == 0x258f
         || character == 0x2595;
}

/* Q, ♛ and the like: marks that are never an empty square. */
gboolean nq_is_queen_mark (gunichar character);

static inline gunichar
nq_peek (const char *text)
{
  if ((guchar) *text < 0x80)
    return *text;
  return g_utf8_get_char (text);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTokens, nq_tokens_free)
