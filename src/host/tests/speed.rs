//! The figures, the pointer's trail and pauses, from the mouse to the history and to a file.

use std::fmt::Write;

use super::*;
use crate::engine::{Clicks, Figure, FirstClick, GameRecord, Layout, Seed, SeededRng};
use crate::formats::{Content, Format, Replay, read_unnamed};
use crate::presenter::BoardCommand::{Chord, Flag, Open};
use crate::presenter::GameCommand::Export;
use crate::presenter::ReplayCommand;
use crate::presenter::pointer::{Button, Pointer};
use crate::solver::Pattern;

const BOARD: &str = "....*.../......../*....*../......../..*...../.......*";

fn read_replay(bytes: &[u8]) -> GameRecord {
    let Content::Replay(replay) = read_unnamed(bytes).unwrap().1.content else { panic!() };
    replay.into_record()
}

fn figures_of(record: &GameRecord) -> (u32, Clicks, Option<f64>) {
    let path = record.trail.path(record.millis(), record.options.spec.size());
    (record.millis(), Clicks::of(&record.steps), path)
}

/// Plays with a random mouse as the grid would, and writes the same events down as RAWVF.
fn play_with_mouse(
    home: &Home,
    session: &mut Session,
    left_chords: bool,
    rng: &mut SeededRng,
) -> String {
    let layout = read_layout(BOARD.as_bytes()).unwrap();
    let size = layout.spec().size();
    let rows = BOARD.replace('/', "\n").replace('.', "0");
    let mut file =
        format!("Width: 8\nHeight: 6\nSuperClick: {left_chords}\nBoard:\n{rows}\nEvents:\n");
    let mut pointer = Pointer::default();
    pointer.set_left_click_chords(left_chords);
    let (mut x, mut y, mut millis) = (8, 8, 0);
    let mut is_down = [false; 2];
    while !session.scene().status().is_over() {
        let wait = 12 + rng.below(50);
        home.wait(wait.into());
        millis += wait;
        let side = rng.below(3) as usize;
        if side == 2 {
            (x, y) = (rng.below(8 * 16 + 4), rng.below(6 * 16));
        }
        let cell =
            Some(Cell::new(y as u16 / 16, x as u16 / 16)).filter(|&cell| size.contains(cell));
        pointer.move_to(cell);
        let (name, command) = match [Button::Left, Button::Right].get(side) {
            // Most clicks on mines are left out, so that games last.
            Some(Button::Left)
                if cell.is_some_and(|cell| layout.is_mine(cell)) && rng.below(9) > 0 =>
            {
                continue;
            }
            Some(&button) if is_down[side] => (["lr", "rr"][side], pointer.release(button)),
            Some(&button) => (["lc", "rc"][side], pointer.press(button, false, session.scene())),
            None => ("mv", None),
        };
        if let Some(is_down) = is_down.get_mut(side) {
            *is_down = !*is_down;
        }
        writeln!(file, "{} {name} ({x} {y})", f64::from(millis) / 1000.0).unwrap();
        session.track_pointer((x as f32 / 16.0, y as f32 / 16.0), pointer.buttons());
        if let Some(command) = command {
            session.send(Command::Board(command));
        }
    }
    file
}

#[test]
fn a_mouse_gives_the_same_figures_in_play_in_a_file_in_the_history_and_in_a_written_evf() {
    let home = Home::new();
    let mut session = home.session();
    let mut chords = 0;
    for seed in 0..100 {
        load(&mut session, BOARD);
        let file = play_with_mouse(&home, &mut session, seed % 2 == 0, &mut Seed::new(seed).rng());
        let card = session.scorecard().unwrap();
        let played = (card.millis, card.clicks, card.path);
        chords += card.clicks.chords;
        if card.millis == 0 {
            continue;
        }
        assert_eq!(figures_of(&read_replay(file.as_bytes())), played, "seed {seed}");

        let stored = home.history().record(home.entries().last().unwrap().id).unwrap().unwrap();
        assert_eq!(figures_of(&stored), played, "seed {seed}");
        let evf = Format::Evf.write(Content::Replay(Replay::of_record(&stored).unwrap())).unwrap();
        let written = read_replay(&evf);
        assert_eq!(figures_of(&written), played, "seed {seed}");
        assert_eq!((written.played_at, written.assist.is_some()), (stored.played_at, true));
    }
    assert!(chords > 1000, "{chords}");
}

#[test]
fn what_would_give_mines_away_waits_for_the_ending() {
    let home = Home::new();
    let mut session = home.game();
    let shown = |session: &Session| -> Vec<Figure> {
        let card = session.scorecard().unwrap();
        let figures = <Figure as crate::formats::words::Word>::ALL.iter().copied();
        figures.filter(|figure| figure.value(&card).is_some()).collect()
    };
    home.wait(10);
    let live = [Figure::Time, Figure::Clicks, Figure::ClickKinds, Figure::ClicksPerSecond];
    assert_eq!(shown(&session), live);
    home.end_game(&mut session, GameResult::Lost);
    assert!(
        [Figure::ThreeBv, Figure::Zini, Figure::Effective]
            .iter()
            .all(|figure| shown(&session).contains(figure))
    );
}

#[test]
fn a_win_is_told_the_figures_in_which_it_beats_all_others() {
    let home = Home::new();
    let ending = home.end_game(&mut home.game(), GameResult::Won);
    assert!(ending.bests().contains(Figure::Time) && !ending.bests().contains(Figure::Clicks));
    // The earlier win becomes a quicker one, with far more clicks.
    let sql = "UPDATE games SET millis = 1, clicks = 1000, effective = NULL; DELETE FROM layouts";
    home.database().execute_batch(sql).unwrap();
    let ending = home.end_game(&mut home.game(), GameResult::Won);
    let bests: Vec<Figure> = ending.bests().iter().collect();
    assert_eq!(bests, [Figure::Efficiency, Figure::Correctness, Figure::Throughput]);
}

#[test]
fn a_game_is_marked_once_it_goes_on_after_a_pause_or_a_kill() {
    for interruption in ["none", "pause", "kill"] {
        let home = Home::new();
        let mut session = home.game();
        if interruption == "kill" {
            drop(session);
            session = home.session();
            assert!(session.resume());
        }
        session.send(Command::SetPaused(interruption != "none"));
        session.send(Command::SetPaused(false));
        let ending = home.end_game(&mut session, GameResult::Won);
        let was_paused = interruption != "none";
        assert_eq!(
            (ending.was_paused, home.entries()[0].was_paused),
            (was_paused, Some(was_paused))
        );
    }
}

#[test]
fn a_paused_game_sets_no_record_under_the_rankings_rules_alone() {
    for (has_rules, is_paused, is_record) in
        [(true, true, false), (true, false, true), (false, true, true)]
    {
        let home = Home::new();
        let mut session = home.session();
        session.change_setting(Setting::RankingsRules(has_rules));
        session.send(Command::Board(Open(CENTRE)));
        // The game keeps the rules that it began with.
        session.change_setting(Setting::RankingsRules(!has_rules));
        session.send(Command::SetPaused(is_paused));
        session.send(Command::SetPaused(false));
        home.end_game(&mut session, GameResult::Won);
        assert_eq!(home.results(), [(GameResult::Won, is_record)], "{has_rules}, {is_paused}");
    }
}

#[test]
fn a_daily_board_is_not_ranked() {
    let home = Home::new();
    let mut session = home.session();
    session.change_setting(Setting::RankingsRules(true));
    session.play_daily(jiff::civil::date(2025, 3, 3));
    session.send(Command::Board(Open(session.scene().start().unwrap())));
    let is_ranked = home.database().query_row("SELECT is_ranked FROM games", [], |row| row.get(0));
    assert_eq!(is_ranked, Ok(false));
}

#[test]
fn the_least_three_bv_keeps_easy_boards_out() {
    let spec = Level::Intermediate.spec();
    let is_easy = |&seed: &u64| {
        Layout::random(spec, FirstClick::Opening, CENTRE, Seed::new(seed)).three_bv() < 30
    };
    let seed = (0..10_000).find(is_easy);
    let three_bv = |settings: &str| {
        let home = Home::new();
        let path = home.folder.path().join("settings.toml");
        fs::write(&path, format!("width = 16\nheight = 16\nmines = 40\n{settings}")).unwrap();
        let store = SettingsStore::open(Some(path));
        let mut session =
            Session::new(store, seed, home.history(), Origin::Player, Box::new(Instant::now));
        session.send(Command::Board(Open(CENTRE)));
        session.send(Command::Game(Export));
        session.scene().record().unwrap().layout().unwrap().three_bv()
    };
    assert!(three_bv("") < 30);
    assert!(three_bv("least-3bv = true") >= 30);
}

#[test]
fn the_review_says_where_the_time_went() {
    let home = Home::new();
    let mut session = home.session();
    load(&mut session, "*.*.*/...../.....");
    // The wall reads 1 2 1 2 1.
    for (wait, command) in [
        (0, Command::Board(Open(Cell::new(2, 0)))),
        (1000, Command::Board(Chord(Cell::new(1, 0)))),
        (2000, Command::Board(Flag(Cell::new(0, 0)))),
        (1000, Command::Board(Open(Cell::new(0, 1)))),
        (500, Command::Board(Open(Cell::new(0, 3)))),
    ] {
        home.wait(wait);
        session.send(command);
    }
    session.send(Command::Review);
    session.finish_work();
    let pacing = session.scene().replay().unwrap().review.as_ref().unwrap().pacing.clone().unwrap();
    let stretches: Vec<_> =
        pacing.stretches.iter().map(|stretch| (stretch.from, stretch.millis)).collect();
    assert_eq!(stretches, [(0, 3000), (3000, 1000), (4000, 500)]);
    assert!(pacing.stretches[0].pattern > Some(Pattern::Done), "{pacing:?}");
    assert_eq!(pacing.stretches[1].pattern, Some(Pattern::Done));
    assert_eq!(pacing.wasted, Clicks { left: 0, right: 0, chords: 1 });
    let solved: Vec<f64> = pacing.speeds.iter().map(|speed| (speed * 1.125).round()).collect();
    assert_eq!(solved, [1.0, 0.0, 0.0, 2.0]);

    session.send(Command::Replay(ReplayCommand::SlowStretch(0)));
    let card = session.scorecard().unwrap();
    assert_eq!((card.millis, card.clicks.total(), card.figures.unwrap().solved), (3000, 2, 1));
}
