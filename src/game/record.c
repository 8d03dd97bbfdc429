#include "game/record.h"

#include "core/notation.h"

G_DEFINE_ENUM_TYPE (ChessOrigin,
                    chess_origin,
                    G_DEFINE_ENUM_VALUE (CHESS_ORIGIN_LOCAL, "local"),
                    G_DEFINE_ENUM_VALUE (CHESS_ORIGIN_ROOM, "room"),
                    G_DEFINE_ENUM_VALUE (CHESS_ORIGIN_LICHESS, "lichess"))

ChessRecord *
chess_record_new (const ChessPosition *start, ChessTimeControl control)
{
  ChessRecord *self = g_new0 (ChessRecord, 1);

  self->id = g_uuid_string_random ();
  self->started = g_get_real_time () / G_USEC_PER_SEC;
  self->control = control;
  self->history = chess_history_new (start);
  self->times = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->helped = g_array_new (FALSE, FALSE, sizeof (int));
  self->remaining[CHESS_WHITE] = self->remaining[CHESS_BLACK] = control.base;
  self->outcome = chess_history_get_outcome (self->history);
  return self;
}

static GArray *
dup_array (GArray *array)
{
  if (array == NULL)
    return NULL;
  return g_array_append_vals (g_array_new (FALSE, FALSE, g_array_get_element_size (array)),
                              array->data, array->len);
}

ChessRecord *
chess_record_dup (const ChessRecord *self)
{
  ChessRecord *copy = g_memdup2 (self, sizeof *self);

  copy->id = g_strdup (self->id);
  copy->learner = g_strdup (self->learner);
  copy->notes = g_strdup (self->notes);
  copy->history = self->history != NULL ? chess_history_dup (self->history) : NULL;
  copy->times = dup_array (self->times);
  copy->helped = dup_array (self->helped);
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    chess_seat_copy (&copy->seats[color], &self->seats[color]);
  return copy;
}

void
chess_record_free (ChessRecord *self)
{
  g_free (self->id);
  g_free (self->learner);
  g_free (self->notes);
  chess_seat_clear (&self->seats[CHESS_WHITE]);
  chess_seat_clear (&self->seats[CHESS_BLACK]);
  g_clear_pointer (&self->history, chess_history_free);
  g_clear_pointer (&self->times, g_array_unref);
  g_clear_pointer (&self->helped, g_array_unref);
  g_free (self);
}

void
chess_record_mark_practice (ChessRecord *self)
{
  g_autofree char *id = self->id;

  self->id = g_strconcat (CHESS_PRACTICE_ID_PREFIX, id, NULL);
}

gboolean
chess_record_is_practice (const ChessRecord *self)
{
  return g_str_has_prefix (self->id, CHESS_PRACTICE_ID_PREFIX);
}

ChessRecord *
chess_record_new_rematch (const ChessRecord *self)
{
  ChessRecord *rematch =
      chess_record_new (chess_history_get_position (self->history, 0), self->control);

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    chess_seat_copy (&rematch->seats[color], &self->seats[chess_color_other (color)]);
  if (chess_record_is_practice (self))
    chess_record_mark_practice (rematch);
  return rematch;
}

void
chess_record_push (ChessRecord *self, ChessMove move)
{
  ChessColor mover = chess_history_get_current (self->history)->setup.turn;

  g_array_append_val (self->times, self->remaining[mover]);
  chess_history_push (self->history, move);
}

char *
chess_record_dup_moves (const ChessRecord *self)
{
  GString *moves = g_string_new (NULL);
  char move[CHESS_MOVE_TEXT_SIZE];

  for (int ply = 0; ply < chess_history_get_length (self->history); ply++)
    {
      chess_setup_write_coordinates (&chess_history_get_position (self->history, ply)->setup,
                                     chess_history_get_move (self->history, ply), move);
      g_string_append_printf (moves, "%s%s", ply > 0 ? " " : "", move);
    }
  return g_string_free (moves, FALSE);
}

char *
chess_record_dup_times (const ChessRecord *self)
{
  GString *times = g_string_new (NULL);

  for (guint ply = 0; ply < self->times->len; ply++)
    g_string_append_printf (times, "%s%" G_GINT64_FORMAT, ply > 0 ? " " : "",
                            g_array_index (self->times, gint64, ply));
  return g_string_free (times, FALSE);
}

gboolean
chess_record_push_text (ChessRecord *self, const char *moves, const char *times)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const ChessSetup *setup = &chess_history_get_current (self->history)->setup;
      gint64 left = g_ascii_strtoll (times, (char **) &times, 10);
      ChessMove move;

      if (chess_setup_parse_move (setup, *word, &move) != CHESS_NOTATION_OK)
        return FALSE;
      self->remaining[setup->turn] = CLAMP (left, 0, CHESS_RECORD_MAX_TIME);
      chess_record_push (self, move);
    }
  return TRUE;
}

void
chess_record_truncate (ChessRecord *self, int length)
{
  chess_history_truncate (self->history, length);
  g_array_set_size (self->times, length);
  for (guint i = self->helped->len; i-- > 0;)
    if (g_array_index (self->helped, int, i) > length)
      g_array_remove_index (self->helped, i);

  self->remaining[CHESS_WHITE] = self->remaining[CHESS_BLACK] = self->control.base;
  for (int ply = MAX (length - 2, 0); ply < length; ply++)
    self->remaining[chess_history_get_position (self->history, ply)->setup.turn] =
        g_array_index (self->times, gint64, ply);
}

gboolean
chess_record_was_helped (const ChessRecord *self, int ply)
{
  for (guint i = 0; i < self->helped->len; i++)
    if (g_array_index (self->helped, int, i) == ply)
      return TRUE;
  return FALSE;
}

int
chess_record_count_humans (const ChessRecord *self)
{
  return (self->seats[CHESS_WHITE].kind == CHESS_SEAT_HUMAN) +
         (self->seats[CHESS_BLACK].kind == CHESS_SEAT_HUMAN);
}

ChessColor
chess_record_get_home_color (const ChessRecord *self)
{
  gboolean only_black = self->seats[CHESS_BLACK].kind == CHESS_SEAT_HUMAN &&
                        self->seats[CHESS_WHITE].kind != CHESS_SEAT_HUMAN;

  return only_black ? CHESS_BLACK : CHESS_WHITE;
}
