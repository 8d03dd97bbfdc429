/* A chess program, running, as lines of text in and out. It is killed when this is dropped.
 *
 * Signals:
 *   line (const char *): valid UTF-8, with no white space at either end.
 *   failed (const char *sentence): it has exited, missed its deadline, or sent a line of over 64
 * KiB.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CHESS_TYPE_UCI_PROCESS (chess_uci_process_get_type ())
G_DECLARE_FINAL_TYPE (ChessUciProcess, chess_uci_process, CHESS, UCI_PROCESS, GObject)

/* @error is a whole sentence. */
ChessUciProcess *chess_uci_process_new (const char *program, GError **error);

/* Never waits. What a program will not read is dropped, and it will then miss its deadline. */
void chess_uci_process_send (ChessUciProcess *self, const char *text);

/* Sends @command, and fails in @milliseconds unless it is asked again or excused by then. */
void chess_uci_process_ask (ChessUciProcess *self, const char *command, int milliseconds);
void chess_uci_process_excuse (ChessUciProcess *self);

G_END_DECLS
