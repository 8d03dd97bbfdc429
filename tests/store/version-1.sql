-- A database of format version 1, as that version wrote it. Never edit a sample: add the next.
PRAGMA application_id = 1181311848;
PRAGMA user_version = 1;
CREATE TABLE games (
  id TEXT PRIMARY KEY NOT NULL, started INTEGER NOT NULL, sequence INTEGER NOT NULL,
  white TEXT NOT NULL, white_name TEXT, black TEXT NOT NULL, black_name TEXT,
  fen TEXT NOT NULL, chess960 INTEGER NOT NULL, moves TEXT NOT NULL, times TEXT NOT NULL,
  base INTEGER NOT NULL, increment INTEGER NOT NULL,
  white_time INTEGER NOT NULL, black_time INTEGER NOT NULL,
  result TEXT NOT NULL, ending TEXT NOT NULL);
CREATE INDEX games_by_sequence ON games (sequence);
INSERT INTO games VALUES ('first', 1798160000, 1, 'human', NULL, 'level:0', NULL,
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 'f2f3 e7e5 g2g4 d8h4', '0 0 0 0',
  0, 0, 0, 0, '0-1', 'checkmate');
INSERT INTO games VALUES ('second', 1798160100, 2, 'human', NULL, 'human', NULL,
  '1k6/8/8/8/8/8/8/6KR w K - 0 1', 1, 'g1h1', '130000', 180000, 2000, 130000, 85000, '*', 'none');
