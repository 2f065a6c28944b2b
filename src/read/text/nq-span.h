/* A stretch of someone else's text. */

#pragma once

typedef struct
{
  const char *start;
  const char *end;
} NqSpan;
