//! Where the presenter has its games kept. It knows no more of the history than this.

use crate::engine::{FigureSet, GameRecord, Status};

/// Keeps games. The presenter calls it after each command, before a view hears of that.
pub trait GameStore {
    /// Keeps the game on the board. If its mines were shown elsewhere, this marks it as assisted.
    /// The one save that stores a win among the best times returns its rank.
    fn save(
        &mut self,
        game: &mut GameRecord,
        status: Status,
        is_clock_running: bool,
    ) -> Option<Rank>;

    /// The game on the board makes way for another. One that is set aside may come back.
    fn leave(&mut self, game: &GameRecord, is_set_aside: bool);

    /// The game on the board leaves in the same way, for the one that was set aside.
    fn go_back(&mut self, game: &GameRecord, is_set_aside: bool);
}

/// A win's standing among the player's others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rank {
    /// Among the best times, from 1.
    pub(crate) place: u32,
    /// The figures in which it beats every earlier win.
    pub(crate) bests: FigureSet,
}

/// A store that keeps nothing.
#[derive(Debug)]
pub struct NoStore;

impl GameStore for NoStore {
    fn save(&mut self, _: &mut GameRecord, _: Status, _: bool) -> Option<Rank> {
        None
    }

    fn leave(&mut self, _: &GameRecord, _: bool) {}

    fn go_back(&mut self, _: &GameRecord, _: bool) {}
}
