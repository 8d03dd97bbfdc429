/* Fills the attack tables. */

#include "core/attacks.h"

ChessAttackTables chess_attack_tables;

typedef struct
{
  int file, rank;
} Step;

static const Step line_steps[4] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 } };
static const Step knight_steps[4] = { { 1, 2 }, { 2, 1 }, { -1, 2 }, { -2, 1 } };

/* Repeats @step both ways from @square, as far as the edge or the first of @occupied. */
static ChessBitboard
slide (ChessSquare square, Step step, ChessBitboard occupied)
{
  ChessBitboard reached = 0;

  for (int sign = -1; sign <= 1; sign += 2)
    for (int distance = 1; distance < 8; distance++)
      {
        int file = chess_square_file (square) + sign * distance * step.file;
        int rank = chess_square_rank (square) + sign * distance * step.rank;

        if (file < 0 || file > 7 || rank < 0 || rank > 7)
          break;
        reached |= chess_bit (chess_square (file, rank));
        if (occupied & chess_bit (chess_square (file, rank)))
          break;
      }
  return reached;
}

/* A piece at the end of a line blocks nothing, which leaves six squares that matter. A rank or a
 * diagonal has one on each file, and adding up all the ranks brings them together. A file needs
 * a multiplier that turns it on its side. */
static ChessLineIndex
index_line (ChessSquare square, Step step)
{
  ChessBitboard line = slide (square, step, 0);

  if (step.file == 0)
    return (ChessLineIndex){ line & ~CHESS_END_RANK_SQUARES,
                             UINT64_C (0x0080402010080400) >> chess_square_file (square) };
  return (ChessLineIndex){ line & ~(CHESS_FILE_SQUARES (0) | CHESS_FILE_SQUARES (7)),
                           CHESS_FILE_SQUARES (1) };
}

static void
fill_line (ChessAttackTables *tables, ChessSquare square, int line)
{
  Step step = line_steps[line];
  ChessLineIndex index = index_line (square, step);
  ChessBitboard whole = slide (square, step, 0), blockers = 0;

  tables->line_index[square][line] = index;
  do
    {
      tables->line_attacks[square][line][blockers * index.gather >> 58] =
          slide (square, step, blockers);
      blockers = (blockers - index.mask) & index.mask;
    }
  while (blockers);

  for (ChessBitboard others = whole; others;)
    {
      ChessSquare other = chess_bitboard_pop (&others);

      tables->line[square][other] = whole | chess_bit (square);
      tables->between[square][other] =
          slide (square, step, chess_bit (other)) & slide (other, step, chess_bit (square));
    }
}

/* The priority puts it before other constructors, which may want to look at attacks. */
__attribute__ ((constructor (101))) static void
fill_tables (void)
{
  ChessAttackTables *tables = &chess_attack_tables;

  for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
    {
      for (int line = 0; line < 4; line++)
        {
          fill_line (tables, square, line);
          tables->king[square] |= slide (square, line_steps[line], UINT64_MAX);
          tables->knight[square] |= slide (square, knight_steps[line], UINT64_MAX);
        }
      tables->pawn[CHESS_WHITE][square] = chess_pawns_attacks (CHESS_WHITE, chess_bit (square));
      tables->pawn[CHESS_BLACK][square] = chess_pawns_attacks (CHESS_BLACK, chess_bit (square));
      tables->rook_rays[square] = chess_rook_attacks (square, 0);
      tables->bishop_rays[square] = chess_bishop_attacks (square, 0);
    }
}
