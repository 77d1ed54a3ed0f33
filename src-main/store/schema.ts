import type { Database } from './sqlite';

/** "RLQT" */
export const APPLICATION_ID = 0x524c5154;

/** Append only. `user_version` is the number of these that a file has been through. */
const MIGRATIONS = [
  `
  CREATE TABLE event (
    id INTEGER PRIMARY KEY CHECK (id = 1), uid TEXT NOT NULL, name TEXT NOT NULL, date TEXT NOT NULL,
    rules TEXT NOT NULL, scoring TEXT NOT NULL, lexicon TEXT NOT NULL, blocks TEXT NOT NULL,
    hideTop INTEGER NOT NULL, inSeason INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE player (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, licence TEXT NOT NULL, club TEXT NOT NULL,
    series TEXT NOT NULL, category TEXT NOT NULL, federation TEXT NOT NULL, partner TEXT NOT NULL,
    team TEXT NOT NULL, fixedTable INTEGER, centre TEXT NOT NULL, excluded INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE game (
    id INTEGER PRIMARY KEY AUTOINCREMENT, rules TEXT NOT NULL, kind TEXT NOT NULL, seconds INTEGER NOT NULL,
    alertSeconds INTEGER NOT NULL, stopped TEXT, prepared TEXT, outsideTop INTEGER
  ) STRICT;
  CREATE TABLE seat (
    gameId INTEGER NOT NULL REFERENCES game, playerId INTEGER NOT NULL REFERENCES player, "table" INTEGER,
    fromMove INTEGER NOT NULL, untilMove INTEGER, outside TEXT,
    PRIMARY KEY (gameId, playerId)
  ) STRICT;
  CREATE TABLE move (
    id INTEGER PRIMARY KEY AUTOINCREMENT, gameId INTEGER NOT NULL REFERENCES game, rack TEXT,
    rejected TEXT NOT NULL, word TEXT, reference TEXT, score INTEGER, cancelled INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE slip (
    moveId INTEGER NOT NULL REFERENCES move, playerId INTEGER NOT NULL REFERENCES player, entry TEXT NOT NULL,
    marks TEXT NOT NULL, misleading INTEGER, told INTEGER, overruling TEXT, "by" TEXT,
    opinions TEXT NOT NULL, verdict TEXT NOT NULL,
    PRIMARY KEY (moveId, playerId)
  ) STRICT;
  CREATE INDEX slip_of_player ON slip (playerId);
  CREATE TABLE word (word TEXT PRIMARY KEY, valid INTEGER NOT NULL, source TEXT NOT NULL) STRICT;
  CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1), moveId INTEGER NOT NULL, rack TEXT NOT NULL,
    extraMs INTEGER NOT NULL, elapsedMs INTEGER NOT NULL, startedAt INTEGER
  ) STRICT;
  CREATE TABLE receipt (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE action (
    id INTEGER PRIMARY KEY, at INTEGER NOT NULL, who TEXT NOT NULL, label TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('do', 'undo', 'redo')),
    state TEXT CHECK (state IN ('done', 'undone', 'dropped'))
  ) STRICT;
  CREATE INDEX action_by_state ON action (state, id);
  CREATE TABLE change (
    id INTEGER PRIMARY KEY, actionId INTEGER NOT NULL REFERENCES action, "table" TEXT NOT NULL,
    playerId INTEGER, "before" TEXT, "after" TEXT
  ) STRICT;
  CREATE INDEX change_of_action ON change (actionId);
  CREATE INDEX change_of_player ON change (playerId);
  `,
];

export const FORMAT_VERSION = MIGRATIONS.length;

export function migrate(db: Database, from: number): void {
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from)) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  })();
}
