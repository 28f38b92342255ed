-- Times are milliseconds since 1970. Entries are UTF-8 JSON, one to a line.

CREATE TABLE guest (
  id TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  created BIGINT NOT NULL
);

-- The guests whose tokens no server takes.
CREATE TABLE barred (
  guest TEXT PRIMARY KEY
);

-- A room that isn't live holds its code until it expires, and loses it when another room draws it.
CREATE TABLE room (
  id TEXT PRIMARY KEY,
  code TEXT UNIQUE,
  live BOOLEAN NOT NULL,
  expires BIGINT NOT NULL
);
CREATE INDEX live_room ON room (live) WHERE live;
CREATE INDEX idle_room ON room (expires, id) WHERE NOT live;

-- A room's entries at the positions from start up to, but not including, stop.
CREATE TABLE journal (
  room TEXT NOT NULL,
  start BIGINT NOT NULL,
  stop BIGINT NOT NULL,
  entries ${bytes} NOT NULL,
  PRIMARY KEY (room, start)
);

-- PostgreSQL only: where each room's journal ends. Every write changes its room's row.
CREATE TABLE journal_end (
  room TEXT PRIMARY KEY,
  stop BIGINT NOT NULL
);

-- SQLite only: the latest commits, one a row, until their entries have been moved to the journal.
-- A row's key is the number of bytes logged before it.
CREATE TABLE log (
  place ${rowKey} PRIMARY KEY,
  stretches ${bytes} NOT NULL
);

-- Entries with the same effect as all of the room's journal before stop.
CREATE TABLE snapshot (
  room TEXT PRIMARY KEY,
  stop BIGINT NOT NULL,
  entries ${bytes} NOT NULL
);

CREATE TABLE chat (
  room TEXT NOT NULL,
  place BIGINT NOT NULL,
  seat INTEGER NOT NULL,
  player TEXT NOT NULL,
  said TEXT NOT NULL,
  PRIMARY KEY (room, place)
);

-- A finished match, and where in its room's journal it is.
CREATE TABLE finished (
  id TEXT PRIMARY KEY,
  room TEXT NOT NULL,
  game TEXT NOT NULL,
  start BIGINT NOT NULL,
  stop BIGINT NOT NULL,
  ended BIGINT NOT NULL
);
CREATE INDEX finished_age ON finished (ended);

-- A player of a game that has a ledger, and the one room that may change what they have.
CREATE TABLE estate (
  game TEXT NOT NULL,
  player TEXT NOT NULL,
  room TEXT,
  profile TEXT,
  PRIMARY KEY (game, player)
);
CREATE INDEX estate_room ON estate (room) WHERE room IS NOT NULL;

-- A kind is HOLDINGS or ESCROW here. In a posting it may be SOURCE or SINK, whose player is ''.
CREATE TABLE balance (
  game TEXT NOT NULL,
  player TEXT NOT NULL,
  kind TEXT NOT NULL,
  item TEXT NOT NULL,
  quantity BIGINT NOT NULL CHECK (quantity >= 0),
  PRIMARY KEY (game, player, kind, item)
);

-- Both entries of a transfer. It is part n of the room's write at this place in its journal.
CREATE TABLE posting (
  room TEXT NOT NULL,
  place BIGINT NOT NULL,
  n INTEGER NOT NULL,
  game TEXT NOT NULL,
  made BIGINT NOT NULL,
  payer_kind TEXT NOT NULL,
  payer TEXT NOT NULL,
  payee_kind TEXT NOT NULL,
  payee TEXT NOT NULL,
  item TEXT NOT NULL,
  quantity BIGINT NOT NULL CHECK (quantity > 0),
  PRIMARY KEY (room, place, n)
);

-- The players are ids with spaces between them, and the entry is the game's own JSON.
CREATE TABLE audit (
  room TEXT NOT NULL,
  place BIGINT NOT NULL,
  n INTEGER NOT NULL,
  game TEXT NOT NULL,
  made BIGINT NOT NULL,
  subject TEXT NOT NULL,
  players TEXT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (room, place, n)
);

-- Each room in which a player has had a seat, so that a change of name can reach those in memory.
CREATE TABLE sitting (
  player TEXT NOT NULL,
  room TEXT NOT NULL,
  PRIMARY KEY (player, room)
);
CREATE INDEX chat_player ON chat (player);

-- The secret by which a guest may move to another device.
CREATE TABLE handover (
  player TEXT PRIMARY KEY,
  secret_hash TEXT NOT NULL UNIQUE,
  expires BIGINT NOT NULL
);

-- A player's totals in a game. Wins and losses count every result, and rated only the rated ones.
CREATE TABLE standing (
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  wins BIGINT NOT NULL,
  losses BIGINT NOT NULL,
  rated BIGINT NOT NULL,
  rating INTEGER NOT NULL,
  PRIMARY KEY (player, game)
);
CREATE INDEX leaders ON standing (game, rating DESC, player) WHERE rated > 0;

-- A match or a duel, once for each person in it. The result is the JSON of the engine's Result.
-- A rated one was their nth in its game, against this rival, and its gain led to this rating.
CREATE TABLE played (
  player TEXT NOT NULL,
  ended BIGINT NOT NULL,
  id TEXT NOT NULL,
  game TEXT NOT NULL,
  seat INTEGER NOT NULL,
  result TEXT NOT NULL,
  nth BIGINT,
  rival TEXT,
  gain INTEGER,
  rating INTEGER,
  PRIMARY KEY (player, ended, id)
);
CREATE INDEX chart ON played (player, game, nth) WHERE nth IS NOT NULL;
CREATE INDEX rivalry ON played (player, rival, game, ended) WHERE rival IS NOT NULL;

-- In a cluster, how often each hall has changed hands. Only the node that took the latest term commits.
CREATE TABLE lease (
  hall INTEGER PRIMARY KEY,
  term BIGINT NOT NULL
);
