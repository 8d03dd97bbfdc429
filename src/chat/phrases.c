#include "chat/phrases.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *english;
} phrases[] = {
  { "hello", N_ ("Hello!") },         { "good-luck", N_ ("Good luck!") },
  { "good-move", N_ ("Good move!") }, { "why", N_ ("Why did you play that?") },
  { "oops", N_ ("Oops!") },           { "yes", N_ ("OK!") },
  { "no", N_ ("No, thanks.") },       { "thanks", N_ ("Thank you!") },
  { "good-game", N_ ("Good game!") }, { "again", N_ ("Shall we play again?") },
};

const char *
chess_phrase_get_id (guint index)
{
  return index < G_N_ELEMENTS (phrases) ? phrases[index].id : NULL;
}

const char *
chess_phrase_get_english (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (g_strcmp0 (phrases[i].id, id) == 0)
      return phrases[i].english;
  return NULL;
}

const char *
chess_phrase_get_text (const char *id)
{
  const char *english = chess_phrase_get_english (id);

  return english != NULL ? _ (english) : NULL;
}

const char *
chess_phrase_find (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (g_strcmp0 (phrases[i].english, text) == 0)
      return phrases[i].id;
  return NULL;
}
