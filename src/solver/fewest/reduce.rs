//! Drops the chords that some best line does without.

use arrayvec::ArrayVec;

use super::problem::Problem;

pub(super) fn reduce(problem: &mut Problem) {
    let mut is_due = vec![true; problem.chords.len()];
    while is_due.contains(&true) {
        for id in 0..is_due.len() {
            if std::mem::take(&mut is_due[id]) && is_needless(problem, id) {
                let chord = &problem.chords[id];
                let sharers = chord.terms.iter().flat_map(|&term| &problem.terms[term].chords);
                for &other in sharers.chain(&chord.links) {
                    is_due[other] = other != id;
                }
                problem.drop_chord(id);
            }
        }
    }
}

fn is_needless(problem: &Problem, id: usize) -> bool {
    let chord = &problem.chords[id];
    let mut terms = chord.terms.iter().map(|&term| &problem.terms[term]);
    // A chord that replaces this one opens each of its lone numbers.
    let lone_number = terms.find(|term| term.clicks < 0);
    let rivals = lone_number.map_or(&chord.links[..], |term| &term.chords);
    never_pays(problem, id)
        || rivals.iter().any(|&other| other != id && replaces(problem, other, id))
}

/// Whether `better` opens and joins all that `worse` does, with no other flag.
fn replaces(problem: &Problem, better: usize, worse: usize) -> bool {
    let [new, old] = [better, worse].map(|id| &problem.chords[id]);
    let is_mine = |term: usize| problem.terms[term].clicks > 0;
    old.terms.iter().all(|term| is_mine(*term) || new.terms.contains(term))
        && new.terms.iter().all(|term| !is_mine(*term) || old.terms.contains(term))
        && old.hubs.iter().all(|hub| new.hubs.contains(hub))
        && old.links.iter().all(|&link| link == better || problem.are_joined(link, better))
}

/// Whether leaving the chord out costs nothing, whichever of its links are made.
fn never_pays(problem: &Problem, id: usize) -> bool {
    let chord = &problem.chords[id];
    let links = &chord.links;
    let links_where = |is_so: &dyn Fn(usize) -> bool| {
        links
            .iter()
            .enumerate()
            .fold(0_u16, |set, (bit, &link)| set | u16::from(is_so(link)) << bit)
    };

    // Each term that counts unless one of a set of links is made.
    let mut terms = ArrayVec::<(u16, i32), 9>::new();
    for term in chord.terms.iter().map(|&term| &problem.terms[term]) {
        let sharers = links_where(&|link| term.chords.contains(&link));
        let has_other_sharers = sharers.count_ones() as usize + 1 < term.chords.len();
        if term.clicks < 0 || !has_other_sharers {
            terms.push((sharers, term.clicks.into()));
        }
    }
    // The chord takes a click, and makes one group of all those around it.
    let saving = |made: u16, groups: i32| {
        let own_terms = terms.iter().filter(|(sharers, _)| sharers & made == 0);
        groups + chord.hubs.len() as i32 - 2 - own_terms.map(|(_, clicks)| clicks).sum::<i32>()
    };
    if saving(0, 0) > 0 {
        return false;
    }
    let joined: ArrayVec<u16, 8> =
        links.iter().map(|&one| links_where(&|other| problem.are_joined(one, other))).collect();
    (1..1 << links.len()).all(|made| saving(made, count_groups(made, &joined)) <= 0)
}

fn count_groups(mut members: u16, joined: &[u16]) -> i32 {
    let mut groups = 0;
    while members != 0 {
        groups += 1;
        let mut waiting: u16 = 1 << members.trailing_zeros();
        while waiting != 0 {
            let member = waiting.trailing_zeros();
            members &= !(1 << member);
            waiting = (waiting | joined[member as usize]) & members;
        }
    }
    groups
}
