#include "speech/speaker.h"

#include "speech/dispatcher.h"
#include "speech/pronunciation.h"
#include "speech/spoken-moves.h"

struct _ChessSpeaker
{
  GObject parent_instance;

  gboolean automatic;
  gboolean keeps_failure_quiet;

  GSList *offered; /* of borrowed ChessPassage, in order */
  guint offer_id;

  GSList *reading; /* likewise */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (ChessSpeaker, chess_speaker, G_TYPE_OBJECT)

enum
{
  PROP_AUTOMATIC = 1,
};

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
stop (ChessSpeaker *self)
{
  if (self->reading == NULL)
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_slist (&self->reading, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
drop_offers (ChessSpeaker *self)
{
  g_clear_handle_id (&self->offer_id, g_source_remove);
  g_clear_slist (&self->offered, NULL);
}

static void
said_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessSpeaker) self = data;
  g_autoptr (GError) error = NULL;

  if (!chess_dispatcher_say_finish (result, &error))
    {
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
      if (!self->keeps_failure_quiet)
        g_signal_emit (self, signals[FAILED], 0, self->reading->data, error->message);
    }
  self->keeps_failure_quiet = error != NULL;
  stop (self);
}

static char *
join_passages (GSList *passages)
{
  GString *text = g_string_new (NULL);

  for (GSList *link = passages; link != NULL; link = link->next)
    {
      const ChessPassage *passage = link->data;
      g_autofree char *words = passage->spells_moves ? chess_spell_moves (passage->text)
                                                     : chess_put_moves_in_words (passage->text);

      g_string_append_printf (text, "%s\n", words);
    }
  return g_string_free (text, FALSE);
}

/* Takes the list. Its passages are in one language. */
static void
start (ChessSpeaker *self, GSList *list, gboolean unasked)
{
  g_autoptr (GSList) passages = list;
  const ChessPassage *first = passages->data;
  g_autofree char *text = join_passages (passages);
  const char *voice = NULL;
  g_autofree char *spoken = chess_pronounce (first->language, text, &voice);

  stop (self);
  if (spoken == NULL)
    return;

  self->reading = g_steal_pointer (&passages);
  self->cancellable = g_cancellable_new ();
  chess_dispatcher_say_async (voice, spoken, unasked, self->cancellable, said_cb,
                              g_object_ref (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
read_offers_cb (gpointer data)
{
  ChessSpeaker *self = data;

  self->offer_id = 0;
  if (self->offered != NULL)
    start (self, g_steal_pointer (&self->offered), TRUE);
}

static void
chess_speaker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, CHESS_SPEAKER (object)->automatic);
}

static void
chess_speaker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessSpeaker *self = CHESS_SPEAKER (object);

  self->automatic = g_value_get_boolean (value);
  self->keeps_failure_quiet = FALSE;
  if (!self->automatic)
    {
      drop_offers (self);
      stop (self);
    }
}

static void
chess_speaker_class_init (ChessSpeakerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_speaker_get_property;
  object_class->set_property = chess_speaker_set_property;

  g_object_class_install_property (
      object_class, PROP_AUTOMATIC,
      g_param_spec_boolean ("automatic", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[CHANGED] = g_signal_new ("changed", CHESS_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", CHESS_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
chess_speaker_init (ChessSpeaker *self)
{
}

ChessSpeaker *
chess_speaker_get_default (void)
{
  static ChessSpeaker *speaker;

  if (speaker == NULL)
    speaker = g_object_new (CHESS_TYPE_SPEAKER, NULL);
  return speaker;
}

void
chess_speaker_read (ChessSpeaker *self, const ChessPassage *passage)
{
  g_return_if_fail (CHESS_IS_SPEAKER (self));
  g_return_if_fail (passage != NULL);

  drop_offers (self);
  self->keeps_failure_quiet = FALSE;
  start (self, g_slist_append (NULL, (gpointer) passage), FALSE);
}

void
chess_speaker_offer (ChessSpeaker *self, const ChessPassage *passage)
{
  const ChessPassage *first;

  g_return_if_fail (CHESS_IS_SPEAKER (self));
  g_return_if_fail (passage != NULL);

  if (!self->automatic || g_slist_find (self->offered, passage) != NULL)
    return;

  /* The rule book can be in a language of its own, and one voice reads them all. */
  first = self->offered != NULL ? self->offered->data : passage;
  if (!g_str_equal (first->language, passage->language))
    drop_offers (self);

  self->offered = g_slist_append (self->offered, (gpointer) passage);
  if (self->offer_id == 0)
    self->offer_id = g_idle_add_once (read_offers_cb, self);
}

void
chess_speaker_withdraw (ChessSpeaker *self, const ChessPassage *passage)
{
  g_return_if_fail (CHESS_IS_SPEAKER (self));

  self->offered = g_slist_remove (self->offered, passage);
  if (chess_speaker_is_reading (self, passage))
    stop (self);
}

gboolean
chess_speaker_is_reading (ChessSpeaker *self, const ChessPassage *passage)
{
  g_return_val_if_fail (CHESS_IS_SPEAKER (self), FALSE);

  return g_slist_find (self->reading, passage) != NULL;
}

void
chess_speaker_close (ChessSpeaker *self)
{
  g_return_if_fail (CHESS_IS_SPEAKER (self));

  drop_offers (self);
  stop (self);
  chess_dispatcher_flush ();
}
