/* Reads what a step puts on the board. */

#include "learn/board-reader.h"

#include "words/fen-text.h"
#include "words/rules.h"

/* In the order of the table. */
#define MARK_KEYS "tints dots crosses rings arrows"

static const struct
{
  const char *key;
  ChessMarkShape shape;
  ChessMarkColor color;
} shapes[] = {
  { "tints", CHESS_MARK_SQUARE, CHESS_MARK_BLUE },  { "dots", CHESS_MARK_DOT, CHESS_MARK_GREEN },
  { "crosses", CHESS_MARK_CROSS, CHESS_MARK_RED },  { "rings", CHESS_MARK_RING, CHESS_MARK_BLUE },
  { "arrows", CHESS_MARK_ARROW, CHESS_MARK_GREEN },
};

static gboolean
fail_with (GError **error, int line, char *cause)
{
  chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line, "%s", cause);
  g_free (cause);
  return FALSE;
}

/* The square that the first two characters name, in either case. */
static ChessSquare
square_at (const char *text)
{
  return chess_square_parse ((char[]){ g_ascii_tolower (text[0]), text[1], '\0' });
}

gboolean
chess_read_square_pair (const char *word, ChessSquare *from, ChessSquare *to)
{
  gsize length = strlen (word);

  if (length != 4 && (length != 5 || word[2] != '-'))
    return FALSE;
  *from = square_at (word);
  *to = square_at (word + length - 2);
  return *from != CHESS_NO_SQUARE && *to != CHESS_NO_SQUARE && *from != *to;
}

/* One square, or a straight run such as "a2-h2". Empty if @word is neither. */
static ChessBitboard
parse_squares (const char *word)
{
  ChessSquare from, to;

  if (strlen (word) == 2 && square_at (word) != CHESS_NO_SQUARE)
    return chess_bit (square_at (word));
  if (chess_read_square_pair (word, &from, &to) && chess_line (from, to))
    return chess_bit (from) | chess_between (from, to) | chess_bit (to);
  return 0;
}

gboolean
chess_read_squares (const ChessField *field, ChessBitboard *squares, GError **error)
{
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;

  for (int i = 0; words && words[i]; i++)
    {
      if (!parse_squares (words[i]))
        return chess_reader_fail_unreadable (error, field->line, words[i], "e4 a2-h2");
      *squares |= parse_squares (words[i]);
    }
  return TRUE;
}

gboolean
chess_read_pieces (const ChessField *field,
                   ChessColor color,
                   ChessBitboard taken,
                   ChessSetup *setup,
                   GError **error)
{
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;

  for (int i = 0; words && words[i]; i++)
    {
      gboolean lettered = g_ascii_isalpha (words[i][1]);
      ChessRole role = lettered ? chess_role_from_letter (words[i][0]) : CHESS_PAWN;
      ChessBitboard squares = parse_squares (words[i] + lettered);

      if (role == CHESS_NO_ROLE || !squares)
        return chess_reader_fail_unreadable (error, field->line, words[i],
                                             "Ke1 Qd1 Ra1 Bc1 Nb1 e2");
      while (squares)
        {
          ChessSquare square = chess_bitboard_pop (&squares);

          if ((taken | chess_setup_occupied (setup)) & chess_bit (square))
            return chess_reader_fail_twice (error, field->line, chess_square_name (square));
          chess_setup_put (setup, square, color, role);
        }
    }
  return TRUE;
}

gboolean
chess_read_moves (const ChessField *field,
                  const ChessSetup *setup,
                  gboolean in_turn,
                  GArray *moves,
                  GError **error)
{
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;
  ChessSetup now = *setup;

  for (int i = 0; words && words[i]; i++)
    {
      const char *dot = words[i] + strspn (words[i], G_CSET_DIGITS);
      const char *text = *dot == '.' ? dot + strspn (dot, ".") : words[i];
      ChessNotationStatus status;
      ChessMove move;

      if (*text == '\0')
        continue;
      status = chess_setup_parse_move (&now, text, &move);
      if (status != CHESS_NOTATION_OK)
        {
          g_autofree char *cause = chess_describe_notation_error (status, &now, text);

          /* The rules' refusal does not name the move, and a line may hold many. */
          return fail_with (error, field->line,
                            status == CHESS_NOTATION_ILLEGAL ? g_strconcat (text, ": ", cause, NULL)
                                                             : g_steal_pointer (&cause));
        }
      g_array_append_val (moves, move);
      if (in_turn)
        chess_setup_play (&now, move);
    }
  return TRUE;
}

static gboolean
read_fen (const ChessField *field, ChessSetup *setup, GError **error)
{
  g_auto (GStrv) words = chess_field_split (field);
  g_autofree char *fen = g_strjoinv (" ", words);
  ChessPosition standard;
  g_autofree char *bare = chess_extract_fen (fen);
  ChessFenError fault;

  if (g_ascii_strcasecmp (fen, "start") == 0)
    {
      chess_position_init_standard (&standard);
      *setup = standard.setup;
      return TRUE;
    }
  return chess_setup_parse_fen (setup, bare, FALSE, &fault) ||
         fail_with (error, field->line, chess_describe_fen_error (&fault, bare));
}

/* Kings and rooks that are listed on their first squares have not moved. */
static void
grant_castling (ChessSetup *setup)
{
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      int rank = color == CHESS_WHITE ? 0 : 7;

      if (chess_setup_king (setup, color) == chess_square (4, rank))
        setup->castling |=
            chess_setup_pieces (setup, color, CHESS_ROOK) &
            (chess_bit (chess_square (0, rank)) | chess_bit (chess_square (7, rank)));
    }
}

gboolean
chess_check_legal_position (const ChessStep *step, GError **error)
{
  ChessPosition position;
  ChessPositionFault fault;

  return chess_position_from_setup (&position, &step->start.setup, &fault) ||
         fail_with (error, step->line, chess_describe_position_fault (&fault));
}

/* Kings may be left out, but no board on which moves are made may let one be captured. */
static gboolean
check_playable (const ChessStep *step, GError **error)
{
  const ChessSetup *setup = &step->start.setup;
  ChessPositionFault fault = { CHESS_POSITION_OK };
  ChessSetup waiting = *setup;

  chess_setup_pass (&waiting);
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      ChessBitboard kings = chess_setup_pieces (setup, color, CHESS_KING);
      ChessBitboard stuck = chess_setup_pieces (setup, color, CHESS_PAWN) & CHESS_END_RANK_SQUARES;

      if (chess_bitboard_count (kings) > 1)
        fault = (ChessPositionFault){ CHESS_POSITION_TOO_MANY_KINGS, color, kings };
      else if (stuck)
        fault = (ChessPositionFault){ CHESS_POSITION_PAWN_ON_END_RANK, color, stuck };
      else if (chess_bitboard_count (setup->by_color[color]) > 16)
        fault =
            (ChessPositionFault){ CHESS_POSITION_TOO_MANY_PIECES, color, setup->by_color[color] };
      else if (color == waiting.turn && chess_setup_checkers (&waiting))
        fault = (ChessPositionFault){ CHESS_POSITION_WAITING_SIDE_IN_CHECK, color,
                                      chess_setup_checkers (&waiting) };
    }
  return fault.status == CHESS_POSITION_OK ||
         fail_with (error, step->line, chess_describe_position_fault (&fault));
}

static gboolean
read_setup (const ChessSection *section, ChessSetup *setup, GError **error)
{
  const ChessField *fen = chess_section_find (section, "fen");
  const ChessField *turn = chess_section_find (section, "turn");
  int color;

  if ((fen && !read_fen (fen, setup, error)) ||
      !chess_read_pieces (chess_section_find (section, "white"), CHESS_WHITE, 0, setup, error) ||
      !chess_read_pieces (chess_section_find (section, "black"), CHESS_BLACK, 0, setup, error))
    return FALSE;
  if (!fen)
    grant_castling (setup);

  color = turn ? chess_reader_choose (turn->line, turn->value, "white black", error) : setup->turn;
  if (color >= 0 && color != setup->turn)
    {
      setup->turn = color;
      setup->en_passant = setup->skipped = CHESS_NO_SQUARE;
    }
  return color >= 0;
}

/* Adds a mark like @pen, or else gives @pen the colour that @word names. */
static gboolean
read_mark (int line, const char *word, ChessMark *pen, GArray *marks, GError **error)
{
  int color = chess_reader_choose (line, word, "green red blue yellow", NULL);
  gboolean is_arrow = pen->shape == CHESS_MARK_ARROW;
  ChessSquare from, to;

  if (color >= 0)
    pen->color = (ChessMarkColor) color;
  else if (is_arrow && chess_read_square_pair (word, &from, &to))
    chess_marks_add_arrow (marks, pen->color, from, to);
  else if (!is_arrow && parse_squares (word))
    chess_marks_add (marks, pen->shape, pen->color, parse_squares (word));
  else
    return chess_reader_fail_unreadable (error, line, word,
                                         is_arrow ? "e2-e4 red d8-h4" : "e4 red a2-h2");
  return TRUE;
}

gboolean
chess_is_mark_key (const char *word)
{
  return chess_reader_choose (0, word, MARK_KEYS, NULL) >= 0;
}

gboolean
chess_read_drawing (int line, char **words, GArray *marks, GError **error)
{
  while (*words)
    {
      int index = chess_reader_choose (line, *words++, MARK_KEYS, error);
      ChessMark pen;

      if (index < 0)
        return FALSE;
      pen = (ChessMark){ shapes[index].shape, shapes[index].color };
      for (; *words && !chess_is_mark_key (*words); words++)
        if (!read_mark (line, *words, &pen, marks, error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
read_marks (const ChessSection *section, GArray *marks, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      const ChessField *field = chess_section_find (section, shapes[i].key);
      g_auto (GStrv) words = field ? chess_field_split (field) : NULL;
      ChessMark pen = { shapes[i].shape, shapes[i].color };

      for (char **word = words; word && *word; word++)
        if (!read_mark (field->line, *word, &pen, marks, error))
          return FALSE;
    }
  return TRUE;
}

gboolean
chess_read_board (const ChessSection *section, ChessStep *step, GError **error)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (ChessMove));

  if (!read_setup (section, &step->start.setup, error) || !check_playable (step, error) ||
      !chess_read_moves (chess_section_find (section, "after"), &step->start.setup, TRUE, earlier,
                         error))
    return FALSE;

  step->before = step->start.setup;
  for (guint i = 0; i < earlier->len; i++)
    {
      step->before = step->start.setup;
      step->start.last_move = g_array_index (earlier, ChessMove, i);
      chess_setup_play (&step->start.setup, step->start.last_move);
    }

  return read_marks (section, step->marks, error);
}
