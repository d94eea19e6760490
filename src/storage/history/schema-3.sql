-- Version 3 of the history: what the player has learnt. A later version is a further file.

CREATE TABLE lessons (
    name TEXT PRIMARY KEY,             -- a lesson of the user's own has 'own/' before its file's name
    page INTEGER NOT NULL,             -- the page to go on with, counted from 0
    is_done INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The first try at each puzzle. The rating is worked out from these, in their order.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL,        -- Unix milliseconds
    pattern TEXT NOT NULL,
    rating INTEGER NOT NULL,           -- the puzzle's
    was_named INTEGER NOT NULL,        -- whether the player knew the pattern beforehand
    is_solved INTEGER NOT NULL,
    millis INTEGER NOT NULL
) STRICT;

-- The lost games that have been judged.
CREATE TABLE losses (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    cause TEXT,                        -- 'blunder', 'bad-luck', or NULL if it cannot be judged
    tried_at INTEGER,                  -- Unix milliseconds of the last try at it as a puzzle
    is_solved INTEGER NOT NULL DEFAULT 0
) STRICT;
