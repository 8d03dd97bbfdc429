#include "words/charset.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>
#include <uchardet.h>

#include "base/library.h"
#include "words/encoding.h"
#include "words/rules.h"

#define SAMPLE_SIZE 8192

/* With fewer bytes beyond ASCII than this, uchardet's statistics are mostly noise. */
#define ENOUGH_EVIDENCE 16

/* What counts against an encoding. The doubt that it starts with is at most 5. */
#define ODDITY 6
#define STRANGER 2

static const ChessCharset charsets[] = {
  /* Translators: this and the next few name the writing that an old text encoding is for. */
  { "Windows-1252", N_ ("Western European"), "de es fr ga id it pt sw",
    "CP1252 ISO-8859-1 ISO-8859-15 Latin1 Latin-1", .strangers = "ýþðÝÞÐõ" },
  { "Windows-1251", N_ ("Cyrillic"), "ru uk", "CP1251" },
  { "Windows-1250", N_ ("Central European"), "pl", "CP1250", .strangers = "ýţđŕÝŢĐ" },
  { "Windows-1254", N_ ("Turkish"), "tr", "CP1254 ISO-8859-9 ISO-8859-3", .strangers = "áéíóúæõ" },
  { "GB18030", N_ ("Chinese"), "zh", "GBK GB2312 CP936", TRUE },
  { "Shift_JIS", N_ ("Japanese"), "ja", "CP932 SJIS", TRUE },
  { "Windows-1256", N_ ("Arabic"), "ar", "CP1256" },
  { "Windows-1258", N_ ("Vietnamese"), "vi", "CP1258" },
  { "KOI8-U", N_ ("Cyrillic"), "ru uk", "KOI8-R" },
  { "IBM866", N_ ("Cyrillic"), "ru uk", "CP866" },
  { "ISO-8859-2", N_ ("Central European"), "pl", "Latin2", .strangers = "ýţđŕÝŢĐ" },
  { "Big5", N_ ("Chinese"), "zh", "CP950", TRUE },
  { "EUC-JP", N_ ("Japanese"), "ja", "", TRUE },
  { "ISO-8859-5", N_ ("Cyrillic"), "", "" },
  { "ISO-8859-6", N_ ("Arabic"), "", "" },
  { "IBM850", N_ ("Western European"), "", "CP850 CP437" },
  { "Macintosh", N_ ("Western European"), "", "MacRoman" },
};

/* clang-format off */
#define FUNCTIONS(EACH) \
  EACH (uchardet_new) \
  EACH (uchardet_handle_data) \
  EACH (uchardet_data_end) \
  EACH (uchardet_get_charset) \
  EACH (uchardet_delete)
/* clang-format on */

static struct
{
  FUNCTIONS (CHESS_SYMBOL_MEMBER)
} api;

const ChessCharset *
chess_charset_list (gsize *n_charsets)
{
  *n_charsets = G_N_ELEMENTS (charsets);
  return charsets;
}

const ChessCharset *
chess_charset_get_western (void)
{
  return &charsets[0];
}

static gboolean
has_word (const char *list, const char *word, gsize length)
{
  for (const char *at = list; *at != '\0'; at += strcspn (at, " "), at += *at == ' ')
    if (strcspn (at, " ") == length && g_ascii_strncasecmp (at, word, length) == 0)
      return TRUE;
  return FALSE;
}

const ChessCharset *
chess_charset_find (const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *shown = chess_excerpt (name);

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      if (g_ascii_strcasecmp (charsets[i].name, name) == 0 ||
          has_word (charsets[i].aliases, name, strlen (name)))
        return &charsets[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", charsets[i].name);
    }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: the name of a text encoding, then a list of such names. */
               _ ("The encoding “%s” is not known. Choose from: %s."), shown, known->str);
  return NULL;
}

char *
chess_charset_dup_title (const ChessCharset *self)
{
  return g_strdup_printf ("%s (%s)", _ (self->script), self->name);
}

/* iconv's own Shift_JIS has no backslash, which PGN needs. */
static GIConv
open_converter (const ChessCharset *self)
{
  return g_iconv_open ("UTF-8", g_str_equal (self->name, "Shift_JIS") ? "CP932" : self->name);
}

static void
convert (GIConv converter, GString *out, const char *data, gsize length)
{
  char *in = (char *) data;

  for (gboolean flushed = FALSE; !flushed;)
    {
      char block[1024], *to = block;
      gsize room = sizeof block;
      gboolean bad;

      /* Windows-1258 holds a letter back, in case an accent follows. */
      flushed = length == 0;
      bad = g_iconv (converter, flushed ? NULL : &in, &length, &to, &room) == (gsize) -1 &&
            errno != E2BIG;
      g_string_append_len (out, block, to - block);
      if (bad && !flushed)
        {
          g_string_append_unichar (out, 0xfffd);
          in++;
          length--;
        }
    }
}

static const char *
find_next_line (const char *at, const char *end)
{
  while (at < end && *at != '\n' && *at != '\r')
    at++;
  return at + (at < end);
}

/* A short name in a two-byte encoding can pass for UTF-8, but hardly for its longer sequences. */
static gboolean
is_unicode (const ChessCharset *charset, const char *line, const char *end)
{
  const char *at = line;

  if (charset != NULL && charset->multibyte)
    {
      while (at < end && (guchar) *at < 0xe0)
        at++;
      return at < end && g_utf8_validate_len (line, end - line, NULL);
    }
  return g_utf8_validate_len (line, end - line, NULL);
}

void
chess_charset_decode (const ChessCharset *self, GString *out, const char *data, gsize length)
{
  GIConv converter = open_converter (self);
  const char *end = data + length;

  if ((gintptr) converter == -1)
    {
      chess_encoding_append_bytes (out, data, length);
      return;
    }
  for (const char *line = data, *next; line < end; line = next)
    {
      next = find_next_line (line, end);
      if (is_unicode (self, line, next))
        g_string_append_len (out, line, next - line);
      else
        convert (converter, out, line, next - line);
    }
  g_iconv_close (converter);
}

static gboolean
is_latin (gunichar c)
{
  return g_unichar_get_script (c) == G_UNICODE_SCRIPT_LATIN;
}

/* Whether @c, which is beyond ASCII, is unlikely between the text at @before and at @after. */
static gboolean
is_odd (gunichar before, gunichar c, const char *after)
{
  gunichar next = g_utf8_get_char (after);
  gboolean starts_square =
      !is_latin (before) && g_ascii_isdigit (after[strspn (after, "abcdefghpx:")]);

  if (c == 0xfffd || g_unichar_iscntrl (c) || g_unichar_type (c) == G_UNICODE_PRIVATE_USE ||
      (c >= u'─' && c <= u'▟') || (c >= u'｡' && c <= u'ﾟ'))
    return TRUE;
  if (g_unichar_ismark (c))
    return !g_unichar_isalpha (before) || is_latin (before) != (c < 0x370);
  if (!g_unichar_isalpha (c) || c == u'º' || c == u'ª')
    {
      if (g_unichar_isspace (c) || g_unichar_iswide (c) || g_utf8_strchr ("‘’´–—…×،", -1, c))
        return FALSE;
      if (g_utf8_strchr ("³¹£¥¤¦¨¬¯¶¸¼¾÷", -1, c))
        return g_unichar_isalpha (before) || g_unichar_isalpha (next);
      return g_unichar_isalpha (before) && (g_unichar_isalpha (next) || c == u'±' || c == u'¿');
    }
  if (g_unichar_islower (before) && g_unichar_isupper (c))
    return TRUE;
  if (is_latin (c))
    return before >= 0x80 && next >= 0x80 && is_latin (before) && g_unichar_isalpha (next);
  return !starts_square && (is_latin (before) || is_latin (next));
}

/* Text in the wrong encoding has signs inside its words, mixed scripts and the like. */
static int
weigh_oddities (const ChessCharset *charset, const GString *sample)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gunichar before = ' ';
  int count = 0;

  chess_charset_decode (charset, text, sample->str, sample->len);
  for (const char *at = text->str; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      /* Portuguese has "õe". Anywhere else that letter is likely to be a Hungarian "ő". */
      if (c >= 0x80 && is_odd (before, c, g_utf8_next_char (at)))
        count += ODDITY;
      else if (c >= 0x80 && charset->strangers != NULL && !g_str_has_prefix (at, "õe") &&
               g_utf8_strchr (charset->strangers, -1, c) != NULL)
        count += STRANGER;
      before = c;
    }
  return count;
}

static gpointer
load_uchardet (gpointer unused)
{
  const ChessSymbol symbols[] = { FUNCTIONS (CHESS_SYMBOL_ROW) };

  return chess_load_library ("libuchardet.so.0", symbols, G_N_ELEMENTS (symbols)) ? &api : NULL;
}

static const ChessCharset *
ask_uchardet (const GString *sample)
{
  static GOnce once = G_ONCE_INIT;
  const ChessCharset *charset;
  uchardet_t detector;

  if (g_once (&once, load_uchardet, NULL) == NULL)
    return NULL;
  detector = api.uchardet_new ();
  api.uchardet_handle_data (detector, sample->str, sample->len);
  api.uchardet_data_end (detector);
  g_debug ("uchardet says “%s”", api.uchardet_get_charset (detector));
  charset = chess_charset_find (api.uchardet_get_charset (detector), NULL);
  api.uchardet_delete (detector);
  return charset;
}

/* Returns how many of the sample's bytes are beyond ASCII. */
static int
take_sample (GString *sample, const char *data, const char *end)
{
  int evidence = 0;

  for (const char *line = data, *next; line < end && sample->len < SAMPLE_SIZE; line = next)
    {
      next = find_next_line (line, end);
      if (is_unicode (NULL, line, next) || chess_encoding_is_mostly_utf8 (line, next))
        continue;
      for (const char *at = line; at < next; at++)
        {
          evidence += (guchar) *at >= 0x80;
          g_string_append_c (sample, *at != '\0' ? *at : ' ');
        }
    }
  return evidence;
}

/* The reading that looks most like text wins. Among equals, the order of trust is uchardet if it
 * has enough to go on, the reader's language, Windows-1252, and then uchardet anyway. */
const ChessCharset *
chess_charset_guess (const char *data, gsize length, const char *language)
{
  g_autoptr (GString) sample = g_string_new (NULL);
  int evidence = take_sample (sample, data, data + length);
  const ChessCharset *detected, *best = NULL;
  int least = G_MAXINT;

  if (evidence == 0)
    return NULL;
  detected = ask_uchardet (sample);
  for (const ChessCharset *charset = charsets; charset < charsets + G_N_ELEMENTS (charsets);
       charset++)
    {
      gboolean own = has_word (charset->languages, language, strcspn (language, "_"));
      int doubt = charset == detected && evidence >= ENOUGH_EVIDENCE ? 0
                  : own                                              ? 2 - (charset == detected)
                  : charset == charsets                              ? 3
                  : charset == detected                              ? 4
                                                                     : 5;
      int score;

      if (*charset->languages == '\0' && charset != detected)
        continue;
      /* In a long text, a few oddities are the writer's own. */
      score = weigh_oddities (charset, sample) + doubt * (1 + evidence / 50);
      if (score < least)
        {
          least = score;
          best = charset;
        }
    }
  return best;
}
