//! Splits the numbers and their unknown cells into parts that can be counted apart.

use arrayvec::ArrayVec;

use super::Scratch;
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
        // Union-find: numbers that share a group end up under one root.
        let mut parents: Scratch<u32> = (0..numbers.len() as u32).collect();
        for group in &groups {
            for pair in group.clues.windows(2) {
                let one = root(&mut parents, pair[0]);
                let other = root(&mut parents, pair[1]);
                parents[one.max(other) as usize] = one.min(other);
            }
        }

        // For each number: its region, and its index there. A root comes before the rest of its set.
        let mut positions: Scratch<(usize, u32)> = Scratch::with_capacity(numbers.len());
        let mut sizes: Scratch<usize> = Scratch::new();
        for clue in 0..numbers.len() as u32 {
            let root = root(&mut parents, clue) as usize;
            let region = positions.get(root).map_or(sizes.len(), |&(region, _)| region);
            if region == sizes.len() {
                sizes.push(0);
            }
            positions.push((region, sizes[region] as u32));
            sizes[region] += 1;
        }
        if sizes.len() == 1 {
            return vec![Self { numbers: numbers.to_vec(), groups }];
        }
        // A winding frontier has up to two groups for each number.
        let empty = |&size: &usize| Self {
            numbers: Vec::with_capacity(size),
            groups: Vec::with_capacity(2 * size - 1),
        };
        let mut regions: Vec<Self> = sizes.iter().map(empty).collect();
        for (&number, &(region, _)) in numbers.iter().zip(&positions) {
            regions[region].numbers.push(number);
        }
        for mut group in groups {
            let (region, _) = positions[group.clues[0] as usize];
            for clue in &mut group.clues {
                *clue = positions[*clue as usize].1;
            }
            regions[region].groups.push(group);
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
    let mut by_first_clue: Scratch<ArrayVec<u32, 8>> =
        numbers.iter().map(|_| ArrayVec::new()).collect();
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

fn root(parents: &mut [u32], mut clue: u32) -> u32 {
    while parents[clue as usize] != clue {
        parents[clue as usize] = parents[parents[clue as usize] as usize];
        clue = parents[clue as usize];
    }
    clue
}
