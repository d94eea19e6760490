//! How much of the path a player's own games show that they know.

use crate::engine::{Grade, Spec};

/// The games that were won without help on one kind of board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wins {
    pub(crate) spec: Spec,
    pub(crate) grade: Grade,
    pub(crate) count: u32,
}

/// A board with fewer mines than this share of its cells opens almost by itself.
const LEAST_PERCENT: u32 = 12;

/// So many wins, on boards of at least so many mines, show that so many chapters are known.
struct Evidence {
    wins: u32,
    mines: u32,
    /// Single numbers solve an easy board, so it shows no pattern.
    counts_easy_boards: bool,
    chapters: usize,
}

/// The strongest first.
const EVIDENCE: [Evidence; 4] = [
    Evidence { wins: 1, mines: 99, counts_easy_boards: false, chapters: 7 },
    Evidence { wins: 3, mines: 40, counts_easy_boards: false, chapters: 5 },
    Evidence { wins: 1, mines: 40, counts_easy_boards: true, chapters: 3 },
    Evidence { wins: 3, mines: 10, counts_easy_boards: true, chapters: 2 },
];

/// How many of the first chapters the player need not take.
pub(crate) fn chapters_known_from(all: &[Wins]) -> usize {
    let is_met = |evidence: &&Evidence| {
        let counts = |wins: &&Wins| {
            wins.spec.mines() >= evidence.mines
                && wins.spec.mines() * 100 >= wins.spec.size().area() * LEAST_PERCENT
                && (evidence.counts_easy_boards || wins.grade != Grade::Easy)
        };
        all.iter().filter(counts).map(|wins| wins.count).sum::<u32>() >= evidence.wins
    };
    EVIDENCE.iter().find(is_met).map_or(0, |evidence| evidence.chapters)
}
