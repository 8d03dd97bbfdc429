/* A stop, as the path shows it to one learner.
 *
 * Properties, all read-only; the words are in the language of the moment:
 *   title (string)
 *   caption (string): what kind of stop it is; empty for a lesson.
 *   note (string): how many steps are done, or that it was skipped; otherwise empty.
 *   description (string): all that is shown of it but its title, for a screen reader.
 *   stars (int), fraction (double): the second is 0 unless it is a lesson that is begun.
 *   passed (boolean): done or skipped.
 *   current (boolean): it is the next stop.
 */

#pragma once

#include "model/standing.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STOP_ITEM (chess_stop_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessStopItem, chess_stop_item, CHESS, STOP_ITEM, GObject)

/* @stop has to outlive it. */
ChessStopItem *chess_stop_item_new (const ChessStop *stop);

const ChessStop *chess_stop_item_get_stop (ChessStopItem *self);
gboolean chess_stop_item_is_passed (ChessStopItem *self);
gboolean chess_stop_item_is_current (ChessStopItem *self);

/* @next may be NULL. */
void chess_stop_item_update (ChessStopItem *self, const ChessTrack *track, const ChessStop *next);

G_END_DECLS
