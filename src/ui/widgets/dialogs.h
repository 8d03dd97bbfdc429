/* Dialogs and toasts. Newer toolkits replace these widgets, so only this file names them.
 * All text is plain. A callback gets @owner, and is not called once @owner is gone. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef void (*ChessFileFunc) (GtkWidget *owner, GFile *file);
typedef void (*ChessAnswerFunc) (GtkWidget *owner, gboolean accepted);
typedef void (*ChessFormFunc) (GtkWidget *owner, GtkWidget *form);
typedef void (*ChessTextFunc) (GtkWidget *owner, const char *text);

/* @chosen is called only if a file is chosen. @suffix, such as "pgn", may be NULL. */
void chess_choose_file_to_open (GtkWidget *owner,
                                const char *title,
                                const char *suffix,
                                ChessFileFunc chosen);
void chess_choose_file_to_save (GtkWidget *owner,
                                const char *title,
                                const char *suggested_name,
                                ChessFileFunc chosen);
void chess_choose_folder (GtkWidget *owner, const char *title, ChessFileFunc chosen);

typedef struct
{
  const char *heading;
  const char *body;
  const char *accept;  /* a verb, with its mnemonic */
  const char *decline; /* NULL for "Cancel"; Escape also declines */
  gboolean destructive;
} ChessQuestion;

void chess_ask (GtkWidget *owner, const ChessQuestion *question, ChessAnswerFunc answered);

/* With a third answer, @discard, for which @answered gets FALSE. Declining calls nothing. */
void chess_ask_or_discard (GtkWidget *owner,
                           const ChessQuestion *question,
                           const char *discard,
                           ChessAnswerFunc answered);

/* @entered is called only if the question is accepted with some text. */
void chess_ask_for_text (GtkWidget *owner,
                         const ChessQuestion *question,
                         const char *initial,
                         int max_length,
                         ChessTextFunc entered);

/* The same, with room for many lines. */
void chess_ask_for_lines (GtkWidget *owner, const ChessQuestion *question, ChessTextFunc entered);

/* Shows @form under the question. @accepted is called only if it is. */
void chess_ask_with_form (GtkWidget *owner,
                          const ChessQuestion *question,
                          GtkWidget *form,
                          ChessFormFunc accepted);

void chess_show_error (GtkWidget *owner, const char *heading, const char *body);

/* Shows a toast over the window that holds @owner, and lends it, so that a button can be added. */
AdwToast *chess_show_toast (GtkWidget *owner, const char *text);

/* Says that a file was saved, or why not, unless @window has been closed meanwhile. */
void chess_show_saved (GtkWidget *window, const GError *error);

/* Writes @file in the background, and says how it went. */
void chess_save_bytes (GtkWidget *owner, GFile *file, GBytes *bytes);

/* Puts @text on the clipboard, and says so in a toast. */
void chess_copy_text (GtkWidget *owner, const char *text);

/* Presents a preferences window that holds @page. */
GtkWindow *chess_show_preferences (GtkWidget *owner, AdwPreferencesPage *page);

void chess_show_about (GtkWidget *owner, const char *debug_info);

G_END_DECLS
