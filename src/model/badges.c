#include "model/badges.h"

#include <glib/gi18n.h>

#include "model/standing.h"

#define N_DAYS 10
#define N_MENDED 10
#define N_PUZZLES 100

static const ChessSkill rules[] = {
  CHESS_SKILL_ROOK_MOVE,      CHESS_SKILL_BISHOP_MOVE, CHESS_SKILL_QUEEN_MOVE,
  CHESS_SKILL_KING_MOVE,      CHESS_SKILL_KNIGHT_MOVE, CHESS_SKILL_PAWN_MOVE,
  CHESS_SKILL_ESCAPING_CHECK, CHESS_SKILL_MATE_IN_1,   CHESS_SKILL_STALEMATE,
  CHESS_SKILL_PROMOTION,      CHESS_SKILL_CASTLING,    CHESS_SKILL_EN_PASSANT,
};

/* One that was skipped has no stars. */
static int
count_lessons_with (const ChessDossier *dossier, int stars)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;
  int count = 0;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      count += stop->lesson != NULL &&
               chess_standing_of (stop, &(ChessTrack){ dossier->profile }).stars >= stars;
    }
  return count;
}

static int
count_lessons (const ChessDossier *dossier)
{
  return count_lessons_with (dossier, 1);
}

static int
count_perfect_lessons (const ChessDossier *dossier)
{
  return count_lessons_with (dossier, 3);
}

static int
count_rules (const ChessDossier *dossier)
{
  ChessSkillSet taught = chess_dossier_get_taught (dossier);
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    count += chess_skill_set_has (taught, rules[i]);
  return count;
}

static int
count_days (const ChessDossier *dossier)
{
  return chess_dossier_count_days (dossier, N_DAYS);
}

static int
count_mended (const ChessDossier *dossier)
{
  return chess_dossier_count_solved_up_to (dossier, CHESS_ATTEMPT_PRACTICE, N_MENDED);
}

static int
count_puzzles (const ChessDossier *dossier)
{
  return chess_dossier_count_solved_up_to (dossier, CHESS_ATTEMPT_PUZZLE, N_PUZZLES);
}

/* A game stays rated only from the usual start, with no help and no move taken back. */
static int
count_beaten_unaided (const ChessDossier *dossier)
{
  g_autoptr (GHashTable) beaten = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < dossier->games->len; i++)
    {
      const ChessGameResult *game = &g_array_index (dossier->games, ChessGameResult, i);

      if (game->rated && game->points == 1)
        g_hash_table_add (beaten, (gpointer) game->opponent);
    }
  return (int) g_hash_table_size (beaten);
}

static const struct
{
  const char *icon_name, *name, *description;
  int (*count) (const ChessDossier *dossier);
  int goal;
} badges[CHESS_N_BADGES] = {
  [CHESS_BADGE_FIRST_LESSON] = { "ficheall-badge-first-lesson", N_ ("First Steps"),
                                 N_ ("Finish a lesson"), count_lessons, 1 },
  [CHESS_BADGE_FIRST_WIN] = { "ficheall-badge-first-win", N_ ("Winner"),
                              N_ ("Win a game against the computer"), chess_dossier_count_wins, 1 },
  [CHESS_BADGE_RULES] = { "ficheall-badge-rules", N_ ("Rule Keeper"),
                          N_ ("Learn all the rules of play"), count_rules, G_N_ELEMENTS (rules) },
  [CHESS_BADGE_STARS] = { "ficheall-badge-stars", N_ ("Star Collector"),
                          N_ ("Get three stars in ten lessons"), count_perfect_lessons, 10 },
  [CHESS_BADGE_DAYS] = { "ficheall-badge-days", N_ ("Ten Days"), N_ ("Play on any ten days"),
                         count_days, N_DAYS },
  [CHESS_BADGE_MENDED] = { "ficheall-badge-mended", N_ ("Wiser Now"),
                           N_ ("Put right ten mistakes from your games"), count_mended, N_MENDED },
  [CHESS_BADGE_PUZZLES] = { "ficheall-badge-puzzles", N_ ("Sharp Eyes"),
                            N_ ("Solve a hundred puzzles with no help"), count_puzzles, N_PUZZLES },
  [CHESS_BADGE_UNAIDED] = { "ficheall-badge-unaided", N_ ("All by Myself"),
                            N_ ("Beat five opponents with no help"), count_beaten_unaided, 5 },
};

ChessBadge
chess_badge_get (ChessBadgeKind kind, const ChessDossier *dossier)
{
  int count = dossier != NULL ? badges[kind].count (dossier) : 0;

  return (ChessBadge){ badges[kind].icon_name, _ (badges[kind].name), _ (badges[kind].description),
                       MIN (count, badges[kind].goal), badges[kind].goal };
}

gboolean
chess_badge_is_earned (ChessBadgeKind kind, const ChessDossier *dossier)
{
  return badges[kind].count (dossier) >= badges[kind].goal;
}
