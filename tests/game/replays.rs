//! Undo and replays, against a plain list of the boards that were seen.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use sapper::engine::{Cell, Rules, Spec, Status};
use sapper::presenter::BoardCommand::{Flag, HintStep, Open, OpenOrChord, Stop, Undo};
use sapper::presenter::{Command, ReplayCommand};

use crate::presenter::FakeView;
use crate::support::{at, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_a_replay_show_each_board_again(seed: u64, marks: bool, moves in prop::collection::vec((0..7, 0..5_u16, 0..6_u16), 1..60)) {
        let rules = Rules { question_marks: marks, ..Rules::default() };
        let mut view = FakeView::new(Spec::new(6, 5, 4).unwrap(), rules, Some(seed));
        let (mut standing, mut seen) = (vec![view.rows()], Vec::new());
        for (kind, row, column) in moves {
            let cell = Cell::new(row, column);
            view.wait(10);
            view.send(match kind {
                0 | 1 => Command::Board(Undo),
                2 | 3 => Command::Board(Flag(cell)),
                _ => Command::Board(OpenOrChord(cell)),
            });
            if kind < 2 {
                standing.truncate((standing.len() - 1).max(1));
                prop_assert_eq!(&view.rows(), standing.last().unwrap());
                prop_assert!(view.ending().is_none() && !view.scene().status().is_over());
            } else if standing.last() != Some(&view.rows()) {
                standing.push(view.rows());
            }
            seen.push(view.rows());
        }

        let Some(record) = view.record().map(Arc::new) else { return Ok(()) };
        view.settle(Command::Watch(record));
        view.send(Command::Replay(ReplayCommand::Step(i32::MAX)));
        let mut shown = vec![view.rows()];
        for _ in 0..seen.len() {
            view.settle(Command::Replay(ReplayCommand::Step(-1)));
            shown.insert(0, view.rows());
        }
        seen.insert(0, standing[0].clone());
        seen.dedup();
        shown.dedup();
        prop_assert_eq!(&shown, &seen);
        view.send(Command::Board(Stop));
        prop_assert_eq!(&view.rows(), seen.last().unwrap());
    }
}

#[test]
fn a_replay_keeps_time_and_play_goes_on_from_anywhere_in_it() {
    let mut view = FakeView::on("*.../..../..*.", Rules::default());
    for cell in [at(1, 4), at(3, 1), at(1, 1)] {
        view.send(Command::Board(Open(cell)));
        view.wait(1000);
    }
    view.settle(Command::Review);
    assert_eq!((view.rows().join("/"), view.millis()), (".100/1211/01..".into(), 2000));
    let odds = view.scene().odds().cloned().unwrap();
    assert_eq!(
        [at(1, 1), at(3, 3), at(3, 4)].map(|cell| odds.at(cell)),
        [Some(1.0), None, Some(0.0)]
    );
    // First the mine that went off, and at the end of the explanation the nearest safe cell.
    assert_eq!(view.scene().hint().map(|hint| hint.cell), Some(at(1, 1)));
    view.send(Command::Board(HintStep(i32::MAX)));
    assert_eq!(view.scene().hint().map(|hint| hint.cell), Some(at(3, 4)));
    assert_eq!(view.send(Command::Board(Open(at(3, 4)))), []);

    for transport in
        [ReplayCommand::Seek(Duration::ZERO), ReplayCommand::ChangeSpeed, ReplayCommand::TogglePlay]
    {
        view.send(Command::Replay(transport));
    }
    view.wait(250);
    view.send(Command::Tick);
    assert_eq!(
        (view.rows().join("/"), view.millis(), view.scene().odds().is_none()),
        (".100/.211/....".into(), 500, true)
    );

    view.send(Command::Replay(ReplayCommand::PlayFromHere));
    view.wait(100);
    view.send(Command::Board(Open(at(3, 1))));
    view.send(Command::Board(Open(at(3, 4))));
    let ending = view.ending().unwrap();
    assert_eq!(
        (view.scene().status(), view.game().assist().is_some(), ending.time.as_millis()),
        (Status::Won, true, 600)
    );
}
