/* A recorded game: its tags, and a tree of moves with comments and glyphs. */

#pragma once

#include "core/history.h"
#include "pgn/error.h"
#include "words/alphabet.h"

G_BEGIN_DECLS

/* A move that only passes the turn. */
#define CHESS_PGN_NULL_MOVE CHESS_NO_MOVE

typedef struct _ChessPgnGame ChessPgnGame;
typedef struct _ChessPgnNode ChessPgnNode;

typedef enum
{
  CHESS_PGN_AFTER_MOVE,
  CHESS_PGN_BEFORE_VARIATION, /* these two are kept by a variation's first move */
  CHESS_PGN_AFTER_VARIATION,
  CHESS_PGN_N_PLACES,
} ChessPgnPlace;

/* A move, or for the root the start. It lives as long as its game. Read its fields freely. */
struct _ChessPgnNode
{
  ChessPgnNode *parent;
  ChessPgnNode *next;        /* the main reply */
  ChessPgnNode *last_reply;  /* the end of the chain from @next */
  ChessPgnNode *alternative; /* the next variation in place of this move */
  char *comments[CHESS_PGN_N_PLACES];
  guint8 *glyphs; /* numeric annotation glyphs, ended by 0; or NULL */
  ChessMove move;
  guint16 ply;  /* how many moves lead here */
  guint8 depth; /* how many variations hold it */
};

typedef struct
{
  const char *name, *value;
} ChessPgnTag;

/* Both add the tags that describe the starting position. NULL is the standard start. */
ChessPgnGame *chess_pgn_game_new (const ChessPosition *start);
ChessPgnGame *chess_pgn_game_new_from_history (const ChessHistory *history);
void chess_pgn_game_free (ChessPgnGame *self);

/* Names match in any case. Getting gives NULL for a missing tag. */
const char *chess_pgn_game_get_tag (const ChessPgnGame *self, const char *name);
void chess_pgn_game_set_tag (ChessPgnGame *self, const char *name, const char *value);
const ChessPgnTag *chess_pgn_game_get_tags (const ChessPgnGame *self, guint *n_tags);

/* Also NULL for a value that says nothing, such as "?" or "????.??.??". */
const char *chess_pgn_game_get_known_tag (const ChessPgnGame *self, const char *name);

/* What the Result tag says. */
ChessResult chess_pgn_game_get_result (const ChessPgnGame *self);

/* Whether its tags say that it is still being played on Lichess. */
gboolean chess_pgn_game_is_running_online (const ChessPgnGame *self);

/* The first fault met in reading the game, or NULL. The moves before it are in the tree, and the
 * text that could not be read is in a comment. */
const GError *chess_pgn_game_get_error (const ChessPgnGame *self);

/* FALSE after a fault that leaves no board to show: a bad FEN, a variant or a limit. */
gboolean chess_pgn_game_has_board (const ChessPgnGame *self);

/* A doubt about the reading that is no fault, such as moves inside a comment; or NULL. */
const char *chess_pgn_game_get_note (const ChessPgnGame *self);

/* The piece letters that it was read with, or NULL if they were English. */
const ChessAlphabet *chess_pgn_game_get_alphabet (const ChessPgnGame *self);

/* Whether it may not be the game that its text meant, and so must not replace that text. */
gboolean chess_pgn_game_is_doubtful (const ChessPgnGame *self);

/* FALSE for an exercise that lacks a king. Its moves can be shown and tried, but its positions and
 * histories are not for the engine, the coach or a game. */
gboolean chess_pgn_game_has_kings (const ChessPgnGame *self);

ChessPgnNode *chess_pgn_game_get_root (const ChessPgnGame *self);

/* The last node of the main line. */
ChessPgnNode *chess_pgn_game_get_end (const ChessPgnGame *self);

/* The position after @node. */
ChessPosition chess_pgn_game_get_position (const ChessPgnGame *self, const ChessPgnNode *node);

/* The moves up to @node, or the main line for NULL. Stops before a null move. */
ChessHistory *chess_pgn_game_dup_history (const ChessPgnGame *self, const ChessPgnNode *node);

/* Adds a legal or null @move as the last reply to @parent. Fails only at a limit. */
ChessPgnNode *
chess_pgn_game_add_move (ChessPgnGame *self, ChessPgnNode *parent, ChessMove move, GError **error);

ChessPgnNode *chess_pgn_node_find_reply (const ChessPgnNode *self, ChessMove move);

/* Takes any text and tidies its white space; see chess_pgn_comment_append(). NULL removes it. */
void chess_pgn_node_set_comment (ChessPgnNode *self, ChessPgnPlace place, const char *text);
void chess_pgn_node_add_glyph (ChessPgnNode *self, guint8 glyph);

/* Plays a legal or null @move. */
void chess_pgn_play (ChessPosition *position, ChessMove move);

typedef struct
{
  /* @setup is the board before the move. */
  void (*move) (ChessPgnNode *node, const ChessSetup *setup, gpointer data);
  void (*begin_variation) (ChessPgnNode *first, gpointer data);
  void (*end_variation) (ChessPgnNode *first, gpointer data);
} ChessPgnVisitor;

/* Visits every move in the order in which PGN writes them. */
void chess_pgn_game_walk (const ChessPgnGame *self, const ChessPgnVisitor *visitor, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnGame, chess_pgn_game_free)

G_END_DECLS
