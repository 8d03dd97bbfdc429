/* Decodes a lesson file and splits it into headings and fields. */

#include "learn/section.h"

#include <glib/gi18n.h>

#include "words/encoding.h"

#define MAX_ID_LENGTH 40

gboolean
chess_reader_fail (GError **error, ChessCourseError code, int line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: %s says what is wrong on that line of a file. */
  g_set_error (error, CHESS_COURSE_ERROR, (int) code, _ ("Line %d: %s"), line, cause);
  return FALSE;
}

gboolean
chess_reader_fail_missing (GError **error, int line, const char *what)
{
  /* Translators: %s is a keyword of a lesson file. */
  return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line, _ ("“%s” is missing."), what);
}

gboolean
chess_reader_fail_twice (GError **error, int line, const char *what)
{
  /* Translators: %s is a word from a lesson file. */
  return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line, _ ("“%s” is given twice."),
                            what);
}

gboolean
chess_reader_fail_unreadable (GError **error, int line, const char *what, const char *example)
{
  /* Translators: the first %s is text from a lesson file, and the second an example. */
  return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line,
                            _ ("“%s” cannot be read. Write it like this: %s"), what, example);
}

int
chess_reader_choose (int line, const char *word, const char *known, GError **error)
{
  g_auto (GStrv) words = g_strsplit (known, " ", -1);
  g_autofree char *list = NULL;

  for (int i = 0; words[i]; i++)
    if (g_ascii_strcasecmp (words[i], word) == 0)
      return i;

  list = g_strjoinv (", ", words);
  /* Translators: the first %s is a word from a lesson file, and the second a list of keywords. */
  chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line,
                     _ ("“%s” does not belong here. Use one of these: %s"), word, list);
  return -1;
}

/* Undoes what editors do to text. 0 drops the character. Zero-width spaces stay, for Khmer. */
static gunichar
plain_character (gunichar c)
{
  if (c == '\r' || c == '\n')
    return '\n';
  if (c == 0xfeff || c == 0x1a || c == 0xad)
    return 0;
  if (c >= 0x2018 && c <= 0x201f)
    return c < 0x201c ? '\'' : '"';
  return g_unichar_isspace (c) ? ' ' : c;
}

/* UTF-8, with single spaces and one kind of line end. NULL if @data is not text. */
static char *
decode (const char *data, gsize length)
{
  g_autofree char *text = chess_encoding_decode (data, length);
  g_autoptr (GString) plain = g_string_new (NULL);

  if (!text)
    return NULL;

  for (const char *at = text; *at; at = g_utf8_next_char (at))
    {
      gunichar c = plain_character (g_utf8_get_char (at));

      if (c == 0 || (at[0] == '\r' && at[1] == '\n') ||
          (c == ' ' && plain->len > 0 && plain->str[plain->len - 1] == ' '))
        continue;
      if (c != '\n' && g_unichar_iscntrl (c))
        return NULL;
      g_string_append_unichar (plain, c);
    }
  return g_string_free (g_steal_pointer (&plain), FALSE);
}

static void
free_field (gpointer data)
{
  ChessField *field = data;

  g_free (field->key);
  g_free (field->value);
  g_free (field);
}

static void
free_section (gpointer data)
{
  ChessSection *section = data;

  g_free (section->kind);
  g_free (section->id);
  g_ptr_array_unref (section->fields);
  g_free (section);
}

static gboolean
is_id (const char *text)
{
  gsize length = strlen (text);

  return length > 0 && length <= MAX_ID_LENGTH &&
         strspn (text, G_CSET_a_2_z G_CSET_DIGITS "-") == length;
}

static gboolean
add_heading (GPtrArray *sections, const char *text, int line, GError **error)
{
  g_autofree char *inside = g_ascii_strdown (text + 1, (gssize) MAX (strlen (text), 2) - 2);
  g_auto (GStrv) words = g_strsplit (g_strstrip (inside), " ", 2);
  ChessSection *section;

  if (!g_str_has_suffix (text, "]") || g_strv_length (words) != 2 || !is_id (words[1]))
    return chess_reader_fail_unreadable (error, line, text, "[move first-mate]");

  section = g_new (ChessSection, 1);
  *section = (ChessSection){ g_strdup (words[0]), g_strdup (words[1]), line,
                             g_ptr_array_new_with_free_func (free_field) };
  g_ptr_array_add (sections, section);
  return TRUE;
}

static gboolean
add_field (GPtrArray *sections, const char *text, int line, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  ChessSection *section;
  ChessField *field;

  if (sections->len == 0)
    return chess_reader_fail_missing (error, line, "[lesson …]");
  if (!parts[1] || !*g_strstrip (parts[0]) || !*g_strstrip (parts[1]))
    return chess_reader_fail_unreadable (error, line, text, "white: Ke1 Ra1");

  section = sections->pdata[sections->len - 1];
  field = g_new (ChessField, 1);
  *field = (ChessField){ g_ascii_strdown (parts[0], -1),
                         g_utf8_normalize (parts[1], -1, G_NORMALIZE_NFC), line };
  g_ptr_array_add (section->fields, field);
  return TRUE;
}

static gboolean
add_line (GPtrArray *sections, const char *text, int line, GError **error)
{
  if (g_utf8_strlen (text, -1) > CHESS_COURSE_MAX_LINE_LENGTH)
    return chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, line,
                              _ ("The line is too long. The limit in characters is %d."),
                              CHESS_COURSE_MAX_LINE_LENGTH);
  if (*text == '\0' || *text == '#')
    return TRUE;
  return *text == '[' ? add_heading (sections, text, line, error)
                      : add_field (sections, text, line, error);
}

GPtrArray *
chess_sections_parse (const char *data, gsize length, GError **error)
{
  g_autoptr (GPtrArray) sections = g_ptr_array_new_with_free_func (free_section);
  g_autofree char *text = NULL;
  char *rest;

  if (length > CHESS_COURSE_MAX_BYTES)
    {
      g_set_error (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_TOO_LARGE,
                   _ ("A lesson file may hold at most %d KiB."), CHESS_COURSE_MAX_BYTES / 1024);
      return NULL;
    }
  rest = text = length > 0 ? decode (data, length) : g_strdup ("");
  if (!text)
    {
      g_set_error_literal (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_INVALID,
                           _ ("This is not a plain text file."));
      return NULL;
    }

  for (int line = 1; rest; line++)
    {
      char *content = strsep (&rest, "\n");

      if (!add_line (sections, g_strstrip (content), line, error))
        return NULL;
    }
  return g_steal_pointer (&sections);
}

const ChessField *
chess_section_find (const ChessSection *self, const char *key)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      const ChessField *field = self->fields->pdata[i];

      if (g_str_equal (field->key, key))
        return field;
    }
  return NULL;
}

gboolean
chess_section_check_keys (const ChessSection *self, const char *known, GError **error)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      const ChessField *field = self->fields->pdata[i];

      if (chess_reader_choose (field->line, field->key, known, error) < 0)
        return FALSE;
      if (!g_str_equal (field->key, "right") && !g_str_equal (field->key, "wrong") &&
          chess_section_find (self, field->key) != field)
        return chess_reader_fail_twice (error, field->line, field->key);
    }
  return TRUE;
}

GStrv
chess_field_split (const ChessField *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *at = self->value;; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == 0 || c == ' ' || c == ',')
        {
          if (word->len > 0)
            g_strv_builder_add (builder, word->str);
          g_string_truncate (word, 0);
        }
      else if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (word, g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION ? '-' : c);
      if (c == 0)
        return g_strv_builder_end (builder);
    }
}
