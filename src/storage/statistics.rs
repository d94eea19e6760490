//! What the games of one board and rule set add up to.

use super::history::{Category, Entry, GameResult, Origin};

const BEST_TIMES: usize = 10;

#[derive(Debug, Clone)]
pub(crate) struct Statistics {
    pub(crate) category: Category,
    /// All its games, the oldest first. The counts below leave out assisted wins and imported times.
    pub(crate) entries: Vec<Entry>,
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    pub(crate) no_flag_wins: u32,
    pub(crate) assisted_wins: u32,
}

impl Statistics {
    /// One for each category, the one that was played last first.
    pub(crate) fn of(entries: Vec<Entry>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for entry in entries {
            let found = all.iter().rposition(|other| other.category == entry.category);
            let mut statistics =
                found.map_or_else(|| Self::empty(entry.category), |found| all.remove(found));
            statistics.add(entry);
            all.push(statistics);
        }
        all.reverse();
        all
    }

    fn empty(category: Category) -> Self {
        Self {
            category,
            entries: Vec::new(),
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            no_flag_wins: 0,
            assisted_wins: 0,
        }
    }

    fn add(&mut self, entry: Entry) {
        match entry.result {
            _ if entry.origin != Origin::Player => {}
            GameResult::Won if entry.assisted => self.assisted_wins += 1,
            GameResult::Won => {
                self.games += 1;
                self.wins += 1;
                self.streak += 1;
                self.best_streak = self.best_streak.max(self.streak);
                self.no_flag_wins +=
                    u32::from(entry.figures.is_some_and(|figures| !figures.has_flagged));
            }
            GameResult::Lost | GameResult::Left => {
                self.games += 1;
                self.streak = 0;
            }
        }
        self.entries.push(entry);
    }

    pub(crate) fn win_rate(&self) -> Option<f64> {
        if self.games == 0 {
            return None;
        }
        Some(f64::from(self.wins) / f64::from(self.games))
    }

    /// The wins that count among the best times, the oldest first.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_record)
    }

    pub(crate) fn best_times(&self) -> Vec<&Entry> {
        let mut best: Vec<&Entry> = Vec::new();
        for entry in self.records() {
            best.insert(best.partition_point(|other| other.millis <= entry.millis), entry);
            best.truncate(BEST_TIMES);
        }
        best
    }

    /// The best 3BV/s, and the mean.
    pub(crate) fn speed(&self) -> Option<(f64, f64)> {
        best_and_mean(self.records().filter_map(|entry| entry.figures?.speed(entry.millis)))
    }

    pub(crate) fn efficiency(&self) -> Option<(f64, f64)> {
        best_and_mean(self.records().filter_map(|entry| Some(entry.figures?.efficiency())))
    }

    /// The seconds of the records in order, as at most `points` means.
    pub(crate) fn progress(&self, points: usize) -> Vec<f64> {
        let seconds: Vec<f64> =
            self.records().map(|entry| f64::from(entry.millis) / 1000.0).collect();
        let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
        seconds.chunks(seconds.len().div_ceil(points).max(1)).map(mean).collect()
    }
}

fn best_and_mean(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    let mut best = 0.0;
    let mut sum = 0.0;
    let mut count = 0;
    for value in values {
        best = value.max(best);
        sum += value;
        count += 1;
    }
    if count == 0 { None } else { Some((best, sum / f64::from(count))) }
}
