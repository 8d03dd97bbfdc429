/* The messages by which a pupil joins a class and hands in their work. */

#pragma once

#include "room/packet.h"

G_BEGIN_DECLS

/* From someone who has been let into a class's room. */
typedef struct
{
  ChessPacket packet;
  const char *identity, *language;
} ChessEnrolPacket;
CHESS_DECLARE_PACKET (ChessEnrolPacket);

/* Some of the entries that the teacher has of this pupil: in Base64, eight bytes of hash for each,
 * the highest first. */
typedef struct
{
  ChessPacket packet;
  const char *hashes;
} ChessKnownPacket;
CHESS_DECLARE_PACKET (ChessKnownPacket);

/* Follows the last of those. */
typedef struct
{
  ChessPacket packet;
  const char *pupil;
} ChessEnrolledPacket;
CHESS_DECLARE_PACKET (ChessEnrolledPacket);

/* The pupil sends no more of these until a ChessStoredPacket has answered. */
typedef struct
{
  ChessPacket packet;
  const char *lines;
} ChessEntriesPacket;
CHESS_DECLARE_PACKET (ChessEntriesPacket);

typedef struct
{
  ChessPacket packet;
} ChessStoredPacket;
CHESS_DECLARE_PACKET (ChessStoredPacket);

G_END_DECLS
