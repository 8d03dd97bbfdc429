/* Reading lesson files: however they were saved, and whatever is wrong with them. */

#include "core/fen.h"
#include "learn/course.h"

#define LESSON "[lesson a]\ntitle: A\n"
#define STEP(kind) LESSON "[" kind " b]\ntext: B\n"
#define TEN_MOVES "Ra2 Ra1 Ra2 Ra1 Ra2 Ra1 Ra2 Ra1 Ra2 Ra1 "

typedef struct
{
  const char *name;
  const char *text;
  const char *message; /* a pattern */
} Fault;

static const Fault faults[] = {
  { "empty", "", "Line 1: “[lesson …]” is missing." },
  { "no-heading", "\n\ntitle: A\n", "Line 3: “[lesson …]” is missing." },
  { "step-first", "[show a]\ntext: A\n", "Line 1: “[lesson …]” is missing." },
  { "bracket", "[", "Line 1: “[” cannot be read*" },
  { "no-id", "[lesson]\n", "Line 1: *[move first-mate]" },
  { "bad-id", "[lesson a/b]\n", "Line 1: “a/b” cannot be a name*" },
  { "kind", LESSON "[quiz b]\n", "Line 3: “quiz” does not belong here*play-out*" },
  { "no-colon", STEP ("show") "white Ra1\n", "Line 5: “white Ra1” needs a key*" },
  { "dressed",
    "My Club\n\u200f[lesson Week 3]\ntitle\u200f: A\n[show b]\ntext: Look at\nthe king.\nwhite: Xa1\n",
    "Line 7: “Xa1” cannot be read*" },
  { "two-faults", STEP ("show") "white: Xa1\n[show c]\ntext: C\narrows: e2\n",
    "Line 5: *\nLine 8: *" },
  { "key", STEP ("show") "goal: mate\n", "Line 5: “goal” does not belong here*" },
  { "key-twice", STEP ("show") "text: C\n", "Line 5: “text” is given twice." },
  { "step-twice", STEP ("show") "[show b]\n", "Line 5: “b” is given twice." },
  { "lesson-twice", STEP ("show") STEP ("show"), "Line 5: “a” is given twice." },
  { "no-title", "[lesson a]\n[show b]\n", "Line 1: “title” is missing." },
  { "no-steps", LESSON, "Line 1: This lesson has no steps." },
  { "empty-chapter", STEP ("show") "[chapter c]\ntitle: C\n", "Line 5: “[lesson …]” is missing." },
  { "no-text", STEP ("show") "[stars c]\n", "Line 5: “text” is missing." },
  { "piece", STEP ("show") "white: Xa1\n", "Line 5: “Xa1” cannot be read*" },
  { "square", STEP ("stars") "stars: a9\n", "Line 5: “a9” cannot be read*" },
  { "square-twice", STEP ("show") "white: Ra1\nblack: Na1\n", "Line 6: “a1” is given twice." },
  { "arrow", STEP ("show") "arrows: e2\n", "Line 5: “e2” cannot be read*" },
  { "fen", STEP ("show") "fen: 8/8\n", "Line 5: *" },
  { "two-kings", STEP ("show") "white: Ka1 Kh1\n", "Line 3: *king*" },
  { "king-en-prise", STEP ("show") "white: Ra1\nblack: Ka8\n", "Line 3: *check*" },
  { "earlier-move", STEP ("show") "fen: start\nafter: 1. e4 e4\n", "Line 6: *e4*" },
  { "no-goal", STEP ("move"), "Line 3: “goal” is missing." },
  { "goal", STEP ("move") "goal: race\n", "Line 5: “race” does not belong here*" },
  { "points", STEP ("move") "goal: win\n", "Line 5: A number from 1 to 39 is needed." },
  { "within", STEP ("line") "goal: mate\nwithin: 4\n", "Line 6: A number from 1 to 3 is needed." },
  { "goal-and-answer", STEP ("move") "goal: mate\nanswer: e4\n", "Line 6: *not both." },
  { "no-right", STEP ("choose") "wrong: A\n", "Line 3: “right” is missing." },
  { "stars-king", STEP ("stars") "white: Ra1\nblack: Kh8\nstars: a2\n", "Line 3: *that king*" },
  { "no-kings", STEP ("play-out") "white: Ra1\ngoal: mate\n", "Line 3: *king*" },
  { "skips", STEP ("show") "[placement p]\ntitle: P\n[show q]\ntext: Q\nskips: z\n",
    "Line 7: “[lesson z]” is missing." },
  { "wrong-colour", STEP ("stars") "white: Bc1\nstars: c2\n", "Line 3: No way was found*" },
  { "no-mate", STEP ("move") "fen: start\ngoal: mate\n", "Line 3: No way was found*" },
  { "drawn", STEP ("play-out") "white: Kb6 a5\nblack: Ka8\ngoal: promote\n",
    "Line 3: No way was found*" },
  { "par", STEP ("play-out") "white: Ka1 Rb1\nblack: Ke5\ngoal: mate\npar: 3\n",
    "Line 3: No way was found*" },
  { "no-ending", STEP ("choose") "fen: start\nask: ending\n", "Line 3: No way was found*" },
  { "too-hard", STEP ("stars") "white: Qa1-h1\nstars: a8-h8 a6-h6 a4-h4\nblack: a7-h7 a5-h5\n",
    "Line 3: *too long to check*" },
  { "for", "[lesson a]\ntitle: A\nfor: all\n", "Line 3: “all” does not belong here*" },
  { "play-move", STEP ("show") "fen: start\nplay: 1. e4; e4\n", "Line 6: *e4*" },
  { "play-mark", STEP ("show") "fen: start\nplay: e4 arrows e4\n", "Line 6: “e4” cannot be read*" },
  { "play-pass", STEP ("show") "white: Ra1\nblack: Kh8\nplay: Ra8 pass\n",
    "Line 7: *cannot pass." },
  { "play-long", STEP ("show") "white: Ra1\nplay: " TEN_MOVES TEN_MOVES TEN_MOVES TEN_MOVES "Ra2\n",
    "Line 6: *limit is 40." },
  { "reason", STEP ("choose") "pick: a1\nreason: a1\n", "Line 6: “a1” does not belong here*" },
  { "only", STEP ("stars") "only: horse\n", "Line 5: “horse” does not belong here*" },
  { "only-other", STEP ("move") "white: Ra1 Bc1\nonly: rook\nanswer: Bd2\n",
    "Line 3: No way was found*" },
  { "method", STEP ("play-out") "goal: mate\nmethod: luck\n",
    "Line 6: “luck” does not belong here*" },
  { "method-pieces", STEP ("play-out") "white: Ka1 Rb1\nblack: Ke5\ngoal: mate\nmethod: box\n",
    "Line 3: This method*" },
  { "binary", "PK\x03\x04", "This is not a plain text file." },
};

typedef struct
{
  const char *name;
  const char *from, *to;
  const char *prefix, *encoding;
} Variant;

static const Variant variants[] = {
  { "bom", "\n", "\n", "\ufeff", "UTF-8" },
  { "crlf", "\n", "\r\n", "", "UTF-8" },
  { "cr", "\n", "\r", "", "UTF-8" },
  { "utf-16le", "\n", "\r\n", "\ufeff", "UTF-16LE" },
  { "utf-16be", "\n", "\n", "\ufeff", "UTF-16BE" },
  { "utf-16-no-bom", "\n", "\n", "", "UTF-16LE" },
  { "windows-1252", "'", "’", "", "WINDOWS-1252" },
  { "no-break-spaces", " ", "\u00a0", "", "UTF-8" },
  { "curly-quotes", "\"Friday\"", "“Friday”", "", "UTF-8" },
  { "decomposed", "á", "a\u0301", "", "UTF-8" },
  { "dashes", "d4-d8", "d4–d8", "", "UTF-8" },
  { "padding", "\n", " \t\n\n\t ", "", "UTF-8" },
  { "capitals", "white: Ra1", "White : RA1", "", "UTF-8" },
  { "commas", "a5 e5", "a5, e5", "", "UTF-8" },
};

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_getenv ("FICHEALL_SAMPLE_LESSON"), &text, NULL, NULL));
  return text;
}

static char *
summarise (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessCourse) course = chess_course_new_from_data (data, length, &error);
  const ChessLesson *lesson;
  GString *summary;

  g_assert_no_error (error);
  lesson = course->lessons->pdata[0];
  summary = g_string_new (lesson->title);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      char fen[CHESS_FEN_SIZE];

      g_string_append_printf (summary, "\n%s|%s|%s|%s|%u|%" G_GUINT64_FORMAT, step->key, step->text,
                              step->why ? step->why : "",
                              chess_setup_write_fen (&step->start.setup, fen), step->marks->len,
                              step->squares);
    }
  return g_string_free (summary, FALSE);
}

static void
test_variant (gconstpointer data)
{
  const Variant *variant = data;
  g_autofree char *sample = read_sample ();
  g_autofree char *expected = summarise (sample, strlen (sample));
  g_autoptr (GString) text = g_string_new (sample);
  g_autofree char *saved = NULL;
  g_autofree char *actual = NULL;
  gsize length;

  g_assert_cmpuint (g_string_replace (text, variant->from, variant->to, 0), >, 0);
  g_string_prepend (text, variant->prefix);
  saved = g_convert (text->str, -1, variant->encoding, "UTF-8", NULL, &length, NULL);
  actual = summarise (saved, length);
  g_assert_cmpstr (actual, ==, expected);
  g_assert_true (g_str_has_prefix (actual, "Seán's \"Friday\" club\nfriday-club/welcome|Fáilte!"));
}

static void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (chess_course_new_from_data (text, strlen (text), &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("Unexpected message: %s", error->message);
}

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;

  assert_refused (fault->text, fault->message);
}

static void
test_limits (void)
{
  g_autofree char *large = g_strnfill (CHESS_COURSE_MAX_BYTES + 1, '\n');
  g_autofree char *wide = g_strnfill (CHESS_COURSE_MAX_LINE_LENGTH + 1, '#');
  g_autoptr (GString) many = g_string_new (STEP ("show"));

  for (int i = 0; i < CHESS_COURSE_MAX_STEPS; i++)
    g_string_append_printf (many, "[show %d]\n", i);

  assert_refused (large, "*at most 256 KiB.");
  assert_refused (wide, "Line 1: The line is too long*");
  assert_refused (many->str, "Line 504: There are too many*");
}

static void
test_repeated_task (void)
{
  const char *text =
      STEP ("move") "fen: start\ngoal: centre\nhint: H\n[move c]\nfen: start\nafter: d4\n";
  g_autoptr (ChessCourse) course = chess_course_new_from_data (text, strlen (text), NULL);
  const ChessStep *step = chess_course_find_step (course, "a/c");

  g_assert_cmpstr (step->text, ==, "B");
  g_assert_cmpstr (step->hint, ==, "H");
  g_assert_true (chess_goal_has (&step->goal, CHESS_GOAL_CENTRE));
  g_assert_cmpint (step->start.setup.turn, ==, CHESS_BLACK);
  g_assert_cmpint (step->before.turn, ==, CHESS_WHITE);
}

/* The FEN's en passant square belongs to the other side's turn. */
static void
test_turn_after_fen (void)
{
  const char *text = STEP ("show") "fen: 4k3/8/8/8/4P3/8/3P4/4K3 b - e3\nturn: white\n";
  g_autoptr (ChessCourse) course = chess_course_new_from_data (text, strlen (text), NULL);
  ChessMoveAttempt attempt = { chess_square_parse ("d2"), chess_square_parse ("e3"),
                               CHESS_NO_ROLE };
  ChessRefusal refusal =
      chess_setup_judge (&chess_course_find_step (course, "a/b")->start.setup, attempt);

  g_assert_cmpint (refusal.reason, ==, CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE);
}

static void
test_load (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_getenv ("FICHEALL_SAMPLE_LESSON"));
  g_autoptr (ChessCourse) course = chess_course_load (file, NULL, NULL);

  g_assert_nonnull (chess_course_find_step (course, "friday-club/finish"));
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/reader/fault/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *path = g_strconcat ("/reader/variant/", variants[i].name, NULL);

      g_test_add_data_func (path, &variants[i], test_variant);
    }
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/repeated-task", test_repeated_task);
  g_test_add_func ("/reader/turn-after-fen", test_turn_after_fen);
  g_test_add_func ("/reader/load", test_load);

  return g_test_run ();
}
