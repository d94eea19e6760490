-- Version 5 of the history: the rankings' rules, the sources of replays, and the daily
-- boards that were shown. Never change this file.

-- Whether it was played by the rankings' rules, under which a paused game sets no record.
ALTER TABLE games ADD COLUMN is_ranked INTEGER NOT NULL DEFAULT 0;

-- For an imported game, the program that recorded it, and EVF's number for its rules.
ALTER TABLE games ADD COLUMN source_program TEXT;
ALTER TABLE games ADD COLUMN source_mode INTEGER;

-- Whether an assisted game has shown anything of the day's mines. Its first try then sets no record.
ALTER TABLE days ADD COLUMN is_shown INTEGER NOT NULL DEFAULT 0;
-- If a day is won and its first try is still unfinished, another game has shown the mines.
UPDATE days SET is_shown = is_won;
