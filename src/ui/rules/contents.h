/* The list of topics, with a search entry. Choosing one activates "rules.show-topic". */

#pragma once

#include <adwaita.h>

#include "book/book.h"

G_BEGIN_DECLS

#define CHESS_TYPE_RULES_CONTENTS (chess_rules_contents_get_type ())
G_DECLARE_FINAL_TYPE (ChessRulesContents, chess_rules_contents, CHESS, RULES_CONTENTS, AdwBin)

/* Lists the topics of @book, and highlights @current. */
void chess_rules_contents_show (ChessRulesContents *self,
                                const ChessBook *book,
                                const ChessTopic *current);

G_END_DECLS
