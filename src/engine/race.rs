//! How far a game had come at each time, to race another against it.
//!
//! It counts open cells. 3BV would be fairer, but would give mines away in mid-play.

use super::{GameRecord, Step};

/// The share of the safe cells that were open after each move that opened any, with its time.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Headway(Vec<(u32, f64)>);

/// The two shares of open cells at one time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RaceStanding {
    pub(crate) own: f64,
    pub(crate) rival: f64,
    /// Whether the rival is the player's best game, and not a replay that they chose.
    pub(crate) is_against_best: bool,
}

/// When another quarter of the cells was open.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Split {
    pub(crate) share: f64,

    pub(crate) millis: u32,
    /// The same for the rival, if there is one that came as far.
    pub(crate) rivals_millis: Option<u32>,
}

impl Headway {
    /// A larger game takes too long to go over between two clicks.
    pub(crate) const MOST_CELLS: u32 = 10_000;

    pub(crate) fn of(record: &GameRecord) -> Self {
        let mut game = record.game_after(0);
        let mut marks = Vec::new();
        for step in Step::standing(&record.steps).into_iter().filter(|step| !step.is_wasted()) {
            game.click(step.click(), step.cell());
            if step.opens() {
                marks.push((step.millis, game.share_open()));
            }
        }
        Self(marks)
    }

    pub(crate) fn share_at(&self, millis: u32) -> f64 {
        let moves = self.0.partition_point(|&(time, _)| time <= millis);
        self.0[..moves].last().map_or(0.0, |&(_, share)| share)
    }

    /// One for each quarter that the game reached after its first click.
    pub(crate) fn splits(&self, rival: Option<&Self>) -> Vec<Split> {
        let split = |share| {
            let rivals_millis = rival.and_then(|rival| rival.time_to(share));
            let millis = self.time_to(share).filter(|&millis| millis > 0)?;
            Some(Split { share, millis, rivals_millis })
        };
        [0.25, 0.5, 0.75, 1.0].into_iter().filter_map(split).collect()
    }

    fn time_to(&self, share: f64) -> Option<u32> {
        self.0.iter().find(|&&(_, reached)| reached >= share).map(|&(time, _)| time)
    }
}
