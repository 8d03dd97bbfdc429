#include "model/file-kind.h"

#include "pgn/reader.h"
#include "store/learner-file.h"
#include "words/encoding.h"
#include "words/fen-text.h"
#include "words/plain.h"

#define HEAD_SIZE 8192

static gboolean
has_heading (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

/* A FEN in a tag or a comment belongs to its game. A FEN tag with nothing else is a position. */
static gboolean
holds_game (const char *text)
{
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (text, -1);
  g_autoptr (ChessPgnGame) game = chess_pgn_reader_next (reader, NULL, NULL);
  guint n_tags;

  if (game == NULL)
    return FALSE;
  chess_pgn_game_get_tags (game, &n_tags);
  if (chess_pgn_game_get_tag (game, "FEN") != NULL)
    return n_tags > 2 || chess_pgn_game_get_root (game)->next != NULL ||
           chess_pgn_game_get_root (game)->comments[CHESS_PGN_AFTER_MOVE] != NULL;
  return n_tags > 1 || (chess_pgn_game_get_root (game)->next != NULL &&
                        strcspn (text, "{") < strcspn (text, "/"));
}

ChessFileKind
chess_identify_text (const char *text)
{
  g_autofree char *head = g_strndup (text, HEAD_SIZE);
  g_autofree char *plain = chess_plain_text (head);

  if (has_heading (plain, "^ *\\[Ficheall Learner\\]"))
    return CHESS_FILE_LEARNER;
  if (has_heading (plain, "^ *\\[ *(lesson|chapter) [^\"“\\]]+\\] *\\n+ *\\w+ *:"))
    return CHESS_FILE_LESSON;
  return chess_text_has_fen (head) && !holds_game (head) ? CHESS_FILE_POSITION : CHESS_FILE_GAMES;
}

static char *
read_head (GFile *file)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  char data[HEAD_SIZE];
  ChessEncoding encoding;
  gsize size = 0;

  /* What is taken from a pipe would be lost to whatever opens it. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    stream = g_file_read (file, NULL, NULL);
  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), data, sizeof data, &size, NULL, NULL);
  if (size == 0)
    return g_strdup ("");

  encoding = chess_encoding_detect (data, size);
  if (encoding == CHESS_ENCODING_BYTES)
    chess_encoding_append_bytes (text, data, size);
  else if (encoding != CHESS_ENCODING_BINARY)
    chess_encoding_append_utf16 (text, data, size, encoding);
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static ChessFileKind
identify_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (dot != NULL && g_ascii_strcasecmp (dot + 1, "lesson") == 0)
    return CHESS_FILE_LESSON;
  if (dot != NULL && g_ascii_strcasecmp (dot + 1, CHESS_LEARNER_FILE_SUFFIX) == 0)
    return CHESS_FILE_LEARNER;
  return CHESS_FILE_GAMES;
}

static void
identify_worker (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  char *head = read_head (file);
  ChessFileKind kind = chess_identify_text (head), named = identify_name (file);

  /* A lesson with a fault in its first heading may show nothing but a FEN. */
  if (kind == CHESS_FILE_GAMES || (kind == CHESS_FILE_POSITION && named != CHESS_FILE_GAMES))
    kind = named;
  g_task_set_task_data (task, head, g_free);
  g_task_return_int (task, kind);
}

void
chess_identify_file_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, chess_identify_file_async);
  g_task_run_in_thread (task, identify_worker);
}

ChessFileKind
chess_identify_file_finish (GFile *file, GAsyncResult *result, char **head)
{
  g_return_val_if_fail (g_task_is_valid (result, file), CHESS_FILE_GAMES);

  *head = g_strdup (g_task_get_task_data (G_TASK (result)));
  return (ChessFileKind) g_task_propagate_int (G_TASK (result), NULL);
}
