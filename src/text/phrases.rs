//! Wording that the window and the terminal share.

use std::time::{Duration, Instant};

use crate::engine::{Assist, Cell, Face, Figures, Grade, Guesses, Level, Shape, Spec};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{Clock, Course, GameScreen, Job, PositionScreen, Remark, Scene, Screen};

/// A running clock: `1:05`, or `1:02:03` past the hour.
pub(crate) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What a clock shows, for a screen reader.
pub(crate) fn spoken_clock(shown: Clock, now: Instant) -> String {
    let time = [("time", &clock(shown.reading(now)) as _)];
    if shown.counts_down() {
        gettext_f("Time left: {time}", &time)
    } else {
        gettext_f("Time played: {time}", &time)
    }
}

/// A game's time, to the millisecond.
pub(crate) fn exact_time(time: Duration) -> String {
    let millis = format!("{:03}", time.subsec_millis());
    if time.as_secs() < 60 {
        // Translators: a time such as "12.345 s". Use your language's decimal mark.
        gettext_f("{seconds}.{millis} s", &[("seconds", &time.as_secs()), ("millis", &millis)])
    } else {
        // Translators: a time such as "1:02.345". Use your language's decimal mark.
        gettext_f("{clock}.{millis}", &[("clock", &clock(time)), ("millis", &millis)])
    }
}

/// The same for a time that was worked out.
pub(crate) fn seconds(seconds: f64) -> String {
    exact_time(Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub(crate) fn tenths_of_seconds(millis: u32) -> String {
    let tenths = millis.saturating_add(50) / 100;
    gettext_f("{seconds}.{millis} s", &[("seconds", &(tenths / 10)), ("millis", &(tenths % 10))])
}

pub(crate) fn named(name: &str, value: &str) -> String {
    // Translators: a figure, such as "Clicks: 12".
    gettext_f("{name}: {value}", &[("name", &name), ("value", &value)])
}

/// A bar for each value, as high as its share of the highest.
pub(crate) fn bars(values: &[f64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let highest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    values.iter().map(|value| BARS[(value / highest * 7.0).round() as usize]).collect()
}

/// The mark of a game whose clock was stopped on the way.
pub(crate) fn was_paused() -> String {
    gettext("Was paused")
}

pub(crate) fn hundredths(number: f64) -> String {
    let hundredths = (number * 100.0).round() as u64;
    let parts = [
        ("whole", &(hundredths / 100) as _),
        ("fraction", &format!("{:02}", hundredths % 100) as _),
    ];
    // Translators: a number such as 1.25. Use your language's decimal mark.
    gettext_f("{whole}.{fraction}", &parts)
}

/// In whole percent.
pub(crate) fn share(share: f64) -> String {
    gettext_f("{percent}%", &[("percent", &(share * 100.0).round())])
}

/// 3BV, 3BV/s and efficiency.
pub(crate) fn figures(figures: Figures, millis: u32) -> Vec<String> {
    let Figures { three_bv, solved, .. } = figures;
    let mut parts = Vec::new();
    if solved == three_bv {
        parts.push(format!("3BV {three_bv}"));
    } else {
        parts.push(format!("3BV {solved}/{three_bv}"));
    }
    if let Some(speed) = figures.speed(millis) {
        parts.push(format!("{} 3BV/s", hundredths(speed)));
    }
    parts.push(gettext_f("Efficiency {share}", &[("share", &share(figures.efficiency()))]));
    // Each stays on one line.
    parts.iter().map(|part| part.replace(' ', "\u{a0}")).collect()
}

/// Why a game is assisted.
pub(crate) fn assist(reason: Assist) -> String {
    match reason {
        Assist::ShowMines => gettext("Assisted by Show Mines"),
        Assist::Hint => gettext("Assisted by a hint"),
        Assist::Odds => gettext("Assisted by the odds"),
        Assist::AutoPlay => gettext("Assisted by auto-play"),
        Assist::Automation => gettext("Assisted by automatic moves"),
        Assist::Undo => gettext("Assisted by Undo"),
        Assist::Restart => gettext("Assisted: these mines were played before"),
        Assist::GivenLayout | Assist::GivenSeed => {
            gettext("Assisted: the mines came from a file, a code or a seed")
        }
        Assist::LayoutKnown => gettext("Assisted: the mines were shared or replayed"),
        // Translators: the player had help, or could have known where the mines were.
        Assist::Earlier => gettext("Assisted game"),
    }
}

/// What is on show, apart from its board.
pub(crate) fn screen_kind(scene: &Scene) -> Vec<String> {
    match scene.screen() {
        Screen::Game => scene.game().map(game_kind).unwrap_or_default(),
        Screen::Replay(_) => vec![gettext("Replay")],
        Screen::Exercise(screen) => match screen.course() {
            Course::Lesson(_) => vec![gettext("Lesson")],
            Course::Board(_) => vec![board_name(scene.spec())],
            Course::Practice(_) | Course::TimedRun(_) => vec![gettext("Puzzle")],
        },
        Screen::Position(screen) => vec![position_kind(screen)],
    }
}

pub(super) fn position_kind(screen: &PositionScreen) -> String {
    if screen.sketch().shows_mines() { gettext("Board Editor") } else { gettext("Position") }
}

/// The name of the board on show. A position may have only a size.
pub(crate) fn board_on_show(scene: &Scene) -> String {
    match scene.position().map(|screen| screen.sketch().shown()) {
        Some(shown) => {
            let size = shown.size();
            shown.spec().map_or_else(|| with_shape(size.to_string(), size.shape()), board_name)
        }
        None => board_name(scene.spec()),
    }
}

/// What the mine counter says.
pub(crate) fn counter(scene: &Scene) -> String {
    scene.counter().map_or_else(|| gettext("The number of mines is not known"), mines_left)
}

/// What a pencil mark says of its cell.
pub(crate) fn supposed(is_mine: bool) -> String {
    if is_mine { gettext("supposed mine") } else { gettext("supposed safe") }
}

pub(crate) fn remark(remark: Remark) -> String {
    match remark {
        // Translators: a screen reader says these three of cells.
        Remark::Doubtful => gettext("May be misread"),
        Remark::Clashing => gettext("Fits no layout"),
        Remark::Unseen => gettext("Past the cut side"),
    }
}

fn game_kind(game: &GameScreen) -> Vec<String> {
    let mut words = Vec::new();
    if let Some(date) = game.daily() {
        words.push(gettext_f("Daily {date}", &[("date", &date)]));
    } else if game.no_guess().is_some() {
        words.push(no_guess());
    }
    words.extend(grade_and_guesses(game.no_guess().unwrap_or_default(), game.guesses()));
    if game.assist().is_some() {
        // Translators: says of a game that the player had help. Keep it short.
        words.push(gettext("Assisted"));
    }
    if game.shows_mines() {
        words.push(gettext("Mines shown"));
    }
    words
}

/// The names of those that are not the usual ones.
pub(crate) fn grade_and_guesses(grade: Grade, guesses: Guesses) -> Vec<String> {
    let mut words = Vec::new();
    if grade != Grade::Any {
        words.push(grade_name(grade));
    }
    if guesses != Guesses::Luck {
        words.push(guesses_name(guesses));
    }
    words
}

pub(crate) fn grade_name(grade: Grade) -> String {
    match grade {
        // Translators: this and the next four say how hard a board is.
        Grade::Any => gettext("Any"),
        Grade::Easy => gettext("Easy"),
        Grade::Medium => gettext("Medium"),
        Grade::Hard => gettext("Hard"),
        Grade::Evil => gettext("Evil"),
    }
}

pub(crate) fn grade_meaning(grade: Grade) -> String {
    match grade {
        Grade::Any => gettext("Logic alone can finish every board"),
        Grade::Easy => gettext("One number at a time is enough"),
        Grade::Medium => gettext("You must compare two numbers"),
        Grade::Hard => gettext("Once or twice it takes many numbers together"),
        Grade::Evil => gettext("It often takes many numbers together"),
    }
}

pub(crate) fn guesses_name(guesses: Guesses) -> String {
    match guesses {
        // Translators: this and the next two are kinds of game.
        Guesses::Luck => gettext("Classic"),
        Guesses::Fair => gettext("Fair"),
        Guesses::Strict => gettext("Strict"),
    }
}

pub(crate) fn guesses_meaning(guesses: Guesses) -> String {
    match guesses {
        Guesses::Luck => gettext("Sometimes you must guess, and may lose"),
        Guesses::Fair => gettext("When you must guess, you never lose"),
        Guesses::Strict => gettext("Like Fair, but a needless guess always loses"),
    }
}

pub(crate) fn fair_offer() -> String {
    gettext("Never lose to a forced guess?")
}

pub(crate) fn first_rescue() -> String {
    // Translators: it must fit one line of a narrow window.
    gettext("Rescued: you had to guess, so the mine moved")
}

pub(crate) fn not_saved() -> String {
    // Translators: says of a game that the history cannot be written. Keep it short.
    gettext("Not saved")
}

pub(crate) fn run_of_days(days: u32) -> String {
    ngettext_f("{count} day won in a row", "{count} days won in a row", days, &[])
}

/// A level's name, or a custom board's numbers, with any shape but squares.
pub(crate) fn board_name(spec: Spec) -> String {
    let level = match Level::of(spec) {
        Some(Level::Beginner) => gettext("Beginner"),
        Some(Level::Intermediate) => gettext("Intermediate"),
        Some(Level::Expert) => gettext("Expert"),
        None => return board_numbers(spec),
    };
    with_shape(level, spec.shape())
}

pub(crate) fn board_numbers(spec: Spec) -> String {
    with_shape(size_and_mines(spec), spec.shape())
}

pub(crate) fn size_and_mines(spec: Spec) -> String {
    let size = [("size", &spec.size() as _)];
    ngettext_f("{size}, {count} mine", "{size}, {count} mines", spec.mines(), &size)
}

pub(crate) fn with_shape(board: String, shape: Shape) -> String {
    if shape == Shape::Square {
        return board;
    }
    // Translators: a board and its shape, such as "Expert (Hexagons)".
    gettext_f("{board} ({shape})", &[("board", &board), ("shape", &shape_name(shape))])
}

pub(crate) fn shape_name(shape: Shape) -> String {
    if shape.is_staggered() {
        gettext("Hexagons")
    } else if shape.wraps() {
        // Translators: a board on which each edge touches the opposite one.
        gettext("Wrapped")
    } else {
        gettext("Squares")
    }
}

pub(crate) fn no_lawn_for_shape() -> String {
    gettext("The lawn has only square boards with edges")
}

pub(crate) fn mines_left(count: i32) -> String {
    let values = [("mines", &count as _)];
    // Translators: the number is negative when there are more flags than mines.
    ngettext_f("{mines} mine left", "{mines} mines left", count.unsigned_abs(), &values)
}

pub(crate) fn face_name(face: Face) -> String {
    match face {
        // Translators: this word and those below say what a cell shows.
        Face::Closed => gettext("closed"),
        Face::Flag => gettext("flagged"),
        Face::Question => gettext("question mark"),
        Face::Open(0) => gettext("empty"),
        Face::Open(number) => number.to_string(),
        Face::Mine => gettext("mine"),
        Face::Exploded => gettext("exploded mine"),
        Face::WrongFlag => gettext("wrong flag"),
    }
}

/// What a screen reader says of a cell.
pub(crate) fn cell_name(cell: Cell, face: Face) -> String {
    let [row, column] = cell.counted_from_one();
    let content = face_name(face);
    gettext_f(
        "Row {row}, column {column}: {content}",
        &[("row", &row), ("column", &column), ("content", &content)],
    )
}

pub(crate) fn no_guess() -> String {
    // Translators: says of a board that it can be finished by logic alone.
    gettext("No guessing")
}

pub(crate) fn auto_play(reach: crate::presenter::AutoPlay) -> String {
    match reach {
        crate::presenter::AutoPlay::Finish => gettext("Finishing"),
        crate::presenter::AutoPlay::SafeMoves => gettext("Playing safe moves"),
    }
}

/// What the solver is busy with.
pub(crate) fn work(job: &Job) -> String {
    if job.progress().is_some() {
        gettext("Making a no-guess board…")
    } else {
        gettext("Thinking…")
    }
}

/// A message that was worded to follow a colon, made to stand alone.
pub(crate) fn as_sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn only_flags_missing() -> String {
    gettext("Flag the remaining mines to win")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_off_and_never_rounded_up() {
        let table = [
            (0, "0:00", "0.000 s"),
            (59_999_900, "0:59", "59.999 s"),
            (60_050_000, "1:00", "1:00.050"),
            (3_723_004_000, "1:02:03", "1:02:03.004"),
        ];
        for (micros, running, exact) in table {
            let time = Duration::from_micros(micros);
            assert_eq!((clock(time).as_str(), exact_time(time).as_str()), (running, exact));
        }
    }
}
