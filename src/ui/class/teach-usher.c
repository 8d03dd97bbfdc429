#include "ui/class/teach-usher.h"

#include "ui/class/teach-screen.h"
#include "ui/class/teach-view.h"
#include "ui/viewer/game-viewer.h"
#include "ui/widgets/screens.h"
#include "ui/widgets/style.h"

struct _ChessUsher
{
  GObject parent_instance;

  ChessModel *model;
  ChessRoomManager *rooms;
  GBindingGroup *session_bindings;
  GSignalGroup *client_signals;
  ChessTeachView *view; /* weak */

  GTypeClass *study_class;
  gulong study_hook;
};

G_DEFINE_FINAL_TYPE (ChessUsher, chess_usher, G_TYPE_OBJECT)

/* What takes screens in the main window, or NULL. */
static GtkWidget *
find_shell (void)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  for (; windows != NULL; windows = windows->next)
    if (ADW_IS_APPLICATION_WINDOW (windows->data))
      return adw_toast_overlay_get_child (
          ADW_TOAST_OVERLAY (adw_application_window_get_content (windows->data)));
  return NULL;
}

static ChessRoomSession *
get_session (ChessUsher *self)
{
  return chess_room_manager_get_session (self->rooms);
}

static void
shown_cb (ChessUsher *self, ChessRoomClient *client)
{
  GtkWidget *view;

  if (chess_room_client_get_slide (client) == NULL ||
      chess_room_session_is_hosting (get_session (self)) || find_shell () == NULL)
    return;
  if (self->view != NULL && chess_teach_view_is_live (self->view) &&
      gtk_widget_get_root (GTK_WIDGET (self->view)) != NULL)
    return;

  view = chess_teach_view_new (client, chess_model_get_puzzles (self->model));
  g_set_weak_pointer (&self->view, CHESS_TEACH_VIEW (view));
  chess_push_screen (find_shell (), view, chess_room_client_get_room_name (client));
}

static void
teach_cb (ChessUsher *self)
{
  if (find_shell () != NULL)
    chess_teach_screen_open (find_shell (), chess_lectern_of (get_session (self), self->model));
}

static gboolean
study_shown_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  ChessUsher *self = data;
  const ChessViewerScene *scene = chess_game_viewer_get_scene (g_value_get_object (values));
  ChessLectern *lectern = chess_lectern_of (get_session (self), self->model);
  ChessSlide slide = { scene->setup, scene->last_move, scene->flipped };

  chess_slide_add_marks (&slide, scene->marks);
  if (chess_lectern_get_slide (lectern) != NULL)
    chess_lectern_show (lectern, &slide);
  return TRUE;
}

static void
chess_usher_finalize (GObject *object)
{
  ChessUsher *self = CHESS_USHER (object);

  g_signal_remove_emission_hook (g_signal_lookup ("shown", CHESS_TYPE_GAME_VIEWER),
                                 self->study_hook);
  g_type_class_unref (self->study_class);
  g_object_unref (self->session_bindings);
  g_object_unref (self->client_signals);
  g_clear_weak_pointer (&self->view);

  G_OBJECT_CLASS (chess_usher_parent_class)->finalize (object);
}

static void
chess_usher_class_init (ChessUsherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_usher_finalize;

  chess_load_style ("/io/github/ficheall/Ficheall/class/teach.css");
}

static void
chess_usher_init (ChessUsher *self)
{
  self->client_signals = g_signal_group_new (CHESS_TYPE_ROOM_CLIENT);
  g_signal_group_connect_swapped (self->client_signals, "shown", G_CALLBACK (shown_cb), self);
  self->session_bindings = g_binding_group_new ();
  g_binding_group_bind (self->session_bindings, "client", self->client_signals, "target",
                        G_BINDING_SYNC_CREATE);

  self->study_class = g_type_class_ref (CHESS_TYPE_GAME_VIEWER);
  self->study_hook = g_signal_add_emission_hook (g_signal_lookup ("shown", CHESS_TYPE_GAME_VIEWER),
                                                 0, study_shown_cb, self, NULL);
}

ChessUsher *
chess_usher_new (ChessModel *model, ChessRoomManager *rooms)
{
  ChessUsher *self = g_object_new (CHESS_TYPE_USHER, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("teach", NULL);

  self->model = model;
  self->rooms = rooms;
  g_object_bind_property (rooms, "session", self->session_bindings, "source",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (action, "activate", G_CALLBACK (teach_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (g_application_get_default ()), G_ACTION (action));
  return self;
}
