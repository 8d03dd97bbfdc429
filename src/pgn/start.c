#include "pgn/start.h"

#include <glib/gi18n.h>

#include "words/fen-text.h"
#include "words/rules.h"

/* Names are in lower case, with only their letters and digits, and without the word "chess". */
static const struct
{
  ChessPgnRules rules;
  const char *names;
} variants[] = {
  { CHESS_PGN_RULES_STANDARD,
    "  standard normal classical classic orthodox regular traditional international fide none "
    "fromposition position custom customposition setup setupposition fen thematic "
    "blitz rapid bullet lightning untimed correspondence blindfold armageddon "
    "schach ajedrez estándar échecs xadrez padrão scacchi шахматы стандарт стандартные " },
  { CHESS_PGN_RULES_CHESS960,
    " 960 fischerandom fischerrandom fischerandom960 fischerrandom960 fischer frc dfrc "
    "doublefischerrandom double960 freestyle 9lx schach960 ajedrez960 wildfr wild22 " },
  { CHESS_PGN_RULES_FROM_FEN,
    " wild2 wild3 wild4 wild5 wild6 wild7 wild8 wild8a wild10 wild11 wild12 wild13 wild14 wild15 "
    "wild18 wild19 wild20 wild21 shuffle nocastle nocastling 324 transcendental upsidedown "
    "asymmetricrandom random corner pawnspushed pawnspassed pawnrace pawngame pawnwars " },
  { CHESS_PGN_RULES_WILD_CASTLE, " wild0 wild1 wildcastle wildcastleshuffle " },
};

ChessPgnRules
chess_pgn_identify_rules (const char *variant)
{
  g_autoptr (GString) key = NULL;

  if (variant == NULL)
    return CHESS_PGN_RULES_STANDARD;

  key = g_string_new (" ");
  for (const char *c = variant; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (key, g_unichar_tolower (g_utf8_get_char (c)));
  g_string_replace (g_string_append_c (key, ' '), "chess", "", 0);

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    if (strstr (variants[i].names, key->str) != NULL)
      return variants[i].rules;
  if (strstr (key->str, "odds") != NULL || strstr (key->str, "handicap") != NULL)
    return CHESS_PGN_RULES_FROM_FEN;
  return CHESS_PGN_RULES_UNKNOWN;
}

/* Teachers set exercises with no kings, or with one. What else a position asks for must hold. */
static gboolean
accept_without_kings (ChessPosition *start, const ChessSetup *setup, ChessPositionFault *fault)
{
  ChessBitboard stranded = setup->by_role[CHESS_PAWN] & CHESS_END_RANK_SQUARES;
  ChessSetup passed = *setup;

  chess_setup_pass (&passed);
  if (stranded)
    *fault = (ChessPositionFault){ CHESS_POSITION_PAWN_ON_END_RANK, .squares = stranded };
  else if (chess_bitboard_count (setup->by_role[CHESS_KING]) > 1)
    *fault = (ChessPositionFault){ CHESS_POSITION_TOO_MANY_KINGS, !fault->color };
  else if (chess_setup_checkers (&passed))
    *fault = (ChessPositionFault){ CHESS_POSITION_WAITING_SIDE_IN_CHECK, passed.turn,
                                   chess_setup_checkers (&passed) };
  else
    start->setup = *setup;
  return fault->status == CHESS_POSITION_NO_KING;
}

/* Lichess lets these games castle from anywhere. In other files such a right is just a slip. */
static gboolean
is_from_position (const ChessPgnGame *game)
{
  const char *variant = chess_pgn_game_get_tag (game, "Variant");

  return variant != NULL && g_regex_match_simple ("from.?position", variant, G_REGEX_CASELESS, 0);
}

static gboolean
read_fen (ChessPgnGame *game, const char *text)
{
  g_autofree char *fen = chess_extract_fen (text);
  g_autofree char *words = NULL;
  gboolean chess960 =
      game->start.setup.chess960 || (is_from_position (game) && chess_fen_needs_chess960 (fen));
  ChessFenError error;
  ChessSetup setup;

  if (chess_position_parse_fen (&game->start, fen, chess960, &error) ||
      (error.fault.status == CHESS_POSITION_NO_KING &&
       chess_setup_parse_fen (&setup, fen, chess960, NULL) &&
       accept_without_kings (&game->start, &setup, &error.fault)))
    {
      chess_pgn_game_set_tag (game, "FEN", fen);
      return TRUE;
    }
  words = chess_describe_fen_error (&error, fen);
  game->error = g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_BAD_FEN, words);
  return FALSE;
}

gboolean
chess_pgn_read_start (ChessPgnGame *game, ChessPgnRules rules)
{
  const char *fen = chess_pgn_game_get_known_tag (game, "FEN");
  g_autofree char *name = NULL;

  game->start.setup.chess960 = rules == CHESS_PGN_RULES_CHESS960;
  if (rules != CHESS_PGN_RULES_UNKNOWN && fen != NULL)
    return read_fen (game, fen);
  if (rules == CHESS_PGN_RULES_STANDARD || rules == CHESS_PGN_RULES_CHESS960)
    return TRUE;

  name = chess_excerpt (chess_pgn_game_get_tag (game, "Variant"));
  game->error =
      g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_VARIANT,
                   rules == CHESS_PGN_RULES_UNKNOWN
                       /* Translators: a kind of chess with other rules, such as Atomic. */
                       ? _ ("The variant “%s” is not supported.")
                       : _ ("The variant “%s” needs a FEN tag with its first position."),
                   name);
  return FALSE;
}
