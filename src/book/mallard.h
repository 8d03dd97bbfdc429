/* Reads the part of Mallard that the rule book is written in. */

#pragma once

#include "book/topic.h"

G_BEGIN_DECLS

/* @xml holds pages end to end, in any order; the one called "rules" lists the rest. Returns them as
 * an array of ChessTopic in its order, and its title in @title. Fails on any element that could
 * not be shown, so that no reader silently loses what Yelp displays. */
GPtrArray *chess_mallard_read (const char *xml, gssize length, char **title, GError **error);

G_END_DECLS
