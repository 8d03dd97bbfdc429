#include "pgn/letters.h"

#include <glib/gi18n.h>

typedef struct
{
  ChessPgnReading best;
  gboolean understood;        /* the best reading's fault is not a word that it cannot read */
  const ChessAlphabet *rival; /* as good as the best, and gives another game */
} Contest;

/* "2. Re2" is a French king's move, but more likely a slip, unless there is no rook to move. */
static gboolean
is_credible (const ChessPgnReading *reading, const ChessPgnGame *game)
{
  int enough = game->start.setup.by_role[CHESS_ROOK] != 0 ? 2 : 1;

  if (reading->n_foreign > 0)
    return TRUE;
  return reading->fault == NULL && (chess_alphabet_is_own (reading->alphabet) ||
                                    (reading->n_shared == 0 && reading->n_changed >= enough));
}

/* Above 0 if @a explains more of the game than @b. */
static int
compare_reach (const ChessPgnReading *a, const ChessPgnReading *b)
{
  if (a->fault == NULL || b->fault == NULL)
    return (a->fault == NULL) - (b->fault == NULL);
  return (a->fault > b->fault) - (a->fault < b->fault);
}

static void
enter (Contest *self, const ChessPgnReading *reading, const ChessPgnGame *game)
{
  const ChessAlphabet *leader = self->best.alphabet, *alphabet = reading->alphabet;
  gboolean understood = game->error == NULL || game->error->code != CHESS_PGN_ERROR_SYNTAX;
  int order = compare_reach (reading, &self->best);

  order = order != 0 ? order : understood - self->understood;
  order = order != 0 ? order : leader->rare - alphabet->rare;
  order = order != 0 ? order : chess_alphabet_is_own (alphabet) - chess_alphabet_is_own (leader);
  if (order > 0)
    *self = (Contest){ *reading, understood };
  else if (order == 0 && reading->fault == NULL && reading->digest != self->best.digest)
    self->rival = alphabet;
}

void
chess_pgn_read_in_any_letters (ChessPgnGame *game, ChessPgnLexer lexer, ChessPgnReading *reading)
{
  gsize n_alphabets;
  const ChessAlphabet *alphabets = chess_alphabet_list (&n_alphabets);
  Contest contest;

  reading->alphabet = chess_alphabet_get_english ();
  chess_pgn_read_movetext (game, lexer, reading);
  if (reading->fault == NULL || game->error->code == CHESS_PGN_ERROR_LIMIT)
    return;

  contest = (Contest){ *reading, game->error->code != CHESS_PGN_ERROR_SYNTAX };
  for (gsize i = 1; i < n_alphabets && !(alphabets[i].rare && contest.best.fault == NULL &&
                                         !contest.best.alphabet->rare);
       i++)
    {
      ChessPgnReading trial = *reading;

      trial.alphabet = &alphabets[i];
      trial.is_trial = TRUE;
      chess_pgn_read_movetext (game, lexer, &trial);
      if (is_credible (&trial, game))
        enter (&contest, &trial, game);
    }

  if (contest.rival == NULL)
    reading->alphabet = contest.best.alphabet;
  chess_pgn_read_movetext (game, lexer, reading);

  if (contest.rival != NULL)
    {
      g_clear_error (&game->error);
      game->error = g_error_new (
          CHESS_PGN_ERROR, CHESS_PGN_ERROR_AMBIGUOUS_MOVE,
          /* Translators: each %s is a language's own name, such as Deutsch. */
          _ ("The piece letters fit two languages, which give different games: %s and %s."),
          contest.best.alphabet->name, contest.rival->name);
    }
  else if (reading->fault == NULL && reading->note == NULL && reading->n_foreign == 0 &&
           game->alphabet != NULL)
    {
      /* Every letter is an English one too, so nothing but the rules speaks for this reading. */
      game->note = chess_alphabet_describe (reading->alphabet);
      reading->note = lexer.at;
    }
}
