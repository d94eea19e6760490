//! Every step of every proof, checked from its sources alone by trying everything.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::oracle::{self, bit, positions, seeded};
use crate::engine::{Cell, FirstClick, Layout, Position, Seed, Shape, Spec};
use crate::solver::{CancelToken, Hint, HintKind, HintRequest, Odds, Pattern, Proof, ProofStep};
use crate::text::explain::{self, Voice};

/// So many of these cells are mines.
struct Limit {
    cells: Vec<Cell>,
    least: u32,
    most: u32,
}

/// Whether mines can be placed to meet all the limits. `fixed` says which cells are mines so far.
fn can_meet(limits: &[Limit], fixed: &mut BTreeMap<Cell, bool>) -> bool {
    let mut next = None;
    for limit in limits {
        let mines = limit.cells.iter().filter(|cell| fixed.get(cell) == Some(&true)).count() as u32;
        let free: Vec<&Cell> = limit.cells.iter().filter(|c| !fixed.contains_key(c)).collect();
        if mines > limit.most || mines + (free.len() as u32) < limit.least {
            return false;
        }
        next = next.or(free.first().copied());
    }
    let Some(&cell) = next else { return true };
    let can = [false, true].into_iter().any(|is_mine| {
        fixed.insert(cell, is_mine);
        can_meet(limits, fixed)
    });
    fixed.remove(&cell);
    can
}

fn sources(position: &Position, proof: &Proof, step: &ProofStep) -> Vec<Limit> {
    let mut limits = Vec::new();
    for &number in &step.numbers {
        let mines = position.number(number).unwrap().into();
        let around = position.size().neighbours(number);
        let cells = around.filter(|&cell| position.number(cell).is_none()).collect();
        limits.push(Limit { cells, least: mines, most: mines });
    }
    for used in step.uses.iter().map(|&used| &proof.steps[used]) {
        limits.push(Limit { cells: used.cells.clone(), least: used.least, most: used.most });
    }
    if step.total {
        let mines = position.spec().mines();
        limits.push(Limit { cells: oracle::closed(position), least: mines, most: mines });
    }
    limits
}

fn check(position: &Position, flags: &[Cell], proof: &Proof) {
    let size = position.size();
    let odds = Odds::of(position, &CancelToken::default()).unwrap();
    let is_full = |number: Cell| {
        let closed = size.neighbours(number).filter(|&cell| position.number(cell).is_none());
        position.number(number) == Some(closed.count() as u8)
    };
    for &mine in &proof.known {
        assert_eq!(odds.at(mine), Some(1.0));
        assert!(
            mine != proof.cell && (flags.contains(&mine) || size.neighbours(mine).any(is_full))
        );
    }

    let mut settled: BTreeMap<Cell, bool> = proof.known.iter().map(|&mine| (mine, true)).collect();
    if proof.suppose {
        settled.insert(proof.cell, !proof.is_mine);
    }
    for (index, step) in proof.steps.iter().enumerate() {
        assert!(step.uses.iter().all(|&used| used < index), "{proof:#?}");
        assert_eq!(step.cells.is_empty(), proof.suppose && index == proof.steps.len() - 1);
        assert!(!explain::step(proof, index, Voice::Marks).contains('{'));
        let mut limits = sources(position, proof, step);
        assert_eq!(
            can_meet(&limits, &mut settled),
            !step.cells.is_empty(),
            "{index} of {proof:#?}"
        );

        let too_few = step.least.checked_sub(1).map(|most| (0, most));
        for (least, most) in too_few.into_iter().chain([(step.most + 1, u32::MAX)]) {
            limits.push(Limit { cells: step.cells.clone(), least, most });
            assert!(!can_meet(&limits, &mut settled), "{index} of {proof:#?}");
            limits.pop();
        }
        if let Some(is_mine) = step.settles() {
            settled.extend(step.cells.iter().map(|&cell| (cell, is_mine)));
        }
    }
    let last = proof.steps.last().unwrap();
    let settles_cell = last.cells.contains(&proof.cell) && last.settles() == Some(proof.is_mine);
    assert!(proof.suppose || settles_cell, "{proof:#?}");
}

/// Checks the hint, and the answer to "Why?" for every closed cell. Returns their proofs.
fn check_all(position: &Position, flags: &[Cell]) -> Vec<Proof> {
    let token = CancelToken::default();
    let mut proofs = Vec::new();
    for skips_mines in [false, true] {
        let request = HintRequest { flags: flags.to_vec(), near: Cell::default(), skips_mines };
        let (_, hint) = Hint::with_odds(position, &request, &token).unwrap();
        proofs.extend(hint.and_then(|hint| hint.proof().cloned()));
    }
    let odds = Odds::of(position, &token).unwrap();
    for cell in oracle::closed(position) {
        let hint = Hint::for_cell(position, flags, cell, &token).unwrap().unwrap();
        let kind = match odds.at(cell).unwrap() {
            0.0 if flags.contains(&cell) => HintKind::WrongFlag,
            0.0 => HintKind::Safe,
            1.0 => HintKind::Mined,
            _ => HintKind::Guess,
        };
        assert_eq!((hint.cell, hint.kind, Some(hint.chance)), (cell, kind, odds.at(cell)));
        assert!(hint.marked.is_sorted());
        proofs.extend(hint.proof().cloned());
    }
    for proof in &proofs {
        assert!(proof.known.is_sorted() && proof.steps.iter().all(|step| step.cells.is_sorted()));
        check(position, flags, proof);
    }
    proofs
}

proptest! {
    #![proptest_config(seeded(2400))]

    #[test]
    fn each_step_follows_from_its_sources_alone(position in positions(20), flag_bits: [u32; 2], is_careful: bool) {
        let mines = if is_careful { oracle::layouts(&position)[0] } else { flag_bits[1] };
        let mut flags = oracle::closed(&position);
        flags.retain(|&cell| flag_bits[0] & mines & bit(position.size(), cell) != 0);
        check_all(&position, &flags);
    }
}

/// Play is where the hard positions come from: each is checked once two numbers prove nothing.
#[test]
fn so_it_does_in_the_hard_positions_of_real_games() {
    let token = CancelToken::default();
    let mut proofs = Vec::new();
    for (seed, shape) in Shape::cases(60) {
        let spec = Spec::shaped(shape, 8, 7, 13).unwrap();
        let size = spec.size();
        let start = Cell::new(3, 3);
        let layout = Layout::random(spec, FirstClick::Opening, start, Seed::new(seed.into()));
        let mut open = vec![start];
        let mut flags = Vec::new();
        while open.len() as u32 + spec.mines() < size.area() {
            let position =
                Position::from_fn(spec, |cell| open.contains(&cell).then(|| layout.number(cell)));
            let Some(proof) = Proof::simplest(&position, &flags, &token).unwrap() else {
                open.extend(size.cells().find(|&c| !layout.is_mine(c) && !open.contains(&c)));
                continue;
            };
            assert_eq!(proof.is_mine, layout.is_mine(proof.cell));
            check(&position, &flags, &proof);
            if proof.pattern.numbers() > 2 {
                proofs.extend(check_all(&position, &flags));
            }
            if proof.is_mine { &mut flags } else { &mut open }.push(proof.cell);
            flags.sort_unstable();
            proofs.push(proof);
        }
    }
    for pattern in [Pattern::OneTwoOne, Pattern::Corner, Pattern::Chain, Pattern::Count] {
        assert!(proofs.iter().any(|proof| proof.pattern == pattern), "no {pattern:?}");
    }
    assert!(proofs.iter().any(|proof| proof.suppose));
}
