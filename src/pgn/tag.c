/* Tag pairs, however they are quoted. */

#include "pgn/tag.h"

#include "pgn/characters.h"

#define MAX_NAME_LENGTH 255

const char *const chess_pgn_known_tags[] = {
  "Event",   "Site",    "Date",     "Round",       "White",     "Black",     "Result",      "FEN",
  "SetUp",   "Variant", "WhiteElo", "BlackElo",    "ECO",       "Opening",   "TimeControl", "Time",
  "UTCDate", "UTCTime", "PlyCount", "Termination", "Annotator", "EventDate",
};

static gboolean
is_line_end (const char *at, const char *end)
{
  return at == end || *at == '\n' || *at == '\r';
}

static const char *
skip_blanks (const char *at, const char *end)
{
  while (!is_line_end (at, end) && chess_pgn_skip_space (&at, end))
    ;
  return at;
}

static gboolean
is_quote (gunichar c)
{
  return c == '"' || c == '\'' || (c >= u'‘' && c <= u'‟') || c == u'«' || c == u'»' || c == u'″';
}

/* Ends the tag if "]" follows the quote that runs from @quote to @after. */
static gboolean
close_at (ChessPgnTagSpan *self, const char *quote, const char *after, const char *end)
{
  after = skip_blanks (after, end);
  if (after == end || *after != ']')
    return FALSE;
  self->value_end = quote;
  self->end = after + 1;
  return TRUE;
}

static gboolean
close_by_standard (ChessPgnTagSpan *self, const char *end)
{
  for (const char *at = self->value; !is_line_end (at, end); at++)
    {
      if (*at == '"')
        return close_at (self, at, at + 1, end);
      if (*at == '\\' && !is_line_end (at + 1, end))
        at++;
    }
  return FALSE;
}

/* Takes the first quote of any kind that "]" follows. Failing that, the tag ends with its line. */
static gboolean
close_on_line (ChessPgnTagSpan *self, const char *at, const char *end)
{
  self->value_end = at;
  while (!is_line_end (at, end))
    {
      const char *start = at;
      gunichar c = chess_encoding_read_char (&at, end);

      /* In Windows-1252, a capital such as É and a curly quote pass for one UTF-8 character. */
      if (at - start == 2 && (guchar) *start > 0xc4 && start[1] == '\x94' &&
          self->value[-1] == '\x93' && close_at (self, start + 1, at, end))
        return TRUE;
      if (is_quote (c) && close_at (self, start, at, end))
        return TRUE;
      if (!is_quote (c) && c != ']' && c > ' ')
        self->value_end = at;
    }
  self->end = at;
  return FALSE;
}

/* Mail programs wrap a long tag onto a second line. */
static void
close_leniently (ChessPgnTagSpan *self, const char *end)
{
  ChessPgnTagSpan wrapped;
  const char *next;

  if (close_on_line (self, self->value, end))
    return;
  next = self->end;
  next += next < end && *next == '\r';
  next += next < end && *next == '\n';
  next = skip_blanks (next, end);
  wrapped = *self;
  if (!is_line_end (next, end) && *next != '[' && !(self->end[-1] == ']' || self->end[-1] == '"') &&
      close_on_line (&wrapped, next, end))
    *self = wrapped;
}

gboolean
chess_pgn_tag_scan (ChessPgnTagSpan *self, const char *text, const char *end)
{
  const char *at = skip_blanks (text + 1, end);
  gunichar quote;

  self->name = at;
  while (at < end && (g_ascii_isalnum (*at) || (*at != '\0' && strchr ("_+#=:-", *at) != NULL)))
    at++;
  self->name_end = at;
  if (at == self->name || at - self->name > MAX_NAME_LENGTH || !g_ascii_isalnum (*self->name))
    return FALSE;

  self->value = at = skip_blanks (at, end);
  if (at == end)
    return FALSE;
  quote = chess_encoding_read_char (&at, end);
  if (is_quote (quote))
    {
      self->value = at;
      if (quote != '"' || !close_by_standard (self, end))
        close_leniently (self, end);
      return TRUE;
    }

  /* With no quotes, only a known name tells a tag from a title in brackets. */
  if (chess_pgn_tag_identify (self) < 0)
    return FALSE;
  for (at = self->value; !is_line_end (at, end) && *at != ']' && *at != '[';)
    at++;
  self->value_end = at - (at > self->value && at[-1] == '"');
  self->end = at + 1;
  return at < end && *at == ']';
}

int
chess_pgn_tag_identify (const ChessPgnTagSpan *self)
{
  gsize length = self->name_end - self->name;

  for (int i = 0; i < (int) G_N_ELEMENTS (chess_pgn_known_tags); i++)
    {
      const char *known = chess_pgn_known_tags[i];

      if ((known[0] | ' ') == (self->name[0] | ' ') &&
          g_ascii_strncasecmp (known, self->name, length) == 0 && known[length] == '\0')
        return i;
    }
  return -1;
}

void
chess_pgn_tag_decode (const ChessPgnTagSpan *self, GString *name, GString *value)
{
  int known = chess_pgn_tag_identify (self);
  gsize length = 0;

  g_string_truncate (name, 0);
  g_string_append_len (name, known >= 0 ? chess_pgn_known_tags[known] : self->name,
                       self->name_end - self->name);

  g_string_truncate (value, 0);
  chess_encoding_append_bytes (value, self->value, self->value_end - self->value);
  for (const char *c = value->str; *c != '\0'; c++)
    {
      c += (*c == '\\' && (c[1] == '\\' || c[1] == '"')) || (*c == '\r' && c[1] == '\n');
      value->str[length++] = (guchar) *c < ' ' ? ' ' : *c;
    }
  g_string_truncate (value, length);
}
