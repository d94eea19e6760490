//! Random games go from one history, through files, into another.

use std::collections::BTreeSet;
use std::sync::Arc;

use tempfile::TempDir;

use crate::engine::{
    Assist, Click, Face, GameOptions, GameRecord, GameResult, Grade, Layout, Rules, Seed,
    SeededRng, Spec, Status, Step,
};
use crate::formats::words::Word;
use crate::formats::{Content, file};
use crate::host::export;
use crate::host::import::Import;
use crate::storage::PlayerName;
use crate::storage::history::{Entry, History, Origin, SaveRequest};

const GAMES: u64 = 300;

fn any<T: Word>(rng: &mut SeededRng) -> T {
    T::ALL[rng.below(T::ALL.len() as u32) as usize]
}

/// A game with any rules, on mines that no other seed is likely to give.
fn new_game(seed: u64, rng: &mut SeededRng) -> GameRecord {
    let spec = Spec::new(7, 6, 6).unwrap();
    let rules = Rules {
        first_click: any(rng),
        win_rule: any(rng),
        guesses: any(rng),
        question_marks: rng.below(2) == 0,
    };
    let options = GameOptions {
        no_guess: (rng.below(3) == 0).then(|| any::<Grade>(rng)),
        is_ranked: rng.below(2) == 0,
        ..GameOptions::new(spec, rules)
    };
    let layout = Layout::random(spec, rules.first_click, spec.size().centre(), Seed::new(seed));
    GameRecord { layout: Some(Arc::new(layout)), ..GameRecord::new(options) }
}

/// A move that is mostly a sound one, so that many games are won.
fn random_click(record: &mut GameRecord, rng: &mut SeededRng) {
    let mut game = record.game_after(record.steps.len());
    let size = record.options.spec.size();
    let cell = size.cell(rng.below(size.area()) as usize);
    let is_mine = game.layout().unwrap().is_mine(cell);
    let is_slip = rng.below(25) == 0;
    let mut is_automatic = false;
    let click = match game.face(cell) {
        Face::Open(_) => [Click::Chord, Click::Open, Click::Flag][rng.below(3) as usize],
        Face::Flag if is_mine && !is_slip => return,
        Face::Question if is_mine && rng.below(2) == 0 => {
            is_automatic = true;
            Click::Flag
        }
        Face::Closed if is_mine == is_slip => Click::Open,
        _ => game.next_mark(cell),
    };
    let is_wasted = game.click(click, cell).is_empty();
    let step = Step::new(record.clock_millis, click, cell, is_wasted);
    record.steps.push(if is_automatic { step.made_automatically() } else { step });
    record.note_ending(&game, false);
}

/// Plays as a round would, and saves after each move.
fn play(seed: u64, history: &mut History) {
    let rng = &mut Seed::new(seed).rng();
    let mut record = new_game(seed, rng);
    let undoes = rng.below(2) == 0;
    let mut row = None;
    for _ in 0..=rng.below(600) {
        let status = record.game_after(record.steps.len()).status();
        if status == Status::Playing && rng.below(4) > 0 {
            record.clock_millis += rng.below(700);
            record.was_paused |= record.first_ending.is_none() && rng.below(100) == 0;
        }
        let wants_undo =
            if status.is_over() { rng.below(2) == 0 } else { undoes && rng.below(9) == 0 };
        match Step::to_undo(&record.steps) {
            Some(undone) if wants_undo => {
                record.mark_assisted(Assist::Undo);
                record.steps.push(Step::new(
                    record.clock_millis,
                    Click::Undo,
                    undone.cell(),
                    false,
                ));
            }
            _ if status.is_over() => break,
            _ => random_click(&mut record, rng),
        }
        let request = SaveRequest { origin: Origin::Player, with_trail: true, is_over: false };
        if record.first_ending.is_some() {
            history.save(&mut row, &mut record, request).unwrap();
        }
    }
    let request = SaveRequest { origin: Origin::Player, with_trail: true, is_over: true };
    history.save(&mut row, &mut record, request).unwrap();
    let has_open_cell = Step::standing(&record.steps).iter().any(|step| step.opens());
    history.leave(&row.unwrap(), has_open_cell).unwrap();
}

/// All that the statistics say of each game, but for where it came from.
fn told(history: &mut History) -> Vec<Entry> {
    let mut entries = history.entries().unwrap();
    for entry in &mut entries {
        (entry.id, entry.origin, entry.player) = (0, Origin::Player, None);
    }
    entries.sort_by_cached_key(|entry| format!("{entry:?}"));
    entries
}

fn export_all(history: &mut History) -> TempDir {
    let folder = TempDir::new().unwrap();
    let entries = history.entries().unwrap();
    let name = PlayerName::parse("Kim").unwrap();
    let exported = export::run(history, &entries, folder.path(), name, |_| true).unwrap();
    assert_eq!(exported.skipped_lines(), [""; 0]);
    folder
}

fn import_all(files: &TempDir, history: &mut History) -> u32 {
    let import = Import::of(&[files.path().to_owned()]).unwrap();
    import.run(&BTreeSet::from(["Kim".to_owned()]), history, |_| true).unwrap().games
}

#[test]
fn an_exported_game_is_imported_as_the_history_told_it() {
    let folder = TempDir::new().unwrap();
    let history = |name| History::in_folder(folder.path().join(name));
    let mut first = history("first");
    for seed in 0..GAMES {
        play(seed, &mut first);
    }
    let games = told(&mut first);
    let kinds: [fn(&Entry) -> bool; 6] = [
        |game| game.is_record && game.was_paused == Some(true),
        |game| game.result == GameResult::Won && !game.assisted && !game.is_record,
        |game| game.result == GameResult::Won && game.assisted,
        |game| game.result == GameResult::Lost && game.assisted,
        |game| game.result == GameResult::Lost && !game.assisted,
        |game| game.result == GameResult::Left,
    ];
    for (nth, is_of_kind) in kinds.into_iter().enumerate() {
        assert!(games.iter().any(is_of_kind), "kind {nth}");
    }

    let mut files = export_all(&mut first);
    assert_eq!(import_all(&files, &mut first), 0);
    for file in files.path().read_dir().unwrap().map(|file| file.unwrap().path()) {
        let Content::Replay(replay) = file::open(&file).unwrap().1.content else { panic!() };
        let name = file.to_str().unwrap();
        assert_eq!(replay.summary().won, !name.contains("-lost") && !name.contains("-left"));
    }
    for name in ["second", "third"] {
        let mut next = history(name);
        assert_eq!(import_all(&files, &mut next), games.len() as u32);
        for (back, game) in told(&mut next).iter().zip(&games) {
            assert_eq!(back, game);
        }
        files = export_all(&mut next);
    }
}
