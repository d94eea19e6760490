//! Which games a list shows, and in what order.

use super::history::{Entry, Origin};
use crate::engine::GameResult;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Results {
    /// Quick restarts would bury the real games.
    #[default]
    WonOrLost,
    Only(GameResult),
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Order {
    #[default]
    Newest,
    Oldest,
    /// In this and the next two, the wins come first.
    Time,
    Speed,
    Efficiency,
    ThreeBv,
}

/// `None` shows the games with that mark and those without.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct GameList {
    pub(crate) order: Order,
    pub(crate) results: Results,
    pub(crate) no_flag: Option<bool>,
    pub(crate) paused: Option<bool>,
    pub(crate) assisted: Option<bool>,
    pub(crate) imported: Option<bool>,
}

impl GameList {
    /// The indexes of the games to show. `entries` has the oldest first.
    pub(crate) fn of(self, entries: &[Entry]) -> Vec<usize> {
        let shown = (0..entries.len()).rev().filter(|&index| self.shows(&entries[index]));
        let mut ranked: Vec<(bool, f64, usize)> = Vec::new();
        for index in shown {
            let entry = &entries[index];
            let is_behind = entry.result != GameResult::Won;
            let figures = entry.figures;
            let (is_behind, rank) = match self.order {
                Order::Newest => (false, Some(0.0)),
                Order::Oldest => (false, Some(index as f64)),
                Order::Time => (is_behind, Some(entry.millis.into())),
                Order::Speed => {
                    let speed = figures.and_then(|figures| figures.speed(entry.millis));
                    (is_behind, speed.map(|speed| -speed))
                }
                Order::Efficiency => (is_behind, figures.map(|figures| -figures.efficiency())),
                Order::ThreeBv => (false, figures.map(|figures| -f64::from(figures.three_bv))),
            };
            ranked.push((is_behind, rank.unwrap_or(f64::INFINITY), index));
        }
        ranked.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        ranked.into_iter().map(|(.., index)| index).collect()
    }

    fn shows(self, entry: &Entry) -> bool {
        let has_result = match self.results {
            Results::WonOrLost => entry.result != GameResult::Left,
            Results::Only(result) => entry.result == result,
            Results::All => true,
        };
        let marks = [
            (self.no_flag, entry.figures.is_some_and(|figures| !figures.has_flagged)),
            (self.paused, entry.was_paused == Some(true)),
            (self.assisted, entry.assisted),
            (self.imported, entry.origin != Origin::Player),
        ];
        has_result && marks.iter().all(|&(wanted, has)| wanted.is_none_or(|wanted| wanted == has))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Figures, Level, Rules};
    use crate::storage::history::Category;

    fn entry(result: GameResult, millis: u32, solved: u32, clicks: u32) -> Entry {
        let figures =
            Figures { three_bv: solved, solved, clicks, effective: None, has_flagged: true };
        Entry {
            id: 0,
            origin: Origin::Player,
            played_at: 0,
            category: Category::new(Level::Expert.spec(), Rules::default(), None),
            result,
            assisted: false,
            is_record: false,
            was_paused: None,
            millis,
            figures: (result != GameResult::Left).then_some(figures),
            player: None,
        }
    }

    #[test]
    fn games_are_filtered_and_sorted() {
        let mut entries = [
            entry(GameResult::Won, 50_000, 100, 100),
            entry(GameResult::Lost, 1000, 9, 3),
            entry(GameResult::Left, 10, 0, 0),
            entry(GameResult::Won, 60_000, 180, 300),
        ];
        entries[0].was_paused = Some(true);
        entries[1].figures.as_mut().unwrap().has_flagged = false;
        entries[2].assisted = true;
        entries[3].origin = Origin::Imported;
        let usual = GameList::default();
        let all = GameList { results: Results::All, ..usual };
        let table: [(GameList, &[usize]); 11] = [
            (usual, &[3, 1, 0]),
            (GameList { order: Order::Oldest, ..all }, &[0, 1, 2, 3]),
            (GameList { order: Order::Time, ..usual }, &[0, 3, 1]),
            (GameList { order: Order::Speed, ..all }, &[3, 0, 1, 2]),
            (GameList { order: Order::Efficiency, ..usual }, &[0, 3, 1]),
            (GameList { order: Order::ThreeBv, ..all }, &[3, 0, 1, 2]),
            (GameList { results: Results::Only(GameResult::Left), ..usual }, &[2]),
            (GameList { no_flag: Some(true), ..all }, &[1]),
            (GameList { paused: Some(false), ..usual }, &[3, 1]),
            (GameList { assisted: Some(true), ..all }, &[2]),
            (GameList { imported: Some(true), ..all }, &[3]),
        ];
        for (list, expected) in table {
            assert_eq!(list.of(&entries), expected, "{list:?}");
        }
    }
}
