#include "ui/options.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "book/book.h"
#include "config.h"
#include "engine/levels.h"
#include "learn/course.h"
#include "words/language.h"

#define EXIT_BAD_INPUT 1
#define EXIT_BAD_USAGE 2

static const GOptionEntry entries[] = {
  { "play", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Start a game at once, with White and no clock"),
    "human|random|1..10" },
  { "fen", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Start from this position"), "FEN" },
  { "lesson", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open this lesson"), "ID" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open the rule book at this topic"), "TOPIC" },
  { "language", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Use this language, for this run only"),
    "CODE" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE.pgn | INVITATION]" },
  { NULL },
};

/* Text is taken as bytes, since the locale may not be the UTF-8 that it was typed in. */
char *
chess_options_dup (GVariantDict *options, const char *name)
{
  const char *bytes;

  return g_variant_dict_lookup (options, name, "^&ay", &bytes) ? g_utf8_make_valid (bytes, -1)
                                                               : NULL;
}

void
chess_options_add_to (GApplication *application)
{
  g_application_add_main_option_entries (application, entries);
}

static gboolean
read_opponent (const char *text, ChessSeat *seat, GError **error)
{
  guint64 level = 0;

  if (g_str_equal (text, "random") ||
      g_ascii_string_to_unsigned (text, 10, 1, CHESS_LEVEL_STRONGEST, &level, NULL))
    *seat = (ChessSeat){ CHESS_SEAT_LEVEL, (int) level };
  else if (g_str_equal (text, "human"))
    *seat = (ChessSeat){ CHESS_SEAT_HUMAN };
  else
    {
      /* Translators: keep "--play", "human" and "random" as they are. */
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--play takes “human”, “random” or a level from 1 to 10, not “%s”."), text);
      return FALSE;
    }
  return TRUE;
}

ChessRecord *
chess_options_create_record (GVariantDict *options, GError **error)
{
  g_autofree char *play = chess_options_dup (options, "play");
  g_autofree char *fen = chess_options_dup (options, "fen");
  ChessPosition position;
  ChessFenError fault;
  ChessSeat opponent;
  ChessRecord *record;

  if (play == NULL && fen != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Use --fen together with --play."));
  if (play == NULL || !read_opponent (play, &opponent, error))
    return NULL;

  chess_position_init_standard (&position);
  if (fen != NULL && !chess_position_parse_fen (&position, fen, FALSE, &fault))
    {
      g_autofree char *cause = chess_describe_fen_error (&fault, fen);

      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
      return NULL;
    }

  record = chess_record_new (&position, (ChessTimeControl){ 0 });
  record->seats[CHESS_BLACK] = opponent;
  return record;
}

static gboolean
check_lesson (const char *id, GError **error)
{
  const ChessCourse *course = chess_course_get_default ();
  g_autoptr (GString) ids = g_string_new (NULL);

  if (chess_course_find_lesson (course, id) != NULL)
    return TRUE;

  for (guint i = 0; i < course->lessons->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "",
                            ((ChessLesson *) course->lessons->pdata[i])->id);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no lesson “%s”. Choose from: %s."), id, ids->str);
  return FALSE;
}

static gboolean
check_values (GVariantDict *options, GError **error)
{
  g_autofree char *code = chess_options_dup (options, "language");
  g_autofree char *topic = chess_options_dup (options, "rules");
  g_autofree char *lesson = chess_options_dup (options, "lesson");
  ChessRecord *record;

  if (code != NULL)
    {
      const ChessLanguage *language = chess_language_find (code, error);

      if (language == NULL)
        return FALSE;
      chess_language_set (language);
    }

  if (topic != NULL && chess_book_find_topic (chess_book_get (NULL), topic, error) == NULL)
    return FALSE;

  if (lesson != NULL && !check_lesson (lesson, error))
    return FALSE;

  record = chess_options_create_record (options, error);
  g_clear_pointer (&record, chess_record_free);
  return *error == NULL;
}

int
chess_options_check (GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("Ficheall %s\n", PACKAGE_VERSION);
      return 0;
    }

  if (check_values (options, &error))
    return -1;

  /* Not g_printerr(), which would lose whatever the locale cannot spell. */
  fprintf (stderr, "%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
