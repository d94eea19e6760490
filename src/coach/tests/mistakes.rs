//! Lost games, and the puzzles that are cut from them.

use super::brute_force::Clues;
use crate::coach::LostGame;
use crate::coach::diagram::{is_mine, is_safe, odds_of};
use crate::engine::{
    Cell, Click, Face, FirstClick, GameRecord, Layout, Level, Rules, Seed, Shape, Step,
};
use crate::formats::read_layout;

fn record(layout: Layout, moves: &[(Click, Cell)]) -> GameRecord {
    let steps = moves.iter().map(|&(click, cell)| Step::new(0, click, cell, false));
    GameRecord::of_steps(layout.into(), Rules::default(), steps.collect())
}

/// An Expert game that is played well for a while, and then steps on a mine beside a number.
/// Also returns whether that mine was proved, and whether a cell was proved safe. `None` if playing
/// well has left no such mine.
fn lost_game((number, shape): (u32, Shape)) -> Option<(GameRecord, bool, bool)> {
    let start = Cell::new(8, 15);
    let seed = Seed::new(number.into());
    let layout = Layout::random(Level::Expert.spec_on(shape), FirstClick::Opening, start, seed);
    let size = layout.spec().size();
    let mut record = record(layout.clone(), &[(Click::Open, start)]);
    let mut game = record.game_after(1);
    for _ in 0..number % 25 {
        let odds = odds_of(&game.position());
        for cell in size.cells() {
            let click = if is_safe(&odds, cell) { Click::Open } else { Click::Flag };
            let is_played =
                is_safe(&odds, cell) || is_mine(&odds, cell) && number.is_multiple_of(2);
            if is_played && !game.click(click, cell).is_empty() {
                record.steps.push(Step::new(0, click, cell, false));
            }
        }
    }
    let odds = odds_of(&game.position());
    let touches_number = |mine: Cell| size.neighbours(mine).any(|near| game.face(near).is_open());
    let mut mines: Vec<Cell> = layout.mines().collect();
    mines.retain(|&mine| game.face(mine) == Face::Closed && touches_number(mine));
    if mines.is_empty() {
        return None;
    }
    let fatal = mines[seed.after(1).rng().below(mines.len() as u32) as usize];
    record.steps.push(Step::new(0, Click::Open, fatal, false));
    Some((record, is_mine(&odds, fatal), size.cells().any(|cell| is_safe(&odds, cell))))
}

#[test]
fn each_blunder_becomes_a_small_puzzle_whose_answer_is_proved() {
    let mut kinds = [0; 3];
    let cases = Shape::cases(60).filter(|&(_, shape)| shape != Shape::Knight);
    for (record, was_proved, had_safe_cell) in cases.filter_map(lost_game) {
        let loss = LostGame::of(&record).unwrap();
        assert_eq!(loss.is_blunder(), was_proved || had_safe_cell);
        assert_eq!(loss.missed_pattern().is_some(), loss.is_blunder());
        let Some(repeat) = loss.into_repeat(1, 0) else {
            assert!(!was_proved && !had_safe_cell);
            kinds[2] += 1;
            continue;
        };
        kinds[usize::from(was_proved)] += 1;
        let diagram = &repeat.diagram;
        let line = diagram.to_line();
        assert!(diagram.size().width() <= 12 && diagram.size().height() <= 10, "{line}");
        let (safe, mines) = Clues::all(diagram).proved();
        let answer = repeat.blunder.unwrap().cell;
        let is_mine = diagram.layout().is_mine(answer);
        assert!(was_proved || !is_mine, "{line}");
        let proved = if is_mine { &mines } else { &safe };
        assert!(proved.contains(&answer) && diagram.face(answer) == Face::Closed, "{line}");
        let turned = repeat.exercise(Seed::new(kinds[0]));
        let [cell] = turned.wanted()[..] else { panic!("{line}") };
        assert_eq!(turned.odds().at(cell), Some(f64::from(is_mine)), "{line}");
        assert!(diagram.cells_with(Face::Flag).iter().all(|flag| mines.contains(flag)), "{line}");
    }
    assert!(kinds.iter().all(|&games| games >= 3), "{kinds:?}");
}

#[test]
fn a_chord_on_a_wrong_flag_is_the_first_loss_whatever_follows_an_undo() {
    let layout = read_layout(b"*..../...../...../..*.*").unwrap();
    let corner = Cell::new(0, 0);
    let moves = [
        (Click::Open, Cell::new(0, 4)),
        (Click::Flag, Cell::new(1, 0)),
        (Click::Chord, Cell::new(0, 1)),
        (Click::Undo, corner),
        (Click::Open, Cell::new(3, 4)),
    ];
    assert!(LostGame::of(&record(layout.clone(), &moves[..2])).is_none());
    let repeat = LostGame::of(&record(layout, &moves)).unwrap().into_repeat(1, 0).unwrap();
    assert_eq!(repeat.diagram.cells_with(Face::Flag), []);
    // Only the counter proved the corner, so the puzzle asks for a safe cell that was easier to see.
    assert_eq!(repeat.blunder.unwrap().cell, Cell::new(2, 0));
}
