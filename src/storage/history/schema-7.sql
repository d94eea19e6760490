-- Version 7 of the history: the board's shape. Never change this file.

ALTER TABLE games ADD COLUMN shape TEXT NOT NULL DEFAULT 'square';

DROP INDEX best_times;
CREATE INDEX best_times
    ON games (shape, width, height, mines, first_click, win_rule, no_guess, guesses, grade, millis)
    WHERE is_record;
