#include "room/slide.h"

#include <string.h>

#include "core/fen.h"
#include "core/movegen.h"

#define CAPABILITY "teach"

CHESS_DEFINE_PACKET (ChessSlidePacket,
                     "slide",
                     CAPABILITY,
                     CHESS_FIELD (ChessSlidePacket, "fen", fen),
                     CHESS_FIELD (ChessSlidePacket, "chess960", chess960),
                     CHESS_FIELD (ChessSlidePacket, "last", last),
                     CHESS_FIELD (ChessSlidePacket, "flipped", flipped),
                     CHESS_FIELD (ChessSlidePacket, "marks", marks),
                     CHESS_FIELD (ChessSlidePacket, "step", step),
                     CHESS_FIELD (ChessSlidePacket, "puzzle", puzzle),
                     CHESS_FIELD (ChessSlidePacket, "theme", theme),
                     CHESS_FIELD (ChessSlidePacket, "explains", explains),
                     CHESS_FIELD (ChessSlidePacket, "question", question),
                     CHESS_FIELD (ChessSlidePacket, "right", right))

CHESS_DEFINE_PACKET (ChessAnswerPacket,
                     "answer",
                     CAPABILITY,
                     CHESS_FIELD (ChessAnswerPacket, "question", question),
                     CHESS_FIELD (ChessAnswerPacket, "move", move),
                     CHESS_FIELD (ChessAnswerPacket, "member", member))

/* In the order of ChessMarkShape and ChessMarkColor. */
static const char shapes[] = "ARTXDS";
static const char colors[] = "GRBY";

void
chess_slide_add_marks (ChessSlide *self, const GArray *marks)
{
  for (guint i = 0; i < marks->len && self->n_marks < CHESS_SLIDE_MAX_MARKS; i++)
    self->marks[self->n_marks++] = g_array_index (marks, ChessMark, i);
}

GArray *
chess_slide_dup_marks (const ChessSlide *self)
{
  return g_array_append_vals (chess_marks_new (), self->marks, self->n_marks);
}

ChessMove
chess_slide_find_move (const ChessSlide *self, const ChessSetup *before)
{
  ChessMoveList list;

  chess_setup_list_moves (before, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (before, list.moves[i]);

      /* Where a lesson has one side move again and again, the turn says nothing. */
      if (memcmp (after.by_role, self->setup.by_role, sizeof after.by_role) == 0 &&
          memcmp (after.by_color, self->setup.by_color, sizeof after.by_color) == 0)
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

/* Two squares and a promotion, with no board to tell what kind of move that is. */
static ChessMove
outline (ChessMove move)
{
  return chess_move_kind (move) == CHESS_MOVE_PROMOTION
             ? move
             : chess_move_new (chess_move_from (move), chess_move_landing (move),
                               CHESS_MOVE_NORMAL);
}

gboolean
chess_slide_approves (const ChessSlide *self, ChessMove move)
{
  for (guint i = 0; i < self->n_right; i++)
    if (outline (self->right[i]) == outline (move))
      return TRUE;
  return FALSE;
}

static GString *
begin_word (GString *text)
{
  return text->len > 0 ? g_string_append_c (text, ' ') : text;
}

static void
append_move (GString *text, ChessMove move)
{
  g_string_append (begin_word (text), chess_square_name (chess_move_from (move)));
  g_string_append (text, chess_square_name (chess_move_landing (move)));
  if (chess_move_promotion (move) != CHESS_NO_ROLE)
    g_string_append_c (text, g_ascii_tolower (chess_role_letter (chess_move_promotion (move))));
}

static void
append_mark (GString *text, const ChessMark *mark)
{
  g_string_append_printf (begin_word (text), "%c%c%s%s", shapes[mark->shape], colors[mark->color],
                          chess_square_name (mark->from),
                          mark->shape == CHESS_MARK_ARROW ? chess_square_name (mark->to) : "");
}

char *
chess_slide_print (const ChessSlide *self)
{
  g_autoptr (GString) last = g_string_new (NULL);
  g_autoptr (GString) marks = g_string_new (NULL);
  g_autoptr (GString) right = g_string_new (NULL);
  char fen[CHESS_FEN_SIZE];

  if (self->last_move != CHESS_NO_MOVE)
    append_move (last, self->last_move);
  for (guint i = 0; i < self->n_marks; i++)
    append_mark (marks, &self->marks[i]);
  for (guint i = 0; i < self->n_right; i++)
    append_move (right, self->right[i]);

  return chess_packet_print (CHESS_PACKET (
      ChessSlidePacket, .fen = chess_setup_write_fen (&self->setup, fen), .last = last->str,
      .marks = marks->str, .step = self->step, .puzzle = self->puzzle,
      .theme = self->theme != CHESS_SKILL_NONE ? chess_skill_to_string (self->theme) : NULL,
      .right = right->str, .chess960 = self->setup.chess960, .flipped = self->flipped,
      .explains = self->explains, .question = self->question));
}

static ChessMove
read_move (const char *text)
{
  ChessSquare from, to;
  ChessRole role;

  if (strlen (text) < 4)
    return CHESS_NO_MOVE;

  from = chess_square_parse (text);
  to = chess_square_parse (text + 2);
  role = text[4] != '\0' ? chess_role_from_letter (text[4]) : CHESS_NO_ROLE;
  if (from == CHESS_NO_SQUARE || to == CHESS_NO_SQUARE)
    return CHESS_NO_MOVE;
  return role >= CHESS_KNIGHT && role <= CHESS_QUEEN ? chess_move_new_promotion (from, to, role)
                                                     : chess_move_new (from, to, CHESS_MOVE_NORMAL);
}

static gboolean
read_mark (const char *text, ChessMark *mark)
{
  const char *shape, *color;

  if (strlen (text) < 4)
    return FALSE;

  shape = strchr (shapes, text[0]);
  color = strchr (colors, text[1]);
  if (shape == NULL || color == NULL)
    return FALSE;

  *mark = (ChessMark){ shape - shapes, color - colors, chess_square_parse (text + 2) };
  mark->to = mark->shape == CHESS_MARK_ARROW ? chess_move_to (read_move (text + 2)) : mark->from;
  return mark->from != CHESS_NO_SQUARE &&
         (mark->shape != CHESS_MARK_ARROW ||
          (read_move (text + 2) != CHESS_NO_MOVE && mark->to != mark->from));
}

static void
read_id (char id[CHESS_SLIDE_ID_SIZE], const char *text)
{
  g_strlcpy (id, strlen (text) < CHESS_SLIDE_ID_SIZE ? text : "", CHESS_SLIDE_ID_SIZE);
}

gboolean
chess_slide_read (ChessSlide *self, const ChessSlidePacket *packet)
{
  g_auto (GStrv) marks = g_strsplit (packet->marks, " ", CHESS_SLIDE_MAX_MARKS);
  g_auto (GStrv) right = g_strsplit (packet->right, " ", CHESS_SLIDE_MAX_RIGHT);

  *self = (ChessSlide){ .last_move = read_move (packet->last),
                        .flipped = packet->flipped,
                        .theme = chess_skill_from_string (packet->theme),
                        .explains = packet->explains,
                        .question = packet->question };
  read_id (self->step, packet->step);
  read_id (self->puzzle, packet->puzzle);
  for (char **word = marks; *word != NULL; word++)
    if (read_mark (*word, &self->marks[self->n_marks]))
      self->n_marks++;
  for (char **word = right; *word != NULL; word++)
    if (read_move (*word) != CHESS_NO_MOVE)
      self->right[self->n_right++] = read_move (*word);
  return chess_setup_parse_fen (&self->setup, packet->fen, packet->chess960, NULL);
}
