#include "puzzle/row.h"

#include "core/fen.h"
#include "core/notation.h"

/* Longer than any move. */
#define WORD_SIZE 32

ChessPuzzleRow
chess_puzzle_row_split (char *line)
{
  ChessPuzzleRow self;

  self.id = strsep (&line, ",");
  self.fen = strsep (&line, ",");
  self.moves = strsep (&line, ",");
  self.rating = strsep (&line, ",");
  self.themes = strsep (&line, ",");
  return self;
}

/* Copies the next word at @cursor, cut short if need be. Fails when none is left. */
static gboolean
read_word (const char **cursor, char word[WORD_SIZE])
{
  const char *start = *cursor + strspn (*cursor, " ");
  gsize length = strcspn (start, " "), kept = MIN (length, WORD_SIZE - 1);

  *cursor = start + length;
  memcpy (word, start, kept);
  word[kept] = '\0';
  return length > 0;
}

/* This refuses the ids that a spreadsheet has rounded, such as 1.00E+05, since many share each. */
static gboolean
is_id (const char *text)
{
  gsize length = strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_");

  return length > 0 && length < CHESS_PUZZLE_ID_SIZE && text[length] == '\0';
}

static ChessPuzzleFault
parse_moves (const char *text, ChessPuzzle *puzzle)
{
  ChessPosition position = puzzle->position;
  char word[WORD_SIZE];

  for (puzzle->n_moves = 0; read_word (&text, word); puzzle->n_moves++)
    {
      ChessMove move;

      if (puzzle->n_moves == CHESS_PUZZLE_MAX_MOVES)
        return CHESS_PUZZLE_FAULT_LENGTH;
      if (chess_setup_parse_move (&position.setup, word, &move) != CHESS_NOTATION_OK)
        return CHESS_PUZZLE_FAULT_MOVE;
      puzzle->moves[puzzle->n_moves] = move;
      chess_position_play (&position, move);
    }
  return puzzle->n_moves > 0 && puzzle->n_moves % 2 == 0 ? CHESS_PUZZLE_FAULT_NONE
                                                         : CHESS_PUZZLE_FAULT_MOVE_COUNT;
}

int
chess_puzzle_row_get_rating (const ChessPuzzleRow *self)
{
  const char *text = self->rating ? self->rating : "";
  int rating = 0, n_digits = 0;

  for (; n_digits < 5 && g_ascii_isdigit (*text); text++, n_digits++)
    rating = rating * 10 + g_ascii_digit_value (*text);

  /* A spreadsheet may part the thousands, or add a fraction of nothing. */
  if (n_digits == 1 && *text && strchr (",. '", *text) && strspn (text + 1, G_CSET_DIGITS) == 3)
    for (text++; g_ascii_isdigit (*text); text++)
      rating = rating * 10 + g_ascii_digit_value (*text);
  if (*text == '.' || *text == ',')
    text += 1 + strspn (text + 1, "0");

  return *text == '\0' && rating > 0 && rating <= CHESS_PUZZLE_MAX_RATING ? rating : -1;
}

ChessPuzzleFault
chess_puzzle_row_parse (const ChessPuzzleRow *self, ChessPuzzle *puzzle)
{
  ChessPuzzleFault fault;

  if (!self->id || !self->fen || !self->moves)
    return CHESS_PUZZLE_FAULT_COLUMNS;
  if (!is_id (self->id))
    return CHESS_PUZZLE_FAULT_ID;
  if (!chess_position_parse_fen (&puzzle->position, self->fen, false, NULL))
    return CHESS_PUZZLE_FAULT_POSITION;
  fault = parse_moves (self->moves, puzzle);
  if (fault != CHESS_PUZZLE_FAULT_NONE)
    return fault;

  g_strlcpy (puzzle->id, self->id, sizeof puzzle->id);
  puzzle->skills = chess_skill_set_parse (self->themes);
  puzzle->rating = chess_puzzle_row_get_rating (self);
  return puzzle->rating < 0 ? CHESS_PUZZLE_FAULT_RATING : CHESS_PUZZLE_FAULT_NONE;
}

static void
append_word (GString *out, const char *word)
{
  if (out->str[out->len - 1] != ',')
    g_string_append_c (out, ' ');
  g_string_append (out, word);
}

void
chess_puzzle_row_write (GString *out, const ChessPuzzle *puzzle)
{
  ChessSetup setup = puzzle->position.setup;
  char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];

  g_string_append_printf (out, "%s,%s,", puzzle->id, chess_setup_write_fen (&setup, fen));
  for (int i = 0; i < puzzle->n_moves; i++)
    {
      append_word (out, chess_setup_write_coordinates (&setup, puzzle->moves[i], move));
      chess_setup_play (&setup, puzzle->moves[i]);
    }
  g_string_append_printf (out, ",%d,", puzzle->rating);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (puzzle->skills, skill))
      append_word (out, chess_skill_to_string (skill));
}
