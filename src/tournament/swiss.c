#include "tournament/swiss.h"

#include "tournament/matching.h"

/* What a pair costs, each far outweighing the ones before. A place away from where the top half of
 * a score group meets its bottom half costs 1. */
#define UNMET_WISH ((gint64) 1 << 12)
#define SCORE_GAP ((gint64) 1 << 20) /* times its square */
#define BYE_SCORE ((gint64) 1 << 32)
#define AFTER_FORFEIT ((gint64) 1 << 40) /* they were paired once, but did not play */
#define BROKEN_COLOR ((gint64) 1 << 45)
#define GAME_BEHIND ((gint64) 1 << 47) /* times their number */
#define SECOND_BYE ((gint64) 1 << 49)
#define MAX_GAP 40
#define MAX_GAMES_BEHIND 4

typedef struct
{
  const ChessEntrant *entrant;
  int score;
  int place, group_size; /* among those with that score */

  int games;  /* played */
  int behind; /* in games, of whoever has played the most */

  /* In games played. White counts up, and Black down. */
  int balance;
  int run; /* of the same colour, up to now */
} Player;

static Player
describe (const ChessTournament *tournament, const ChessEntrant *entrant, int round)
{
  Player player = { entrant, chess_tournament_score_entrant (tournament, entrant, round) };

  for (int i = 0; i < round; i++)
    if (chess_round_result_is_played (entrant->rounds[i].result))
      {
        int color = entrant->rounds[i].white ? 1 : -1;

        player.games++;
        player.balance += color;
        player.run = player.run * color > 0 ? player.run + color : color;
      }
  return player;
}

static int
compare_players (gconstpointer a, gconstpointer b)
{
  const Player *first = a, *second = b;

  return first->score != second->score ? second->score - first->score
                                       : first->entrant->number - second->entrant->number;
}

static GArray *
list_players (const ChessTournament *tournament, int round)
{
  GArray *array = g_array_new (FALSE, FALSE, sizeof (Player));
  Player *players;
  int most_games = 0;

  for (guint i = 0; i < tournament->entrants->len; i++)
    {
      Player player = describe (tournament, tournament->entrants->pdata[i], round);

      if (player.entrant->rounds[round].result != CHESS_ROUND_NONE)
        continue;
      g_array_append_val (array, player);
      most_games = MAX (most_games, player.games);
    }
  g_array_sort (array, compare_players);

  players = &g_array_index (array, Player, 0);
  for (guint first = 0, end = 0; first < array->len; first = end)
    {
      while (end < array->len && players[end].score == players[first].score)
        end++;
      for (guint i = first; i < end; i++)
        {
          players[i].behind = most_games - players[i].games;
          players[i].place = (int) (i - first);
          players[i].group_size = (int) (end - first);
        }
    }
  return array;
}

/* The cost of giving @player White, for a @color of 1, or Black, for -1. */
static gint64
weigh_color (const Player *player, int color)
{
  if (player->balance * color >= 2 || player->run * color >= 2)
    return BROKEN_COLOR;
  if (player->balance != 0)
    return player->balance * color > 0 ? 2 * UNMET_WISH : 0;
  return player->run * color > 0 ? UNMET_WISH : 0;
}

static gint64
weigh_colors (const Player *white, const Player *black)
{
  return weigh_color (white, 1) + weigh_color (black, -1);
}

/* @higher is listed before @lower. */
static gint64
weigh_pair (const Player *higher, const Player *lower, int round)
{
  gint64 gap = MIN (higher->score - lower->score, MAX_GAP);
  gint64 cost =
      SCORE_GAP * gap * gap + MIN (weigh_colors (higher, lower), weigh_colors (lower, higher));
  gboolean forfeited = FALSE;

  for (int i = 0; i < round; i++)
    if (higher->entrant->rounds[i].opponent == lower->entrant->number)
      {
        if (chess_round_result_is_played (higher->entrant->rounds[i].result))
          return CHESS_MATCHING_NO_EDGE;
        forfeited = TRUE;
      }

  /* Between groups, the last of one meets the first of the next. */
  if (gap > 0)
    cost += higher->group_size - 1 - higher->place + lower->place;
  else
    cost +=
        ABS (lower->place - higher->place - higher->group_size / 2) +
        (lower->place < higher->group_size / 2 || higher->place >= (higher->group_size + 1) / 2);
  return cost + (forfeited ? AFTER_FORFEIT : 0);
}

static gint64
weigh_bye (const ChessTournament *tournament, const Player *player, int round)
{
  gint64 cost = BYE_SCORE * player->score + 2 * (gint64) (player->group_size - 1 - player->place);

  /* Where all play all it earns nothing, and costs a game, so it goes by who has had the most. */
  if (tournament->system == CHESS_TOURNAMENT_ALL_PLAY_ALL)
    return cost + GAME_BEHIND * MIN (player->behind, MAX_GAMES_BEHIND);

  for (int i = 0; i < round; i++)
    {
      ChessRoundResult result = player->entrant->rounds[i].result;

      if (result == CHESS_ROUND_PAIRING_BYE || result == CHESS_ROUND_FULL_BYE ||
          result == CHESS_ROUND_FORFEIT_WIN)
        return cost + SECOND_BYE;
    }
  return cost;
}

/* Where either way is as good, the higher player has their wish. With none, the boards alternate.
 */
static gboolean
higher_has_white (const Player *higher, const Player *lower, gboolean by_default)
{
  gint64 as_white = weigh_colors (higher, lower), as_black = weigh_colors (lower, higher);

  if (as_white == as_black)
    {
      as_white = weigh_color (higher, 1);
      as_black = weigh_color (higher, -1);
    }
  return as_white != as_black ? as_white < as_black : by_default;
}

static GArray *
list_pairings (const Player *players, int count, const int *mates, gboolean black_first)
{
  GArray *pairings = g_array_new (FALSE, FALSE, sizeof (ChessPairing));

  for (int i = 0; i < count; i++)
    if (mates[i] > i && mates[i] < count)
      {
        int higher = players[i].entrant->number, lower = players[mates[i]].entrant->number;
        ChessPairing pairing = higher_has_white (&players[i], &players[mates[i]],
                                                 (int) pairings->len % 2 == !!black_first)
                                   ? (ChessPairing){ higher, lower }
                                   : (ChessPairing){ lower, higher };

        g_array_append_val (pairings, pairing);
      }
  if (count % 2 != 0)
    g_array_append_vals (pairings, &(ChessPairing){ players[mates[count]].entrant->number, 0 }, 1);
  return pairings;
}

GArray *
chess_swiss_pair (const ChessTournament *tournament, int round, ChessPairingRelaxed *relaxed)
{
  g_autoptr (GArray) list = list_players (tournament, round);
  const Player *players = &g_array_index (list, Player, 0);
  int count = (int) list->len, n = count + count % 2; /* the bye is one more vertex */
  gint64 *costs = g_new0 (gint64, (gsize) n * n);
  int mates[CHESS_TOURNAMENT_MAX_PLAYERS] = { 0 };
  gboolean found;

  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < n; j++)
      costs[i * n + j] = costs[j * n + i] = j < count ? weigh_pair (&players[i], &players[j], round)
                                                      : weigh_bye (tournament, &players[i], round);
  found = chess_find_perfect_matching (n, costs, mates);

  for (int i = 0; found && i < count; i++)
    if (costs[i * n + mates[i]] >= BROKEN_COLOR &&
        (mates[i] < count || tournament->system == CHESS_TOURNAMENT_SWISS))
      *relaxed |= mates[i] == count ? CHESS_PAIRING_RELAXED_BYE : CHESS_PAIRING_RELAXED_COLORS;
  g_free (costs);
  return found ? list_pairings (players, count, mates, tournament->black_first) : NULL;
}
