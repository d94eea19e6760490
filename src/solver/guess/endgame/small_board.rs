//! Perfect play on a board so small that it is an endgame from its first click.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::search::EndgameSearch;
use super::table::{MOST_CELLS, Table};
use super::{Best, Endgame, SearchLimits, WinChance};
use crate::engine::{Cell, FirstClick, Size, Spec};
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::BigFloat;
use crate::solver::field::{Field, Known, Place};

const LARGEST_AREA: u32 = 25;

/// Every click is tried, for as long as that takes.
pub(super) const EFFORT: SearchLimits = SearchLimits {
    most_layouts: 20_000,
    few_layouts: u32::MAX,
    first_clicks: MOST_CELLS,
    later_clicks: MOST_CELLS,
    steps: u64::MAX,
};

/// By a position's unknown cells, what each number beside them still needs, and the mines left.
type Answers = FxHashMap<(Vec<Place>, Vec<(Place, i8)>, u32), Best>;

/// The games on a board pass through the same few positions, so their answers are kept.
static ANSWERS: LazyLock<Mutex<FxHashMap<Spec, Answers>>> = LazyLock::new(Mutex::default);

pub(crate) fn is_small(spec: Spec) -> bool {
    let area = spec.size().area();
    area <= LARGEST_AREA && EFFORT.covers(BigFloat::choose(area, spec.mines()), area as usize)
}

/// `None` if the search is cancelled.
pub(in crate::solver) fn best(field: &Field, token: &CancelToken) -> Option<Best> {
    let endgame = endgame_of(field);
    let needs = endgame.numbers.iter().map(|&number| (number, field.state(number).need));
    let position = (endgame.cells.clone(), needs.collect(), endgame.mines);
    if let Some(best) = with_answers(field.spec(), |answers| answers.get(&position).copied()) {
        return Some(best);
    }
    let best = if field.unknown_cells == field.spec().size().area() {
        best_on_closed_board(field, &endgame, token)?
    } else {
        endgame.best(field, EFFORT, token)?
    };
    with_answers(field.spec(), |answers| answers.insert(position, best));
    Some(best)
}

fn with_answers<T>(spec: Spec, work: impl FnOnce(&mut Answers) -> T) -> T {
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    work(answers.entry(spec).or_default())
}

/// The first click that wins the most, and its chance of that when the rules protect it.
pub(in crate::solver) fn best_start(
    spec: Spec,
    rule: FirstClick,
    token: &CancelToken,
) -> Option<(Cell, WinChance)> {
    let (size, closed) = (spec.size(), Field::closed(spec));
    // A protected first click wins the same layouts, but out of only those in which it is safe.
    let where_safe = |chance: WinChance| WinChance {
        layouts: chance.layouts * spec.safe_cells() / size.area(),
        ..chance
    };
    if rule == FirstClick::Safe {
        let best = best(&closed, token)?;
        return Some((closed.cell(best.place), where_safe(best.chance)));
    }
    let mut starts = Vec::new();
    for cell in unlike_cells(size) {
        let mut field = closed.clone();
        let place = field.place(cell);
        let chance = if spec.has_room_for_opening(cell) {
            field.open(place, 0);
            best(&field, token)?.chance
        } else {
            where_safe(endgame_of(&field).chance_after(&field, place, EFFORT, token)?)
        };
        starts.push((cell, chance));
    }
    starts
        .into_iter()
        .reduce(|one, other| if other.1.share() > one.1.share() { other } else { one })
}

fn endgame_of(field: &Field) -> Endgame {
    let is_live =
        |&place: &Place| field.known(place) == Known::Open && field.state(place).unknown != 0;
    Endgame {
        cells: field.unknown_places().collect(),
        numbers: field.places().filter(is_live).collect(),
        mines: field.mines_left as u32,
    }
}

fn best_on_closed_board(field: &Field, endgame: &Endgame, token: &CancelToken) -> Option<Best> {
    let size = field.spec().size();
    let mut budget = Budget::new(token, EFFORT.steps);
    let table = Table::list(field, endgame, &mut budget)?;
    let mut search = EndgameSearch::new(&table, MOST_CELLS, budget);
    let (mut most_wins, mut best) = (0, Cell::default());
    for cell in unlike_cells(size) {
        let wins = search.wins_after(size.index(cell), most_wins)?;
        if wins > most_wins {
            (most_wins, best) = (wins, cell);
        }
    }
    let chance = WinChance { wins: most_wins as u32, layouts: table.layouts() as u32 };
    Some(Best { place: field.place(best), chance, is_perfect: true })
}

/// The cells of a closed board, less those that are mirror images of others.
fn unlike_cells(size: Size) -> impl Iterator<Item = Cell> {
    let is_unlike = move |cell: &Cell| {
        2 * cell.row < size.height()
            && 2 * cell.column < size.width()
            && (size.width() != size.height() || cell.row <= cell.column)
    };
    // Staggered rows look different in a mirror.
    size.cells().filter(move |cell| size.shape().is_staggered() || is_unlike(cell))
}
