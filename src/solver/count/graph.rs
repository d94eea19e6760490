//! All ways to fill a region, as paths through a layered graph.
//!
//! Each layer fills one more group. A node is a *state*: what each half-finished number still
//! needs. Fillings that reach the same state share their future, which is what makes this cheap.

use arrayvec::ArrayVec;
use smallvec::smallvec;

use super::Scratch;
use super::region::Region;
use crate::solver::budget::Budget;
use crate::solver::field::{Field, Place};

/// Four bits for each half-finished number.
type SweepState = u128;

/// The steps that making one edge costs.
const EDGE_STEPS: usize = 40;
/// No layer may be larger, so that the lists which make it stay small.
const MOST_STATES: usize = 30_000;

pub(super) enum SweepError {
    Unmet(Place),
    OverBudget,
}

/// The paths to a node use from `fewest` mines up, in `span` different counts.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    pub(super) fewest: u32,
    pub(super) span: u32,
    /// Where its counts begin, among those of its layer.
    pub(super) offset: u32,
}

/// Puts `mines` in the layer's group.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u8,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct GraphLayer {
    /// Where its edges end, among those of the graph.
    edges_end: usize,
    /// The sum of its nodes' spans.
    pub(super) counts: usize,
}

#[derive(Debug)]
pub(super) struct Graph {
    /// The first is the empty start, and the last the filled region.
    pub(super) nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// One for each group.
    pub(super) layers: Vec<GraphLayer>,
}

impl Graph {
    pub(super) fn build(
        region: &Region,
        field: &Field,
        budget: &mut Budget,
        most_bytes: usize,
    ) -> Result<Self, SweepError> {
        let groups = region.groups.len();
        let mut graph = Self {
            nodes: Vec::with_capacity(groups * 3 + 1),
            edges: Vec::with_capacity(groups * 4),
            layers: Vec::with_capacity(groups),
        };
        graph.nodes.push(Node { fewest: 0, span: 1, offset: 0 });
        let mut slots = Slots::new(region, field);
        let mut states: Scratch<SweepState> = smallvec![0];
        let mut moves: Scratch<(SweepState, u32, u8)> = Scratch::new();

        for group in &region.groups {
            let transition = slots
                .advance(&group.clues, group.cells.len() as i32)
                .ok_or(SweepError::OverBudget)?;
            let first_node = graph.nodes.len() - states.len();
            moves.clear();
            for (state, from) in states.iter().zip(first_node as u32..) {
                let state = state + transition.begun;
                for mines in transition.choices(state) {
                    moves.push((state - transition.ones * mines as SweepState, from, mines as u8));
                }
            }
            if moves.is_empty() {
                // The number with the least room left is the one that has run out of it.
                let tightest =
                    transition.clues.iter().zip(&group.clues).min_by_key(|((_, room), _)| *room);
                return Err(SweepError::Unmet(
                    region.numbers[tightest.map_or(0, |(_, &clue)| clue as usize)],
                ));
            }
            budget.spend(moves.len() * EDGE_STEPS).ok_or(SweepError::OverBudget)?;
            moves.sort_unstable_by_key(|&(state, from, _)| (state, from));
            graph.add_layer(&moves, &mut states);
            if states.len() > MOST_STATES || graph.bytes() > most_bytes {
                return Err(SweepError::OverBudget);
            }
        }
        Ok(graph)
    }

    pub(super) fn edges_into(&self, layer: usize) -> &[Edge] {
        let start = layer.checked_sub(1).map_or(0, |before| self.layers[before].edges_end);
        &self.edges[start..self.layers[layer].edges_end]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.edges[..]) + size_of_val(&self.layers[..])
    }

    fn add_layer(&mut self, moves: &[(SweepState, u32, u8)], states: &mut Scratch<SweepState>) {
        states.clear();
        let mut offset = 0;
        for alike in moves.chunk_by(|one, other| one.0 == other.0) {
            let mut fewest = u32::MAX;
            let mut end = 0;
            for &(_, from, mines) in alike {
                let before = self.nodes[from as usize];
                fewest = fewest.min(before.fewest + u32::from(mines));
                end = end.max(before.fewest + before.span + u32::from(mines));
                self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            }
            states.push(alike[0].0);
            self.nodes.push(Node { fewest, span: end - fewest, offset });
            offset += end - fewest;
        }
        self.layers.push(GraphLayer { edges_end: self.edges.len(), counts: offset as usize });
    }
}

/// Lends each number four bits of the state, from its first group to its last.
struct Slots {
    clues: Scratch<NumberProgress>,
    taken: u32,
}

struct NumberProgress {
    need: i32,
    /// Its cells that are not swept yet.
    room: i32,
    slot: Option<u32>,
}

/// What filling one group does to a state.
struct Transition {
    cells: i32,
    /// The needs of the numbers that begin here, each in its slot.
    begun: SweepState,
    /// A 1 in the slot of each number that the group touches.
    ones: SweepState,
    /// Each such number's slot, and the room that it has after this group.
    clues: ArrayVec<(u32, i32), 8>,
}

impl Slots {
    fn new(region: &Region, field: &Field) -> Self {
        let clue = |&number: &Place| {
            let state = field.state(number);
            NumberProgress {
                need: state.need.into(),
                room: state.unknown.count_ones() as i32,
                slot: None,
            }
        };
        Self { clues: region.numbers.iter().map(clue).collect(), taken: 0 }
    }

    /// `None` when too many numbers are half finished.
    fn advance(&mut self, touched: &[u32], cells: i32) -> Option<Transition> {
        let mut transition = Transition { cells, begun: 0, ones: 0, clues: ArrayVec::new() };
        let mut freed = 0;
        for &clue in touched {
            let clue = &mut self.clues[clue as usize];
            let slot = clue.slot.unwrap_or(self.taken.trailing_ones());
            if clue.slot.is_none() {
                clue.slot = Some(slot);
                self.taken |= 1_u32.checked_shl(slot)?;
                transition.begun |= (clue.need as SweepState) << (4 * slot);
            }
            clue.room -= cells;
            freed |= u32::from(clue.room == 0) << slot;
            transition.ones |= 1 << (4 * slot);
            transition.clues.push((slot, clue.room));
        }
        self.taken &= !freed;
        Some(transition)
    }
}

impl Transition {
    /// The mines that the group can take, so that no number gets too many or is left short.
    fn choices(&self, state: SweepState) -> std::ops::Range<i32> {
        let mut least = 0;
        let mut most = self.cells;
        let bytes = state.to_le_bytes();
        for &(slot, room) in &self.clues {
            let need = i32::from(bytes[slot as usize / 2] >> (4 * (slot % 2)) & 0xf);
            least = least.max(need - room);
            most = most.min(need);
        }
        least..most + 1
    }
}
