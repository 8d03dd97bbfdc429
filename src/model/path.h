/* A course's path for one learner, which follows their progress: a GListModel of ChessChapterItem.
 * Its items must not outlive it. */

#pragma once

#include "model/chapter-item.h"
#include "model/course-progress.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PATH (chess_path_get_type ())
G_DECLARE_FINAL_TYPE (ChessPath, chess_path, CHESS, PATH, GObject)

ChessPath *chess_path_new (ChessCourseProgress *progress);

G_END_DECLS
