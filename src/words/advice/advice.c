/* The coach's advice as translated sentences. */

#include "words/advice/advice.h"

#include <glib/gi18n.h>

#include "words/advice/sentences.h"

/* The sentence for a mate that takes @moves, or NULL if @kind is about something else. */
static const char *
find_mate_sentence (ChessFactKind kind, int moves)
{
  switch (kind)
    {
    case CHESS_FACT_SEEK_MATE:
      return ngettext ("You can force checkmate within %d move.",
                       "You can force checkmate within %d moves.", moves);
    case CHESS_FACT_MATES:
      return ngettext ("That forces checkmate within %d move.",
                       "That forces checkmate within %d moves.", moves);
    case CHESS_FACT_THEY_MATE:
      return ngettext ("The other side can force checkmate in %d move.",
                       "The other side can force checkmate in %d moves.", moves);
    case CHESS_FACT_MISSED_MATE:
      return ngettext ("You could have forced checkmate in %d move.",
                       "You could have forced checkmate in %d moves.", moves);
    default:
      return NULL;
    }
}

static const char *
find_sentence (const ChessFact *fact)
{
  if (chess_plain_sentences[fact->kind])
    return chess_plain_sentences[fact->kind];
  if (chess_pair_sentences[fact->kind])
    return (*chess_pair_sentences[fact->kind])[fact->role][fact->other];
  return chess_piece_sentences[fact->kind][fact->role];
}

static void
append_fact (GString *text, const ChessFact *fact)
{
  const char *mate = fact->number > 1 ? find_mate_sentence (fact->kind, fact->number) : NULL;
  const char *sentence = find_sentence (fact);

  g_return_if_fail (sentence != NULL);

  if (mate)
    g_string_append_printf (text, mate, fact->number);
  else
    g_string_append_printf (text, _ (sentence), chess_square_name (fact->squares[0]),
                            chess_square_name (fact->squares[1]),
                            chess_square_name (fact->squares[2]));
}

char *
chess_describe_advice (const ChessAdvice *advice)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < advice->n_facts; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      append_fact (text, &advice->facts[i]);
    }
  return g_string_free (text, FALSE);
}

const char *
chess_describe_verdict (const ChessReviewedMove *move)
{
  static const char *const verdicts[] = {
    [CHESS_VERDICT_GOOD] = N_ ("Good move"),
    /* Translators: a small error in a game of chess. */
    [CHESS_VERDICT_INACCURACY] = N_ ("Small slip"),
    [CHESS_VERDICT_MISTAKE] = N_ ("Mistake"),
    [CHESS_VERDICT_BLUNDER] = N_ ("Blunder"),
  };

  return move->praised ? _ ("Well found!") : _ (verdicts[move->verdict]);
}
