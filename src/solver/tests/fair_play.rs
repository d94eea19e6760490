//! Fair play against brute force: each verdict, each redrawn layout, and whole games.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use super::oracle::{self, bit};
use super::uniformity::Uniformity;
use crate::engine::{
    Cell, Click, Face, FirstClick, GameOptions, GameRecord, Guesses, Layout, Position, Rules, Seed,
    SeededRng, Shape, Size, Spec, Status,
};
use crate::presenter::BoardCommand::{Chord, Flag, Open, Undo};
use crate::presenter::{Command, GameStore, Presenter, Rank, Scene};
use crate::solver::{CancelToken, Demand, Judge, NoLayout};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Safe,
    /// No layout lets the move survive.
    Losing,
    Forced,
    Sealed,
    Needless,
}

pub(super) fn mask(size: Size, cells: impl IntoIterator<Item = Cell>) -> u32 {
    cells.into_iter().map(|cell| bit(size, cell)).sum()
}

/// The rules' own words, on a list of all the layouts.
fn kind_of(position: &Position, cells: &[Cell]) -> Kind {
    let size = position.size();
    let layouts = oracle::layouts(position);
    let is_safe = |cell: Cell| oracle::mined(size, &layouts, cell) == 0;
    let closed = oracle::closed(position);
    if cells.iter().all(|&cell| is_safe(cell)) {
        return Kind::Safe;
    }
    if layouts.iter().all(|layout| layout & mask(size, cells.to_vec()) != 0) {
        return Kind::Losing;
    }
    if !closed.iter().any(|&cell| is_safe(cell)) {
        return Kind::Forced;
    }
    let is_sealed = |&cell: &Cell| {
        let area = area_of(position, &layouts, cell);
        let mines = |layout: &u32| (layout & mask(size, area.clone())).count_ones();
        !area.iter().any(|&cell| is_safe(cell))
            && layouts.iter().all(|layout| mines(layout) == mines(&layouts[0]))
    };
    let mut unproved = cells.iter().filter(|&&cell| !is_safe(cell));
    if unproved.all(is_sealed) { Kind::Sealed } else { Kind::Needless }
}

pub(super) fn area_of(position: &Position, layouts: &[u32], cell: Cell) -> Vec<Cell> {
    let size = position.size();
    let touch = |one: Cell, other: Cell| size.neighbours(one).any(|near| near == other);
    let are_linked = |one: Cell, other: Cell| {
        let mut numbers = size.neighbours(one).filter(|&near| position.number(near).is_some());
        touch(one, other) || numbers.any(|number| touch(number, other))
    };
    let mut others = oracle::closed(position);
    others.retain(|&other| other != cell && oracle::mined(size, layouts, other) < layouts.len());
    let mut area = vec![cell];
    while let Some(next) =
        others.iter().position(|&other| area.iter().any(|&own| are_linked(own, other)))
    {
        area.push(others.remove(next));
    }
    area
}

/// Narrow boards, whose mines wall areas off from each other. Half are of other shapes than squares.
fn random_spec(rng: &mut SeededRng) -> Spec {
    let (width, height) = [(9, 2), (10, 2), (7, 3), (12, 1), (5, 4)][rng.below(5) as usize];
    let square = Spec::new(width, height, 3 + rng.below(5)).unwrap();
    let shape = Shape::TESTED[rng.below(6).saturating_sub(2) as usize];
    Spec::shaped(shape, width, height, square.mines()).unwrap_or(square)
}

pub(super) fn random_position(rng: &mut SeededRng) -> Position {
    let spec = random_spec(rng);
    let layout = Layout::from_rng(spec, FirstClick::Safe, Cell::default(), rng);
    let share = 2 + rng.below(6);
    let is_open: Vec<bool> = spec.size().cells().map(|_| rng.below(8) < share).collect();
    Position::from_fn(spec, |cell| {
        (is_open[spec.size().index(cell)] && !layout.is_mine(cell)).then(|| layout.number(cell))
    })
}

/// Each closed cell, and for each number a chord with its flags placed at random.
pub(super) fn moves(position: &Position, rng: &mut SeededRng) -> Vec<Vec<Cell>> {
    let mut moves: Vec<_> = oracle::closed(position).into_iter().map(|cell| vec![cell]).collect();
    for number in oracle::open(position) {
        let mut around: Vec<Cell> = position.size().neighbours(number).collect();
        around.retain(|&cell| position.number(cell).is_none());
        let opened = around.len() - usize::from(position.number(number).unwrap());
        if opened > 1 {
            moves.push(rng.choose(&mut around, opened).to_vec());
        }
    }
    moves
}

#[test]
fn each_verdict_is_that_of_brute_force() {
    let mut rng = Seed::new(1).rng();
    let mut seen = BTreeMap::new();
    for _ in 0..1200 {
        let position = random_position(&mut rng);
        for cells in moves(&position, &mut rng) {
            let kind = match Judge::of(&position).risk(&cells, &CancelToken::default()).unwrap() {
                None => Kind::Safe,
                Some(risk) if risk.chance >= 1.0 => Kind::Losing,
                Some(risk) if risk.is_needless() => Kind::Needless,
                Some(risk) if risk.is_sealed => Kind::Sealed,
                Some(_) => Kind::Forced,
            };
            let expected = kind_of(&position, &cells);
            // A needless chord is a blunder whether or not it could have survived.
            let is_blunder = cells.len() > 1 && kind == Kind::Needless && expected == Kind::Losing;
            assert!(kind == expected || is_blunder, "{kind:?} for {cells:?} in {position:?}");
            *seen.entry((kind, cells.len() > 1)).or_insert(0) += 1;
        }
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
    assert!(seen.values().all(|&moves| moves >= 5), "{seen:?}");
}

#[test]
fn redrawn_layouts_are_all_that_fit_and_equally_likely() {
    const DRAWS_EACH: usize = 30;
    let token = CancelToken::default();
    let mut rng = Seed::new(2).rng();
    let mut uniformity = Uniformity::default();
    let mut impossible = 0;
    for nth in 0..400 {
        let position = random_position(&mut rng);
        let size = position.size();
        let mut moves = moves(&position, &mut rng);
        let cells = rng.choose(&mut moves, 1)[0].clone();
        let demand = [Demand::AllSafe, Demand::SomeMine][nth % 2];
        let mut fitting = oracle::layouts(&position);
        fitting.retain(|layout| {
            (layout & mask(size, cells.clone()) == 0) == (demand == Demand::AllSafe)
        });
        let mut judge = Judge::of(&position);
        if fitting.len() > 100 || judge.risk(&cells, &token).unwrap().is_none() {
            continue;
        }
        if fitting.is_empty() {
            assert_eq!(judge.redraw(&cells, demand, [], &mut rng, &token), Err(NoLayout::NoneFits));
            impossible += 1;
            continue;
        }
        uniformity.sample(&fitting, DRAWS_EACH, || {
            let layout = judge.redraw(&cells, demand, [], &mut rng, &token).unwrap();
            mask(size, layout.mines())
        });
    }
    assert!(impossible > 10, "{impossible}");
    uniformity.assert_holds();
}

/// Its sweep is too long to keep whole, and is counted again on the way back.
#[test]
fn a_layout_is_drawn_for_a_lattice_of_numbers() {
    let spec = Spec::new(41, 13, 110).unwrap();
    let layout = Layout::random(spec, FirstClick::Safe, Cell::default(), Seed::new(3));
    let is_open = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1 && !layout.is_mine(cell);
    let position = Position::from_fn(spec, |cell| is_open(cell).then(|| layout.number(cell)));
    let token = CancelToken::default();
    let mut judge = Judge::of(&position);
    let is_guess = |&cell: &Cell| judge.risk(&[cell], &token).unwrap().unwrap().chance < 1.0;
    let guess = layout.mines().find(is_guess).unwrap();
    let drawn = judge.redraw(&[guess], Demand::AllSafe, [], &mut Seed::new(4).rng(), &token);
    let drawn = drawn.unwrap();
    assert!(drawn.spec() == spec && !drawn.is_mine(guess));
    for cell in oracle::open(&position) {
        assert!(!drawn.is_mine(cell) && drawn.number(cell) == layout.number(cell), "{cell:?}");
    }
}

/// A game, and every number that it has ever shown.
struct Table {
    presenter: Presenter,
    store: LastSave,
    shown: BTreeMap<Cell, u8>,
}

/// The history sees the mines, which a view does not.
#[derive(Default)]
struct LastSave(Option<GameRecord>);

impl GameStore for LastSave {
    fn save(&mut self, game: &mut GameRecord, _: Status, _: bool) -> Option<Rank> {
        self.0 = Some(game.clone());
        None
    }

    fn leave(&mut self, _: &GameRecord, _: bool) {}

    fn go_back(&mut self, _: &GameRecord, _: bool) {}
}

impl Table {
    fn scene(&self) -> &Scene {
        self.presenter.scene()
    }

    fn send(&mut self, command: Command) {
        self.presenter.apply(command, Instant::now(), &mut self.store);
        for cell in self.scene().size().cells() {
            if let Face::Open(number) = self.scene().face(cell) {
                assert_eq!(*self.shown.entry(cell).or_insert(number), number);
            }
        }
    }

    fn record(&self) -> GameRecord {
        self.store.0.clone().unwrap()
    }

    /// Makes the move, and holds its outcome to the rules. Returns what it was, and whether the
    /// mines moved.
    fn check_move(&mut self, command: Command, cells: &[Cell]) -> (Kind, bool) {
        let before = self.record();
        let size = self.scene().size();
        let kind = kind_of(&before.game_after(before.steps.len()).position(), cells);
        let all_shown =
            Position::from_fn(self.scene().spec(), |cell| self.shown.get(&cell).copied());
        let loses = |layout: &u32| layout & mask(size, cells.to_vec()) != 0;
        let would_lose = loses(&mask(size, before.layout.as_ref().unwrap().mines()));
        let must_lose = match kind {
            Kind::Forced | Kind::Sealed => oracle::layouts(&all_shown).iter().all(loses),
            Kind::Needless if before.options.rules.guesses == Guesses::Strict => {
                oracle::layouts(&all_shown).iter().any(loses)
            }
            Kind::Needless | Kind::Safe | Kind::Losing => would_lose,
        };

        self.send(command);
        assert_eq!(self.scene().status() == Status::Lost, must_lose, "{kind:?}");
        let after = self.record();
        assert_eq!(after.layout != before.layout, must_lose != would_lose);
        assert_eq!(after.steps.last().unwrap().moved_mines(), must_lose != would_lose);
        let layout = after.layout.as_ref().unwrap();
        for (&cell, &number) in &self.shown {
            assert!(!layout.is_mine(cell) && layout.number(cell) == number);
        }
        let replayed = after.game_after(after.steps.len());
        assert!(size.cells().all(|cell| replayed.face(cell) == self.scene().face(cell)));
        (kind, must_lose != would_lose)
    }
}

#[test]
fn whole_games_with_chords_and_undos_keep_the_rules() {
    let mut rng = Seed::new(5).rng();
    let mut seen = BTreeSet::new();
    for number in 0..1500 {
        let spec = random_spec(&mut rng);
        let size = spec.size();
        let guesses = [Guesses::Fair, Guesses::Strict][number as usize % 2];
        let rules = Rules { guesses, first_click: FirstClick::Safe, ..Rules::default() };
        let presenter = Presenter::new(GameOptions::new(spec, rules), Some(number));
        let mut table = Table { presenter, store: LastSave::default(), shown: BTreeMap::new() };

        table.send(Command::Board(Open(size.centre())));
        for _ in 0..80 {
            let record = table.record();
            let game = record.game_after(record.steps.len());
            let cell = size.cell(rng.below(size.area()) as usize);
            let (command, click) = match rng.below(10) {
                0 => (Command::Board(Undo), Click::Undo),
                1 | 2 => (Command::Board(Flag(cell)), Click::Flag),
                3..7 => (Command::Board(Chord(cell)), Click::Chord),
                _ => (Command::Board(Open(cell)), Click::Open),
            };
            let cells = game.cells_to_open(click, cell);
            if game.status().is_over() {
                break;
            } else if cells.is_empty() || game.start_mark() == Some(cell) {
                table.send(command);
            } else if rng.below(4) == 0 || is_wise(&game.position(), &cells) {
                let (kind, has_moved) = table.check_move(command, &cells);
                seen.insert((kind, cells.len() > 1, has_moved));
            }
        }
    }
    for kind in [Kind::Forced, Kind::Needless] {
        assert!(seen.contains(&(kind, false, true)) && seen.contains(&(kind, true, true)));
    }
    assert!(seen.contains(&(Kind::Sealed, false, true)), "{seen:?}");
}

/// Mostly playing so makes for longer games.
fn is_wise(position: &Position, cells: &[Cell]) -> bool {
    !matches!(kind_of(position, cells), Kind::Losing | Kind::Needless)
}
