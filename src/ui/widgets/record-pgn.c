#include "ui/widgets/record-pgn.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/session.h"

void
chess_copy_record (GtkWidget *owner, const ChessRecord *record)
{
  g_autofree char *text =
      chess_record_write_pgn (record, chess_session_get_learner_name (chess_session_get ()));

  chess_copy_text (owner, text);
}
