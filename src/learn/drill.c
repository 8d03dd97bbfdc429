#include "learn/drill.h"

#include <glib/gi18n.h>

#include "core/random.h"

#define MOVES_TO_WIN 50
#define MOVES_TO_HOLD 10

static const struct
{
  const char *title, *task, *topic;
  ChessSkill skill;
  int par;
} drills[CHESS_N_METHODS] = {
  [CHESS_METHOD_LADDER] = { N_ ("Checkmate with Two Rooks"),
                            N_ ("Play on until you give checkmate."), "checkmate",
                            CHESS_SKILL_TWO_ROOKS_MATE, 16 },
  [CHESS_METHOD_BOX] = { N_ ("Checkmate with the Queen"), N_ ("Play on until you give checkmate."),
                         "checkmate", CHESS_SKILL_QUEEN_MATE, 20 },
  [CHESS_METHOD_FENCE] = { N_ ("Checkmate with One Rook"), N_ ("Play on until you give checkmate."),
                           "checkmate", CHESS_SKILL_ROOK_MATE, 30 },
  [CHESS_METHOD_ESCORT] = { N_ ("Win with King and Pawn"),
                            N_ ("Promote your pawn, and keep the new piece safe."), "promotion",
                            CHESS_SKILL_PAWN_ENDGAME, 18 },
  [CHESS_METHOD_BLOCKADE] = { N_ ("Draw Against King and Pawn"),
                              N_ ("Keep your king in the pawn’s way, and hold the draw."),
                              "promotion", CHESS_SKILL_PAWN_ENDGAME, 0 },
};

const char *
chess_drill_get_title (ChessMethod method)
{
  return _ (drills[method].title);
}

guint
chess_lesson_get_drills (const ChessLesson *self)
{
  guint methods = 0;

  for (guint i = 0; i < self->steps->len; i++)
    methods |= 1U << ((const ChessStep *) self->steps->pdata[i])->method;
  return methods & ~(1U << CHESS_METHOD_NONE);
}

static int
draw_between (ChessRandom *random, int least, int most)
{
  return least + chess_random_below (random, most - least + 1);
}

/* The lone king starts near the middle, so that the whole method is needed. */
static gboolean
deal_mate (ChessMethod method, ChessRandom *random, ChessSetup *setup)
{
  int file = draw_between (random, 2, 5), rank = draw_between (random, 2, 5);
  ChessSquare lone = chess_square (file, rank);
  int count = method == CHESS_METHOD_LADDER ? 3 : 2;
  ChessRole role = method == CHESS_METHOD_BOX ? CHESS_QUEEN : CHESS_ROOK;

  chess_setup_put (setup, lone, CHESS_BLACK, CHESS_KING);
  for (int i = 0; i < count; i++)
    {
      ChessSquare square = chess_random_below (random, CHESS_N_SQUARES);

      if (chess_square_distance (square, lone) < 2 ||
          chess_setup_role_at (setup, square) != CHESS_NO_ROLE)
        return FALSE;
      chess_setup_put (setup, square, CHESS_WHITE, i == 0 ? CHESS_KING : role);
    }
  return TRUE;
}

/* The king is on a key square, two ranks ahead of a pawn that is not at the side, or one step from
 * a key square with the other king too far back to stop him. */
static void
deal_escort (ChessRandom *random, ChessSetup *setup)
{
  int file = draw_between (random, 1, 6), rank = draw_between (random, 1, 3);
  int lead = draw_between (random, 1, 2);
  int king_file = file + draw_between (random, -1, 1);
  int lone_file = file + draw_between (random, -1, 1);

  chess_setup_put (setup, chess_square (file, rank), CHESS_WHITE, CHESS_PAWN);
  chess_setup_put (setup, chess_square (king_file, rank + lead), CHESS_WHITE, CHESS_KING);
  chess_setup_put (setup, chess_square (lone_file, rank + 4), CHESS_BLACK, CHESS_KING);
}

/* The learner's king can reach the square in front of the pawn, whose own king is behind it. */
static void
deal_blockade (ChessRandom *random, ChessSetup *setup)
{
  int file = draw_between (random, 1, 6), rank = draw_between (random, 3, 5);
  int king_file = file + draw_between (random, -1, 1);
  int other_file = file + draw_between (random, -1, 1);

  chess_setup_put (setup, chess_square (file, rank), CHESS_BLACK, CHESS_PAWN);
  chess_setup_put (setup, chess_square (other_file, rank + 1), CHESS_BLACK, CHESS_KING);
  chess_setup_put (setup, chess_square (king_file, rank - 2), CHESS_WHITE, CHESS_KING);
}

static gboolean
deal (ChessMethod method, ChessRandom *random, ChessSetup *setup)
{
  ChessPosition position;

  chess_setup_init (setup);
  if (method == CHESS_METHOD_ESCORT)
    deal_escort (random, setup);
  else if (method == CHESS_METHOD_BLOCKADE)
    deal_blockade (random, setup);
  else if (!deal_mate (method, random, setup))
    return FALSE;
  return chess_position_from_setup (&position, setup, NULL);
}

/* The squares of White's men and then of Black's, as in "e1d1e5". */
static char *
name_position (const ChessSetup *setup)
{
  GString *name = g_string_new (NULL);

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    for (int role = CHESS_KING; role >= CHESS_PAWN; role--)
      for (ChessBitboard left = chess_setup_pieces (setup, color, (ChessRole) role); left;)
        g_string_append (name, chess_square_name (chess_bitboard_pop (&left)));
  return g_string_free (name, FALSE);
}

static void
add_step (ChessLesson *lesson, ChessMethod method, const ChessSetup *setup)
{
  g_autofree char *id = name_position (setup);
  ChessStep *step;

  if (chess_lesson_find_step (lesson, id))
    return;

  step = chess_step_new (lesson, id, CHESS_STEP_PLAY_OUT);
  step->text = g_strdup (_ (drills[method].task));
  step->start.setup = step->before = *setup;
  step->goal.parts = 1U << chess_method_get_goal (method);
  step->goal.within = method == CHESS_METHOD_BLOCKADE ? MOVES_TO_HOLD : MOVES_TO_WIN;
  step->par = drills[method].par;
  step->method = method;
  g_ptr_array_add (lesson->steps, step);
}

ChessLesson *
chess_lesson_new_drill (ChessMethod method, guint64 seed)
{
  g_autofree char *id = g_strconcat (CHESS_DRILL_PREFIX, chess_method_to_string (method), NULL);
  ChessLesson *self = chess_lesson_new (id);
  ChessRandom random = { seed };
  ChessSetup setup;

  self->title = g_strdup (chess_drill_get_title (method));
  self->topic = g_strdup (drills[method].topic);
  self->skills = chess_skill_set_of (drills[method].skill);
  while (self->steps->len < CHESS_DRILL_LENGTH)
    if (deal (method, &random, &setup))
      add_step (self, method, &setup);
  return self;
}
