#include "ui/widgets/remote.h"

#define PANEL_KEY "chess-remote-panel"

typedef struct
{
  GWeakRef owner;
  ChessPanelFunc create;
} Panel;

static void
panel_free (gpointer data)
{
  Panel *panel = data;

  g_weak_ref_clear (&panel->owner);
  g_free (panel);
}

void
chess_remote_set_panel (ChessGame *game, GObject *owner, ChessPanelFunc create_panel)
{
  Panel *panel = g_new0 (Panel, 1);

  g_weak_ref_init (&panel->owner, owner);
  panel->create = create_panel;
  g_object_set_data_full (G_OBJECT (game), PANEL_KEY, panel, panel_free);
}

GtkWidget *
chess_remote_create_panel (ChessGame *game)
{
  Panel *panel = g_object_get_data (G_OBJECT (game), PANEL_KEY);
  g_autoptr (GObject) owner = panel != NULL ? g_weak_ref_get (&panel->owner) : NULL;

  return owner != NULL ? panel->create (owner) : NULL;
}
