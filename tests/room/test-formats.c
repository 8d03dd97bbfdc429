/* Packets, invitations, tickets and signs. */

#include <string.h>

#include "room/protocol.h"
#include "room/ticket.h"

#define SECRET "0123456789abcdef0123456789abcdef"
#define PATH "/" SECRET SECRET "/" SECRET

static void
test_bad_packets (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{\"type\":\"say\",\"x\":", brackets, NULL);
  const char *const cases[] = {
    "",
    "{",
    "[]",
    "{}",
    "{\"type\":1}",
    "{\"type\":\"dance\"}",
    "{\"type\":\"say\",\"text\":null}",
    "{\"type\":\"say\",\"text\":\"\xff\"}",
    "{\"type\":\"move\",\"ply\":-1}",
    "{\"type\":\"move\",\"ply\":1.5}",
    "{\"type\":\"move\",\"ply\":9999999999999999}",
    "{\"type\":\"say\",\"text\":\"\\ud800\"}",
    "{\"type\":\"say\",\"text\":\"\\ud83d\\u0041\"}",
    "{\"type\":\"say\",\"text\":\"\\ude00\\u0041\"}",
    "{\"type\":\"say\"}{\"type\":\"say\"}",
    "{\"type\":\"say\",\"text\":\"\\ud8 \\u0041\"}",
    deep,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_null (chess_packet_parse (cases[i], strlen (cases[i])));
}

static void
test_round_trip (void)
{
  ChessGameInfo game = { { .state = CHESS_TABLE_STATE_BOARD },
                         .moves = "\"ក\"\\ud83d {",
                         .undone = 7,
                         .help = TRUE,
                         .allowed = { 1U << CHESS_ACTION_CLAIM_DRAW | 1U << CHESS_ACTION_RESIGN } };
  g_autofree char *text = chess_packet_print (CHESS_PACKET (ChessGamePacket, game));
  g_autoptr (ChessPacket) packet = chess_packet_parse (text, strlen (text));
  const ChessGameInfo *read = &CHESS_PACKET_AS (ChessGamePacket, packet)->game;

  g_assert_null (CHESS_PACKET_AS (ChessTablePacket, packet));
  g_assert_cmpint (read->table.state, ==, CHESS_TABLE_STATE_BOARD);
  g_assert_cmpstr (read->moves, ==, game.moves);
  g_assert_cmpstr (read->fen, ==, "");
  g_assert_cmpint (read->undone, ==, 7);
  g_assert_cmpuint (read->allowed[CHESS_WHITE], ==, game.allowed[CHESS_WHITE]);
  g_assert_true (read->help && !read->running);
}

static void
test_capabilities (void)
{
  const ChessPacket *adjourn = CHESS_PACKET (ChessAdjournPacket);

  g_assert_true (chess_packet_suits (CHESS_PACKET (ChessLeavePacket), NULL));
  g_assert_true (chess_packet_suits (adjourn, "later adjourn"));
  g_assert_false (chess_packet_suits (adjourn, "adjourned readjourn"));
  g_assert_false (chess_packet_suits (adjourn, NULL));
}

static void
test_short_addresses (void)
{
  static const char *const cases[][2] = {
    { " 10.0.0.2\n", "10.0.0.2" },
    { "10.0.0.2:7070", "10.0.0.2" },
    { "10.0.0.2:80", "10.0.0.2:80" },
    { "[::1]:80", "[::1]:80" },
    { "10.0.0.2:0" },
    { "10.0.0.2:65536" },
    { "10.0.0" },
    { "example.org" },
    { "" },
    { "ficheall://10.0.0.2:80" PATH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChessInvitation place;
      g_autofree char *text = chess_invitation_parse_address (&place, cases[i][0])
                                  ? chess_invitation_print_address (&place)
                                  : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_invitations (void)
{
  static const char *const cases[][2] = {
    { "ficheall://10.0.0.2:80" PATH, "ficheall://10.0.0.2:80" PATH },
    { "Come! <FICHEALL://Class.local:80" PATH "/>.\r\n", "ficheall://class.local:80" PATH },
    { "ficheall://[::1]:80/" SECRET SECRET, "ficheall://[::1]:80/" SECRET SECRET },
    { "ficheall://10.0.0.2:0" PATH },
    { "ficheall://10.0.0.2:65536" PATH },
    { "ficheall://10.0.0.2:80/" SECRET SECRET "/0123" },
    { "ficheall://10.0.0.2:80" PATH "0" },
    { "https://10.0.0.2:80" PATH },
    { "\xff" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChessInvitation invitation;
      gboolean good = chess_invitation_parse (&invitation, cases[i][0], NULL);
      g_autofree char *text = good ? chess_invitation_print (&invitation) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_ticket (void)
{
  static const char newer[] = "{\"type\":\"ticket\",\"version\":2}";
  g_autofree char *sample = NULL;
  g_autoptr (ChessTicket) ticket = NULL;
  ChessInvitation room;
  ChessTicket damaged;
  gsize length;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "room", "version-1.ticket", NULL), &sample, &length, NULL));
  ticket = chess_ticket_parse (sample, length);
  g_assert_cmpstr (ticket->name, ==, "Órla");
  g_assert_cmpstr (ticket->room, ==, "Class");
  g_assert_cmpstr (ticket->invitation, ==, "ficheall://127.0.0.1:7070" PATH);
  g_assert_true (ticket->host);
  g_assert_null (chess_ticket_parse (newer, strlen (newer)));

  g_assert_true (chess_invitation_parse (&room, "ficheall://10.0.0.2:80" PATH, NULL));
  g_assert_cmpstr (chess_ticket_get_token (ticket, &room), ==, "0000000000000000000000000000000a");

  /* The room would turn a damaged token away every time. */
  damaged = *ticket;
  damaged.token = "0a";
  g_assert_null (chess_ticket_get_token (&damaged, &room));

  room.fingerprint[0] = 'f';
  g_assert_null (chess_ticket_get_token (ticket, &room));
}

static void
test_sign (void)
{
  for (int bit = 0; bit < 50; bit++)
    {
      g_autofree char *fingerprint = g_strdup_printf ("%016llx%048d", 1ULL << (63 - bit), 0);

      for (int i = 0; i < CHESS_SIGN_LENGTH; i++)
        g_assert_cmpint (chess_identity_get_picture (fingerprint, i), ==,
                         i == bit / 5 ? 16 >> bit % 5 : 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/bad-packets", test_bad_packets);
  g_test_add_func ("/formats/round-trip", test_round_trip);
  g_test_add_func ("/formats/capabilities", test_capabilities);
  g_test_add_func ("/formats/short-addresses", test_short_addresses);
  g_test_add_func ("/formats/invitations", test_invitations);
  g_test_add_func ("/formats/ticket", test_ticket);
  g_test_add_func ("/formats/sign", test_sign);
  return g_test_run ();
}
