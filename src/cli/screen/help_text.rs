//! What the page of keys and signs says.

use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::cli::look::TerminalLook;
use crate::engine::Face;
use crate::i18n::gettext;
use crate::presenter::Role;
use crate::solver::HintKind;

pub(super) struct HelpSection {
    pub(super) heading: String,
    /// Each key or sign, with its meaning.
    pub(super) rows: Vec<(Span<'static>, String)>,
}

/// The left column.
pub(super) fn game_sections() -> Vec<HelpSection> {
    vec![board_keys(), game_keys(), solver_keys(), general_keys()]
}

/// The right column.
pub(super) fn other_sections(colour: bool) -> Vec<HelpSection> {
    vec![signs(colour), mouse_buttons(), replay_keys()]
}

fn key(name: &str, meaning: String) -> (Span<'static>, String) {
    (Span::from(name.to_owned()).bold(), meaning)
}

fn board_keys() -> HelpSection {
    let rows = vec![
        key("←↑↓→", gettext("Move the Cursor")),
        key("Home End", gettext("Start or End of the Row")),
        key("Ctrl+Home", gettext("First Cell")),
        key("Ctrl+End", gettext("Last Cell")),
        key("PgUp PgDn", gettext("A Page Up or Down")),
        key("Shift+←↑↓→", gettext("Shift a Wrapped Board")),
        key(
            &format!("{} {}", gettext("Space"), gettext("Enter")),
            gettext("Open, or Chord on a Number"),
        ),
        key("f", gettext("Place or Remove a Flag")),
        key("d", gettext("Pencil Mark: Mine, Safe or None")),
        key("Del", gettext("Wipe Pencil Marks")),
    ];
    HelpSection { heading: gettext("Board"), rows }
}

fn game_keys() -> HelpSection {
    let levels = [gettext("Beginner"), gettext("Intermediate"), gettext("Expert")];
    let rows = vec![
        key("n", gettext("New Game")),
        key("1 2 3", levels.join(", ")),
        key("4", gettext("Next Shape: Squares, Hexagons, Wrapped")),
        key("c", gettext("Next Kind of Game: Classic, Fair, Strict")),
        key("t", gettext("Today’s Board")),
        key("b", gettext("Go Back to the Game Set Aside")),
        key("r", gettext("Restart")),
        key("u", gettext("Undo")),
        key("p", gettext("Pause")),
        key("v", gettext("Review Game")),
        key("k z x", [gettext("Learn"), gettext("Practice"), gettext("Timed Run")].join(", ")),
    ];
    HelpSection { heading: gettext("Game"), rows }
}

fn solver_keys() -> HelpSection {
    let rows = vec![
        key("h", gettext("Hint")),
        key(", .", gettext("Previous or Next Step of a Hint")),
        key("w", gettext("Why? Explain This Cell")),
        key("i", gettext("Is Anything Safe?")),
        key("o", gettext("Show Odds")),
        key("m", gettext("Show Mines")),
        key("s", gettext("Play Safe Moves")),
        key("a", gettext("Finish Game")),
        key("+", gettext("Change Speed")),
        key("Esc", gettext("Stop")),
        key("l e g", gettext("With no board found: fewer mines, any grade, or an ordinary board")),
    ];
    HelpSection { heading: gettext("Solver"), rows }
}

fn general_keys() -> HelpSection {
    let rows = vec![
        key("? F1", gettext("Keys and Signs")),
        key("Ctrl+Z", gettext("Suspend to the Shell")),
        key("q Ctrl+C", gettext("Quit")),
    ];
    HelpSection { heading: gettext("General"), rows }
}

fn mouse_buttons() -> HelpSection {
    let rows = vec![
        key(&gettext("Left"), gettext("Open, or Chord on a Number")),
        key(&gettext("Right"), gettext("Place or Remove a Flag")),
        // Translators: a mouse button.
        key(&gettext("Middle"), gettext("Chord")),
        key(&gettext("Wheel"), gettext("Scroll")),
    ];
    HelpSection { heading: gettext("Mouse"), rows }
}

fn replay_keys() -> HelpSection {
    let rows = vec![
        key("←→", gettext("Previous or Next Move")),
        key("↑↓", gettext("Previous or Next Guess or Pause")),
        key("Home End", gettext("First or Last Move")),
        key(&gettext("Space"), gettext("Play or Pause")),
        key("+", gettext("Change Speed")),
        key(&gettext("Enter"), gettext("Play From Here")),
        key("j", gettext("Best Line")),
        key("Esc", gettext("Close the Replay")),
    ];
    HelpSection { heading: gettext("Replay"), rows }
}

/// The board's own code draws them, so the two cannot differ.
fn signs(colour: bool) -> HelpSection {
    let sign =
        |look: TerminalLook, meaning| (Span::styled(look.text(3), look.style(colour)), meaning);
    let plain = TerminalLook::plain;
    let closed = plain(Face::Closed);
    let hinted = |kind| TerminalLook { role: Some(Role::Marked(kind)), ..closed };
    let reason = TerminalLook { role: Some(Role::Reason), ..plain(Face::Open(2)) };
    let rows = vec![
        sign(closed, gettext("closed")),
        sign(TerminalLook { is_cursor: true, ..closed }, gettext("the cursor")),
        sign(TerminalLook { is_start: true, ..closed }, gettext("a safe start")),
        sign(plain(Face::Open(2)), gettext("the mines around this cell")),
        sign(plain(Face::Flag), gettext("flagged")),
        sign(plain(Face::Question), gettext("question mark")),
        sign(plain(Face::Mine), gettext("mine")),
        sign(plain(Face::Exploded), gettext("exploded mine")),
        sign(plain(Face::WrongFlag), gettext("wrong flag")),
        sign(hinted(HintKind::Safe), gettext("hint: a safe cell")),
        sign(hinted(HintKind::Mined), gettext("hint: a mine")),
        sign(hinted(HintKind::Guess), gettext("hint: the best guess")),
        sign(reason, gettext("hint: a number that proves it, or 2< on a wide board")),
        sign(TerminalLook { percent: Some(25), ..closed }, gettext("odds of a mine, in percent")),
        sign(TerminalLook { percent: Some(100), ..closed }, gettext("odds: surely a mine")),
    ];
    HelpSection { heading: gettext("Signs"), rows }
}
