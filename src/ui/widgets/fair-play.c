#include "ui/widgets/fair-play.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/session.h"

#define CHESS_TYPE_FAIR_PLAY (chess_fair_play_get_type ())
G_DECLARE_FINAL_TYPE (ChessFairPlay, chess_fair_play, CHESS, FAIR_PLAY, GObject)

struct _ChessFairPlay
{
  GObject parent_instance;

  gboolean live;
};

G_DEFINE_FINAL_TYPE (ChessFairPlay, chess_fair_play, G_TYPE_OBJECT)

static guint banned_signal;

static void
chess_fair_play_class_init (ChessFairPlayClass *klass)
{
  banned_signal = g_signal_new ("banned", CHESS_TYPE_FAIR_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
chess_fair_play_init (ChessFairPlay *self)
{
}

static ChessFairPlay *
get_default (void)
{
  static ChessFairPlay *instance;

  if (instance == NULL)
    instance = g_object_new (CHESS_TYPE_FAIR_PLAY, NULL);
  return instance;
}

void
chess_fair_play_set_live (gboolean live)
{
  ChessFairPlay *self = get_default ();
  gboolean begins = live && !self->live;

  self->live = live;
  chess_coach_set_banned (chess_model_get_coach (chess_session_get_model (chess_session_get ())),
                          self, live);
  if (begins)
    g_signal_emit (self, banned_signal, 0);
}

const char *
chess_fair_play_get_ban (void)
{
  if (!chess_coach_is_banned (
          chess_model_get_coach (chess_session_get_model (chess_session_get ()))))
    return NULL;
  return _ (
      "Lichess allows no help during a game, so the coach and the engines are off until yours ends.");
}

gboolean
chess_fair_play_check (GtkWidget *owner)
{
  const char *ban = chess_fair_play_get_ban ();

  if (ban != NULL)
    chess_show_toast (owner, ban);
  return ban == NULL;
}

gboolean
chess_fair_play_check_game (GtkWidget *owner, gboolean running)
{
  if (running)
    chess_show_toast (owner, _ ("The coach cannot help until this game ends."));
  return !running && chess_fair_play_check (owner);
}

void
chess_fair_play_watch (gpointer object, GCallback on_ban)
{
  g_signal_connect_object (get_default (), "banned", on_ban, object, G_CONNECT_SWAPPED);
}
