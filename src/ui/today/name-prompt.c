#include "ui/today/name-prompt.h"

#include "model/dossier.h"

/* Among the learner's progress, with no stars, so that it travels with them. */
#define SKIPPED_KEY "+name"

struct _ChessNamePrompt
{
  AdwBin parent_instance;

  GtkEntry *entry;

  ChessLearner *learner;
};

G_DEFINE_FINAL_TYPE (ChessNamePrompt, chess_name_prompt, ADW_TYPE_BIN)

static void
update (ChessNamePrompt *self)
{
  const ChessProfile *profile = chess_learner_get_profile (self->learner);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          profile->name == NULL &&
                              chess_profile_get_progress (profile, SKIPPED_KEY)->done == 0 &&
                              chess_dossier_get_taught (&(ChessDossier){ profile }) != 0);
}

static gboolean
save (ChessNamePrompt *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));

  if (*g_strstrip (name) == '\0')
    return FALSE;

  chess_learner_set_name (self->learner, name);
  return TRUE;
}

static void
save_cb (ChessNamePrompt *self)
{
  if (!save (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
skip_cb (ChessNamePrompt *self)
{
  chess_learner_mark_done (self->learner, SKIPPED_KEY, 0);
}

/* A child who has typed a name is as likely to press Continue as Save. */
static void
chess_name_prompt_unroot (GtkWidget *widget)
{
  ChessNamePrompt *self = CHESS_NAME_PROMPT (widget);

  GTK_WIDGET_CLASS (chess_name_prompt_parent_class)->unroot (widget);

  if (gtk_widget_get_visible (widget))
    save (self);
}

static void
chess_name_prompt_dispose (GObject *object)
{
  g_clear_object (&CHESS_NAME_PROMPT (object)->learner);

  G_OBJECT_CLASS (chess_name_prompt_parent_class)->dispose (object);
}

static void
chess_name_prompt_class_init (ChessNamePromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_name_prompt_dispose;
  widget_class->unroot = chess_name_prompt_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/today/name-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessNamePrompt, entry);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, skip_cb);
}

static void
chess_name_prompt_init (ChessNamePrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, CHESS_LEARNER_MAX_NAME);
}

GtkWidget *
chess_name_prompt_new (ChessLearner *learner)
{
  ChessNamePrompt *self = g_object_new (CHESS_TYPE_NAME_PROMPT, NULL);

  self->learner = g_object_ref (learner);
  g_signal_connect_object (learner, "notify::name", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (learner, "progress-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
