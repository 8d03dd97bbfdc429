/* Fuzzes the message reader. With -DLIBFUZZER it is a libFuzzer target; otherwise
 * `fuzz-packet RUNS [SEED]` mutates a few real packets. */

#include <stdlib.h>
#include <string.h>

#include "chat/text.h"
#include "class/homework-protocol.h"
#include "model/assignment.h"
#include "room/protocol.h"
#include "room/slide.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static ChessRecord *
create_record (const ChessPacket *packet)
{
  const ChessOfferPacket *offer = CHESS_PACKET_AS (ChessOfferPacket, packet);
  const ChessGamePacket *game = CHESS_PACKET_AS (ChessGamePacket, packet);

  if (offer != NULL)
    return chess_start_create_record (&offer->start);
  return game != NULL ? chess_game_info_create_record (&game->game, " 9 8") : NULL;
}

/* Whatever is taken from a slide is on the board, and is read the same way again. */
static void
check_slide (const ChessSlidePacket *packet)
{
  g_autoptr (ChessPacket) again = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  ChessSlide slide;

  if (packet == NULL || !chess_slide_read (&slide, packet))
    return;

  for (guint i = 0; i < slide.n_marks; i++)
    g_assert_cmpint (MAX (slide.marks[i].from, slide.marks[i].to), <, CHESS_N_SQUARES);
  g_assert_cmpuint (chess_slide_find_move (&slide, &slide.setup), ==, CHESS_NO_MOVE);

  first = chess_slide_print (&slide);
  again = chess_packet_parse (first, strlen (first));
  g_assert_true (chess_slide_read (&slide, CHESS_PACKET_AS (ChessSlidePacket, again)));
  second = chess_slide_print (&slide);
  g_assert_cmpstr (first, ==, second);
}

static void
read_homework (const ChessPacket *packet)
{
  const ChessHomeworkPacket *homework = CHESS_PACKET_AS (ChessHomeworkPacket, packet);
  const ChessHomeworkHeldPacket *held = CHESS_PACKET_AS (ChessHomeworkHeldPacket, packet);
  g_autoptr (GPtrArray) all =
      homework != NULL ? chess_assignments_parse (homework->text) : g_ptr_array_new ();

  g_assert_true (all == NULL || all->len <= CHESS_HOMEWORK_MAX_ASSIGNMENTS);
  g_assert_false (held != NULL && chess_homework_apply_receipt (all, "pupil", held->lines));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse ((const char *) data, size);
  g_autoptr (ChessPacket) again = NULL;
  g_autoptr (ChessRecord) record = NULL;
  g_autofree char *clean = NULL;
  g_autofree char *text = NULL;

  if (packet == NULL)
    return 0;

  check_slide (CHESS_PACKET_AS (ChessSlidePacket, packet));
  read_homework (packet);
  record = create_record (packet);
  g_assert_true (record == NULL ||
                 (int) record->times->len == chess_history_get_length (record->history));

  if (packet->type != &ChessSayPacket_type)
    return 0;

  /* Whatever is said, everyone can read what the server passes on. */
  clean = chess_text_dup_clean (CHESS_PACKET_AS (ChessSayPacket, packet)->text, 300);
  text = chess_packet_print (CHESS_PACKET (ChessSaidPacket, .text = clean));
  again = chess_packet_parse (text, strlen (text));
  g_assert_cmpstr (CHESS_PACKET_AS (ChessSaidPacket, again)->text, ==, clean);
  return 0;
}

#ifndef LIBFUZZER

static const char *const seeds[] = {
  "{\"type\":\"homework\",\"text\":\"[homework]\\nversion=1\\n[11111111-1111-4111-8111-111111111111]\\ntask-1=puzzles;fork;5\\ntask-2=file;a;[lesson a]\"}",
  "{\"type\":\"homework-held\",\"lines\":\"11111111-1111-4111-8111-111111111111 12345\\n\"}",
  "{\"type\":\"hello\",\"version\":1,\"name\":\"Aoife\",\"token\":\"00\",\"host\":true}",
  "{\"type\":\"say\",\"text\":\"ទៅ e4 \\u00e9 \\ud83d\\ude00 \\n\",\"x\":[{\"y\":null},-1.5e3]}",
  "{\"type\":\"offer\",\"fen\":\"1r2k3/8/8/8/8/8/8/1R2K3 w Qq - 0 1\",\"chess960\":true,\"base\":9}",
  "{\"type\":\"game\",\"moves\":\"f2f3 e7e5 g2g4 d8h4\",\"times\":\" 9 8\",\"result\":\"0-1\",\"ending\":\"checkmate\"}",
  "{\"type\":\"slide\",\"fen\":\"8/4P3/8/8/3pP3/8/8/R3K3 b Q e3\",\"last\":\"e2e4\",\"marks\":\"AGa1a8 RRe1 SYh8\",\"right\":\"e7e8q d4e3\",\"step\":\"a/b\",\"theme\":\"fork\"}",
  "{\"type\":\"answer\",\"question\":1,\"move\":\"e7e8q\"}",
};

static void
mutate (GString *text, GRand *random)
{
  const char *other = seeds[g_rand_int_range (random, 0, G_N_ELEMENTS (seeds))];
  int from = g_rand_int_range (random, 0, strlen (other));
  int at = g_rand_int_range (random, 0, text->len + 1);
  int length = g_rand_int_range (random, 1, 9);
  int kind = g_rand_int_range (random, 0, 3);

  if (kind == 0)
    g_string_insert_c (text, at, g_rand_int (random));
  else if (kind == 1)
    g_string_erase (text, at, MIN (length, (int) text->len - at));
  else
    g_string_insert_len (text, at, other + from, strnlen (other + from, length));
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (argc > 2 ? strtoul (argv[2], NULL, 10) : 1);

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (gulong runs = argc > 1 ? strtoul (argv[1], NULL, 10) : 1; runs > 0; runs--)
    {
      g_autoptr (GString) text = g_string_new (seeds[runs % G_N_ELEMENTS (seeds)]);

      for (int i = g_rand_int_range (random, 1, 4); i > 0; i--)
        mutate (text, random);
      LLVMFuzzerTestOneInput ((guint8 *) text->str, text->len);
    }
  return 0;
}

#endif
