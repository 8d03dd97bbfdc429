/* Decodes a lesson file and splits it into headings and fields. */

#include "learn/section.h"

#include <glib/gi18n.h>

#include "learn/faults.h"
#include "words/encoding.h"
#include "words/plain.h"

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

/* Every start asks this of each word of our own lessons, so it allocates nothing. */
static int
find_word (const char *words, const char *word)
{
  gsize wanted = strlen (word);

  for (int i = 0; *words != '\0'; i++)
    {
      gsize length = strcspn (words, " ");

      if (length == wanted && g_ascii_strncasecmp (words, word, length) == 0)
        return i;
      words += length + (words[length] == ' ');
    }
  return -1;
}

int
chess_reader_choose (int line, const char *word, const char *known, GError **error)
{
  g_auto (GStrv) words = NULL;
  g_autofree char *list = NULL;
  int index = find_word (known, word);

  if (index >= 0)
    return index;

  words = g_strsplit (known, " ", -1);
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
      if (c < 0x80)
        g_string_append_c (plain, (char) c);
      else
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

/* "Week 3" gives "week-3". */
static char *
make_id (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");

  return g_strdelimit (g_ascii_strdown (ascii, -1), " _.", '-');
}

static gboolean
add_heading (GPtrArray *sections, const char *written, int line, GError **error)
{
  g_autofree char *text = g_strchomp (chess_plain_text (written));
  g_autofree char *inside = g_strndup (text + 1, MAX (strlen (text), 2) - 2);
  g_auto (GStrv) words = g_strsplit (g_strstrip (inside), " ", 2);
  g_autofree char *id = NULL;
  ChessSection *section;

  if (!g_str_has_suffix (text, "]") || g_strv_length (words) != 2)
    return chess_reader_fail_unreadable (error, line, text, "[move first-mate]");
  id = make_id (g_strchug (words[1]));
  if (!is_id (id))
    return chess_reader_fail (
        error, CHESS_COURSE_ERROR_INVALID, line,
        /* Translators: %s is the name in a heading of a lesson file. */
        _ ("“%s” cannot be a name here. Use up to %d letters from a to z, digits and hyphens."),
        words[1], MAX_ID_LENGTH);

  section = g_new (ChessSection, 1);
  *section = (ChessSection){ g_ascii_strdown (words[0], -1), g_steal_pointer (&id), line,
                             g_ptr_array_new_with_free_func (free_field) };
  g_ptr_array_add (sections, section);
  return TRUE;
}

/* Takes spaces and invisible marks off both ends, in place. */
static char *
trim (char *text)
{
  char *end = text + strlen (text);

  while (*text == ' ' || chess_is_invisible (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (end > text &&
         (end[-1] == ' ' || chess_is_invisible (g_utf8_get_char (g_utf8_prev_char (end)))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return text;
}

/* The one word before a colon, or NULL. */
static char *
dup_key (const char *text)
{
  g_autofree char *head = g_strndup (text, strcspn (text, ":") + 1);
  g_autofree char *plain = chess_plain_text (head);
  gsize length = strspn (plain, G_CSET_a_2_z G_CSET_A_2_Z "-");

  if (length == 0 || plain[length + strspn (plain + length, " ")] != ':')
    return NULL;
  return g_ascii_strdown (plain, (gssize) length);
}

static char *
normalize (const char *text)
{
  return g_str_is_ascii (text) ? g_strdup (text) : g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
}

static gboolean
add_field (ChessSection *section, const char *key, char *text, int line, GError **error)
{
  g_autofree char *whole = g_strdup (text);
  char *colon = text;
  ChessField *field;

  while (chess_plain_character (g_utf8_get_char (colon)) != ':')
    colon = g_utf8_next_char (colon);
  text = trim (g_utf8_next_char (colon));
  if (*text == '\0')
    return chess_reader_fail_unreadable (error, line, whole, "white: Ke1 Ra1");

  field = g_new (ChessField, 1);
  *field = (ChessField){ g_strdup (key), normalize (text), line };
  g_ptr_array_add (section->fields, field);
  return TRUE;
}

/* Whether @text is more of @field, wrapped by an editor, and not a field that has lost its colon.
 * That would start with a small letter after a finished sentence, or go on with squares. */
static gboolean
continues (const ChessField *field, const char *text)
{
  gboolean finished = strchr (".!?", field->value[strlen (field->value) - 1]) != NULL;

  if (!g_ascii_islower (*text))
    return TRUE;
  return !finished && !g_regex_match_simple (
                          "^(white|black|fen|goal|answer)( \\S*[^ .,!?])( \\S*\\d)*$", text, 0, 0);
}

/* @follows_field is whether the line above belongs to a field. */
static gboolean
add_line (GPtrArray *sections, char *text, int line, gboolean follows_field, GError **error)
{
  ChessSection *section = sections->len > 0 ? sections->pdata[sections->len - 1] : NULL;
  g_autofree char *key = dup_key (text);
  g_autofree char *joined = NULL;
  ChessField *field;

  if (g_utf8_strlen (text, -1) > CHESS_COURSE_MAX_LINE_LENGTH)
    return chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, line,
                              _ ("The line is too long. The limit in characters is %d."),
                              CHESS_COURSE_MAX_LINE_LENGTH);
  if (*text == '\0' || *text == '#')
    return TRUE;
  if (*text == '[')
    return add_heading (sections, text, line, error);

  /* Above the first heading there may be a title, but no field. */
  if (section == NULL)
    return key == NULL || !g_ascii_islower (*text) ||
           chess_reader_fail_missing (error, line, "[lesson …]");
  if (key != NULL)
    return add_field (section, key, text, line, error);

  field = follows_field && section->fields->len > 0
              ? section->fields->pdata[section->fields->len - 1]
              : NULL;
  if (field == NULL || !continues (field, text))
    return chess_reader_fail (
        error, CHESS_COURSE_ERROR_INVALID, line,
        /* Translators: %s is a line of a lesson file. Leave “text:” as it is. */
        _ ("“%s” needs a key such as “text:” before it, or “#” if it is a note."), text);
  joined = g_strconcat (field->value, " ", text, NULL);
  g_free (field->value);
  field->value = normalize (joined);
  return g_utf8_strlen (field->value, -1) <= CHESS_COURSE_MAX_LINE_LENGTH ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, field->line,
                            _ ("The line is too long. The limit in characters is %d."),
                            CHESS_COURSE_MAX_LINE_LENGTH);
}

static gboolean
add_lines (GPtrArray *sections, char *rest, GError **error)
{
  ChessFaults faults = { NULL };
  gboolean follows_field = FALSE;

  for (int line = 1; rest; line++)
    {
      char *text = trim (strsep (&rest, "\n"));
      gboolean in_field = *text != '\0' && *text != '#' && *text != '[';
      GError *fault = NULL;

      /* Without a first heading, every line after it would be a fault too. */
      if (!add_line (sections, text, line, follows_field, &fault) &&
          (!chess_faults_add (&faults, fault) || sections->len == 0))
        break;
      follows_field = in_field;
    }
  return chess_faults_finish (&faults, error);
}

GPtrArray *
chess_sections_parse (const char *data, gsize length, GError **error)
{
  g_autoptr (GPtrArray) sections = g_ptr_array_new_with_free_func (free_section);
  g_autofree char *text = NULL;

  if (length > CHESS_COURSE_MAX_BYTES)
    {
      g_set_error (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_TOO_LARGE,
                   _ ("A lesson file may hold at most %d KiB."), CHESS_COURSE_MAX_BYTES / 1024);
      return NULL;
    }
  text = length > 0 ? decode (data, length) : g_strdup ("");
  if (!text)
    {
      g_set_error_literal (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_INVALID,
                           _ ("This is not a plain text file."));
      return NULL;
    }

  return add_lines (sections, text, error) ? g_steal_pointer (&sections) : NULL;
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
