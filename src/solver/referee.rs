//! Lets the player play a whole game.

use super::{CancelToken, Plan, Player, SolveError};
use crate::engine::{Cell, Layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlayedGame {
    pub(crate) won: bool,
    /// The guesses that it took, not counting the first click.
    pub(crate) guesses: u32,
}

/// Referees a whole game: it holds the mines, and shows the player only what it opens.
pub(crate) fn play_out<E: From<SolveError>>(
    layout: &Layout,
    start: Cell,
    mut watch: impl FnMut(&Plan) -> Result<(), E>,
) -> Result<PlayedGame, E> {
    let mut player = Player::new(layout.spec());
    let mut plan = Plan { safe: vec![start], ..Plan::default() };
    let token = CancelToken::default();
    let mut guesses = 0;
    loop {
        watch(&plan)?;
        guesses += u32::from(plan.guess.is_some());
        if plan.safe.is_empty() && plan.guess.is_none() {
            return Ok(PlayedGame { won: true, guesses });
        }
        for cell in plan.safe.into_iter().chain(plan.guess.map(|guess| guess.cell)) {
            if layout.is_mine(cell) {
                return Ok(PlayedGame { won: false, guesses });
            }
            player.see(cell, layout.number(cell));
        }
        plan = player.plan(&token)?;
    }
}
