/* The viewer's actions that change the game, and the menu of a move. */

#include "ui/viewer/game-viewer-private.h"

#include "pgn/comment.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/dialogs.h"

ChessPgnNode *
chess_game_viewer_play (ChessGameViewer *self, const ChessMove *moves, int n_moves)
{
  g_autoptr (GError) error = NULL;
  ChessPgnNode *node = chess_pgn_document_play (self->document, self->node, moves, n_moves, &error);

  if (node == NULL)
    chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, error->message);
  return node;
}

void
chess_game_viewer_set_drawings (ChessGameViewer *self, const GArray *marks)
{
  chess_pgn_document_set_marks (self->document, self->node, marks);
  chess_game_viewer_report_scene (self);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessGameViewer *self = data;

  chess_game_viewer_go_to (self, chess_pgn_document_undo (self->document));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessGameViewer *self = data;

  chess_game_viewer_go_to (self, chess_pgn_document_redo (self->document));
}

static void
delete_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessGameViewer *self = data;
  ChessPgnNode *node = self->node;

  chess_game_viewer_go_to (self, node->parent);
  chess_pgn_document_delete (self->document, node);
}

static void
promote_by (ChessGameViewer *self, int levels)
{
  g_autoptr (GError) error = NULL;

  if (chess_pgn_document_promote (self->document, self->node, levels, &error))
    chess_game_viewer_go_to (self, NULL);
  else
    chess_show_toast (GTK_WIDGET (self), error->message);
}

static void
promote (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  promote_by (self, 1);
}

static void
make_main (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  promote_by (self, CHESS_GAME_VIEWER (self)->node->depth);
}

static void
erase (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessGameViewer *self = data;
  g_autoptr (GArray) none = chess_marks_new ();

  chess_presenter_set_marks (self->presenter, CHESS_LAYER_USER, none);
  chess_game_viewer_set_drawings (self, none);
}

static void
toggle_glyph (GSimpleAction *action, GVariant *glyph, gpointer data)
{
  ChessGameViewer *self = data;
  int number = g_variant_get_int32 (glyph);

  if (number > 0 && number <= G_MAXUINT8)
    chess_pgn_document_toggle_glyph (self->document, self->node, number);
}

static GSimpleAction *
enable (ChessGameViewer *self, const char *name, gboolean enabled)
{
  GSimpleAction *action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->edits), name));

  g_simple_action_set_enabled (action, enabled);
  return action;
}

static void
update_glyph (ChessGameViewer *self, const char *name, ChessPgnGlyphKind kind)
{
  g_simple_action_set_state (
      enable (self, name, self->node->parent != NULL),
      g_variant_new_int32 (chess_pgn_glyphs_find (self->node->glyphs, kind)));
}

void
chess_game_viewer_update_edits (ChessGameViewer *self)
{
  ChessPgnDocument *document = self->document;
  const ChessPgnNode *node = self->node;
  g_autoptr (GArray) marks = chess_pgn_comment_dup_marks (node->comments[CHESS_PGN_AFTER_MOVE]);

  enable (self, "undo", chess_pgn_document_can_undo (document));
  enable (self, "redo", chess_pgn_document_can_redo (document));
  enable (self, "delete", chess_pgn_document_can_delete (document, node));
  enable (self, "promote", chess_pgn_document_can_promote (document, node, 1));
  enable (self, "make-main", chess_pgn_document_can_promote (document, node, node->depth));
  enable (self, "erase", marks->len > 0);
  update_glyph (self, "move-glyph", CHESS_PGN_GLYPH_MOVE);
  update_glyph (self, "position-glyph", CHESS_PGN_GLYPH_POSITION);
}

/* The card is its parent, since a text view places only popovers of its own. */
void
chess_game_viewer_show_menu (ChessGameViewer *self, const GdkRectangle *place)
{
  graphene_point_t corner;

  if (!gtk_widget_compute_point (GTK_WIDGET (self->moves), self->sheet,
                                 &GRAPHENE_POINT_INIT ((float) place->x, (float) place->y),
                                 &corner))
    return;

  if (self->move_popover == NULL)
    {
      self->move_popover = gtk_popover_menu_new_from_model (self->move_menu);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->move_popover), FALSE);
      gtk_widget_set_halign (self->move_popover, GTK_ALIGN_START);
      gtk_widget_set_parent (self->move_popover, self->sheet);
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->move_popover),
                               &(GdkRectangle){ (int) corner.x, (int) corner.y, 1, place->height });
  gtk_popover_popup (GTK_POPOVER (self->move_popover));
}

void
chess_game_viewer_add_edits (ChessGameViewer *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
    { "delete", delete_from_here },
    { "promote", promote },
    { "make-main", make_main },
    { "erase", erase },
    { "move-glyph", toggle_glyph, "i", "0" },
    { "position-glyph", toggle_glyph, "i", "0" },
  };

  self->edits = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->edits), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (self->edits));
  chess_set_menu_lazily (self->edit_button, self->move_menu);
}
