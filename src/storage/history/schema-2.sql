-- Version 2 of the history: fair play, grades and the daily board. Never change this file.
--
-- A row of `layouts` is now written again whenever fair play moves the mines, in the transaction
-- that stores the move. A step has two more bits, for what fair play did.

ALTER TABLE games ADD COLUMN guesses TEXT NOT NULL DEFAULT 'luck';
ALTER TABLE games ADD COLUMN grade TEXT NOT NULL DEFAULT 'any';

DROP INDEX best_times;
CREATE INDEX best_times
    ON games (width, height, mines, first_click, win_rule, no_guess, guesses, grade, millis)
    WHERE is_record;

-- What further layouts are drawn from. It is NULL once the mines can no longer move.
ALTER TABLE unfinished ADD COLUMN seed BLOB;
-- The date of a daily board, as 2027-03-01.
ALTER TABLE unfinished ADD COLUMN daily TEXT;

-- The daily boards that have been tried. Only a first try can set a record.
CREATE TABLE days (
    day TEXT PRIMARY KEY,
    is_won INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
