/* The rule book, as a whole page or as a narrow tab beside a board. It reads and builds nothing
 * until it is on the screen.
 *
 * Properties:
 *   language (string): the code of the book's language; "" follows the program's.
 *
 * Its buttons activate "win.show-rule", "win.practise" and the actions that help/C/learning.page
 * names.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_RULES_VIEW (chess_rules_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessRulesView, chess_rules_view, CHESS, RULES_VIEW, AdwBin)

GtkWidget *chess_rules_view_new (void);

/* With smaller headings and diagrams, for the tab beside a board. */
GtkWidget *chess_rules_view_new_compact (void);

/* NULL, or an @id that is not in the book, shows the contents. */
void chess_rules_view_show_topic (ChessRulesView *self, const char *id);

/* The id of the topic last shown, or NULL before any is chosen. */
const char *chess_rules_view_get_topic (ChessRulesView *self);

G_END_DECLS
