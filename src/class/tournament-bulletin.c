#include "class/tournament-bulletin.h"

#include <glib/gi18n.h>

#include "chat/text.h"
#include "tournament/pairing.h"
#include "tournament/standings.h"

#define MAX_NAME 40

struct _ChessBulletin
{
  GObject parent_instance;

  ChessTournament *tournament; /* with the preview as its last round */
  gboolean previewing;
  GHashTable *in_room;
  int own;

  int n_rounds, round;
  GListStore *boards, *standings;
};

G_DEFINE_FINAL_TYPE (ChessBulletin, chess_bulletin, G_TYPE_OBJECT)

static guint changed_signal;

static guint
count_lines (GListStore *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (list));
}

/* Lines change in place, so that a row keeps the focus. */
static void
put_line (GListStore *list, guint position, const ChessBulletinFacts *facts)
{
  g_autoptr (ChessBulletinLine) line = g_list_model_get_item (G_LIST_MODEL (list), position);

  if (line != NULL)
    {
      chess_bulletin_line_set (line, facts);
      return;
    }

  line = chess_bulletin_line_new (facts);
  g_list_store_append (list, line);
}

static void
truncate_lines (GListStore *list, guint count)
{
  g_list_store_splice (list, count, count_lines (list) - count, NULL, 0);
}

static char *
print_points (int halves)
{
  return halves == 1 ? g_strdup ("½") : g_strdup_printf ("%d%s", halves / 2, halves % 2 ? "½" : "");
}

static char *
print_result (ChessBulletin *self, const ChessEntrant *entrant)
{
  return print_points (
      chess_tournament_score_result (self->tournament, entrant->rounds[self->round].result));
}

static gboolean
shows_preview (ChessBulletin *self)
{
  return self->previewing && self->round == self->n_rounds - 1;
}

static char *
describe_board (ChessBulletin *self, const ChessEntrant *white, const ChessEntrant *black)
{
  ChessRoundResult result = white->rounds[self->round].result;

  if (result == CHESS_ROUND_PENDING && shows_preview (self))
    return NULL;
  if (result == CHESS_ROUND_PENDING && self->in_room != NULL &&
      g_hash_table_contains (self->in_room, GINT_TO_POINTER (white->number)))
    return g_strdup (_ ("Begun in the room"));
  if (result == CHESS_ROUND_FORFEIT_LOSS && black->rounds[self->round].result == result)
    result = CHESS_ROUND_NONE;
  return chess_describe_game_result (result, white->name, black->name);
}

static void
put_board (ChessBulletin *self, guint position, const ChessEntrant *one)
{
  const ChessRoundEntry *entry = &one->rounds[self->round];
  const ChessEntrant *other = chess_tournament_find_entrant (self->tournament, entry->opponent);
  const ChessEntrant *white = entry->white ? one : other, *black = entry->white ? other : one;
  g_autofree char *note = describe_board (self, white, black);
  g_autofree char *first = print_result (self, white), *second = print_result (self, black);
  g_autofree char *score = g_strconcat (first, "–", second, NULL);

  put_line (
      self->boards, position,
      &(ChessBulletinFacts){
          .rank = (int) position + 1,
          .name = white->name,
          .black = black->name,
          .note = note,
          .score = entry->result != CHESS_ROUND_PENDING ? score : NULL,
          .own = self->own == white->number || self->own == black->number,
          .number = white->number,
          .result = shows_preview (self) ? CHESS_ROUND_NONE : white->rounds[self->round].result,
      });
}

static void
put_bye (ChessBulletin *self, guint position, const ChessEntrant *entrant)
{
  g_autofree char *score = print_result (self, entrant);
  gboolean odd_one_out = entrant->rounds[self->round].result == CHESS_ROUND_PAIRING_BYE;

  put_line (self->boards, position,
            &(ChessBulletinFacts){
                .name = entrant->name,
                .note = odd_one_out ? _ ("Has no opponent in this round")
                                    : _ ("Does not play in this round"),
                .score = score,
                .own = self->own == entrant->number,
            });
}

/* By the better seed at each, so that correcting a result moves nobody to another board. */
static void
list_boards (ChessBulletin *self)
{
  guint count = 0;

  for (int byes = 0; byes < 2 && self->n_rounds > 0; byes++)
    for (guint i = 0; i < self->tournament->entrants->len; i++)
      {
        const ChessEntrant *entrant = self->tournament->entrants->pdata[i];
        int opponent = entrant->rounds[self->round].opponent;

        if (!byes && opponent > entrant->number)
          put_board (self, count++, entrant);
        else if (byes && opponent == 0)
          put_bye (self, count++, entrant);
      }
  truncate_lines (self->boards, count);
}

/* NULL until they say something. */
static char *
describe_tie_breaks (ChessBulletin *self, const ChessTournamentStanding *standing)
{
  gboolean swiss = self->tournament->system == CHESS_TOURNAMENT_SWISS;

  if ((swiss ? standing->buchholz : standing->direct) + standing->sonneborn_berger <= 0)
    return NULL;
  if (swiss)
    /* Translators: three tie-breaks, which are named after their inventors. */
    return g_strdup_printf (_ ("Buchholz Cut-1: %g · Buchholz: %g · Sonneborn-Berger: %g"),
                            standing->buchholz_cut1, standing->buchholz,
                            standing->sonneborn_berger);

  /* Translators: two tie-breaks. The first is the points won against those on the same score. */
  return g_strdup_printf (_ ("Against equals: %g · Sonneborn-Berger: %g"), standing->direct,
                          standing->sonneborn_berger);
}

static void
list_standings (ChessBulletin *self)
{
  g_autoptr (GArray) standings = NULL;
  guint count = 0;

  if (self->tournament != NULL && chess_tournament_count_rounds (self->tournament) > 0)
    standings = chess_tournament_list_standings (self->tournament);
  for (; standings != NULL && count < standings->len; count++)
    {
      const ChessTournamentStanding *standing =
          &g_array_index (standings, ChessTournamentStanding, count);
      g_autofree char *note = describe_tie_breaks (self, standing);
      g_autofree char *score = print_points ((int) (2 * standing->points));

      put_line (self->standings, count,
                &(ChessBulletinFacts){
                    .rank = standing->place,
                    .name = standing->entrant->name,
                    .note = note,
                    .score = score,
                    .own = self->own == standing->entrant->number,
                });
    }
  truncate_lines (self->standings, count);
}

static void
chess_bulletin_finalize (GObject *object)
{
  ChessBulletin *self = CHESS_BULLETIN (object);

  g_clear_pointer (&self->tournament, chess_tournament_free);
  g_clear_pointer (&self->in_room, g_hash_table_unref);
  g_object_unref (self->boards);
  g_object_unref (self->standings);

  G_OBJECT_CLASS (chess_bulletin_parent_class)->finalize (object);
}

static void
chess_bulletin_class_init (ChessBulletinClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_bulletin_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_BULLETIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_bulletin_init (ChessBulletin *self)
{
  self->boards = g_list_store_new (CHESS_TYPE_BULLETIN_LINE);
  self->standings = g_list_store_new (CHESS_TYPE_BULLETIN_LINE);
}

ChessBulletin *
chess_bulletin_new (void)
{
  return g_object_new (CHESS_TYPE_BULLETIN, NULL);
}

static void
clean_name (char **name)
{
  g_autofree char *raw = *name;

  *name = chess_text_dup_clean (raw != NULL ? raw : "", MAX_NAME);
}

/* Names come from files and from other computers. */
static ChessTournament *
dup_clean (const ChessTournament *tournament)
{
  ChessTournament *copy = chess_tournament_dup_public (tournament);

  clean_name (&copy->name);
  for (guint i = 0; i < copy->entrants->len; i++)
    clean_name (&((ChessEntrant *) copy->entrants->pdata[i])->name);
  return copy;
}

void
chess_bulletin_update (ChessBulletin *self, const ChessBulletinNews *news)
{
  int before = self->n_rounds;

  g_clear_pointer (&self->tournament, chess_tournament_free);
  g_clear_pointer (&self->in_room, g_hash_table_unref);
  self->tournament = news->tournament != NULL ? dup_clean (news->tournament) : NULL;
  self->in_room = news->in_room != NULL ? g_hash_table_ref (news->in_room) : NULL;
  self->previewing = news->preview != NULL;
  self->own = news->own;

  list_standings (self);
  if (self->previewing)
    chess_tournament_add_round (self->tournament, news->preview);
  self->n_rounds = self->tournament != NULL ? chess_tournament_count_rounds (self->tournament) : 0;
  chess_bulletin_show_round (self, self->n_rounds == before ? self->round : self->n_rounds - 1);
}

int
chess_bulletin_count_rounds (ChessBulletin *self)
{
  return self->n_rounds;
}

int
chess_bulletin_get_round (ChessBulletin *self)
{
  return self->round;
}

void
chess_bulletin_show_round (ChessBulletin *self, int round)
{
  self->round = MAX (MIN (round, self->n_rounds - 1), 0);
  list_boards (self);
  g_signal_emit (self, changed_signal, 0);
}

GListModel *
chess_bulletin_get_boards (ChessBulletin *self)
{
  return G_LIST_MODEL (self->boards);
}

GListModel *
chess_bulletin_get_standings (ChessBulletin *self)
{
  return G_LIST_MODEL (self->standings);
}

const char *
chess_bulletin_get_name (ChessBulletin *self)
{
  return self->tournament->name;
}

char *
chess_bulletin_dup_heading (ChessBulletin *self)
{
  int planned = chess_tournament_count_planned_rounds (self->tournament);

  if (planned == CHESS_TOURNAMENT_MAX_ROUNDS || planned < self->n_rounds)
    return g_strdup_printf (_ ("Round %d"), self->round + 1);
  return g_strdup_printf (_ ("Round %d of %d"), self->round + 1, planned);
}

static char *
describe_winners (ChessBulletin *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < count_lines (self->standings); i++)
    {
      g_autoptr (ChessBulletinLine) line =
          g_list_model_get_item (G_LIST_MODEL (self->standings), i);
      const ChessBulletinFacts *facts = chess_bulletin_line_get (line);

      if (facts->rank == 1)
        g_string_append_printf (names, "%s%s", i > 0 ? " · " : "", facts->name);
    }
  /* Translators: %s is one name, or several. */
  return g_strdup_printf (_ ("First place: %s"), names->str);
}

char *
chess_bulletin_dup_headline (ChessBulletin *self)
{
  if (self->n_rounds > 0 && !self->previewing &&
      self->n_rounds >= chess_tournament_count_planned_rounds (self->tournament) &&
      chess_tournament_find_unfinished_round (self->tournament) < 0)
    return describe_winners (self);

  for (guint i = 0; i < count_lines (self->boards); i++)
    {
      g_autoptr (ChessBulletinLine) line = g_list_model_get_item (G_LIST_MODEL (self->boards), i);
      const ChessBulletinFacts *facts = chess_bulletin_line_get (line);

      if (!facts->own || facts->result != CHESS_ROUND_PENDING)
        continue;
      if (facts->number == self->own)
        return g_strdup_printf (_ ("You have White against %s, at board %d."), facts->black,
                                facts->rank);
      return g_strdup_printf (_ ("You have Black against %s, at board %d."), facts->name,
                              facts->rank);
    }
  return NULL;
}
