//! The states that are worth keeping: those that no other is sure to do as well as.
//!
//! Nearly all the time goes here. So the lanes of the kept states are stored side by side, in
//! blocks, which lets the processor compare a state with many at once.

use super::border::{Border, WIDTH};
use super::sets::{bits, set_of};
use super::state::State;

const BLOCK: usize = 32;
/// The clicks of a place in a block that holds no state.
const VACANT: u8 = u8::MAX;

struct Block {
    /// Counted from the best state.
    clicks: [u8; BLOCK],
    lanes: [[u8; BLOCK]; WIDTH],
}

impl Block {
    /// Each rival's clicks, if the lanes turn out as well for `state` as they can. A lane counts only
    /// if the later ones of its chain do too, and those may make up for it.
    // Inlined, it is compiled to work on fewer rivals at once, and takes twice as long.
    #[inline(never)]
    fn worst_cases(&self, state: &State, border: &Border) -> [u8; BLOCK] {
        let mut worst = self.clicks;
        let mut lead = [0_u8; BLOCK];
        for &lane in &border.chains {
            let own = unsigned(state.lanes[lane]);
            // All ones or all zeros, which spares a branch.
            let goes_on = if border.lane_before[lane].is_some() { u8::MAX } else { 0 };
            for (place, &rival) in self.lanes[lane].iter().enumerate() {
                worst[place] = worst[place].saturating_add(lead[place] & !goes_on);
                lead[place] = (lead[place] & goes_on).saturating_add(rival).saturating_sub(own);
            }
        }
        for (worst, &lead) in worst.iter_mut().zip(&lead) {
            *worst = worst.saturating_add(lead);
        }
        worst
    }
}

#[derive(Default)]
pub(super) struct Front {
    blocks: Vec<Block>,
    /// For each kept state, its index among all.
    kept: Vec<usize>,
    /// How many blocks and states have been compared.
    steps: usize,
}

impl Front {
    /// The indices of up to `most` states, the best first, and the steps that it took.
    pub(super) fn select(
        &mut self,
        states: &[State],
        most: usize,
        border: &Border,
    ) -> (&[usize], usize) {
        let mut ranking: Vec<u64> = states
            .iter()
            .enumerate()
            .map(|(index, state)| rank(state) << 32 | index as u64)
            .collect();
        ranking.sort_unstable();
        self.kept.clear();
        self.steps = states.len();
        let fewest = states.iter().map(|state| state.clicks).min().unwrap_or_default();
        for index in ranking.into_iter().map(|entry| entry as u32 as usize) {
            if self.kept.len() == most {
                break;
            }
            // A lane and a slot each save a few clicks at most, so the rest cannot catch up.
            let clicks = (states[index].clicks - fewest).min(i32::from(VACANT) - 1) as u8;
            if !self.beats(&states[index], clicks, states, border) {
                self.keep(index, &states[index], clicks, border);
            }
        }
        (&self.kept, self.steps)
    }

    /// Whether a kept state does at least as well as this one, whichever chords follow.
    fn beats(&mut self, state: &State, clicks: u8, states: &[State], border: &Border) -> bool {
        for (block, kept) in self.blocks.iter().zip(self.kept.chunks(BLOCK)).rev() {
            self.steps += 1;
            let worst = block.worst_cases(state, border);
            for place in bits(set_of::<BLOCK>(|place| worst[place] <= clicks)) {
                self.steps += 1;
                let slack = clicks - worst[place];
                if state.gains_at_most(slack.into(), &states[kept[place]], border) {
                    return true;
                }
            }
        }
        false
    }

    fn keep(&mut self, index: usize, state: &State, clicks: u8, border: &Border) {
        let (number, place) = (self.kept.len() / BLOCK, self.kept.len() % BLOCK);
        if number == self.blocks.len() {
            self.blocks.push(Block { clicks: [VACANT; BLOCK], lanes: [[0; BLOCK]; WIDTH] });
        }
        let block = &mut self.blocks[number];
        if place == 0 {
            block.clicks = [VACANT; BLOCK];
        }
        block.clicks[place] = clicks;
        for lane in bits(border.lanes) {
            block.lanes[lane][place] = unsigned(state.lanes[lane]);
        }
        self.kept.push(index);
    }
}

/// A state can beat only those that rank after it, but for rare ties.
fn rank(state: &State) -> u64 {
    let lanes: i32 = state.lanes.iter().map(|&clicks| i32::from(unsigned(clicks))).sum();
    let slots = state.slots().count_ones() as i32;
    let promise = lanes * 2 - slots - state.groups.len() as i32;
    ((state.clicks + i32::from(i16::MAX)) as u64) << 16 | promise as u64
}

/// It keeps the order.
fn unsigned(clicks: i8) -> u8 {
    clicks.abs_diff(i8::MIN)
}
