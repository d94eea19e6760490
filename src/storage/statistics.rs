//! What the games of one board and rule set add up to.

use std::collections::BTreeMap;

use super::history::{Category, Entry, Origin};
use crate::engine::GameResult;

const BEST_TIMES: usize = 10;
const MOST_BARS: f64 = 30.0;

#[derive(Debug, Clone)]
pub(crate) struct Statistics {
    pub(crate) category: Category,
    /// All its games, the oldest first. The counts below leave out assisted wins, and the times
    /// from GNOME Mines.
    pub(crate) entries: Vec<Entry>,
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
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
            if let Some(last) = all.last_mut().filter(|last| last.category == entry.category) {
                last.add(entry);
                continue;
            }
            let found = all.iter().rposition(|other| other.category == entry.category);
            let mut statistics =
                found.map_or_else(|| Self::empty(entry.category), |found| all.remove(found));
            statistics.add(entry);
            all.push(statistics);
        }
        all.reverse();
        all
    }

    /// The same for some of its games.
    pub(crate) fn only(&self, counts: impl Fn(&Entry) -> bool) -> Self {
        let mut statistics = Self::empty(self.category);
        for entry in self.entries.iter().filter(|entry| counts(entry)) {
            statistics.add(entry.clone());
        }
        statistics
    }

    fn empty(category: Category) -> Self {
        Self {
            category,
            entries: Vec::new(),
            games: 0,
            wins: 0,
            losses: 0,
            streak: 0,
            best_streak: 0,
            no_flag_wins: 0,
            assisted_wins: 0,
        }
    }

    fn add(&mut self, entry: Entry) {
        match entry.result {
            _ if entry.origin == Origin::GnomeMines => {}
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
                self.losses += u32::from(entry.result == GameResult::Lost);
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

    /// Of the games that were won or lost.
    pub(crate) fn finished_win_rate(&self) -> Option<f64> {
        let finished = self.wins + self.losses;
        if finished == 0 { None } else { Some(f64::from(self.wins) / f64::from(finished)) }
    }

    /// The best win for each 3BV, from the lowest.
    pub(crate) fn best_by_three_bv(&self) -> BTreeMap<u32, &Entry> {
        let mut best = BTreeMap::<u32, &Entry>::new();
        for entry in self.records() {
            let Some(figures) = entry.figures else { continue };
            let known = best.entry(figures.three_bv).or_insert(entry);
            if entry.millis < known.millis {
                *known = entry;
            }
        }
        best
    }

    /// GNOME Mines keeps only best times, which would flatter a mean.
    pub(crate) fn winning_times(&self) -> WinningTimes {
        let wins = self.records().filter(|entry| entry.origin != Origin::GnomeMines);
        WinningTimes(wins.map(|entry| f64::from(entry.millis) / 1000.0).collect())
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

    pub(crate) fn mean_three_bv(&self) -> Option<f64> {
        let values = self.records().filter_map(|entry| Some(f64::from(entry.figures?.three_bv)));
        Some(best_and_mean(values)?.1)
    }

    /// The seconds of the records in order, as at most `points` means.
    pub(crate) fn progress(&self, points: usize) -> Vec<f64> {
        let seconds: Vec<f64> =
            self.records().map(|entry| f64::from(entry.millis) / 1000.0).collect();
        seconds.chunks(seconds.len().div_ceil(points).max(1)).map(mean).collect()
    }
}

/// In seconds, the oldest first.
pub(crate) struct WinningTimes(Vec<f64>);

impl WinningTimes {
    pub(crate) fn mean(&self) -> Option<f64> {
        if self.0.is_empty() { None } else { Some(mean(&self.0)) }
    }

    pub(crate) fn median(&self) -> Option<f64> {
        let mut times = self.0.clone();
        times.sort_unstable_by(f64::total_cmp);
        let upper = *times.get(times.len() / 2)?;
        Some(f64::midpoint(times[(times.len() - 1) / 2], upper))
    }

    /// `None` for fewer than two wins. The slowest twentieth do not stretch it.
    pub(crate) fn histogram(&self) -> Option<Histogram> {
        let mut times = self.0.clone();
        times.sort_unstable_by(f64::total_cmp);
        let [best, _, ..] = times[..] else { return None };
        let span = times[(times.len() - 1) - times.len() / 20] - best;
        let round_widths = (-1..9).flat_map(|power| [1.0, 2.0, 5.0].map(|w| w * 10f64.powi(power)));
        let most_bars = (2.0 * (times.len() as f64).sqrt()).min(MOST_BARS);
        let width = round_widths.into_iter().find(|width| span / width <= most_bars)?;
        let start = width * (best / width).floor();
        let bar = |time: f64| ((time - start) / width) as usize;
        let mut counts = vec![0; (bar(best + span) + 1).max(2)];
        let last = counts.len() - 1;
        for time in times {
            counts[bar(time).min(last)] += 1;
        }
        Some(Histogram { start, width, counts })
    }

    /// The lowest mean of this many wins in a row.
    pub(crate) fn best_mean_of(&self, wins: usize) -> Option<f64> {
        self.0.windows(wins).map(mean).min_by(f64::total_cmp)
    }

    /// The mean of the last so many wins.
    pub(crate) fn current_mean_of(&self, wins: usize) -> Option<f64> {
        self.0.windows(wins).next_back().map(mean)
    }
}

/// How many wins took how long, in seconds. The last bar also holds all longer ones.
#[derive(Debug, PartialEq)]
pub(crate) struct Histogram {
    pub(crate) start: f64,
    pub(crate) width: f64,
    pub(crate) counts: Vec<u32>,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_histogram_has_round_bars_and_one_slow_win_does_not_stretch_it() {
        let mut times: Vec<f64> = (0..40).map(|nth| 41.5 + f64::from(nth) / 2.0).collect();
        times.push(900.0);
        let counts = vec![1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4];
        assert_eq!(
            WinningTimes(times).histogram(),
            Some(Histogram { start: 40.0, width: 2.0, counts })
        );
        assert_eq!(WinningTimes(vec![3.0]).histogram(), None);
        assert_eq!(WinningTimes(vec![3.0, 3.0]).histogram().unwrap().counts, [2, 0]);
    }
}
