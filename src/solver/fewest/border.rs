//! What lies between the decided chords and the undecided ones, and how each decision changes it.
//!
//! An undecided chord that has a link or a term in common with a decided one has a *slot*: one bit
//! in a set. So has a hub with chords on both sides. Terms that have the same undecided chords are
//! added up in one *lane*.

use arrayvec::ArrayVec;

use super::problem::Problem;
use super::sets::{bits, claim};

/// The most lanes, and the most slots.
pub(super) const WIDTH: usize = 64;

/// What deciding one chord does to any state.
#[derive(Default)]
pub(super) struct Stage {
    /// The chord's own click, and its terms that no earlier chord has.
    pub(super) price: i32,
    /// The lanes that the chord is in.
    pub(super) lanes: u64,
    /// Without the chord, these lanes end, or are added to another.
    pub(super) closed_lanes: ArrayVec<(usize, Option<usize>), WIDTH>,
    /// Without the chord, its new terms go to these lanes.
    pub(super) new_terms: ArrayVec<(usize, i8), 9>,
    /// The chord joins each group that has one of these slots.
    pub(super) joins: u64,
    /// The slots that its group then has.
    pub(super) reaches: u64,
    pub(super) closed_slots: u64,
    pub(super) closed_hubs: u64,
}

pub(super) struct Border<'a> {
    problem: &'a Problem,
    place_of: Vec<usize>,
    is_term_begun: Vec<bool>,
    undecided_of_hub: Vec<usize>,
    slot_of_hub: Vec<Option<usize>>,
    slot_of_chord: Vec<Option<usize>>,
    chord_in_slot: [usize; WIDTH],
    slots: u64,
    pub(super) lanes: u64,
    /// The slots that are hubs.
    pub(super) hubs: u64,
    /// For each slot, those that are sure to be in its group, if they are made.
    pub(super) joined: [u64; WIDTH],
    pub(super) lanes_of_slot: [u64; WIDTH],
    pub(super) slots_of_lane: [u64; WIDTH],
    /// A *chain* is a series of lanes, each of which has all the slots of the one before it.
    pub(super) lane_before: [Option<u8>; WIDTH],
    /// All the lanes, chain by chain.
    pub(super) chains: ArrayVec<usize, WIDTH>,
}

impl<'a> Border<'a> {
    pub(super) fn new(problem: &'a Problem, order: &[usize]) -> Self {
        let mut place_of = vec![0; problem.chords.len()];
        let mut undecided_of_hub = vec![0; problem.hubs];
        for (place, &id) in order.iter().enumerate() {
            place_of[id] = place;
            for &hub in &problem.chords[id].hubs {
                undecided_of_hub[hub] += 1;
            }
        }
        Self {
            problem,
            place_of,
            is_term_begun: vec![false; problem.terms.len()],
            undecided_of_hub,
            slot_of_hub: vec![None; problem.hubs],
            slot_of_chord: vec![None; problem.chords.len()],
            chord_in_slot: [0; WIDTH],
            slots: 0,
            lanes: 0,
            hubs: 0,
            joined: [0; WIDTH],
            lanes_of_slot: [0; WIDTH],
            slots_of_lane: [0; WIDTH],
            lane_before: [None; WIDTH],
            chains: ArrayVec::new(),
        }
    }

    /// Whether the border is nowhere too wide.
    pub(super) fn fits(problem: &'a Problem, order: &[usize]) -> bool {
        let mut border = Self::new(problem, order);
        order.iter().all(|&id| border.pass(id).is_some())
    }

    /// Moves past the next chord of the order. `None` if the border gets too wide.
    pub(super) fn pass(&mut self, id: usize) -> Option<Stage> {
        let mut stage = Stage { price: 1, ..Stage::default() };
        self.pass_lanes(id, &mut stage);
        self.begin_terms(id, &mut stage)?;
        self.pass_slots(id, &mut stage)?;
        self.find_chains();
        Some(stage)
    }

    fn pass_lanes(&mut self, id: usize, stage: &mut Stage) {
        let Some(slot) = self.slot_of_chord[id] else { return };
        stage.lanes = std::mem::take(&mut self.lanes_of_slot[slot]);
        for lane in bits(stage.lanes) {
            let slots = self.slots_of_lane[lane] & !(1 << slot);
            let twin = self.lane_with(slots);
            self.slots_of_lane[lane] = slots;
            if slots == 0 || twin.is_some() {
                stage.closed_lanes.push((lane, twin));
                self.lanes &= !(1 << lane);
                bits(slots).for_each(|slot| self.lanes_of_slot[slot] &= !(1 << lane));
            }
        }
    }

    fn begin_terms(&mut self, id: usize, stage: &mut Stage) -> Option<()> {
        for &index in &self.problem.chords[id].terms {
            if std::mem::replace(&mut self.is_term_begun[index], true) {
                continue;
            }
            let term = &self.problem.terms[index];
            stage.price += i32::from(term.clicks);
            let mut slots = 0;
            for &other in term.chords.iter().filter(|&&other| other != id) {
                slots |= 1 << self.slot_for(other)?;
            }
            if slots != 0 {
                let lane = self.lane_with(slots).or_else(|| claim(&mut self.lanes))?;
                self.slots_of_lane[lane] = slots;
                bits(slots).for_each(|slot| self.lanes_of_slot[slot] |= 1 << lane);
                stage.new_terms.push((lane, term.clicks));
            }
        }
        Some(())
    }

    fn lane_with(&self, slots: u64) -> Option<usize> {
        let lanes = self.lanes_of_slot[bits(slots).next()?];
        bits(lanes).find(|&lane| self.slots_of_lane[lane] == slots)
    }

    /// Each chain begins with the smallest lane that is left, and goes on with the smallest that fits.
    fn find_chains(&mut self) {
        let mut by_size = [0_u64; 10];
        for lane in bits(self.lanes) {
            by_size[self.slots_of_lane[lane].count_ones() as usize] |= 1 << lane;
        }
        let smallest = |lanes: u64| by_size.iter().find_map(|&sized| bits(sized & lanes).next());
        self.chains.clear();
        let mut left = self.lanes;
        let mut before = None;
        let mut fitting = left;
        while let Some(lane) = smallest(fitting) {
            self.chains.push(lane);
            self.lane_before[lane] = before;
            left &= !(1 << lane);
            fitting = bits(self.slots_of_lane[lane])
                .fold(left, |all, slot| all & self.lanes_of_slot[slot]);
            (before, fitting) =
                if fitting == 0 { (None, left) } else { (Some(lane as u8), fitting) };
        }
    }

    fn pass_slots(&mut self, id: usize, stage: &mut Stage) -> Option<()> {
        let chord = &self.problem.chords[id];
        for &hub in &chord.hubs {
            let slot = self.slot_of_hub[hub].or_else(|| self.open_hub_slot(hub))?;
            stage.joins |= 1 << slot;
            stage.reaches |= 1 << slot;
            self.undecided_of_hub[hub] -= 1;
            if self.undecided_of_hub[hub] == 0 {
                stage.closed_hubs |= 1 << slot;
            }
        }
        for &link in &chord.links {
            if self.place_of[link] > self.place_of[id] {
                stage.reaches |= 1 << self.slot_for(link)?;
            }
        }
        let own_slot = self.slot_of_chord[id].map_or(0, |slot| 1 << slot);
        stage.joins |= own_slot;
        stage.closed_slots = own_slot | stage.closed_hubs;
        self.slots &= !stage.closed_slots;
        self.hubs &= !stage.closed_slots;
        for joined in &mut self.joined {
            *joined &= !stage.closed_slots;
        }
        Some(())
    }

    fn open_hub_slot(&mut self, hub: usize) -> Option<usize> {
        let slot = claim(&mut self.slots)?;
        self.slot_of_hub[hub] = Some(slot);
        self.hubs |= 1 << slot;
        self.joined[slot] = 0;
        for other in bits(self.slots & !self.hubs) {
            if self.problem.chords[self.chord_in_slot[other]].hubs.contains(&hub) {
                self.join(slot, other);
            }
        }
        Some(slot)
    }

    /// The chord's slot, which is opened if it has none.
    fn slot_for(&mut self, id: usize) -> Option<usize> {
        if let Some(slot) = self.slot_of_chord[id] {
            return Some(slot);
        }
        let others = self.slots & !self.hubs;
        let slot = claim(&mut self.slots)?;
        self.slot_of_chord[id] = Some(slot);
        self.chord_in_slot[slot] = id;
        self.joined[slot] = 0;
        for other in bits(others) {
            if self.problem.are_joined(id, self.chord_in_slot[other]) {
                self.join(slot, other);
            }
        }
        for &hub in &self.problem.chords[id].hubs {
            if let Some(other) = self.slot_of_hub[hub] {
                self.join(slot, other);
            }
        }
        Some(slot)
    }

    fn join(&mut self, one: usize, other: usize) {
        self.joined[one] |= 1 << other;
        self.joined[other] |= 1 << one;
    }
}
