/* Seeks and challenges, held open. */

#include "lichess/search.h"

#include "lichess/stream.h"

/* Seconds for the event stream to bring a game, once the search has ended. */
#define GRACE 5

struct _ChessLichessSearch
{
  GObject parent_instance;

  ChessLichessApi *api;
  char *name;
  ChessLichessTerms terms;

  ChessLichessStream *stream;
  gboolean open;
  char *id;
  guint grace_id;
};

G_DEFINE_FINAL_TYPE (ChessLichessSearch, chess_lichess_search, G_TYPE_OBJECT)

static guint failed_signal;

static void
fail (ChessLichessSearch *self, ChessLichessError code)
{
  g_autoptr (GError) error = chess_lichess_error_new (code);

  g_signal_emit (self, failed_signal, 0, error);
}

static void
grace_over_cb (gpointer data)
{
  ChessLichessSearch *self = data;

  self->grace_id = 0;
  fail (self, self->name != NULL ? CHESS_LICHESS_ERROR_DECLINED : CHESS_LICHESS_ERROR_NOBODY_FOUND);
}

static void
opened_cb (ChessLichessSearch *self)
{
  self->open = TRUE;
}

static void
line_cb (ChessLichessSearch *self, JsonNode *message)
{
  const char *id = chess_field_text (message, "id");

  if (self->id == NULL && chess_lichess_is_name (id))
    self->id = g_strdup (id);
  else if (chess_field (message, "done") != NULL && !chess_field_is (message, "done", "accepted"))
    fail (self, CHESS_LICHESS_ERROR_DECLINED);
}

static void
ended_cb (ChessLichessSearch *self, const GError *error)
{
  if (error == NULL)
    self->grace_id =
        g_timeout_add_once (chess_lichess_api_seconds (self->api, GRACE), grace_over_cb, self);
  else if (chess_lichess_error_is (error, CHESS_LICHESS_ERROR_BUSY))
    {
      /* It goes again when the pause is over. */
      chess_lichess_stream_clear (&self->stream);
      chess_lichess_search_start (self);
    }
  else if (chess_lichess_error_is (error, CHESS_LICHESS_ERROR_GONE) && self->name != NULL)
    fail (self, CHESS_LICHESS_ERROR_NO_SUCH_PLAYER);
  else
    g_signal_emit (self, failed_signal, 0, error);
}

/* A seek counts in minutes, and a challenge in seconds. */
static char *
write_form (ChessLichessSearch *self)
{
  GString *form = g_string_new (self->terms.rated ? "rated=true" : "rated=false");
  int base = (int) (self->terms.control.base / 1000);
  int increment = (int) (self->terms.control.increment / 1000);

  if (self->name == NULL)
    g_string_append_printf (form, "&time=%d&increment=%d", base / 60, increment);
  else if (chess_lichess_terms_are_live (&self->terms))
    g_string_append_printf (form, "&clock.limit=%d&clock.increment=%d&keepAliveStream=true", base,
                            increment);
  else if (self->terms.days > 0)
    g_string_append_printf (form, "&days=%d", self->terms.days);
  return g_string_free (form, FALSE);
}

/* Two words after /api/challenge/ are commands, and no one's name. */
static gboolean
can_be_player (const char *name)
{
  return chess_lichess_is_name (name) && g_ascii_strcasecmp (name, "ai") != 0 &&
         g_ascii_strcasecmp (name, "open") != 0;
}

static void
chess_lichess_search_finalize (GObject *object)
{
  ChessLichessSearch *self = CHESS_LICHESS_SEARCH (object);

  chess_lichess_stream_clear (&self->stream);
  g_clear_handle_id (&self->grace_id, g_source_remove);
  g_object_unref (self->api);
  g_free (self->name);
  g_free (self->id);

  G_OBJECT_CLASS (chess_lichess_search_parent_class)->finalize (object);
}

static void
chess_lichess_search_class_init (ChessLichessSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_search_finalize;

  failed_signal = g_signal_new ("failed", CHESS_TYPE_LICHESS_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
chess_lichess_search_init (ChessLichessSearch *self)
{
}

ChessLichessSearch *
chess_lichess_search_new (ChessLichessApi *api,
                          const char *name,
                          const ChessLichessTerms *terms,
                          GError **error)
{
  gboolean allowed = name != NULL ? chess_lichess_terms_allow_challenge (terms)
                                  : chess_lichess_terms_allow_seek (terms);
  ChessLichessSearch *self;

  if (!allowed || (name != NULL && !can_be_player (name)))
    {
      g_propagate_error (error,
                         chess_lichess_error_new (allowed ? CHESS_LICHESS_ERROR_NO_SUCH_PLAYER
                                                          : CHESS_LICHESS_ERROR_BAD_CLOCK));
      return NULL;
    }

  self = g_object_new (CHESS_TYPE_LICHESS_SEARCH, NULL);
  self->api = g_object_ref (api);
  self->name = g_strdup (name);
  self->terms = *terms;
  return self;
}

const char *
chess_lichess_search_get_name (ChessLichessSearch *self)
{
  return self->name;
}

const ChessLichessTerms *
chess_lichess_search_get_terms (ChessLichessSearch *self)
{
  return &self->terms;
}

const char *
chess_lichess_search_get_id (ChessLichessSearch *self)
{
  return self->id;
}

gboolean
chess_lichess_search_is_held (ChessLichessSearch *self)
{
  return !self->open && chess_lichess_api_is_paused (self->api);
}

void
chess_lichess_search_set_id (ChessLichessSearch *self, const char *id)
{
  if (self->id == NULL)
    self->id = g_strdup (id);
}

void
chess_lichess_search_start (ChessLichessSearch *self)
{
  g_autofree char *form = write_form (self);
  g_autofree char *path = self->name != NULL ? g_strconcat ("/api/challenge/", self->name, NULL)
                                             : g_strdup ("/api/board/seek");

  if (self->stream != NULL)
    return;

  self->stream = chess_lichess_stream_new_post (self->api, path, form, self->name != NULL);
  g_signal_connect_object (self->stream, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stream, "line", G_CALLBACK (line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stream, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
}
