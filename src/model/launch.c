#include "model/launch.h"

#include <glib/gi18n.h>

#include "book/book.h"
#include "engine/opponents.h"
#include "learn/course.h"
#include "model/puzzle-source.h"
#include "words/fen-text.h"
#include "words/language.h"

static const GOptionEntry entries[] = {
  { "play", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Start a game at once, with White and no clock"),
    "human|random|1..10|ID" },
  { "fen", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Start from this position"), "FEN" },
  { "lesson", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open this lesson"), "ID" },
  { "puzzles", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start a set of puzzles") },
  { "theme", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Only puzzles on this skill"), "SKILL" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open the rule book at this topic"), "TOPIC" },
  { "language", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Use this language, for this run only"),
    "CODE" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE.pgn | INVITATION]" },
  { NULL },
};

/* Text is taken as bytes, since the locale may not be the UTF-8 that it was typed in. */
static char *
dup_option (GVariantDict *options, const char *name)
{
  const char *bytes;

  return g_variant_dict_lookup (options, name, "^&ay", &bytes) ? g_utf8_make_valid (bytes, -1)
                                                               : NULL;
}

const GOptionEntry *
chess_launch_get_entries (void)
{
  return entries;
}

static gboolean
read_opponent (const char *text, ChessSeat *seat, GError **error)
{
  int opponent = chess_opponents_parse (text);

  /* Random goes only by its id. */
  if (opponent > CHESS_OPPONENT_RANDOM || g_str_equal (text, "random"))
    *seat = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  else if (g_str_equal (text, "human"))
    *seat = (ChessSeat){ CHESS_SEAT_HUMAN };
  else
    {
      /* Translators: keep "--play", "human", "random" and "duck" as they are. */
      g_set_error (
          error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
          _ ("--play takes “human”, an opponent such as “random” or “duck”, or a level from 1 to 10, not “%s”."),
          text);
      return FALSE;
    }
  return TRUE;
}

static gboolean
read_game (ChessLaunch *self, GVariantDict *options, GError **error)
{
  g_autofree char *play = dup_option (options, "play");
  g_autofree char *given = dup_option (options, "fen");
  g_autofree char *fen = given != NULL ? chess_extract_fen (given) : NULL;
  ChessPosition position;
  ChessFenError fault;
  ChessSeat opponent;

  if (play == NULL && fen != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Use --fen together with --play."));
  if (play == NULL)
    return fen == NULL;
  if (!read_opponent (play, &opponent, error))
    return FALSE;

  chess_position_init_standard (&position);
  if (fen != NULL && !chess_position_parse_fen (&position, fen, FALSE, &fault))
    {
      g_autofree char *cause = chess_describe_fen_error (&fault, fen);

      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
      return FALSE;
    }

  self->record = chess_record_new (&position, (ChessTimeControl){ 0 });
  self->record->seats[CHESS_BLACK] = opponent;
  return TRUE;
}

static gboolean
check_lesson (const char *id, GError **error)
{
  const ChessCourse *course = chess_course_get_default ();
  g_autoptr (GString) ids = g_string_new (NULL);

  if (chess_course_find_lesson (course, id) != NULL || chess_course_find_stop (course, id) != NULL)
    return TRUE;

  for (guint i = 0; i < course->lessons->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "",
                            ((ChessLesson *) course->lessons->pdata[i])->id);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no lesson “%s”. Choose from: %s."), id, ids->str);
  return FALSE;
}

/* Any skill with a shipped puzzle will do, and so will one that only added puzzles have. */
static gboolean
read_theme (ChessLaunch *self, GVariantDict *options, GError **error)
{
  g_autofree char *id = dup_option (options, "theme");
  g_autofree char *database = chess_store_dup_default_path ();
  g_autofree char *directory = g_path_get_dirname (database);
  g_autofree char *ids = NULL;
  g_autoptr (ChessPuzzleSet) puzzles = NULL;

  self->puzzles = g_variant_dict_contains (options, "puzzles");
  if (id == NULL)
    return TRUE;
  if (!self->puzzles)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Use --theme together with --puzzles."));
      return FALSE;
    }

  puzzles = chess_puzzle_set_new (directory);
  self->theme = chess_skill_from_string (id);
  if (self->theme != CHESS_SKILL_NONE && chess_puzzle_set_count (puzzles, self->theme) > 0)
    return TRUE;

  ids = chess_skill_set_dup_ids (chess_list_puzzle_themes (puzzles));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There are no puzzles on “%s”. Choose from: %s."), id, ids);
  return FALSE;
}

static gboolean
use_language (const char *code, GError **error)
{
  const ChessLanguage *language = chess_language_find (code, error);

  if (language != NULL)
    chess_language_set (language);
  return language != NULL;
}

ChessLaunch *
chess_launch_new (GVariantDict *options, GError **error)
{
  g_autoptr (ChessLaunch) self = g_new0 (ChessLaunch, 1);

  self->language = dup_option (options, "language");
  self->lesson = dup_option (options, "lesson");
  self->topic = dup_option (options, "rules");
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^aay", &self->arguments);

  if (self->language != NULL && !use_language (self->language, error))
    return NULL;
  if (self->topic != NULL && !chess_book_find_topic (chess_book_get (NULL), self->topic, error))
    return NULL;
  if (self->lesson != NULL && !check_lesson (self->lesson, error))
    return NULL;
  if (!read_theme (self, options, error))
    return NULL;
  return read_game (self, options, error) ? g_steal_pointer (&self) : NULL;
}

void
chess_launch_free (ChessLaunch *self)
{
  g_free (self->language);
  g_free (self->lesson);
  g_free (self->topic);
  g_clear_pointer (&self->record, chess_record_free);
  g_strfreev (self->arguments);
  g_free (self);
}
