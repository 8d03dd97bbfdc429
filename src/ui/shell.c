#include "ui/shell.h"

#include <glib/gi18n.h>

#include "ui/games/games-page.h"
#include "ui/learn/learn-page.h"
#include "ui/open.h"
#include "ui/play/play-page.h"
#include "ui/profiles/avatar.h"
#include "ui/puzzles/puzzles-page.h"
#include "ui/rules/rules-view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/settings.h"

#define PHONE_WIDTH 360

struct _ChessShell
{
  AdwBin parent_instance;

  GtkStack *screens;
  GtkWidget *main;
  AdwViewStack *pages;
  GObject *switcher, *switcher_bar;
  GtkMenuButton *menu_button;
  GtkWidget *header;
  GtkButton *new_game_button;
  GMenuModel *main_menu;
  GtkWidget *learner_button;
  ChessAvatar *avatar;

  ChessModel *model;
  guint reveal_id;
};

G_DEFINE_FINAL_TYPE (ChessShell, chess_shell, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

static const struct
{
  const char *name;
  GType (*get_type) (void);
} page_types[] = {
  { "play", chess_play_page_get_type },       { "learn", chess_learn_page_get_type },
  { "puzzles", chess_puzzles_page_get_type }, { "rules", chess_rules_view_get_type },
  { "games", chess_games_page_get_type },
};

static GtkWidget *
create_page (ChessShell *self, GType type)
{
  g_autoptr (GTypeClass) klass = g_type_class_ref (type);

  if (g_object_class_find_property (G_OBJECT_CLASS (klass), "model") == NULL)
    return g_object_new (type, NULL);
  return g_object_new (type, "model", self->model, NULL);
}

static GtkWidget *
ensure_visible_page (ChessShell *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->pages));

  for (gsize i = 0; adw_bin_get_child (holder) == NULL && i < G_N_ELEMENTS (page_types); i++)
    if (g_str_equal (page_types[i].name, chess_shell_get_page_name (self)))
      {
        adw_bin_set_child (holder, create_page (self, page_types[i].get_type ()));
        chess_open_on_request (adw_bin_get_child (holder));
      }
  g_settings_set_string (chess_settings_get (), "page", chess_shell_get_page_name (self));
  return adw_bin_get_child (holder);
}

static void
focus (GtkWidget *widget)
{
  if (!gtk_widget_grab_focus (widget) &&
      !(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static gboolean
chess_shell_grab_focus (GtkWidget *widget)
{
  GtkWidget *screen = chess_shell_get_screen (CHESS_SHELL (widget));

  focus (screen != NULL ? screen : ensure_visible_page (CHESS_SHELL (widget)));
  return TRUE;
}

static void
page_changed_cb (ChessShell *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && chess_shell_get_page_name (self) != NULL)
    focus (ensure_visible_page (self));
}

static gboolean
fits_phone (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width <= PHONE_WIDTH;
}

static void
reveal_cb (gpointer data)
{
  ChessShell *self = data;
  gboolean narrow;

  self->reveal_id = 0;
  g_object_get (self->switcher, "title-visible", &narrow, NULL);
  g_object_set (self->switcher_bar, "reveal", narrow, NULL);

  /* A phone may have no room for its words: in a long language, or beside the way back to a room.
   */
  if (gtk_button_get_label (self->new_game_button) == NULL)
    g_object_set (self->new_game_button, "label", _ ("New Game"), "tooltip-text", NULL, NULL);
  if (narrow && !fits_phone (self->header))
    g_object_set (self->new_game_button, "icon-name", "list-add-symbolic", "tooltip-text",
                  _ ("New Game"), NULL);
}

/* Later, as this comes in the middle of an allocation. */
static void
title_visible_cb (ChessShell *self)
{
  if (self->reveal_id == 0 && self->model != NULL)
    self->reveal_id = g_idle_add_once (reveal_cb, self);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return chess_shell_get_screen (CHESS_SHELL (widget)) != NULL &&
         gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
show_learner (ChessShell *self)
{
  ChessLearner *learner = chess_model_get_learner (self->model);
  const char *name = chess_learner_get_name (learner);
  /* Translators: %s is a learner's name. */
  g_autofree char *label =
      name != NULL ? g_strdup_printf (_ ("Progress: %s"), name) : g_strdup (_ ("Progress"));

  chess_avatar_set_look (self->avatar,
                         chess_look_among (chess_model_get_learners (self->model), learner));
  gtk_widget_set_tooltip_text (self->learner_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->learner_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
chess_shell_constructed (GObject *object)
{
  ChessShell *self = CHESS_SHELL (object);

  G_OBJECT_CLASS (chess_shell_parent_class)->constructed (object);

  g_signal_connect_object (chess_model_get_learner (self->model), "notify",
                           G_CALLBACK (show_learner), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_learners (self->model), "items-changed",
                           G_CALLBACK (show_learner), self, G_CONNECT_SWAPPED);
  show_learner (self);
}

static void
chess_shell_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_SHELL (object)->model = g_value_dup_object (value);
}

static void
chess_shell_dispose (GObject *object)
{
  ChessShell *self = CHESS_SHELL (object);

  g_clear_handle_id (&self->reveal_id, g_source_remove);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_shell_parent_class)->dispose (object);
}

static void
chess_shell_class_init (ChessShellClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_shell_set_property;
  object_class->constructed = chess_shell_constructed;
  object_class->dispose = chess_shell_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_signal_new_class_handler ("push", CHESS_TYPE_SHELL, G_SIGNAL_RUN_LAST,
                              G_CALLBACK (chess_shell_push), NULL, NULL, NULL, G_TYPE_NONE, 2,
                              GTK_TYPE_WIDGET, G_TYPE_STRING);
  g_signal_new_class_handler ("pop", CHESS_TYPE_SHELL, G_SIGNAL_RUN_LAST,
                              G_CALLBACK (chess_shell_pop), NULL, NULL, NULL, G_TYPE_NONE, 0);

  widget_class->grab_focus = chess_shell_grab_focus;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);

  g_type_ensure (CHESS_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/shell.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessShell, screens);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, main);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, pages);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, header);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, main_menu);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, learner_button);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, switcher);
  gtk_widget_class_bind_template_child (widget_class, ChessShell, switcher_bar);
  gtk_widget_class_bind_template_callback (widget_class, title_visible_cb);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
}

static void
chess_shell_init (ChessShell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_set_menu_lazily (self->menu_button, self->main_menu);
}

GtkWidget *
chess_shell_new (ChessModel *model)
{
  return g_object_new (CHESS_TYPE_SHELL, "model", model, NULL);
}

ChessModel *
chess_shell_get_model (ChessShell *self)
{
  return self->model;
}

static void
remove_top_screen (ChessShell *self)
{
  GtkWidget *top = gtk_stack_get_visible_child (self->screens);

  gtk_stack_set_visible_child (self->screens, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (self->screens, top);
}

GtkWidget *
chess_shell_show_page (ChessShell *self, const char *name)
{
  GtkWidget *page;

  while (chess_shell_get_screen (self) != NULL)
    remove_top_screen (self);

  adw_view_stack_set_visible_child_name (self->pages, name);
  page = ensure_visible_page (self);
  focus (page);
  return page;
}

GtkWidget *
chess_shell_get_page (ChessShell *self)
{
  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)));
}

const char *
chess_shell_get_page_name (ChessShell *self)
{
  return adw_view_stack_get_visible_child_name (self->pages);
}

void
chess_shell_drop_pages (ChessShell *self)
{
  while (chess_shell_get_screen (self) != NULL)
    remove_top_screen (self);
  for (gsize i = 0; i < G_N_ELEMENTS (page_types); i++)
    adw_bin_set_child (ADW_BIN (adw_view_stack_get_child_by_name (self->pages, page_types[i].name)),
                       NULL);
}

void
chess_shell_push (ChessShell *self, GtkWidget *screen, const char *title)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/screen-frame.ui");
  GtkWidget *frame = GTK_WIDGET (gtk_builder_get_object (builder, "screen"));

  adw_window_title_set_title (ADW_WINDOW_TITLE (gtk_builder_get_object (builder, "title")), title);
  if (title == NULL)
    {
      gtk_widget_add_css_class (gtk_widget_get_first_child (frame), "flat");
      gtk_widget_hide (GTK_WIDGET (gtk_builder_get_object (builder, "back")));
    }
  gtk_widget_set_vexpand (screen, TRUE);
  gtk_box_append (GTK_BOX (frame), screen);
  gtk_stack_add_child (self->screens, frame);
  gtk_stack_set_visible_child (self->screens, frame);
  focus (screen);
}

void
chess_shell_pop (ChessShell *self)
{
  if (chess_shell_get_screen (self) == NULL)
    return;

  remove_top_screen (self);
  chess_shell_grab_focus (GTK_WIDGET (self));
}

GtkWidget *
chess_shell_get_screen (ChessShell *self)
{
  GtkWidget *top = gtk_stack_get_visible_child (self->screens);

  return top != self->main ? gtk_widget_get_last_child (top) : NULL;
}

gboolean
chess_shell_has_screen (ChessShell *self, GType type)
{
  for (GtkWidget *frame = gtk_widget_get_next_sibling (self->main); frame != NULL;
       frame = gtk_widget_get_next_sibling (frame))
    if (G_OBJECT_TYPE (gtk_widget_get_last_child (frame)) == type)
      return TRUE;
  return FALSE;
}
