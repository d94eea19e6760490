//! The moves that follow a player's by themselves: flagging what a number plainly shows, and opening
//! around a number that has got its last flag. They go only by what the player sees.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::engine::{Automation, Cell, Click, Face, Game};

/// The moves that are still to be made. The first of them always changes something.
#[derive(Debug, Default)]
pub(super) struct FollowUps(VecDeque<(Click, Cell)>);

impl FollowUps {
    /// Adds the moves that follow from the cells that one move has changed.
    pub(super) fn plan(&mut self, automation: Automation, changed: &[(Cell, Face)], game: &Game) {
        if game.status().is_over() {
            self.0.clear();
            return;
        }
        if automation.flags {
            self.plan_flags(changed, game);
        }
        if automation.opens
            && let [(flag, Face::Flag)] = changed
        {
            let around = game.spec().size().neighbours(*flag);
            let satisfied = around.filter(|&number| would_change(game, Click::Chord, number));
            self.0.extend(satisfied.map(|number| (Click::Chord, number)));
        }
        // One move may have done another's work.
        while self.0.front().is_some_and(|&(click, cell)| !would_change(game, click, cell)) {
            self.0.pop_front();
        }
    }

    pub(super) fn take_next(&mut self) -> Option<(Click, Cell)> {
        self.0.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only a number on or beside a cell that has opened can show something new.
    fn plan_flags(&mut self, changed: &[(Cell, Face)], game: &Game) {
        let size = game.spec().size();
        let mut planned = FxHashSet::default();
        for &(opened, _) in changed.iter().filter(|(_, face)| face.is_open()) {
            for number in size.neighbours(opened).chain([opened]) {
                if !shows_its_mines(game, number) {
                    continue;
                }
                for mine in size.neighbours(number) {
                    if would_change(game, Click::Flag, mine) && planned.insert(mine) {
                        self.0.push_back((Click::Flag, mine));
                    }
                }
            }
        }
    }
}

/// Whether a number has just as many closed cells around it as it says. Flags do not come into it,
/// so a wrong one cannot mislead.
fn shows_its_mines(game: &Game, cell: Cell) -> bool {
    let Face::Open(number @ 1..) = game.face(cell) else { return false };
    let closed = game.spec().size().neighbours(cell).filter(|&near| !game.face(near).is_open());
    closed.count() == usize::from(number)
}

fn would_change(game: &Game, click: Click, cell: Cell) -> bool {
    match click {
        Click::Flag => matches!(game.face(cell), Face::Closed | Face::Question),
        _ => !game.cells_to_open(click, cell).is_empty(),
    }
}
