//! Orders the chords so that the border between the decided and the undecided ones stays narrow.
//!
//! A *tie* is the chords of a term, or a chord with its links. The border's width is the number of
//! ties that it cuts.

use arrayvec::ArrayVec;

use super::problem::Problem;

/// About how many times more states the sweep has for each tie that is cut.
const GROWTH: f64 = 1.15;
/// How many places a chord is moved at once.
const REACH: usize = 24;
const PASSES: usize = 2;

pub(super) fn narrow_order(problem: &Problem) -> Vec<usize> {
    let ties = Ties::of(problem);
    let orders = straight_orders(problem).map(|chords| Order::new(chords, &ties));
    let Some(mut order) = orders.min_by(|one, other| one.work().total_cmp(&other.work())) else {
        return Vec::new();
    };
    for _ in 0..PASSES {
        for id in order.chords.clone() {
            order.move_to_best_place(id);
        }
    }
    order.chords
}

/// By columns and by rows, each line from either end.
fn straight_orders(problem: &Problem) -> impl Iterator<Item = Vec<usize>> {
    [(true, 1), (true, -1), (false, 1), (false, -1)].into_iter().map(|(by_columns, direction)| {
        let mut ids: Vec<usize> =
            (0..problem.chords.len()).filter(|&id| !problem.chords[id].is_dropped).collect();
        ids.sort_by_key(|&id| {
            let cell = problem.chords[id].cell;
            let (line, along) =
                if by_columns { (cell.column, cell.row) } else { (cell.row, cell.column) };
            (line, direction * i32::from(along))
        });
        ids
    })
}

struct Ties {
    members: Vec<ArrayVec<usize, 9>>,
    of_chord: Vec<ArrayVec<usize, 18>>,
    /// For each width, the work of a stage with a border that wide.
    work: Vec<f64>,
}

impl Ties {
    fn of(problem: &Problem) -> Self {
        let linked = problem.chords.iter().enumerate().filter(|(_, chord)| !chord.links.is_empty());
        let mut members: Vec<ArrayVec<usize, 9>> =
            linked.map(|(id, chord)| chord.links.iter().copied().chain([id]).collect()).collect();
        let terms = problem.terms.iter().filter(|term| term.chords.len() > 1);
        members.extend(terms.map(|term| term.chords.clone()));

        let mut of_chord = vec![ArrayVec::new(); problem.chords.len()];
        for (tie, ids) in members.iter().enumerate() {
            for &id in ids {
                of_chord[id].push(tie);
            }
        }
        let growing = std::iter::successors(Some(1.0), |work| Some(f64::min(work * GROWTH, 1e100)));
        Self { work: growing.take(members.len() + 1).collect(), members, of_chord }
    }
}

struct Order<'a> {
    ties: &'a Ties,
    chords: Vec<usize>,
    place_of: Vec<usize>,
    /// The width before each place, and after the last.
    widths: Vec<i32>,
}

impl<'a> Order<'a> {
    fn new(chords: Vec<usize>, ties: &'a Ties) -> Self {
        let mut place_of = vec![0; ties.of_chord.len()];
        for (place, &id) in chords.iter().enumerate() {
            place_of[id] = place;
        }
        let mut widths = vec![0; chords.len() + 1];
        for tie in &ties.members {
            let (first, last) = span(tie.iter().map(|&id| place_of[id]));
            widths[first + 1] += 1;
            widths[last + 1] -= 1;
        }
        for place in 1..widths.len() {
            widths[place] += widths[place - 1];
        }
        Self { ties, chords, place_of, widths }
    }

    fn work(&self) -> f64 {
        self.widths.iter().map(|&width| self.ties.work[width as usize]).sum()
    }

    fn move_to_best_place(&mut self, id: usize) {
        let from = self.place_of[id];
        let lowest = from.saturating_sub(REACH);
        let highest = (from + REACH).min(self.chords.len() - 1);

        // How much wider each border is with this chord ahead of it than with the chord behind it.
        let mut widening = [0; 2 * REACH + 3];
        for &tie in &self.ties.of_chord[id] {
            let others = self.ties.members[tie].iter().filter(|&&other| other != id);
            let (first, last) = span(others.map(|&other| self.place_of[other]));
            widening[0] -= 1;
            for end in [first, last] {
                widening[(end + 1).clamp(lowest, highest + 2) - lowest] += 1;
            }
        }
        for index in 1..widening.len() {
            widening[index] += widening[index - 1];
        }
        // The border that changes when the chord moves on to `place`, and its new width.
        let change = |widths: &[i32], place: usize| {
            if place > from {
                (place, widths[place + 1] + widening[place + 1 - lowest])
            } else {
                (place + 1, widths[place] - widening[place - lowest])
            }
        };

        let mut best = (0.0, from);
        let mut try_places = |places: &mut dyn Iterator<Item = usize>| {
            let mut extra_work = 0.0;
            for place in places {
                let (border, width) = change(&self.widths, place);
                let work = &self.ties.work;
                extra_work += work[width as usize] - work[self.widths[border] as usize];
                if extra_work <= best.0 {
                    best = (extra_work, place);
                }
            }
        };
        try_places(&mut (from + 1..=highest));
        try_places(&mut (lowest..from).rev());

        let mut place = from;
        while place != best.1 {
            let next = if best.1 > place { place + 1 } else { place - 1 };
            let (border, width) = change(&self.widths, next);
            self.widths[border] = width;
            self.chords.swap(place, next);
            self.place_of[self.chords[place]] = place;
            place = next;
        }
        self.place_of[id] = place;
    }
}

/// The lowest and the highest.
fn span(places: impl Iterator<Item = usize>) -> (usize, usize) {
    places.fold((usize::MAX, 0), |(first, last), place| (first.min(place), last.max(place)))
}
