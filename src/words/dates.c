#include "words/dates.h"

#include <glib/gi18n.h>

#include "words/language.h"

static const char *const months[] = {
  NC_ ("in a date", "January"), NC_ ("in a date", "February"), NC_ ("in a date", "March"),
  NC_ ("in a date", "April"),   NC_ ("in a date", "May"),      NC_ ("in a date", "June"),
  NC_ ("in a date", "July"),    NC_ ("in a date", "August"),   NC_ ("in a date", "September"),
  NC_ ("in a date", "October"), NC_ ("in a date", "November"), NC_ ("in a date", "December"),
};

static char *
name_day (GDateTime *date)
{
  const char *english = months[g_date_time_get_month (date) - 1];
  const char *month = g_dpgettext2 (NULL, "in a date", english);

  /* Figures serve better than another language's words. */
  if (month == english && !g_str_equal (chess_language_get ()->code, "en"))
    return g_date_time_format (date, "%Y-%m-%d");

  /* Translators: a date: the day, the name of the month and the year. */
  return g_strdup_printf (C_ ("date", "%1$d %2$s %3$d"), g_date_time_get_day_of_month (date), month,
                          g_date_time_get_year (date));
}

char *
chess_name_date (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time);

  return date != NULL ? name_day (date) : g_strdup ("");
}

char *
chess_name_time (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time);
  g_autofree char *day = NULL;

  if (date == NULL)
    return g_strdup ("");

  day = name_day (date);
  /* Translators: a date, then the hour and the minute. */
  return g_strdup_printf (C_ ("date", "%1$s, %2$02d:%3$02d"), day, g_date_time_get_hour (date),
                          g_date_time_get_minute (date));
}
