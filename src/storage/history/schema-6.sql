-- Version 6 of the history: the path, spaced practice and the timed run. Never change this file.

-- The path's boards that have been won. Each keeps the stars of all its wins.
CREATE TABLE path_boards (
    name TEXT PRIMARY KEY,             -- its lesson's name and its number, as 'flags/2'
    is_unaided INTEGER NOT NULL,
    is_quick INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Those that were left in mid-play.
CREATE TABLE path_tries (
    name TEXT PRIMARY KEY,
    steps BLOB NOT NULL,               -- engine/step.rs has a step's bytes
    was_aided INTEGER NOT NULL,
    millis INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A missed puzzle stays here until it is known.
CREATE TABLE missed_puzzles (
    board TEXT PRIMARY KEY,            -- as in a lesson's file, with '/' between its rows
    streak INTEGER NOT NULL,           -- how often in a row it has been solved
    tried_at INTEGER NOT NULL,         -- Unix milliseconds
    due_on TEXT NOT NULL               -- as 2027-03-01
) STRICT, WITHOUT ROWID;

-- The same for a blunder, whose `is_solved` now means that it is known. NULL is due at once.
ALTER TABLE losses ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE losses ADD COLUMN due_on TEXT;
-- The pattern that a blunder missed. It is NULL for the losses that were judged before.
ALTER TABLE losses ADD COLUMN pattern TEXT;

-- Whether a miss could cost only a little. Earlier ones cost what they did, so the rating stays.
ALTER TABLE puzzles ADD COLUMN is_capped INTEGER NOT NULL DEFAULT 0;

CREATE TABLE timed_runs (
    id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL,        -- Unix milliseconds
    score INTEGER NOT NULL
) STRICT;

-- The days on which the player sent the status line's invitation away.
CREATE TABLE dismissals (
    day TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The patterns that each won or lost game called for. It can be worked out again from the moves.
CREATE TABLE game_patterns (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moves BLOB NOT NULL                -- coach/habits.rs has a move's bytes
) STRICT;

-- The solver may have made the moves of these, and the history does not say.
INSERT INTO game_patterns SELECT id, x'' FROM games WHERE assisted AND result IN ('won', 'lost');

-- These are judged again, since `cause` can now be 'poor-guess' too.
DELETE FROM losses WHERE cause = 'bad-luck';
