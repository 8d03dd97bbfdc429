/* What presses, drags and keys on a board mean. */

#include "board/input.h"

#include "board/geometry.h"
#include "core/movegen.h"
#include "words/alphabet.h"

static const ChessIntent nothing = { CHESS_INTENT_NONE };
static const ChessMoveAttempt no_premove = { CHESS_NO_SQUARE, CHESS_NO_SQUARE, CHESS_NO_ROLE };

ChessSquare
chess_chooser_square (ChessSquare promotion, int index)
{
  return promotion + (chess_square_rank (promotion) == 0 ? 8 : -8) * index;
}

ChessRole
chess_chooser_role (ChessSquare promotion, ChessSquare square)
{
  static const ChessRole roles[] = { CHESS_QUEEN, CHESS_ROOK, CHESS_BISHOP, CHESS_KNIGHT };

  for (int i = 0; promotion != CHESS_NO_SQUARE && i < CHESS_N_PROMOTIONS; i++)
    if (chess_chooser_square (promotion, i) == square)
      return roles[i];
  return CHESS_NO_ROLE;
}

static void
let_go (ChessInput *self)
{
  /* The chooser's squares mean nothing once it has gone. */
  if (self->promotion != CHESS_NO_SQUARE)
    self->cursor = self->selected;
  self->selected = self->pressed = self->dragged = self->promotion = CHESS_NO_SQUARE;
  self->selected_by_press = false;
}

static bool
is_target (const ChessInput *self, ChessSquare from, ChessSquare to)
{
  return chess_square_set (from) && (self->movable.targets[from].all & chess_square_set (to));
}

static bool
takes_premoves (const ChessInput *self)
{
  return self->allows_premoves && self->mode == CHESS_BOARD_MOVE && self->movable.waits;
}

void
chess_input_init (ChessInput *self)
{
  *self = (ChessInput){ .mode = CHESS_BOARD_VIEW,
                        .cursor = chess_square (4, 1),
                        .promotion = CHESS_NO_SQUARE,
                        .premove = no_premove,
                        .sketch.from = CHESS_NO_SQUARE };
  chess_setup_init (&self->setup);
  let_go (self);
}

static bool
is_one_move_later (const ChessSetup *before, const ChessSetup *after)
{
  ChessMoveList list;

  chess_setup_list_moves (before, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup next = chess_setup_after (before, list.moves[i]);

      if (chess_setup_same (&next, after))
        return true;
    }
  return false;
}

void
chess_input_set_setup (ChessInput *self, const ChessSetup *setup)
{
  if (!chess_setup_same (&self->setup, setup))
    {
      bool replied = self->movable.waits && is_one_move_later (&self->setup, setup);

      if (!replied)
        let_go (self);
      chess_input_set_movable (
          self, &(ChessMovable){ .pieces = replied ? setup->by_color[setup->turn] : 0 });
    }
  self->setup = *setup;
}

void
chess_input_set_movable (ChessInput *self, const ChessMovable *movable)
{
  ChessBitboard held = chess_square_set (self->selected);

  if (self->movable.waits)
    held |= chess_square_set (self->dragged);
  if (held & ~movable->pieces)
    let_go (self);
  if (movable->pieces == 0)
    self->premove = no_premove;
  self->movable = *movable;
}

void
chess_input_allow_premoves (ChessInput *self, bool allow)
{
  self->allows_premoves = allow;
  if (!allow)
    self->premove = no_premove;
}

ChessTargets
chess_input_get_targets (const ChessInput *self)
{
  if (self->selected == CHESS_NO_SQUARE || self->promotion != CHESS_NO_SQUARE ||
      (self->movable.waits && !self->allows_premoves))
    return (ChessTargets){ 0 };
  return self->movable.targets[self->selected];
}

bool
chess_input_is_premove_due (const ChessInput *self)
{
  return self->premove.from != CHESS_NO_SQUARE && !self->movable.waits;
}

ChessIntent
chess_input_take_premove (ChessInput *self)
{
  ChessMoveAttempt move = self->premove;

  if (!chess_input_is_premove_due (self))
    return nothing;

  self->premove = no_premove;
  if (!is_target (self, move.from, move.to))
    return (ChessIntent){ .kind = CHESS_INTENT_PREMOVE_FAILED };
  return (ChessIntent){ .kind = CHESS_INTENT_ATTEMPT, .attempt = move };
}

void
chess_input_set_mode (ChessInput *self, ChessBoardMode mode)
{
  if (self->mode != mode)
    chess_input_cancel (self);
  self->mode = mode;
}

bool
chess_input_cancel (ChessInput *self)
{
  bool busy = self->selected != CHESS_NO_SQUARE || self->pressed != CHESS_NO_SQUARE ||
              self->premove.from != CHESS_NO_SQUARE || self->sketch.from != CHESS_NO_SQUARE ||
              self->typed[0] != '\0';

  let_go (self);
  self->premove = no_premove;
  self->sketch.from = CHESS_NO_SQUARE;
  self->typed[0] = '\0';
  return busy;
}

bool
chess_input_ask_promotion (ChessInput *self, ChessSquare from, ChessSquare to)
{
  if (self->mode != CHESS_BOARD_MOVE || !chess_square_set (from) ||
      !(self->movable.targets[from].promotions & chess_square_set (to)))
    return false;

  chess_input_cancel (self);
  self->selected = from;
  self->promotion = self->cursor = to;
  return true;
}

static bool
may_premove (const ChessInput *self, ChessSquare from, ChessSquare to)
{
  return takes_premoves (self) && is_target (self, from, to);
}

static ChessIntent
queue (ChessInput *self, ChessMoveAttempt move)
{
  if (!may_premove (self, move.from, move.to))
    return nothing;

  self->premove = move;
  return (ChessIntent){ .kind = CHESS_INTENT_PREMOVE, .attempt = move };
}

static ChessIntent
attempt (ChessInput *self, ChessSquare from, ChessSquare to, ChessRole promotion)
{
  ChessMoveAttempt move = { from, to, promotion };

  if (promotion == CHESS_NO_ROLE && chess_input_ask_promotion (self, from, to))
    return nothing;

  let_go (self);
  self->cursor = to;
  if (takes_premoves (self))
    return queue (self, move);
  return (ChessIntent){ .kind = CHESS_INTENT_ATTEMPT, .attempt = move };
}

/* A king and rook on their usual squares count even when the right is lost, so that the player
 * hears why. */
static bool
means_castling (const ChessInput *self, ChessSquare rook)
{
  const ChessSetup *setup = &self->setup;
  ChessSquare king = chess_setup_king (setup, setup->turn);
  int home = setup->turn == CHESS_WHITE ? 0 : 7;

  if (king == CHESS_NO_SQUARE || self->selected != king ||
      chess_setup_role_at (setup, rook) != CHESS_ROOK)
    return false;
  if (setup->castling & chess_bit (rook))
    return true;
  return !setup->chess960 && king == chess_square (4, home) &&
         (rook == chess_square (0, home) || rook == chess_square (7, home));
}

static bool
is_own (const ChessInput *self, ChessSquare square)
{
  return (self->movable.pieces & chess_square_set (square)) != 0;
}

static bool
is_occupied (const ChessInput *self, ChessSquare square)
{
  return (chess_setup_occupied (&self->setup) & chess_square_set (square)) != 0;
}

static bool
takes_pieces (const ChessInput *self)
{
  return self->mode == CHESS_BOARD_MOVE && self->promotion == CHESS_NO_SQUARE;
}

void
chess_input_press (ChessInput *self, ChessSquare square)
{
  if (square == CHESS_NO_SQUARE)
    {
      chess_input_cancel (self);
      return;
    }

  self->cursor = square;
  if (self->mode == CHESS_BOARD_VIEW)
    return;

  self->typed[0] = '\0';
  self->premove = no_premove;
  self->pressed = square;
  self->dragged = CHESS_NO_SQUARE;
  self->selected_by_press = takes_pieces (self) && is_own (self, square) &&
                            square != self->selected && !means_castling (self, square) &&
                            !may_premove (self, self->selected, square);
  if (self->selected_by_press)
    self->selected = square;
}

void
chess_input_drag (ChessInput *self)
{
  /* The piece is only lifted: a shaky click that ends where it began is still a click. */
  if (takes_pieces (self) && is_occupied (self, self->pressed))
    self->dragged = self->pressed;
}

static ChessIntent
choose (ChessInput *self, ChessRole role)
{
  if (role != CHESS_NO_ROLE)
    return attempt (self, self->selected, self->promotion, role);

  chess_input_cancel (self);
  return nothing;
}

static ChessIntent
click (ChessInput *self, ChessSquare square)
{
  if (self->selected == square)
    {
      if (!self->selected_by_press)
        let_go (self);
      return nothing;
    }
  if (self->selected != CHESS_NO_SQUARE)
    return attempt (self, self->selected, square, CHESS_NO_ROLE);
  if (is_occupied (self, square))
    return attempt (self, square, square, CHESS_NO_ROLE);
  return nothing;
}

ChessIntent
chess_input_release (ChessInput *self, ChessSquare square)
{
  ChessSquare from = self->pressed;

  self->pressed = self->dragged = CHESS_NO_SQUARE;
  if (from == CHESS_NO_SQUARE)
    return nothing;
  if (self->mode == CHESS_BOARD_PICK)
    return square == from ? (ChessIntent){ .kind = CHESS_INTENT_PICK, .picked = square } : nothing;
  if (self->promotion != CHESS_NO_SQUARE)
    return choose (self, chess_chooser_role (self->promotion, square));
  if (square == from)
    return click (self, square);
  if (square != CHESS_NO_SQUARE)
    return attempt (self, from, square, CHESS_NO_ROLE);
  if (!is_own (self, from))
    return attempt (self, from, from, CHESS_NO_ROLE);

  let_go (self);
  return nothing;
}

ChessIntent
chess_input_activate (ChessInput *self, ChessSquare square)
{
  chess_input_press (self, square);
  return chess_input_release (self, square);
}

void
chess_input_step (ChessInput *self, int files, int ranks)
{
  int file = chess_square_file (self->cursor) + files;
  int rank = chess_square_rank (self->cursor) + ranks;
  ChessSquare next = chess_square (CLAMP (file, 0, 7), CLAMP (rank, 0, 7));

  if (self->promotion == CHESS_NO_SQUARE ||
      chess_chooser_role (self->promotion, next) != CHESS_NO_ROLE)
    self->cursor = next;
}

/* Reads @text as if the opponent had passed. A move that is not legal there may yet become so. */
static bool
read_premove (const ChessInput *self, const char *typed, ChessMoveAttempt *move)
{
  g_autofree char *text = NULL;
  g_autofree char *with_queen = NULL;
  ChessSetup passed = self->setup;
  ChessNotationStatus status;
  ChessRefusal refusal;

  chess_setup_pass (&passed);
  text = chess_translate_typed_move (&passed, typed);
  with_queen = g_strconcat (text, "Q", NULL);
  status = chess_setup_judge_text (&passed, text, &refusal);
  if (status == CHESS_NOTATION_NEEDS_PROMOTION)
    status = chess_setup_judge_text (&passed, with_queen, &refusal);
  if (status != CHESS_NOTATION_OK && status != CHESS_NOTATION_ILLEGAL)
    return false;

  *move = refusal.attempt;
  return may_premove (self, move->from, move->to);
}

static ChessIntent
finish_typing (ChessInput *self)
{
  ChessIntent intent = { .kind = CHESS_INTENT_TYPED };
  ChessMoveAttempt move;

  g_strlcpy (intent.typed, self->typed, sizeof intent.typed);
  chess_input_cancel (self);
  if (takes_premoves (self) && read_premove (self, intent.typed, &move))
    return queue (self, move);
  if (self->mode != CHESS_BOARD_PICK || strlen (intent.typed) != 2)
    return intent;

  intent.picked =
      chess_square_parse ((const char[]){ g_ascii_tolower (intent.typed[0]), intent.typed[1], 0 });
  return intent.picked == CHESS_NO_SQUARE ? intent : chess_input_activate (self, intent.picked);
}

bool
chess_input_type (ChessInput *self, gunichar character, ChessIntent *intent)
{
  size_t length = strlen (self->typed);
  ChessRole role = chess_find_typed_promotion (character);

  *intent = nothing;
  if (self->mode == CHESS_BOARD_VIEW)
    return false;

  if (character == '\n' || character == ' ')
    {
      if (length == 0)
        *intent = chess_input_activate (self, self->cursor);
      else if (character == '\n')
        *intent = finish_typing (self);
    }
  else if (character == '\b' && length > 0)
    *g_utf8_prev_char (self->typed + length) = '\0';
  else if (!g_unichar_isalnum (character) &&
           !(length > 0 && character && g_utf8_strchr ("-=+#:", -1, character)))
    return false;
  else if (self->promotion != CHESS_NO_SQUARE)
    {
      if (role != CHESS_NO_ROLE)
        *intent = choose (self, role);
    }
  else if (length + g_unichar_to_utf8 (character, NULL) < sizeof self->typed)
    {
      let_go (self);
      length += g_unichar_to_utf8 (character, self->typed + length);
      self->typed[length] = '\0';
    }
  return true;
}

void
chess_input_begin_sketch (ChessInput *self, ChessSquare square, ChessMarkColor color)
{
  self->sketch = (ChessMark){ CHESS_MARK_RING, color, square, square };
}

void
chess_input_stretch_sketch (ChessInput *self, ChessSquare square)
{
  self->sketch.to = square;
  self->sketch.shape = square == self->sketch.from ? CHESS_MARK_RING : CHESS_MARK_ARROW;
}

ChessIntent
chess_input_end_sketch (ChessInput *self)
{
  ChessMark mark = self->sketch;

  self->sketch.from = CHESS_NO_SQUARE;
  if (mark.from == CHESS_NO_SQUARE || mark.to == CHESS_NO_SQUARE)
    return (ChessIntent){ CHESS_INTENT_NONE };
  return (ChessIntent){ CHESS_INTENT_DRAW, .drawn = mark };
}
