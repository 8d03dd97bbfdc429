/* The fields of a game, for the code that reads one. */

#pragma once

#include "pgn/game.h"

struct _ChessPgnGame
{
  ChessPosition start;
  GArray *tags;          /* of ChessPgnTag */
  GStringChunk *strings; /* their names and values */
  GPtrArray *blocks;     /* of nodes, which never move */
  guint n_nodes;
  GError *error;
  char *note;
  const ChessAlphabet *alphabet; /* NULL for English */
};

/* Takes valid UTF-8, and keeps any earlier tag of the same name. */
void chess_pgn_game_append_tag (ChessPgnGame *self, const char *name, const char *value);

/* Leaves only the tags and an empty root. */
void chess_pgn_game_clear_moves (ChessPgnGame *self);
