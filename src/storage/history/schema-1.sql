-- Version 1 of the history. A later version is a further file, so never change this one.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    origin TEXT NOT NULL,              -- 'player', 'piped' or 'gnome-mines'
    played_at INTEGER NOT NULL,        -- Unix milliseconds of the result, or until then of the last move
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    first_click TEXT NOT NULL,
    win_rule TEXT NOT NULL,
    no_guess INTEGER NOT NULL,
    -- The first ending. Nothing that is played after an undo changes these.
    result TEXT,                       -- 'won', 'lost', 'left', or NULL while there is none
    assisted INTEGER NOT NULL,
    is_record INTEGER NOT NULL DEFAULT 0, -- whether it counts among the best times
    millis INTEGER NOT NULL,
    three_bv INTEGER,
    solved INTEGER,
    clicks INTEGER,
    flagged INTEGER,
    player TEXT
) STRICT;

CREATE INDEX best_times ON games (width, height, mines, first_click, win_rule, no_guess, millis)
    WHERE is_record;
CREATE UNIQUE INDEX imported_once ON games (played_at, millis, width, height, mines)
    WHERE origin = 'gnome-mines';

-- The games that can be resumed.
CREATE TABLE unfinished (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    saved_at INTEGER NOT NULL,         -- Unix microseconds
    millis INTEGER NOT NULL,
    view TEXT NOT NULL,
    question_marks INTEGER NOT NULL
) STRICT;

-- Written once, when the mines are laid.
CREATE TABLE layouts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    start INTEGER,                     -- the protected cell's index, row by row
    bitmap BLOB NOT NULL               -- row by row, the first cell in the top bit
) STRICT;

-- Pages of 64 steps, so that a move rewrites one short row. engine/step.rs has a step's bytes.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    page INTEGER NOT NULL,
    steps BLOB NOT NULL,
    PRIMARY KEY (game, page)
) STRICT, WITHOUT ROWID;
