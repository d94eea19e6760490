//! Grades, against a grader that follows the definition word by word.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::date;

use crate::engine::{Cell, FirstClick, Grade, Layout, Level, Position, Seed, Shape, Spec};
use crate::formats::write_code;
use crate::solver::{
    CancelToken, NoBoard, Odds, daily_kind, daily_layout, grade_of, no_guess_layout,
};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil];

/// Unsettled cells, and how many mines they hold.
type Clue = (Vec<Cell>, usize);

/// `exact` gives the cells that all the numbers and the total settle.
fn plain_grade(layout: &Layout, exact: impl Fn(&Position) -> Vec<Cell>) -> Option<Grade> {
    let size = layout.spec().size();
    let mut settled = BTreeSet::from([layout.start().unwrap()]);
    let mut has_paired = false;
    let mut hard_steps = 0;
    while settled.len() < size.area() as usize {
        let clue = |mut cells: Vec<Cell>| -> Clue {
            cells.retain(|cell| !settled.contains(cell));
            let mines = cells.iter().filter(|&&cell| layout.is_mine(cell)).count();
            (cells, mines)
        };
        let is_open = |cell: Cell| settled.contains(&cell) && !layout.is_mine(cell);
        let open = size.cells().filter(|&cell| is_open(cell));
        let mut numbers: Vec<Clue> =
            open.map(|cell| clue(size.neighbours(cell).collect())).collect();
        numbers.retain(|(cells, _)| !cells.is_empty());

        let total = [clue(size.cells().collect())];
        let singles = numbers.iter().chain(&total);
        let full_or_done = singles.filter(|(cells, mines)| *mines == 0 || *mines == cells.len());
        let mut proved: Vec<Cell> = full_or_done.flat_map(|(cells, _)| cells.clone()).collect();
        if proved.is_empty() {
            for (index, one) in numbers.iter().enumerate() {
                proved.extend(numbers[..index].iter().flat_map(|other| by_pair(one, other)));
            }
            has_paired |= !proved.is_empty();
        }
        if proved.is_empty() {
            let number = |cell| is_open(cell).then(|| layout.number(cell));
            proved = exact(&Position::from_fn(layout.spec(), number));
            proved.retain(|cell| !settled.contains(cell));
            hard_steps += 1;
        }
        if proved.is_empty() {
            return None;
        }
        settled.extend(proved);
    }
    Some(match hard_steps {
        0 if has_paired => Grade::Medium,
        0 => Grade::Easy,
        1 | 2 => Grade::Hard,
        _ => Grade::Evil,
    })
}

/// Tries every way to meet two numbers.
fn by_pair(one: &Clue, other: &Clue) -> Vec<Cell> {
    if !one.0.iter().any(|cell| other.0.contains(cell)) {
        return Vec::new();
    }
    let cells: BTreeSet<_> = one.0.iter().chain(&other.0).copied().collect();
    let cells = Vec::from_iter(cells);
    let bit = |cell: &Cell| 1_u32 << cells.binary_search(cell).unwrap();
    let masks = [one, other].map(|(own, mines)| (own.iter().map(bit).sum::<u32>(), *mines as u32));
    let meets = |way: &u32| masks.iter().all(|&(mask, mines)| (way & mask).count_ones() == mines);
    let ways: Vec<u32> = (0..1 << cells.len()).filter(meets).collect();
    let is_settled = |cell: &&Cell| ways.iter().all(|way| (way ^ ways[0]) & bit(cell) == 0);
    cells.iter().filter(is_settled).copied().collect()
}

fn by_brute_force(position: &Position) -> Vec<Cell> {
    let layouts = super::oracle::layouts(position);
    let is_settled = |&cell: &Cell| {
        [0, layouts.len()].contains(&super::oracle::mined(position.size(), &layouts, cell))
    };
    position.size().cells().filter(is_settled).collect()
}

/// The odds have tests of their own against brute force.
fn by_odds(position: &Position) -> Vec<Cell> {
    let odds = Odds::of(position, &CancelToken::default()).unwrap();
    let is_settled = |&cell: &Cell| odds.at(cell).is_some_and(|chance| chance % 1.0 == 0.0);
    position.size().cells().filter(is_settled).collect()
}

#[test]
fn random_small_boards_get_the_grade_of_brute_force() {
    let mut seen = BTreeMap::new();
    for (number, shape) in Shape::cases(1500) {
        let spec = Spec::shaped(shape, 6, 4, 3 + number % 4).unwrap();
        let start = spec.size().cell(number as usize % 24);
        let layout = Layout::random(spec, FirstClick::Opening, start, Seed::new(number.into()));
        let grade = grade_of(&layout, &CancelToken::default());
        assert_eq!(grade, plain_grade(&layout, by_brute_force), "{layout:?}");
        *seen.entry(format!("{grade:?}")).or_insert(0) += 1;
    }
    assert!(seen.values().filter(|&&boards| boards > 20).count() >= 4, "{seen:?}");
}

#[test]
fn a_board_has_exactly_the_grade_that_was_asked_for_from_any_click() {
    let token = CancelToken::default();
    let squares = [(7, 4, 7), (9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)]
        .map(|(width, height, mines)| Spec::new(width, height, mines).unwrap());
    let others = [Shape::Hex, Shape::Wrapped].map(|shape| Level::Intermediate.spec_on(shape));
    for spec in squares.into_iter().chain(others) {
        let height = spec.size().height();
        let exact = if spec.size().area() <= 32 { by_brute_force } else { by_odds };
        for (seed, start) in (0..).zip([Cell::new(0, 0), spec.size().centre(), Cell::new(0, 5)]) {
            // The smallest board has no room for three hard steps.
            for grade in GRADES.into_iter().filter(|&grade| height > 4 || grade != Grade::Evil) {
                let layout = no_guess_layout(spec, start, grade, Seed::new(seed), &token).unwrap();
                assert_eq!((layout.spec(), layout.start()), (spec, Some(start)));
                assert_eq!(layout.number(start), 0);
                assert_eq!(plain_grade(&layout, exact), Some(grade), "{spec:?} from {start:?}");
            }
        }
    }
}

#[test]
fn a_grade_that_no_board_has_is_not_found() {
    let spec = Spec::new(200, 200, 1).unwrap();
    let token = CancelToken::default();
    let found = no_guess_layout(spec, Cell::default(), Grade::Evil, Seed::new(1), &token);
    assert_eq!(found, Err(NoBoard::NotOfGrade(spec)));
}

#[test]
fn a_week_of_daily_boards_rises_from_easy_to_evil() {
    let week: Vec<_> = (1..=7).map(|day| date(2027, 3, day)).collect();
    let kinds: Vec<_> = week.iter().map(|&day| daily_kind(day)).collect();
    assert_eq!(kinds[0], (Level::Beginner, Grade::Easy));
    let mut grades: Vec<Grade> = kinds.iter().map(|&(_, grade)| grade).collect();
    grades.dedup();
    assert_eq!(grades, GRADES);
    for (day, (level, grade)) in week.into_iter().zip(kinds) {
        let layout = daily_layout(day);
        assert_eq!((layout.spec(), plain_grade(&layout, by_odds)), (level.spec(), Some(grade)));
    }
}

/// A date gives the same board in every release. Never change the fixture.
#[test]
fn daily_boards_are_pinned() {
    let pinned = include_str!("../../../tests/fixtures/daily-boards.txt");
    assert!(pinned.lines().count() >= 7);
    for line in pinned.lines() {
        let (day, code) = line.split_once(' ').unwrap();
        assert_eq!(write_code(&daily_layout(day.parse().unwrap())), code, "{day}");
    }
}
