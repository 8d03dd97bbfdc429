/* The chat model, and the reading of other people's text. */

#include "chat/chat.h"
#include "chat/phrases.h"
#include "chat/text.h"

static void
assert_line (ChessChat *chat, guint position, const char *text)
{
  g_autoptr (ChessChatLine) line = g_list_model_get_item (G_LIST_MODEL (chat), position);

  g_assert_cmpstr (line != NULL ? chess_chat_line_get_text (line) : NULL, ==, text);
}

static void
test_bounded (void)
{
  g_autoptr (ChessChat) chat = chess_chat_new ();

  chess_chat_add (chat, "a", "Aoife", NULL, "first");
  chess_chat_add (chat, "a", "Aoife", "good-move", NULL);
  chess_chat_add (chat, "a", "Aoife", "no-such-phrase", " \n");
  for (int i = 1; i < CHESS_CHAT_MAX_LINES; i++)
    chess_chat_add (chat, NULL, "Me", NULL, "more");
  assert_line (chat, 0, "Good move!");
  assert_line (chat, CHESS_CHAT_MAX_LINES - 1, "more");
  assert_line (chat, CHESS_CHAT_MAX_LINES, NULL);
}

static void
test_mute (void)
{
  g_autoptr (ChessChat) chat = chess_chat_new ();

  chess_chat_add (chat, "a", "Aoife", NULL, "before");
  chess_chat_add (chat, "b", "Bopha", NULL, "other");
  chess_chat_set_muted (chat, "a", TRUE);
  chess_chat_add (chat, "a", "Aoife", NULL, "during");
  chess_chat_unmute_all (chat);
  chess_chat_add (chat, "a", "Aoife", NULL, "after");
  assert_line (chat, 0, "other");
  assert_line (chat, 1, "after");
}

static void
test_modes (void)
{
  g_autoptr (ChessChat) chat = chess_chat_new ();

  g_assert_true (chess_chat_send_text (chat, "hello"));
  g_assert_false (chess_chat_send_text (chat, "  "));
  g_assert_false (chess_chat_send_phrase (chat, "no-such-phrase"));
  chess_chat_set_mode (chat, CHESS_CHAT_PHRASES_ONLY);
  g_assert_false (chess_chat_send_text (chat, "hello"));
  g_assert_true (chess_chat_send_phrase (chat, chess_phrase_find ("Good game!")));
  chess_chat_set_mode (chat, CHESS_CHAT_CLOSED);
  g_assert_false (chess_chat_send_phrase (chat, "hello"));
}

static void
test_clean (void)
{
  static const char *const cases[][2] = {
    { "  a\r\n\tb ", "a b" },
    { "<b>&</b>", "<b>&</b>" },
    { "\xff!", "\uFFFD!" },
    { "\u200B\u200B", "" },
    { "123456789", "12345678" },
    { "1234567 9", "1234567" },
    { "ស្ត្រី\u200Bក", "ស្ត្រី\u200Bក" },
    { "a\u202Eb\u202C", "ab" },
    { "a\u0301\u0301\u0301\u0301\u0301\u0301\u0301b", "a\u0301\u0301\u0301\u0301\u0301b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *clean = chess_text_dup_clean (cases[i][0], 8);

      g_assert_cmpstr (clean, ==, cases[i][1]);
    }
}

static void
test_squares (void)
{
  static const char *const cases[][2] = {
    { "e4", "e4" },
    { "Why E4, not d5?", "e4d5" },
    { "Nxe4+ exd5 Rad1 R1a3", "e4d5d1a3" },
    { "e2e4 g1-f3", "e2e4g1f3" },
    { "ទៅe4ហើយ", "e4" },
    { "e9 i4 e44 the4 a1b mp3 e", "" },
    { "Qh4xe1 e8=Q", "h4e1e8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) found = g_string_new (NULL);
      const char *at = cases[i][0];
      ChessSquare square;

      for (; (at = chess_text_find_square (cases[i][0], at, &square)) != NULL; at += 2)
        g_string_append (found, chess_square_name (square));
      g_assert_cmpstr (found->str, ==, cases[i][1]);
    }
}

static void
test_markup (void)
{
  g_autofree char *markup = chess_text_dup_markup ("<b>Try</b> Nxe4 & <a href='x'>");

  g_assert_cmpstr (
      markup, ==,
      "&lt;b&gt;Try&lt;/b&gt; Nx<a href=\"e4\">e4</a> &amp; &lt;a href=&apos;x&apos;&gt;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chat/bounded", test_bounded);
  g_test_add_func ("/chat/mute", test_mute);
  g_test_add_func ("/chat/modes", test_modes);
  g_test_add_func ("/chat/clean", test_clean);
  g_test_add_func ("/chat/squares", test_squares);
  g_test_add_func ("/chat/markup", test_markup);
  return g_test_run ();
}
