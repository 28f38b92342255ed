-- Format 2 also adds kinds of journal entry, and fields, that an earlier release cannot read.

-- The game and version of the room's unfinished match, or ''. They are current unless the room is live.
-- The game is '?' until a room that format 1 wrote has been examined.
ALTER TABLE room ADD COLUMN game TEXT NOT NULL DEFAULT '?';
ALTER TABLE room ADD COLUMN game_version INTEGER NOT NULL DEFAULT 0;
CREATE INDEX waiting_room ON room (game, game_version, id) WHERE NOT live AND game <> '';

-- The fingerprint of the games under which a call in this room did not return, or ''.
ALTER TABLE room ADD COLUMN blocking_code TEXT NOT NULL DEFAULT '';

-- The version of the game that saved the profile. It is null if format 1 saved it.
ALTER TABLE estate ADD COLUMN profile_version INTEGER;

-- The fingerprints of the games of the server that started last.
CREATE TABLE running_code (
  fingerprint TEXT PRIMARY KEY
);

-- Draws count the results with no winner, except those of matches that were not played out.
ALTER TABLE standing ADD COLUMN draws BIGINT NOT NULL DEFAULT 0;
UPDATE standing SET draws = counted.draws
FROM (
  SELECT player, game, count(*) AS draws FROM played
  WHERE result LIKE '{"outcome":{"winners":[],%'
    AND result NOT LIKE '{"outcome":{"winners":[],"reason":"rules-error"}%'
    AND result NOT LIKE '{"outcome":{"winners":[],"reason":"rules-changed"}%'
    AND result NOT LIKE '{"outcome":{"winners":[],"reason":"abandoned"}%'
    AND result NOT LIKE '{"outcome":{"winners":[],"reason":"absence"}%'
    AND result NOT LIKE '{"outcome":{"winners":[],"reason":"withdrawn"}%'
  GROUP BY player, game
) AS counted
WHERE counted.player = standing.player AND counted.game = standing.game;

-- The number of distinct rated opponents, and of those among them who have another rated opponent.
ALTER TABLE standing ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standing ADD COLUMN qualifying_opponents INTEGER NOT NULL DEFAULT 0;
UPDATE standing SET opponents = (
  SELECT count(DISTINCT p.rival) FROM played p
  WHERE p.player = standing.player AND p.game = standing.game AND p.rival IS NOT NULL
) WHERE rated > 0;
UPDATE standing SET qualifying_opponents = (
  SELECT count(DISTINCT p.rival) FROM played p JOIN standing s ON s.player = p.rival AND s.game = p.game
  WHERE p.player = standing.player AND p.game = standing.game AND p.rival IS NOT NULL AND s.opponents > 1
) WHERE rated > 0;

-- Provisional players, who have fewer than 5 qualifying opponents, rank below the rest.
DROP INDEX leaders;
CREATE INDEX leaders ON standing (game, (qualifying_opponents < 5), rating DESC, player) WHERE rated > 0;

-- Format 1 stored no time for a chat line, so its lines count as sent at the migration.
ALTER TABLE chat ADD COLUMN sent BIGINT NOT NULL DEFAULT ${migrationTime};
CREATE INDEX chat_age ON chat (sent);

-- Random values, by which a server checks that it can write, or that another node has the same database.
CREATE TABLE nonce (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

-- Format 1 left deleted chat on SQLite's free pages.
${overwriteFreePages};
