/* Hears the signals of an object that its owner may replace. */

#pragma once

#include <glib-object.h>

/* Connects, swapped, to a signal of whichever object a property of @owner holds at the time, for as
 * long as @object lives. */
void nq_follow (gpointer owner, const char *property, const char *signal, GCallback callback,
                gpointer object);
