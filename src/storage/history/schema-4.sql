-- Version 4 of the history: the pointer, pauses and imported replays. Never change this file.
--
-- A game's origin can now be 'imported'. A right press on a number is a step only if it did not
-- become a chord.

-- Both are NULL for the games of earlier versions.
ALTER TABLE games ADD COLUMN effective INTEGER;
ALTER TABLE games ADD COLUMN was_paused INTEGER;

-- Pages of 256 samples of the pointer. trails.rs has their bytes.
CREATE TABLE trails (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    page INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (game, page)
) STRICT;

-- Finds the games on the same mines, so that none is imported twice.
CREATE INDEX boards ON layouts (substr(bitmap, 1, 32));
