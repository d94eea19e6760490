//! Splits the numbers and their unknown cells into parts that can be counted apart.

use arrayvec::ArrayVec;

use crate::solver::field::{Field, Place};

/// Unknown cells that touch the same numbers, and so have the same odds.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Group {
    pub(in crate::solver) cells: ArrayVec<Place, 8>,
    /// Which of its region's numbers it touches.
    pub(super) clues: ArrayVec<u32, 8>,
}

/// Numbers that are linked by the unknown cells that they share.
#[derive(Debug, Clone, Default)]
pub(in crate::solver) struct Region {
    pub(in crate::solver) numbers: Vec<Place>,
    pub(in crate::solver) groups: Vec<Group>,
}

impl Region {
    pub(in crate::solver) fn cells(&self) -> impl Iterator<Item = Place> {
        self.groups.iter().flat_map(|group| group.cells.iter().copied())
    }

    /// The regions that these numbers form, each of which must touch an unknown cell.
    pub(in crate::solver) fn split(field: &Field, numbers: &[Place]) -> Vec<Self> {
        let groups = groups(field, numbers);
        let mut leaders: Vec<u32> = (0..numbers.len() as u32).collect();
        for group in &groups {
            for pair in group.clues.windows(2) {
                let (one, other) = (leader(&mut leaders, pair[0]), leader(&mut leaders, pair[1]));
                leaders[one.max(other) as usize] = one.min(other);
            }
        }

        // For each number: its region, and its index there. A leader comes before its followers.
        let mut homes: Vec<(usize, u32)> = Vec::with_capacity(numbers.len());
        let mut regions: Vec<Self> = Vec::new();
        for (clue, &number) in numbers.iter().enumerate() {
            let home = homes
                .get(leader(&mut leaders, clue as u32) as usize)
                .map_or(regions.len(), |home| home.0);
            if home == regions.len() {
                regions.push(Self::default());
            }
            homes.push((home, regions[home].numbers.len() as u32));
            regions[home].numbers.push(number);
        }
        for mut group in groups {
            let (home, _) = homes[group.clues[0] as usize];
            group.clues.iter_mut().for_each(|clue| *clue = homes[*clue as usize].1);
            regions[home].groups.push(group);
        }
        regions
    }
}

fn groups(field: &Field, numbers: &[Place]) -> Vec<Group> {
    let mut links: Vec<u64> = Vec::with_capacity(numbers.len() * 5);
    for (clue, &number) in numbers.iter().enumerate() {
        links.extend(field.unknown_around(number).map(|cell| u64::from(cell) << 32 | clue as u64));
    }
    links.sort_unstable();

    let mut groups: Vec<Group> = Vec::with_capacity(numbers.len() * 2);
    // A cell's group, if it has one yet, is among the few that begin with the same number.
    let mut by_first_clue = vec![ArrayVec::<u32, 8>::new(); numbers.len()];
    for links in links.chunk_by(|one, other| one >> 32 == other >> 32) {
        let cell = (links[0] >> 32) as Place;
        let clues: ArrayVec<u32, 8> = links.iter().map(|&link| link as u32).collect();
        let alike = &mut by_first_clue[clues[0] as usize];
        if let Some(&group) = alike.iter().find(|&&group| groups[group as usize].clues == clues) {
            groups[group as usize].cells.push(cell);
        } else {
            alike.push(groups.len() as u32);
            groups.push(Group { cells: [cell].into_iter().collect(), clues });
        }
    }
    groups
}

fn leader(leaders: &mut [u32], mut clue: u32) -> u32 {
    while leaders[clue as usize] != clue {
        leaders[clue as usize] = leaders[leaders[clue as usize] as usize];
        clue = leaders[clue as usize];
    }
    clue
}
