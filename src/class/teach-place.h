/* A place in a talk: one of its pages, and the moves that the host has made from there. */

#pragma once

#include "class/teach-talk.h"

G_BEGIN_DECLS

typedef struct
{
  guint page;
  GArray *detour; /* of ChessMove */
} ChessTalkPlace;

void chess_talk_place_init (ChessTalkPlace *self);
void chess_talk_place_clear (ChessTalkPlace *self);
void chess_talk_place_copy (ChessTalkPlace *self, const ChessTalkPlace *from);

void chess_talk_place_turn_to (ChessTalkPlace *self, guint page);

/* The answer turns the page; any other legal @move is a detour. */
void chess_talk_place_play (ChessTalkPlace *self, const ChessTalk *talk, ChessMove move);

/* Takes back a move of the detour, or else turns a page back. */
gboolean chess_talk_place_is_start (const ChessTalkPlace *self);
void chess_talk_place_go_back (ChessTalkPlace *self);

/* As in ChessTalkPage; -1 on a detour. */
int chess_talk_place_get_turn (const ChessTalkPlace *self, const ChessTalk *talk);

ChessSlide chess_talk_place_get_slide (const ChessTalkPlace *self, const ChessTalk *talk);

G_END_DECLS
