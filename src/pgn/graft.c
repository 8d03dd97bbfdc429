#include "pgn/graft.h"

#include "pgn/comment.h"
#include "pgn/edit.h"
#include "pgn/game-private.h"

gboolean
chess_pgn_tag_describes_play (const char *name)
{
  static const char *const names[] = { "Result", "FEN", "SetUp", "Variant" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      return TRUE;
  return FALSE;
}

static void
copy_notes (ChessPgnNode *ours, const ChessPgnNode *theirs)
{
  gboolean opens_variation = ours->parent != NULL && ours->parent->next != ours;

  for (ChessPgnPlace place = 0; place < CHESS_PGN_N_PLACES; place++)
    if (theirs->comments[place] != NULL)
      {
        ChessPgnPlace home = opens_variation ? place : CHESS_PGN_AFTER_MOVE;
        g_autofree char *both =
            chess_pgn_comment_merge (ours->comments[home], theirs->comments[place]);

        chess_pgn_node_set_comment (ours, home, both);
      }
  for (const guint8 *glyph = theirs->glyphs; glyph != NULL && *glyph != 0; glyph++)
    chess_pgn_node_add_glyph (ours, *glyph);
}

/* Where @ours is the move before @end, a second reply with the same move stands for its copy. */
static ChessPgnNode *
follow (ChessPgnEdit *edit, ChessPgnNode *ours, const ChessPgnNode *reply, ChessPgnNode *end)
{
  if (ours == end->parent && reply->move == end->move && reply->next != NULL &&
      chess_pgn_node_find_reply (reply->parent, reply->move) != reply)
    {
      ChessPgnNode *after = chess_pgn_edit_play (edit, end, reply->next->move, end, NULL);

      return after != NULL ? after->parent : NULL;
    }
  return chess_pgn_edit_play (edit, ours, reply->move, end, NULL);
}

/* Recurses once for each level of variation. */
static void
graft_line (ChessPgnEdit *edit, ChessPgnNode *ours, const ChessPgnNode *theirs, ChessPgnNode *end)
{
  while (ours != NULL)
    {
      ChessPgnNode *next;

      copy_notes (ours, theirs);
      if (theirs->next == NULL)
        return;

      next = follow (edit, ours, theirs->next, end);
      for (ChessPgnNode *other = theirs->next->alternative; other != NULL;
           other = other->alternative)
        graft_line (edit, follow (edit, ours, other, end), other, end);
      ours = next;
      theirs = theirs->next;
    }
}

void
chess_pgn_game_graft (ChessPgnGame *game, const ChessPgnGame *notes)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (game, NULL);
  ChessPgnNode *end = chess_pgn_game_get_end (game);
  guint n_tags;
  const ChessPgnTag *tags = chess_pgn_game_get_tags (notes, &n_tags);

  if (!chess_setup_same (&game->start.setup, &notes->start.setup))
    return;

  for (guint i = 0; i < n_tags; i++)
    if (!chess_pgn_tag_describes_play (tags[i].name) &&
        chess_pgn_game_get_known_tag (notes, tags[i].name) != NULL)
      chess_pgn_game_set_tag (game, tags[i].name, tags[i].value);

  /* With no move, there is nothing for a variation to stand beside. */
  if (end->parent == NULL)
    copy_notes (end, chess_pgn_game_get_root (notes));
  else
    graft_line (edit, chess_pgn_game_get_root (game), chess_pgn_game_get_root (notes), end);
}
