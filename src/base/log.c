#include "base/log.h"

#include <string.h>

#define OUR_DOMAINS "Ficheall"
#define MAX_MESSAGE 300 /* bytes */

G_LOCK_DEFINE_STATIC (lines);
static GQueue lines = G_QUEUE_INIT;
static gint64 started;

static char *
dup_field (const GLogField *fields, gsize n_fields, const char *key)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, key))
      return g_strndup (fields[i].value,
                        fields[i].length < 0 ? MAX_MESSAGE : MIN (fields[i].length, MAX_MESSAGE));
  return g_strdup ("");
}

static const char *
name_level (GLogLevelFlags level)
{
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL))
    return "CRITICAL";
  return level & G_LOG_LEVEL_WARNING ? "WARNING" : "DEBUG";
}

static void
keep (const char *domain, GLogLevelFlags level, const char *message)
{
  gint64 milliseconds = (g_get_monotonic_time () - started) / G_TIME_SPAN_MILLISECOND;
  char *line = g_strdup_printf ("%" G_GINT64_FORMAT " ms %s-%s: %s", milliseconds, domain,
                                name_level (level), message);

  G_LOCK (lines);
  g_queue_push_tail (&lines, line);
  if (lines.length > CHESS_LOG_LINES)
    g_free (g_queue_pop_head (&lines));
  G_UNLOCK (lines);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  g_autofree char *domain = dup_field (fields, n_fields, "GLIB_DOMAIN");
  g_autofree char *message = dup_field (fields, n_fields, "MESSAGE");

  if (g_str_has_prefix (domain, OUR_DOMAINS))
    keep (domain, level, message);
  else if (level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    keep (domain, level, "…");
  return g_log_writer_default (level, fields, n_fields, data);
}

void
chess_log_init (void)
{
  started = g_get_monotonic_time ();
  g_log_set_writer_func (write_log, NULL, NULL);
}

char *
chess_log_dup_recent (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  G_LOCK (lines);
  for (GList *link = lines.head; link != NULL; link = link->next)
    g_string_append_printf (text, "%s\n", (char *) link->data);
  G_UNLOCK (lines);

  if (strlen (g_get_home_dir ()) > 1)
    g_string_replace (text, g_get_home_dir (), "~", 0);
  return g_utf8_make_valid (text->str, -1);
}
