/* How seats are stored. */

#include "engine/opponents.h"
#include "game/names.h"

static void
test_round_trip (void)
{
  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    {
      g_autofree char *id = chess_seat_dup_id (&(ChessSeat){ CHESS_SEAT_LEVEL, i });
      g_auto (ChessSeat) seat = { 0 };
      g_autofree char *name = NULL;

      g_assert_true (chess_seat_init (&seat, id, NULL));
      g_assert_cmpint (seat.kind, ==, CHESS_SEAT_LEVEL);
      g_assert_cmpint (seat.opponent, ==, i);
      name = g_ascii_strdown (chess_name_opponent (&seat), -1);
      g_assert_cmpstr (name, ==, chess_opponents[i].id);
    }
}

static void
test_ids (void)
{
  static const struct
  {
    const char *read, *written, *name; /* NULL if it is refused */
  } rows[] = {
    { "level:6", "level:6", "Monkey" },
    { "level:10", "level:10", "Tiger" },
    { "opponent:fox", "level:7", "Fox" },
    { "opponent:duck", "opponent:duck", "Duck" },
    { "level:11" },
    { "level:duck" },
    { "opponent:dodo" },
    { "opponent:" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_auto (ChessSeat) seat = { 0 };
      gboolean known = chess_seat_init (&seat, rows[i].read, NULL);
      g_autofree char *written = known ? chess_seat_dup_id (&seat) : NULL;

      g_assert_cmpstr (written, ==, rows[i].written);
      g_assert_cmpstr (known ? chess_name_opponent (&seat) : NULL, ==, rows[i].name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/seat/round-trip", test_round_trip);
  g_test_add_func ("/seat/ids", test_ids);
  return g_test_run ();
}
