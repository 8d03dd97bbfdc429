#include "class/protocol.h"

#define CAPABILITY "class"

CHESS_DEFINE_PACKET (ChessEnrolPacket,
                     "enrol",
                     CAPABILITY,
                     CHESS_FIELD (ChessEnrolPacket, "identity", identity),
                     CHESS_FIELD (ChessEnrolPacket, "language", language))

CHESS_DEFINE_PACKET (ChessKnownPacket,
                     "known",
                     CAPABILITY,
                     CHESS_FIELD (ChessKnownPacket, "hashes", hashes))

CHESS_DEFINE_PACKET (ChessEnrolledPacket,
                     "enrolled",
                     CAPABILITY,
                     CHESS_FIELD (ChessEnrolledPacket, "pupil", pupil))

CHESS_DEFINE_PACKET (ChessEntriesPacket,
                     "entries",
                     CAPABILITY,
                     CHESS_FIELD (ChessEntriesPacket, "lines", lines))

CHESS_DEFINE_PACKET (ChessStoredPacket, "stored", CAPABILITY, { NULL })
