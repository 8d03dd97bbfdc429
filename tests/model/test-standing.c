/* A learner's way along the path: what is done, what comes next, and the small games. */

#include "../home.h"
#include "engine/opponents.h"
#include "model/lesson-end.h"
#include "model/path.h"
#include "model/play.h"
#include "model/small-game.h"
#include "rig.h"

typedef struct
{
  ChessModel *model;
  ChessLearner *learner;
  ChessCourseProgress *progress;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->model = rig_open (rig_path (NULL));
  self->learner = chess_model_get_learner (self->model);
  self->progress = chess_course_progress_new (self->learner);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->progress);
  rig_tear_down (self->model);

  /* A fixture is torn down after the home was emptied, and closing writes to it again. */
  home_remove ();
}

static const ChessStop *
find (const char *id)
{
  return chess_course_find_stop (chess_course_get_default (), id);
}

static ChessStanding
get_standing (Fixture *self, const char *id)
{
  return chess_course_progress_get_standing (self->progress, find (id));
}

static const char *
get_next (Fixture *self)
{
  return chess_course_progress_get_next (self->progress)->id;
}

static void
solve (Fixture *self, const ChessLesson *lesson, guint from, guint to, int stars)
{
  for (guint i = from; i < MIN (to, lesson->steps->len); i++)
    chess_learner_mark_done (self->learner, ((ChessStep *) lesson->steps->pdata[i])->key, stars);
}

static void
finish (Fixture *self, const ChessStop *stop)
{
  if (stop->lesson != NULL)
    solve (self, stop->lesson, 0, G_MAXUINT, 3);
  chess_course_progress_finish (self->progress, stop, 3);
}

static void
test_stars (Fixture *self, gconstpointer data)
{
  const ChessLesson *rook = find ("rook")->lesson;

  g_assert_cmpint (get_standing (self, "rook").state, ==, CHESS_STOP_NEW);
  solve (self, rook, 1, G_MAXUINT, 3);
  g_assert_cmpint (get_standing (self, "rook").state, ==, CHESS_STOP_BEGUN);
  g_assert_cmpuint (get_standing (self, "rook").steps_done, ==, rook->steps->len - 1);

  /* An answer that was shown earns one star, and keeps the lesson from three. */
  solve (self, rook, 0, 1, 1);
  g_assert_cmpint (get_standing (self, "rook").stars, ==, 2);
  solve (self, rook, 0, 1, 2);
  g_assert_cmpint (get_standing (self, "rook").stars, ==, 3);

  g_assert_cmpint (chess_standing_grade (0, 0), ==, 0);
  g_assert_cmpint (chess_standing_grade (3, 8), ==, 0);
  g_assert_cmpint (chess_standing_grade (4, 8), ==, 1);
  g_assert_cmpint (chess_standing_grade (7, 8), ==, 2);
  g_assert_cmpint (chess_standing_grade (8, 8), ==, 3);
}

static void
end_game (Fixture *self, int opponent, ChessColor loser)
{
  ChessGame *game;

  g_assert_true (chess_play_opponent (self->model, opponent, NULL));
  game = chess_model_get_game (self->model);
  rig_play (game, "e4");
  RIG_WAIT_UNTIL (rig_length (game) == 2);

  g_assert_true (chess_play_opponent (self->model, opponent, NULL));
  g_assert_true (chess_model_get_game (self->model) == game);
  chess_player_act (chess_game_get_player (game, loser), CHESS_ACTION_RESIGN);
  rig_flush (self->model);
}

/* Continue passes through every stop once, in order, and never into the side trip. */
static void
test_whole_path (Fixture *self, gconstpointer data)
{
  const ChessCourse *course = chess_course_get_default ();

  for (guint i = 0; i < course->stops->len; i++)
    {
      const ChessStop *stop = course->stops->pdata[i];

      if (((ChessCourseChapter *) course->chapters->pdata[stop->chapter])->skips != NULL)
        continue;
      g_assert_cmpstr (get_next (self), ==, stop->id);
      if (stop->kind != CHESS_STOP_OPPONENT)
        finish (self, stop);
      else if (stop->opponent != CHESS_OPPONENT_RANDOM)
        chess_learner_mark_done (self->learner, stop->id, 1);
      else
        {
          end_game (self, stop->opponent, CHESS_WHITE);
          g_assert_cmpstr (get_next (self), ==, stop->id);
          end_game (self, stop->opponent, CHESS_WHITE);
        }
    }

  g_assert_cmpstr (get_next (self), ==, "random");
  end_game (self, CHESS_OPPONENT_RANDOM, CHESS_BLACK);
  g_assert_null (chess_course_progress_get_next (self->progress));
  g_assert_cmpfloat (chess_course_progress_get_fraction (self->progress), ==, 1);
}

static void
test_placement (Fixture *self, gconstpointer data)
{
  const ChessLesson *placement = chess_course_get_default ()->placement;

  finish (self, find ("values"));
  for (guint i = 0; i < placement->steps->len; i++)
    if (!g_str_equal (((ChessStep *) placement->steps->pdata[i])->id, "promote"))
      solve (self, placement, i, i + 1, 3);
  chess_course_progress_apply_placement (self->progress);
  g_assert_cmpstr (get_next (self), ==, "promotion");
  g_assert_cmpint (get_standing (self, "five-pawns").state, ==, CHESS_STOP_SKIPPED);
  g_assert_cmpint (get_standing (self, "eight-pawns").state, ==, CHESS_STOP_NEW);
  g_assert_cmpint (get_standing (self, "values").state, ==, CHESS_STOP_DONE);
  g_assert_cmpstr (chess_course_progress_suggest_opponent (self->progress)->id, ==, "random");

  /* Taken again, it begins at what was missed. */
  g_assert_cmpstr (((ChessStep *) placement->steps
                        ->pdata[chess_course_progress_find_step (self->progress, placement)])
                       ->id,
                   ==, "promote");
  solve (self, placement, 0, G_MAXUINT, 3);
  chess_course_progress_apply_placement (self->progress);
  g_assert_cmpuint (chess_course_progress_get_next (self->progress)->chapter, >,
                    find ("rabbit")->chapter);
  g_assert_cmpint (chess_course_progress_suggest_opponent (self->progress)->opponent, >=,
                   find ("rabbit")->opponent);
}

static void
test_side_trip (Fixture *self, gconstpointer data)
{
  g_assert_false (chess_standing_knows_ouk (chess_learner_get_profile (self->learner)));
  finish (self, find ("ouk-pieces"));
  g_assert_true (chess_standing_knows_ouk (chess_learner_get_profile (self->learner)));
  g_assert_cmpstr (get_next (self), ==, "ouk-pawns");
  g_assert_cmpint (get_standing (self, "rook").state, ==, CHESS_STOP_NEW);

  finish (self, find ("ouk-pawns"));
  finish (self, find ("ouk-king"));
  g_assert_cmpint (get_standing (self, "rook").state, ==, CHESS_STOP_SKIPPED);
  g_assert_cmpstr (get_next (self), ==, "pawn-race");
}

static gboolean
is_expanded (ChessPath *path, guint position)
{
  g_autoptr (ChessChapterItem) chapter = g_list_model_get_item (G_LIST_MODEL (path), position);

  return chess_chapter_item_get_expanded (chapter);
}

static void
test_folding (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessPath) path = chess_path_new (self->progress);
  g_autoptr (ChessChapterItem) first = g_list_model_get_item (G_LIST_MODEL (path), 0);
  g_autoptr (ChessStopItem) rook = g_list_model_get_item (G_LIST_MODEL (first), 0);

  g_assert_true (chess_stop_item_is_current (rook));
  g_assert_true (is_expanded (path, 0) && !is_expanded (path, 1));

  while (chess_course_progress_get_next (self->progress)->chapter == 0)
    finish (self, chess_course_progress_get_next (self->progress));
  g_assert_true (chess_stop_item_is_passed (rook) && !chess_stop_item_is_current (rook));
  g_assert_true (!is_expanded (path, 0) && is_expanded (path, 1) && !is_expanded (path, 2));

  chess_chapter_item_set_expanded (first, TRUE);
  finish (self, find ("check"));
  g_assert_true (is_expanded (path, 0));
}

static void
play (ChessSmallGame *game, const char *text)
{
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (chess_small_game_get_setup (game), text, &move), ==,
                   CHESS_NOTATION_OK);
  chess_small_game_play (game, move);
}

static void
test_game_with_a_friend (Fixture *self, gconstpointer data)
{
  static const char *const moves[] = { "b4", "f6", "b5",   "c5", "b6", "f5", "c4", "f4", "f3",
                                       "d5", "d3", "dxc4", "e4", "c3", "e5", "c2", "e6", "c1Q" };
  g_autoptr (ChessSmallGame) game = chess_small_game_new (self->progress, find ("five-pawns"), 1);
  g_autoptr (ChessMessage) message = NULL;

  g_object_set (game, "level", CHESS_SMALL_GAME_FRIEND, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      play (game, moves[i]);
      g_assert_cmpint (chess_small_game_get_setup (game)->en_passant, ==, CHESS_NO_SQUARE);
    }

  message = chess_small_game_dup_message (game);
  g_assert_cmpstr (message->text, ==, "Black wins. A pawn reached the far end.");
  g_assert_cmpint (get_standing (self, "five-pawns").state, ==, CHESS_STOP_NEW);
}

static void
test_game_with_the_computer (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessSmallGame) game = chess_small_game_new (self->progress, find ("five-pawns"), 1);
  g_autoptr (ChessSmallGame) again = NULL;

  g_object_set (game, "flipped", TRUE, NULL);
  g_assert_false (chess_small_game_can_move (game, CHESS_WHITE));
  while (!chess_small_game_is_over (game))
    if (chess_small_game_get_setup (game)->turn == CHESS_BLACK)
      chess_small_game_play (
          game, chess_race_choose_at (chess_small_game_get_setup (game), CHESS_RACE_HARD, 1));
    else
      g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (get_standing (self, "five-pawns").stars, ==, CHESS_RACE_EASY);
  rig_flush (self->model);
  g_assert_cmpint (
      rig_select (rig_path (NULL), "SELECT score FROM attempts WHERE item = 'five-pawns'"), ==, 1);

  /* It is let go with the computer to move. */
  again = chess_small_game_new (self->progress, find ("five-pawns"), 1);
  g_assert_cmpuint (chess_small_game_get_level (again), ==, CHESS_RACE_MEDIUM);
  play (again, "d4");
}

static void
test_end_of_a_lesson (Fixture *self, gconstpointer data)
{
  const ChessStop *rook = find ("rook"), *bishop = find ("bishop");
  g_autoptr (ChessLessonEnd) early = NULL, first = NULL, second = NULL;

  solve (self, rook->lesson, 2, G_MAXUINT, 3);
  early = chess_lesson_end_reach (self->progress, rook, &(ChessExerciseSummary){ 0 });
  g_assert_cmpstr (early->text, ==, "Steps that you skipped: 2");
  g_assert_true (early->again && early->next == rook && early->way_round == bishop);
  g_assert_null (early->lesson);

  solve (self, rook->lesson, 0, 2, 3);
  first = chess_lesson_end_reach (self->progress, rook, &(ChessExerciseSummary){ 0 });
  g_assert_cmpint (first->stars, ==, 3);
  g_assert_true (!first->again && first->next == bishop && first->asks_name);

  solve (self, bishop->lesson, 0, G_MAXUINT, 3);
  second = chess_lesson_end_reach (self->progress, bishop, &(ChessExerciseSummary){ 0 });
  g_assert_false (second->asks_name);
}

static void
test_end_of_puzzles (Fixture *self, gconstpointer data)
{
  ChessStop **stop = (ChessStop **) chess_course_get_default ()->stops->pdata;
  g_autoptr (ChessLessonEnd) failed = NULL, passed = NULL;

  while ((*stop)->kind != CHESS_STOP_TEST)
    stop++;

  failed = chess_lesson_end_reach (self->progress, *stop, &(ChessExerciseSummary){ 4, 1 });
  g_assert_true (failed->again);
  g_assert_cmpint (get_standing (self, (*stop)->id).stars, ==, 0);

  passed = chess_lesson_end_reach (self->progress, *stop, &(ChessExerciseSummary){ 4, 3 });
  g_assert_cmpstr (passed->text, ==, "Solved with no help: 3 of 4");
  g_assert_cmpint (get_standing (self, (*stop)->id).stars, ==, 2);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

#define ADD(path, test) g_test_add ("/standing/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("stars", test_stars);
  ADD ("whole-path", test_whole_path);
  ADD ("placement", test_placement);
  ADD ("side-trip", test_side_trip);
  ADD ("end-of-a-lesson", test_end_of_a_lesson);
  ADD ("end-of-puzzles", test_end_of_puzzles);
  ADD ("folding", test_folding);
  ADD ("game-with-a-friend", test_game_with_a_friend);
  ADD ("game-with-the-computer", test_game_with_the_computer);

  return g_test_run ();
}
