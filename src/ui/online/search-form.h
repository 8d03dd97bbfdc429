/* Asks whom to play and on what terms, and starts the search.
 *
 * Signals:
 *   submitted (const char *name, const ChessLichessTerms *): @name is NULL for anyone.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_SEARCH_FORM (chess_online_search_form_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessOnlineSearchForm, chess_online_search_form, CHESS, ONLINE_SEARCH_FORM, AdwBin)

G_END_DECLS
