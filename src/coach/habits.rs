//! How the player meets each pattern in real games: how often, how fast, and how well.

use strum::VariantArray;

use super::LostGame;
use crate::engine::{Cell, Click, Game, GameRecord, Status, Step};
use crate::solver::{CancelToken, Pattern, Proof};

/// A larger board is left out. Each proof looks at all of it.
const MOST_CELLS: u32 = 2500;
/// A median of fewer waits says too little to call a pattern slow, or to show a trend.
const FEWEST_WAITS: usize = 5;
const BLUNDER_BIT: u8 = 0x80;

/// One time that a pattern came up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PatternMove {
    pub(crate) pattern: Pattern,
    /// The milliseconds before the move that it proved. `None` if it was missed, and the game lost.
    pub(crate) wait: Option<u16>,
}

impl PatternMove {
    pub(crate) fn can_study(record: &GameRecord) -> bool {
        record.options.spec.size().area() <= MOST_CELLS
    }

    /// For the player's moves up to the game's first ending or undo.
    pub(crate) fn all_in(record: &GameRecord) -> Vec<Self> {
        let mut game = record.game_after(0);
        let mut known_mines = Vec::new();
        let mut moves = Vec::new();
        let mut last_millis = 0;
        for &step in record.steps.iter().filter(|step| !step.is_wasted()) {
            if step.click() == Click::Undo || game.status().is_over() {
                break;
            }
            let pattern = proving(step, &game, &mut known_mines);
            game.click(step.click(), step.cell());
            let wait = step.millis.saturating_sub(last_millis).try_into().unwrap_or(u16::MAX);
            // The moves that set a position up take no time.
            if !step.is_automatic() && step.millis > 0 && game.status() != Status::Lost {
                moves.extend(pattern.map(|pattern| Self { pattern, wait: Some(wait) }));
            }
            last_millis = step.millis;
        }
        if game.status() == Status::Lost {
            let missed = LostGame::of(record).and_then(|loss| loss.missed_pattern());
            moves.extend(missed.map(|missed| Self { pattern: missed.pattern, wait: None }));
        }
        moves
    }

    /// The pattern's place in the list of all, with the top bit for a blunder, and then the wait.
    pub(crate) fn to_bytes(self) -> [u8; 3] {
        let [high, low] = self.wait.unwrap_or(0).to_be_bytes();
        [self.pattern as u8 | if self.wait.is_none() { BLUNDER_BIT } else { 0 }, high, low]
    }

    pub(crate) fn from_bytes([first, high, low]: [u8; 3]) -> Option<Self> {
        let pattern = *Pattern::VARIANTS.get(usize::from(first & !BLUNDER_BIT))?;
        Some(Self {
            pattern,
            wait: (first & BLUNDER_BIT == 0).then_some(u16::from_be_bytes([high, low])),
        })
    }
}

/// The simplest pattern that proves the move. The mines that it shows are added to `known_mines`,
/// which stand row by row: a player who does not flag still remembers them.
fn proving(step: Step, game: &Game, known_mines: &mut Vec<Cell>) -> Option<Pattern> {
    let (cell, is_mine) = match step.click() {
        Click::Flag => (step.cell(), true),
        Click::Open | Click::Chord => {
            (*game.cells_to_open(step.click(), step.cell()).first()?, false)
        }
        _ => return None,
    };
    // Flagging a mine that was found before takes no pattern.
    if game.status() != Status::Playing || known_mines.binary_search(&cell).is_ok() {
        return None;
    }
    let proof = Proof::of_cell(&game.position(), known_mines, cell, &CancelToken::default())?;
    if proof.is_mine != is_mine {
        return None;
    }
    known_mines.extend(proof.proved(true));
    known_mines.sort_unstable();
    known_mines.dedup();
    Some(proof.pattern)
}

/// One pattern over many games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) pattern: Pattern,
    /// How often it came up, the blunders included.
    pub(crate) moves: u32,
    pub(crate) blunders: u32,
    pub(crate) median_millis: Option<u32>,
    /// The median of the earlier three quarters of the waits, and of the latest quarter.
    pub(crate) trend: Option<(u32, u32)>,
}

impl Habit {
    /// One for each pattern that came up, the simplest first. `moves` has the oldest first.
    pub(crate) fn all_of(moves: impl Iterator<Item = PatternMove>) -> Vec<Self> {
        let mut waits = vec![Vec::new(); Pattern::VARIANTS.len()];
        let mut blunders = vec![0; Pattern::VARIANTS.len()];
        for PatternMove { pattern, wait } in moves {
            match wait {
                Some(wait) => waits[pattern as usize].push(wait),
                None => blunders[pattern as usize] += 1,
            }
        }
        let habit = |((&pattern, mut waits), blunders): ((&Pattern, Vec<u16>), u32)| {
            let moves = waits.len() as u32 + blunders;
            let earlier = waits.len() - waits.len() / 4;
            let (before, lately) = waits.split_at_mut(earlier);
            let trend =
                if lately.len() < FEWEST_WAITS { None } else { median(before).zip(median(lately)) };
            Self { pattern, moves, blunders, median_millis: median(&mut waits), trend }
        };
        let habits = Pattern::VARIANTS.iter().zip(waits).zip(blunders).map(habit);
        habits.filter(|habit| habit.moves > 0).collect()
    }

    pub(crate) fn slowest(habits: &[Self]) -> Option<Self> {
        let often_enough =
            habits.iter().filter(|habit| (habit.moves - habit.blunders) as usize >= FEWEST_WAITS);
        often_enough.max_by_key(|habit| habit.median_millis).copied()
    }

    /// The one that is blundered most for how often it comes up. One blunder in one move is not the worst.
    pub(crate) fn weakest(habits: &[Self]) -> Option<Self> {
        let share = |habit: &Self| {
            f64::from(habit.blunders) / (f64::from(habit.moves) + FEWEST_WAITS as f64)
        };
        let blundered = habits.iter().filter(|habit| habit.blunders > 0);
        blundered.max_by(|one, other| share(one).total_cmp(&share(other))).copied()
    }
}

fn median(waits: &mut [u16]) -> Option<u32> {
    let [lower, upper] = [waits.len().checked_sub(1)? / 2, waits.len() / 2];
    let mut nth = |index| u32::from(*waits.select_nth_unstable(index).1);
    Some(nth(lower).midpoint(nth(upper)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::formats::read_layout;

    /// Each move is a click, a row, a column and the milliseconds.
    fn habits(
        layout: &str,
        moves: &[(Click, u16, u16, u32)],
    ) -> Vec<(Pattern, u32, u32, Option<u32>)> {
        let step =
            |&(click, row, column, millis)| Step::new(millis, click, Cell::new(row, column), false);
        let layout = read_layout(layout.as_bytes()).unwrap().into();
        let record =
            GameRecord::of_steps(layout, Rules::default(), moves.iter().map(step).collect());
        let stored = PatternMove::all_in(&record).into_iter().map(PatternMove::to_bytes);
        let habits = Habit::all_of(stored.filter_map(PatternMove::from_bytes));
        habits
            .iter()
            .map(|habit| (habit.pattern, habit.moves, habit.blunders, habit.median_millis))
            .collect()
    }

    #[test]
    fn each_move_counts_for_the_pattern_that_proved_it_with_its_wait() {
        use Click::{Flag, Open};
        let moves = [
            (Open, 2, 0, 0),
            (Flag, 0, 1, 3000),
            (Flag, 0, 2, 3200),
            (Open, 0, 0, 3500),
            (Open, 0, 3, 4000),
        ];
        let expected =
            [(Pattern::Done, 2, 0, Some(400)), (Pattern::OneTwoTwoOne, 1, 0, Some(3000))];
        assert_eq!(habits(".**./..../....", &moves), expected);
    }

    #[test]
    fn a_blunder_counts_for_the_pattern_that_it_missed_and_a_guess_for_none() {
        use Click::Open;
        assert_eq!(
            habits(".**./..../....", &[(Open, 2, 0, 0), (Open, 0, 1, 900)]),
            [(Pattern::OneTwoTwoOne, 1, 1, None)]
        );
        assert_eq!(habits("*.../..../...*", &[(Open, 0, 1, 0), (Open, 0, 0, 900)]), []);
    }

    #[test]
    fn the_trend_sets_the_latest_waits_against_the_earlier_ones() {
        let wait = |pattern, millis| PatternMove { pattern, wait: Some(millis) };
        let one_two = [[2000; 15].as_slice(), &[1000; 5]]
            .concat()
            .into_iter()
            .map(|millis| wait(Pattern::OneTwo, millis));
        let others =
            [wait(Pattern::Chain, 9000), PatternMove { pattern: Pattern::Hole, wait: None }];
        let habits = Habit::all_of(one_two.chain(others));
        let slowest = Habit::slowest(&habits).unwrap();
        assert_eq!((slowest.pattern, slowest.trend), (Pattern::OneTwo, Some((2000, 1000))));
        assert_eq!(Habit::weakest(&habits).unwrap().pattern, Pattern::Hole);
    }
}
