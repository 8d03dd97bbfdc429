-- A database of format version 4, as that version wrote it. Never edit a sample: add the next.
PRAGMA application_id = 1181311848;
PRAGMA user_version = 4;
CREATE TABLE games (
  id TEXT PRIMARY KEY NOT NULL, started INTEGER NOT NULL, sequence INTEGER NOT NULL,
  white TEXT NOT NULL, white_name TEXT, black TEXT NOT NULL, black_name TEXT,
  fen TEXT NOT NULL, chess960 INTEGER NOT NULL, moves TEXT NOT NULL, times TEXT NOT NULL,
  base INTEGER NOT NULL, increment INTEGER NOT NULL,
  white_time INTEGER NOT NULL, black_time INTEGER NOT NULL,
  result TEXT NOT NULL, ending TEXT NOT NULL, learner TEXT NOT NULL DEFAULT 'first',
  origin TEXT NOT NULL DEFAULT 'local', helped TEXT NOT NULL DEFAULT '',
  writer TEXT NOT NULL DEFAULT '', rated INTEGER NOT NULL DEFAULT 0,
  notes TEXT NOT NULL DEFAULT '');
CREATE TABLE learners (
  id TEXT PRIMARY KEY NOT NULL, identity TEXT UNIQUE NOT NULL,
  name TEXT, language TEXT NOT NULL, place TEXT, place_uri TEXT, sequence INTEGER NOT NULL);
CREATE TABLE progress (
  learner TEXT NOT NULL, step TEXT NOT NULL,
  stars INTEGER NOT NULL, slips INTEGER NOT NULL, streak INTEGER NOT NULL,
  due INTEGER NOT NULL, done INTEGER NOT NULL, PRIMARY KEY (learner, step)) WITHOUT ROWID;
CREATE INDEX games_by_learner ON games (learner, sequence);
CREATE INDEX game_summaries ON games
  (learner, started, id, origin, white, white_name, black, black_name, result, ending, rated);
CREATE TABLE attempts (
  id TEXT NOT NULL, learner TEXT NOT NULL,
  kind TEXT NOT NULL, item TEXT NOT NULL, skills TEXT NOT NULL,
  result TEXT NOT NULL, wrong_moves TEXT NOT NULL,
  slips INTEGER NOT NULL, hints INTEGER NOT NULL, answer_shown INTEGER NOT NULL,
  stars INTEGER NOT NULL, duration INTEGER NOT NULL, time INTEGER NOT NULL,
  mode TEXT NOT NULL DEFAULT 'mixed', rating INTEGER NOT NULL DEFAULT 0,
  score INTEGER NOT NULL DEFAULT 0, UNIQUE (learner, id));
CREATE INDEX step_attempts ON attempts (learner) WHERE kind = 'step';
CREATE TRIGGER attempts_are_final BEFORE UPDATE ON attempts
  BEGIN SELECT raise(ABORT, 'An attempt never changes'); END;
CREATE TABLE reviews (game TEXT PRIMARY KEY NOT NULL, review BLOB NOT NULL);
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (12);
INSERT INTO attempts VALUES ('0f8fad5b-d9cb-469f-a165-70867728950e', 'second', 'step', 'rook/first',
  '', 'solved', '', 0, 0, 0, 3, 9000, 1798160400, 'mixed', 0, 0);
INSERT INTO attempts VALUES ('7c9e6679-7425-40de-944b-e07fc1f90ae7', 'second', 'step', 'rook/lines',
  '', 'left', 'a1b2 a1c3', 4, 2, 1, 0, 41000, 1798160500, 'mixed', 0, 0);
INSERT INTO attempts VALUES ('a3bb189e-8bf9-4888-9912-ace4e6543002', 'second', 'puzzle', 'one',
  'fork', 'helped', 'g1f3', 1, 0, 0, 0, 12000, 1798160600, 'theme', 640, 0);
INSERT INTO attempts VALUES ('16fd2706-8baf-433b-82eb-8c7fada847da', 'second', 'challenge', 'run',
  '', 'solved', '', 0, 0, 0, 0, 95000, 1798160700, 'challenge', 0, 11);
INSERT INTO learners VALUES ('first', '5d41402abc4b2a76b9719d911017c592', NULL, '', NULL, NULL, 1);
INSERT INTO learners VALUES ('second', '7d793037a0760186574b0282f2f435e7', 'Órla', 'ga',
  'rook/lines', NULL, 2);
INSERT INTO progress VALUES ('second', 'rook/first', 2, 1, 0, 1798217600, 1798160000);
INSERT INTO games VALUES ('game', 1798160000, 1, 'human', NULL, 'level:0', NULL,
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 'e2e4 e7e5', '0 0',
  0, 0, 0, 0, '*', 'none', 'second', 'local', '2', '', 0, '1. e4 {Bold} e5 *');
