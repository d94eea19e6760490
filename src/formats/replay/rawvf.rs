//! RAWVF: a replay as text.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::{Mode, MouseAction, PLAIN_ACTIONS, Replay, local_time, mouse_simulator, name_of_text};
use crate::engine::{Layout, Size};
use crate::formats::mines::{grid, is_row};
use crate::formats::{FormatError, mines, text, words};
use crate::i18n::{gettext, gettext_f};
use crate::message;

const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];
const CELLS: &[u8] = b"*012345678";
/// The switches that change what the mouse does, and that Sapper does not play.
const OTHER_RULES: [&str; 5] =
    ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

/// A title may say "Board:" or "Width:" too, but not over rows of `*` and `0`.
pub(in crate::formats) fn is_this_format(text: &str) -> bool {
    let has = |key| text::lines(text).any(|(_, line)| text::value_of(key, line).is_some());
    let has_heading = |name| text::lines(text).any(|(_, line)| is_heading(name, line));
    let mut from_board =
        text::non_empty_lines(text).skip_while(|(_, line)| !is_heading("Board", line));
    let has_rows =
        from_board.nth(1).is_some_and(|(_, row)| row.bytes().all(|cell| CELLS.contains(&cell)));
    has("Width")
        && (has("RawVF_Version") || has_heading("Events") || has_rows && text.contains('*'))
}

/// The lines `Key: value` above the board.
struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    fn value(&self, key: &str) -> Option<&'a str> {
        let lines = text::lines(self.0).map(|(_, line)| line);
        lines
            .take_while(|line| !is_heading("Board", line) && !is_heading("Events", line))
            .find_map(|line| text::value_of(key, line))
    }

    fn number(&self, key: &str) -> Result<u32, FormatError> {
        self.value(key).map(words::count).ok_or_else(|| mines::missing_line(key))
    }

    fn is_on(&self, key: &str) -> bool {
        let is_off = |value: &str| {
            ["off", "false", "no", "0", ""].iter().any(|off| off.eq_ignore_ascii_case(value))
        };
        self.value(key).is_some_and(|value| !is_off(value))
    }

    fn text(&self, key: &str) -> &'a str {
        self.value(key).unwrap_or_default()
    }

    /// Programs write it in ISO 8601, with a time zone or without, or in Unix seconds.
    fn date(&self) -> Option<Timestamp> {
        let date = self.value("Timestamp")?;
        if let Ok(time) = date.parse::<Timestamp>() {
            return Some(time);
        }
        match date.parse::<DateTime>() {
            Ok(date) => local_time(date),
            Err(_) => Timestamp::from_second(date.parse().ok().filter(|&second| second > 0)?).ok(),
        }
    }

    fn cell_pixels(&self) -> Result<u8, FormatError> {
        let Some(value) = self.value("SquareSize") else { return Ok(16) };
        words::within(value, &(1..=u8::MAX))
            .map_err(|allowed| FormatError(message::wrong_value("SquareSize", value, &allowed)))
    }
}

/// Whether the line is `name:` and nothing more.
fn is_heading(name: &str, line: &str) -> bool {
    text::value_of(name, line) == Some("")
}

/// A replay that is played by the wrong rules would seem lost or unfinished.
pub(in crate::formats) fn refuse_other_rules(text: &str) -> Result<(), FormatError> {
    let header = Header(text);
    let mut option = OTHER_RULES.into_iter().find(|key| header.is_on(key));
    if header.is_on("Lives") && header.value("Lives") != Some("1") {
        option = Some("Lives");
    }
    let Some(key) = option else { return Ok(()) };
    let value = message::value(header.text(key));
    Err(FormatError(gettext_f(
        "“{key}: {value}” changes the rules, and Sapper does not play by it",
        &[("key", &key), ("value", &value)],
    )))
}

/// The replay, and warnings for the user.
pub(in crate::formats) fn read(text: &str) -> Result<(Replay, Vec<String>), FormatError> {
    let header = Header(text);
    let size = Size::new(header.number("Width")?, header.number("Height")?)?;

    // Some converters leave `Board:` out, and begin the rows right after the header.
    let mut lines = text::non_empty_lines(text)
        .skip_while(|(_, line)| !is_heading("Board", line) && !is_row(line, size, CELLS))
        .peekable();
    if lines.peek().is_none() {
        return Err(mines::missing_line("Board"));
    }
    lines.next_if(|(_, line)| is_heading("Board", line));
    let rows = grid(&mut lines, size, CELLS)?;
    if let Some((number, _)) = lines.next_if(|(_, line)| is_row(line, size, CELLS)) {
        return Err(mines::extra_row(number));
    }
    let mut layout = Layout::from_fn(size, |cell| {
        rows[usize::from(cell.row)][usize::from(cell.column)] == b'*'
    })?;
    if let Ok(count) = header.number("Mines") {
        let spec = mines::spec(size.width().into(), size.height().into(), count)?;
        layout = mines::check_mine_count(layout, spec)?;
    }

    let mut replay = Replay {
        question_marks: header.is_on("Marks") || header.is_on("QuestionMarks"),
        left_click_chords: header.is_on("SuperClick"),
        cell_pixels: header.cell_pixels()?,
        mode: Mode::named(header.text("Mode")),
        player: name_of_text(header.text("Player")),
        program: name_of_text(&format!("{} {}", header.text("Program"), header.text("Version"))),
        began_at: header.date(),
        ..Replay::new(layout)
    };
    read_events(lines, &mut replay)?;

    let mut warnings = Vec::new();
    let says_won = header.value("Status").is_some_and(|status| status.eq_ignore_ascii_case("won"));
    if says_won && !replay.summary().won {
        warnings.push(gettext(
            "the header says that the game was won, but its mouse events do not win it",
        ));
    }
    Ok((replay, warnings))
}

fn read_events<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    replay: &mut Replay,
) -> Result<(), FormatError> {
    let mut last_place = (0, 0);
    for (number, line) in lines {
        let at_line = [("line", &number as _)];
        // A second board is a further game, or mines that moved during this one.
        if is_heading("Board", line) {
            if mouse_simulator::play(replay).is_finished {
                break;
            }
            return Err(FormatError(gettext_f(
                "the board changes in line {line}, and Sapper does not play by that",
                &at_line,
            )));
        }
        let mut words = line.split_whitespace();
        let (Some(time), Some(action)) = (words.next(), words.next().and_then(action)) else {
            continue;
        };
        let place =
            if action == MouseAction::ToggleQuestionMarks { Some(last_place) } else { place(line) };
        let seconds = time.parse::<f64>().or_else(|_| time.replace(',', ".").parse());
        let seconds = seconds.ok().filter(|seconds| seconds.abs() < 1e6);
        let (seconds, place) = seconds.zip(place).ok_or_else(|| {
            FormatError(gettext_f("line {line} is not a whole mouse event", &at_line))
        })?;
        replay.push((seconds * 1000.0).round() as i64, action, place)?;
        last_place = place;
    }
    Ok(())
}

/// `None` for the lines that are only commentary.
fn action(name: &str) -> Option<MouseAction> {
    let known = NAMES
        .into_iter()
        .zip(PLAIN_ACTIONS)
        .chain([("sc", MouseAction::ShiftPress), ("mt", MouseAction::ToggleQuestionMarks)]);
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
