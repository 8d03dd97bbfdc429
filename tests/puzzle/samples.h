/* Rows in the shape of Lichess's file, made for the tests. */

#pragma once

#include <gio/gio.h>

#define HEADER "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl"
#define MATE_FEN "6k1/1p3ppp/8/8/8/8/5PPP/R5K1 b - - 0 30"
#define MATE_PLAY MATE_FEN ",b7b6 a1a8"
#define MATE_ROW "mate1," MATE_PLAY ",3500,75,90,100,backRankMate endgame mate mateIn1,"
#define FORK_FEN "4k3/8/r7/3N4/8/8/7P/4K3 b - - 0 40"
#define FORK_PLAY FORK_FEN ",a6a8 d5c7 e8d7 c7a8"
#define FORK_ROW "fork1," FORK_PLAY ",3600,75,90,100,crushing fork short,"
#define SAMPLE HEADER "\n" MATE_ROW "\n" FORK_ROW "\n"

/* @length may be -1. */
static inline GFile *
sample_write (const char *directory, const char *text, gssize length)
{
  g_autofree char *path = g_build_filename (directory, "sample.csv", NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (directory, 0700);
  g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
  g_assert_no_error (error);
  return g_file_new_for_path (path);
}

/* @count forks, called row0 and so on, rated from 3000 up. */
static inline GString *
sample_new_many (guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "row%u," FORK_PLAY ",%u,,,,fork\n", i, 3000 + i % 1000);
  return text;
}
