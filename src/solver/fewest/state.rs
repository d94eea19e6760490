//! All that the decided chords mean to the undecided ones.

use smallvec::SmallVec;

use super::border::{Border, Stage, WIDTH};
use super::sets::{bits, set_of};

#[derive(Debug)]
pub(super) struct State {
    /// The clicks so far, less those of a game with no chord. A group with a hub counts as started.
    pub(super) clicks: i32,
    /// For each lane, what the first of its chords to be made will add.
    pub(super) lanes: [i8; WIDTH],
    /// The slots of each group that can still grow.
    pub(super) groups: SmallVec<[u64; 6]>,
    /// Where the sweep has noted its last chord.
    pub(super) trace: Option<u32>,
    pub(super) has_new_chord: bool,
}

impl State {
    pub(super) fn first() -> Self {
        let groups = SmallVec::new();
        Self { clicks: 0, lanes: [0; WIDTH], groups, trace: None, has_new_chord: false }
    }

    /// The next state if the stage's chord is made. `border` is the one after the stage.
    pub(super) fn with_chord(&self, stage: &Stage, border: &Border) -> Self {
        let mut next = Self { groups: SmallVec::new(), has_new_chord: true, ..*self };
        next.clicks += stage.price;
        for lane in bits(stage.lanes) {
            next.clicks += i32::from(std::mem::take(&mut next.lanes[lane]));
        }
        let hubs = border.hubs | stage.closed_hubs;
        let mut own_group = stage.reaches;
        for &group in &self.groups {
            if group & stage.joins == 0 {
                next.groups.push(group);
            } else {
                own_group |= group;
                next.clicks -= i32::from(group & hubs == 0);
            }
        }
        next.clicks += i32::from(own_group & hubs == 0);
        next.groups.push(own_group);
        next.settle_groups(stage, border);
        next
    }

    /// Becomes the next state if the stage's chord is not made.
    pub(super) fn skip_chord(&mut self, stage: &Stage, border: &Border) {
        self.has_new_chord = false;
        for &(lane, twin) in &stage.closed_lanes {
            let clicks = std::mem::take(&mut self.lanes[lane]);
            if let Some(twin) = twin {
                self.lanes[twin] += clicks;
            }
        }
        for &(lane, clicks) in &stage.new_terms {
            self.lanes[lane] += clicks;
        }
        self.settle_groups(stage, border);
    }

    /// Takes the closed slots out of the groups, and forgets those groups that no longer matter.
    fn settle_groups(&mut self, stage: &Stage, border: &Border) {
        let mut kept = 0;
        let groups = &mut self.groups[..];
        for index in 0..groups.len() {
            let mut group = groups[index] & !stage.closed_slots;
            let closed_hubs = groups[index] & stage.closed_hubs;
            if closed_hubs != 0 {
                // One start serves all the hubs of a group.
                self.clicks -=
                    closed_hubs.count_ones() as i32 - i32::from(group & border.hubs == 0);
            }
            let mut matters = group != 0;
            for hub in bits(group & border.hubs) {
                group |= border.joined[hub];
                matters = group != border.joined[hub] | 1 << hub;
            }
            groups[kept] = group;
            kept += usize::from(matters);
        }
        self.groups.truncate(kept);
    }

    /// Whether this state's groups can never save more than `slack` clicks over those of `rival`.
    pub(super) fn gains_at_most(&self, mut slack: i32, rival: &Self, border: &Border) -> bool {
        let has_hub = |group: u64| i32::from(group & border.hubs != 0);
        let mut matched = 0_u64;
        // A lane in which the rival is no better has nothing to spend.
        let mut spent_lanes = set_of::<WIDTH>(|lane| rival.lanes[lane] >= self.lanes[lane]);
        for &group in &self.groups {
            // The rival's group that stands in for this one best, if any is better than none.
            let mut best = None;
            for (index, &other) in rival.groups.iter().enumerate() {
                if group & other == 0 {
                    continue;
                }
                let sharing = if matched >> (index % 64) & 1 == 0 { has_hub(other) } else { 1 };
                let (joins, spent) = self.most_joins(group & !other, spent_lanes, rival, border);
                if best.is_none_or(|(gain, _, _)| joins + sharing < gain) {
                    best = Some((joins + sharing, spent, 1 << (index % 64)));
                }
            }
            let (gain, spent, stand_in) = match best {
                Some(best) if best.0 <= has_hub(group) => best,
                _ => {
                    let (joins, spent) = self.most_joins(group, spent_lanes, rival, border);
                    best.filter(|best| best.0 < joins).unwrap_or((joins, spent, 0))
                }
            };
            slack -= gain - has_hub(group);
            if slack < 0 {
                return false;
            }
            spent_lanes = spent;
            matched |= stand_in;
        }
        true
    }

    /// The slots of all its groups.
    pub(super) fn slots(&self) -> u64 {
        self.groups.iter().fold(0, |all, group| all | group)
    }

    /// The most that this state saves over the rival in a lane that comes to count, and in the
    /// lanes before it in its chain.
    fn lead_in(&self, lane: usize, rival: &Self, border: &Border) -> i8 {
        let before = border.lane_before[lane];
        let earlier = before.map_or(0, |before| self.lead_in(before.into(), rival, border).max(0));
        earlier + rival.lanes[lane] - self.lanes[lane]
    }

    /// The most clicks that these slots can save by joining later groups, and the lanes spent.
    ///
    /// Slots that are all joined to each other save one click at most. They save none if they are
    /// in a lane that costs the rival less, which is then spent.
    fn most_joins(
        &self,
        mut slots: u64,
        mut spent: u64,
        rival: &Self,
        border: &Border,
    ) -> (i32, u64) {
        let mut joins = 0;
        while slots != 0 {
            let hubs = slots & border.hubs;
            let first = if hubs == 0 { slots } else { hubs }.trailing_zeros() as usize;
            let mut candidates = slots & border.joined[first];
            slots &= !(1 << first);
            let mut lanes = bits(border.lanes_of_slot[first] & !spent);
            if let Some(lane) = lanes.find(|&lane| self.lead_in(lane, rival, border) < 0) {
                spent |= 1 << lane;
                candidates &= border.slots_of_lane[lane];
            } else {
                joins += 1;
            }
            while candidates != 0 {
                let next = candidates.trailing_zeros() as usize;
                slots &= !(1 << next);
                candidates &= border.joined[next];
            }
        }
        (joins, spent)
    }
}
