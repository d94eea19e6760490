//! RAWVF: a replay as text.

use super::{Action, PLAIN_ACTIONS, Replay};
use crate::engine::Layout;
use crate::formats::boards::mine::grid;
use crate::formats::{FormatError, mines, text, words};
use crate::i18n::{gettext, gettext_f};

const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

fn is_board_line(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("board:")
}

/// A title may say "Board:" too, but only this format also gives a width.
pub(in crate::formats) fn is_this_format(text: &str) -> bool {
    text.lines().any(is_board_line) && text.lines().any(|line| value_of("width", line).is_some())
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    line.split_once(':')
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value.trim())
}

pub(in crate::formats) fn read(file: &[u8]) -> Result<Replay, FormatError> {
    let (text, _) = text::decode(file).ok_or_else(|| FormatError(gettext("it is not text")))?;
    let missing = |key: &str| FormatError(gettext_f("it has no line “{key}:”", &[("key", &key)]));
    let value = |key: &str| {
        text.lines().take_while(|line| !is_board_line(line)).find_map(|line| value_of(key, line))
    };
    let number = |key| value(key).map(words::count).ok_or_else(|| missing(key));
    let spec = mines::spec(number("Width")?, number("Height")?, number("Mines")?)?;

    let mut lines = text::non_empty_lines(&text);
    lines.find(|(_, line)| is_board_line(line)).ok_or_else(|| missing("Board"))?;
    let rows = grid(&mut lines, spec, b"*012345678")?;
    let layout = Layout::from_fn(spec.size(), |cell| {
        rows[usize::from(cell.row)][usize::from(cell.column)] == b'*'
    })?;
    let mut replay = Replay::new(mines::check_mine_count(layout, spec)?);
    replay.question_marks = value("Marks")
        .or(value("QuestionMarks"))
        .is_some_and(|marks| marks.eq_ignore_ascii_case("on"));
    replay.cell_pixels = value("SquareSize")
        .and_then(|pixels| pixels.parse().ok())
        .filter(|&pixels| pixels > 0)
        .unwrap_or(16);
    // From the bytes, since the name may be in another encoding than the text was read in.
    let raw_name =
        file.split(|byte| b"\r\n".contains(byte)).find_map(|line| line.strip_prefix(b"Player:"));
    replay.set_player(
        raw_name
            .filter(|name| !name.contains(&0))
            .or(value("Player").map(str::as_bytes))
            .unwrap_or_default(),
    );

    let mut last_place = (0, 0);
    for (number, line) in lines {
        let mut words = line.split_whitespace();
        let (Some(time), Some(action)) = (words.next(), words.next().and_then(action)) else {
            continue;
        };
        let place =
            if action == Action::ToggleQuestionMarks { Some(last_place) } else { place(line) };
        let seconds =
            time.replace(',', ".").parse::<f64>().ok().filter(|seconds| seconds.abs() < 1e6);
        let (seconds, place) = seconds.zip(place).ok_or_else(|| {
            FormatError(gettext_f("line {line} is not a whole mouse event", &[("line", &number)]))
        })?;
        replay.push((seconds * 1000.0).round() as i64, action, place)?;
        last_place = place;
    }
    Ok(replay)
}

/// `None` for the lines that are only commentary.
fn action(name: &str) -> Option<Action> {
    let known = NAMES
        .into_iter()
        .zip(PLAIN_ACTIONS)
        .chain([("sc", Action::ShiftPress), ("mt", Action::ToggleQuestionMarks)]);
    known.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, action)| action)
}

fn place(line: &str) -> Option<(i32, i32)> {
    let mut pixels = line
        .split_once('(')?
        .1
        .split_once(')')?
        .0
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty());
    Some((pixels.next()?.parse().ok()?, pixels.next()?.parse().ok()?))
}
