/* Reads the source of a web page as the text that a browser would show. */

#pragma once

#include "core/check/nq-source.h"

/* Whether there is a line break or a closing tag. Without one, "<b>" may be a square of a board. */
gboolean nq_html_has_markup (NqSpan text);

/* @rest follows an "&". Returns the character of the entity there and moves @rest past it, or
 * returns '&'. */
gunichar nq_html_take_entity (NqSpan *rest);

/* @rest follows a "<". Returns the text that stands in for the tag there and moves @rest past it,
 * or returns "<". */
const char *nq_html_take_tag (NqSpan *rest);
