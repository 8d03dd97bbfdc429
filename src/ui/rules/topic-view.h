/* The text and diagrams of one topic. Its links activate "rules.show-topic". */

#pragma once

#include <adwaita.h>

#include "book/book.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TOPIC_VIEW (chess_topic_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessTopicView, chess_topic_view, CHESS, TOPIC_VIEW, AdwBin)

/* A @compact one has its first words and diagram in view in a short pane. */
GtkWidget *chess_topic_view_new (const ChessBook *book, const ChessTopic *topic, gboolean compact);

/* Whether to offer the button that activates "win.practise". */
void chess_topic_view_set_can_practise (ChessTopicView *self, gboolean can_practise);

G_END_DECLS
