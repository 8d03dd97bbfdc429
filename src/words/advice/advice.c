/* The coach's advice as translated sentences. */

#include "words/advice/advice.h"

#include <glib/gi18n.h>

/* Each sentence is given its fact's squares in order, and may leave the later ones unused. */

static const char *const piece_sentences[CHESS_N_FACTS][CHESS_N_ROLES] = {
  [CHESS_FACT_UNGUARDED] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_("Your pawn on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("Your knight on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("Your bishop on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_("Your rook on %s is attacked and nothing guards it."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("Your queen on %s is attacked and nothing guards it."),
  },
  [CHESS_FACT_OUTVALUED] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("Your knight on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("Your bishop on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("Your rook on %s is attacked from %s by a piece worth less."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("Your queen on %s is attacked from %s by a piece worth less."),
  },
  [CHESS_FACT_LOOK_AT_PIECE] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_("Look at your pawn on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("Look at your knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("Look at your bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_("Look at your rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("Look at your queen on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KING] = N_("Look at your king on %s."),
  },
  [CHESS_FACT_PLAY] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_("Move your pawn from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("Move your knight from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("Move your bishop from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("Move your rook from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("Move your queen from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_("Move your king from %s to %s."),
  },
  [CHESS_FACT_BETTER] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_("It was better to move the pawn from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("It was better to move the knight from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("It was better to move the bishop from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("It was better to move the rook from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("It was better to move the queen from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_("It was better to move the king from %s to %s."),
  },
  [CHESS_FACT_REPLY] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_("The other side could move the pawn from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("The other side could move the knight from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("The other side could move the bishop from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("The other side could move the rook from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("The other side could move the queen from %s to %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_("The other side could move the king from %s to %s."),
  },
  [CHESS_FACT_TAKES] = {
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_PAWN] = N_("That takes the pawn on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_KNIGHT] = N_("That takes the knight on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_BISHOP] = N_("That takes the bishop on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_ROOK] = N_("That takes the rook on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_QUEEN] = N_("That takes the queen on %s."),
  },
  [CHESS_FACT_PROMOTES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("The pawn becomes a knight on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("The pawn becomes a bishop on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_("The pawn becomes a rook on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("The pawn becomes a queen on %s."),
  },
  [CHESS_FACT_FORKS] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_("That is a fork: the pawn on %s attacks both %s and %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("That is a fork: the knight on %s attacks both %s and %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("That is a fork: the bishop on %s attacks both %s and %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("That is a fork: the rook on %s attacks both %s and %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("That is a fork: the queen on %s attacks both %s and %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_("That is a fork: the king on %s attacks both %s and %s."),
  },
  [CHESS_FACT_PINS] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_PAWN] = N_("That pins the pawn on %s to the piece on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("That pins the knight on %s to the piece on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("That pins the bishop on %s to the piece on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("That pins the rook on %s to the piece on %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("That pins the queen on %s to the piece on %s."),
  },
  [CHESS_FACT_SKEWERS] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("That is a skewer: it attacks the rook on %s, with the piece on %s behind."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("That is a skewer: it attacks the queen on %s, with the piece on %s behind."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_KING] = N_("That is a skewer: it attacks the king on %s, with the piece on %s behind."),
  },
  [CHESS_FACT_DISCOVERS] = {
    /* Translators: each %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("That is a discovered attack: the bishop on %s now attacks %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_ROOK] = N_("That is a discovered attack: the rook on %s now attacks %s."),
    /* Translators: each %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("That is a discovered attack: the queen on %s now attacks %s."),
  },
  [CHESS_FACT_ATTACKS] = {
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_KNIGHT] = N_("That attacks the knight on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_BISHOP] = N_("That attacks the bishop on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_ROOK] = N_("That attacks the rook on %s."),
    /* Translators: "That" is a move; %s is a square. */
    [CHESS_QUEEN] = N_("That attacks the queen on %s."),
  },
  [CHESS_FACT_CAN_WIN] = {
    /* Translators: "That" is a move that leads to a capture; %s is a square. */
    [CHESS_PAWN] = N_("That can win the pawn on %s."),
    /* Translators: "That" is a move that leads to a capture; %s is a square. */
    [CHESS_KNIGHT] = N_("That can win the knight on %s."),
    /* Translators: "That" is a move that leads to a capture; %s is a square. */
    [CHESS_BISHOP] = N_("That can win the bishop on %s."),
    /* Translators: "That" is a move that leads to a capture; %s is a square. */
    [CHESS_ROOK] = N_("That can win the rook on %s."),
    /* Translators: "That" is a move that leads to a capture; %s is a square. */
    [CHESS_QUEEN] = N_("That can win the queen on %s."),
  },
  [CHESS_FACT_RESCUES] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_PAWN] = N_("That saves the pawn, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("That saves the knight, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("That saves the bishop, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_ROOK] = N_("That saves the rook, which was in danger on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_QUEEN] = N_("That saves the queen, which was in danger on %s."),
  },
  [CHESS_FACT_DEVELOPS] = {
    /* Translators: %s is a square, such as e4. */
    [CHESS_KNIGHT] = N_("That brings the knight into play on %s."),
    /* Translators: %s is a square, such as e4. */
    [CHESS_BISHOP] = N_("That brings the bishop into play on %s."),
  },
};

static const char *const plain_sentences[CHESS_N_FACTS] = {
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_IN_CHECK] = N_ ("Your king on %s is in check."),
  [CHESS_FACT_NO_THREAT] = N_ ("The coach sees no threat right now."),
  [CHESS_FACT_SEEK_FREE_PIECE] = N_ ("Look for a piece that you can take for free."),
  [CHESS_FACT_SEEK_FORK] = N_ ("Look for a fork: one piece that attacks two."),
  [CHESS_FACT_SEEK_PIN] = N_ ("Look for a pin: attack a piece that shields a bigger one."),
  [CHESS_FACT_SEEK_SKEWER] =
      N_ ("Look for a skewer: attack a big piece that has another behind it."),
  [CHESS_FACT_SEEK_DISCOVERY] =
      N_ ("Look for a discovered attack: move one piece out of the way of another."),
  [CHESS_FACT_SEEK_PROMOTION] = N_ ("You can promote a pawn."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SEEK_GAIN] = N_ ("Look for a way to win the piece on %s."),
  [CHESS_FACT_SEEK_CAPTURE] = N_ ("Look for a capture."),
  [CHESS_FACT_SEEK_CASTLING] = N_ ("This is a good time to castle."),
  [CHESS_FACT_SEEK_DEVELOPMENT] = N_ ("Bring a knight or a bishop into play."),
  [CHESS_FACT_SEEK_CENTRE] = N_ ("Take a share of the centre."),
  [CHESS_FACT_SEEK_PAWN_RUN] = N_ ("Push a pawn towards promotion."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_SEEK_BETTER_SQUARE] = N_ ("Which of your pieces could go to %s?"),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_BACK_RANK] = N_ ("The king on %s is shut in by its own pieces."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STALEMATES] =
      N_ ("That is stalemate, a draw: the king on %s is not in check, and no move is left."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_CHECKS] = N_ ("That gives check to the king on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_STOPS_MATE] = N_ ("That stops the checkmate that was threatened on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_THREATENS_MATE] = N_ ("That threatens checkmate on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_CASTLES] = N_ ("That is castling: the king goes to %s and the rook comes into play."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_TAKES_CENTRE] = N_ ("That puts a pawn in the centre, on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_FACT_RUNS] = N_ ("No enemy pawn can stop the pawn on %s."),
};

static void
append_mate (GString *text, const ChessFact *fact)
{
  int moves = fact->number;

  if (fact->kind == CHESS_FACT_SEEK_MATE && moves == 1)
    g_string_append (text, _ ("You can give checkmate now."));
  else if (fact->kind == CHESS_FACT_SEEK_MATE)
    g_string_append_printf (text,
                            ngettext ("You can force checkmate within %d move.",
                                      "You can force checkmate within %d moves.", moves),
                            moves);
  else if (moves == 1)
    /* Translators: %s is a square, such as e4. */
    g_string_append_printf (text, _ ("That checkmates the king on %s."),
                            chess_square_name (fact->squares[0]));
  else
    g_string_append_printf (text,
                            ngettext ("That forces checkmate within %d move.",
                                      "That forces checkmate within %d moves.", moves),
                            moves);
}

static void
append_fact (GString *text, const ChessFact *fact)
{
  ChessFactKind kind = fact->kind == CHESS_FACT_TAKES_FREE ? CHESS_FACT_TAKES : fact->kind;
  const char *sentence = plain_sentences[kind];

  if (kind == CHESS_FACT_MATES || kind == CHESS_FACT_SEEK_MATE)
    {
      append_mate (text, fact);
      return;
    }

  if (!sentence)
    sentence = piece_sentences[kind][fact->role];
  g_return_if_fail (sentence != NULL);
  g_string_append_printf (text, _ (sentence), chess_square_name (fact->squares[0]),
                          chess_square_name (fact->squares[1]),
                          chess_square_name (fact->squares[2]));
  if (fact->kind == CHESS_FACT_TAKES_FREE)
    /* Translators: follows a capture, when the piece that captured cannot itself be taken. */
    g_string_append_printf (text, " %s", _ ("No piece can capture in return."));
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
