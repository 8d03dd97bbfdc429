#include "class/teach-place.h"

static const ChessTalkPage *
get_page (const ChessTalkPlace *self, const ChessTalk *talk)
{
  return &g_array_index (talk->pages, ChessTalkPage, self->page);
}

void
chess_talk_place_init (ChessTalkPlace *self)
{
  *self = (ChessTalkPlace){ 0, g_array_new (FALSE, FALSE, sizeof (ChessMove)) };
}

void
chess_talk_place_clear (ChessTalkPlace *self)
{
  g_clear_pointer (&self->detour, g_array_unref);
}

void
chess_talk_place_copy (ChessTalkPlace *self, const ChessTalkPlace *from)
{
  chess_talk_place_turn_to (self, from->page);
  g_array_append_vals (self->detour, from->detour->data, from->detour->len);
}

void
chess_talk_place_turn_to (ChessTalkPlace *self, guint page)
{
  self->page = page;
  g_array_set_size (self->detour, 0);
}

void
chess_talk_place_play (ChessTalkPlace *self, const ChessTalk *talk, ChessMove move)
{
  int turn = chess_talk_place_get_turn (self, talk);

  if (turn >= 0 && turn < (int) talk->answers->len &&
      g_array_index (talk->answers, ChessMove, turn) == move)
    self->page++;
  else
    g_array_append_val (self->detour, move);
}

gboolean
chess_talk_place_is_start (const ChessTalkPlace *self)
{
  return self->page == 0 && self->detour->len == 0;
}

void
chess_talk_place_go_back (ChessTalkPlace *self)
{
  if (self->detour->len > 0)
    g_array_set_size (self->detour, self->detour->len - 1);
  else
    self->page--;
}

int
chess_talk_place_get_turn (const ChessTalkPlace *self, const ChessTalk *talk)
{
  return self->detour->len == 0 ? get_page (self, talk)->turn : -1;
}

ChessSlide
chess_talk_place_get_slide (const ChessTalkPlace *self, const ChessTalk *talk)
{
  ChessSlide slide = get_page (self, talk)->slide;

  for (guint i = 0; i < self->detour->len; i++)
    {
      slide.last_move = g_array_index (self->detour, ChessMove, i);
      slide.n_marks = 0;
      slide.explains = FALSE;
      chess_setup_play (&slide.setup, slide.last_move);
      if (slide.setup.by_color[slide.setup.turn] == 0)
        chess_setup_pass (&slide.setup);
    }
  return slide;
}
