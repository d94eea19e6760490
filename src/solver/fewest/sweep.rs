//! Decides the chords one by one, keeping each state that could still lead to a best line.

use super::border::Border;
use super::front::Front;
use super::problem::Problem;
use super::state::State;
use crate::engine::Cell;
use crate::solver::budget::Budget;

/// These two keep the memory under 128 MB.
const MOST_STATES: usize = 50_000;
const MOST_TRACES: usize = 2_000_000;
/// Past a limit, the sweep goes on with only this many of the best states.
const STATES_PAST_LIMIT: usize = 100;

/// The chords of the best line found, and whether it is proved best. `None` if the border is too
/// wide.
pub(super) fn sweep(
    problem: &Problem,
    order: &[usize],
    budget: &mut Budget,
) -> Option<(Vec<Cell>, bool)> {
    let mut border = Border::new(problem, order);
    let mut front = Front::default();
    let mut states = vec![State::first()];
    let mut spare = Vec::new();
    // Each chord that a state has made, with the one before it.
    let mut traces: Vec<(Cell, Option<u32>)> = Vec::new();
    let mut is_exact = true;
    for &id in order {
        budget.token.check().ok()?;
        let stage = border.pass(id)?;
        for index in 0..states.len() {
            let with_chord = states[index].with_chord(&stage, &border);
            states[index].skip_chord(&stage, &border);
            states.push(with_chord);
        }

        let most = if is_exact { MOST_STATES } else { STATES_PAST_LIMIT };
        let (kept, steps) = front.select(&states, most, &border);
        is_exact &=
            budget.spend(steps).is_some() && kept.len() < most && traces.len() < MOST_TRACES;
        for &index in kept {
            let mut state = std::mem::replace(&mut states[index], State::first());
            if state.has_new_chord {
                traces.push((problem.chords[id].cell, state.trace));
                state.trace = Some(traces.len() as u32 - 1);
            }
            spare.push(state);
        }
        std::mem::swap(&mut states, &mut spare);
        spare.clear();
    }

    let mut chords = Vec::new();
    let mut trace = states[0].trace;
    while let Some((cell, earlier)) = trace.map(|index| traces[index as usize]) {
        chords.push(cell);
        trace = earlier;
    }
    Some((chords, is_exact))
}
