//! The game that the one on the board is raced against: the player's best, or a chosen replay.

use crate::engine::{GameRecord, Headway, Size};
use crate::presenter::Beginning;
use crate::storage::history::{Category, History};

#[derive(Debug, Default)]
pub(super) struct Rival {
    /// What `best` was looked up for. It is `None` when a new game may have to look again.
    category: Option<Category>,
    /// With its id in the history.
    best: Option<(i64, Headway)>,
    replay: Option<Headway>,
    /// Until then the history is left alone, which spares the start.
    is_wanted: bool,
}

impl Rival {
    pub(super) fn headway(&self) -> Option<&Headway> {
        self.replay.as_ref().or(self.best.as_ref().map(|(_, headway)| headway))
    }

    pub(super) fn is_best(&self) -> bool {
        self.replay.is_none()
    }

    /// From now on, the best game is looked up.
    pub(super) fn want(&mut self) {
        self.is_wanted = true;
    }

    /// A game has begun. `watched` is the replay that was on show until then.
    pub(super) fn begin(&mut self, from: Beginning, watched: Option<&GameRecord>) {
        self.category = None;
        match (from, watched) {
            (Beginning::Restart, Some(record)) => self.replay = headway(record),
            // Another try at the same race.
            (Beginning::Restart, None) => {}
            _ => self.replay = None,
        }
    }

    /// It looks once for each game, so a win that sets a record is still compared with the old one.
    /// A history that cannot be read has no rival, and the recorder says why.
    pub(super) fn find_best(&mut self, category: Category, history: &mut History) {
        if !self.is_wanted || self.category.replace(category) == Some(category) {
            return;
        }
        let id = history.best_game(category).unwrap_or_default();
        if id != self.best.as_ref().map(|&(id, _)| id) {
            let record = id.and_then(|id| history.record(id).unwrap_or_default());
            self.best = id.zip(record.as_ref().and_then(headway));
        }
    }
}

pub(super) fn can_race(size: Size) -> bool {
    size.area() <= Headway::MOST_CELLS
}

fn headway(record: &GameRecord) -> Option<Headway> {
    can_race(record.options.spec.size()).then(|| Headway::of(&record.until_first_ending()))
}
