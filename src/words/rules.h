/* What the rules say, as translated sentences. Strings that are not const belong to the caller. */

#pragma once

#include <glib.h>

#include "core/fen.h"
#include "core/history.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessHistory, chess_history_free)

/* One plain sentence, and the id of the rule book's topic that explains it. */
char *chess_describe_refusal (const ChessRefusal *refusal);
const char *chess_refusal_get_topic (const ChessRefusal *refusal);

/* A heading such as "White wins"; the reason in a sentence or two; and the rule book's topic. */
const char *chess_describe_result (ChessResult result);
char *chess_describe_outcome (ChessOutcome outcome, const ChessPosition *position);
const char *chess_ending_get_topic (ChessEnding ending);

/* Why a draw may be claimed. @claims is not empty. */
const char *chess_describe_claims (ChessClaims claims);

/* What is wrong, and where. */
char *chess_describe_fen_error (const ChessFenError *error, const char *fen);
char *chess_describe_position_fault (const ChessPositionFault *fault);

/* Why @text was not read as a move in @setup. */
char *chess_describe_notation_error (ChessNotationStatus status,
                                     const ChessSetup *setup,
                                     const char *text);

/* The start of @text, made safe to quote in a message: short, valid UTF-8 and on one line. */
char *chess_excerpt (const char *text);

G_END_DECLS
