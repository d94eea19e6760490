//! How a cell looks in a terminal. Nothing is told by colour alone.

use std::io::{self, Write};

use ratatui::backend::IntoCrossterm;
use ratatui::style::{Color, Style};

use crate::engine::Aids;
use crate::engine::{Cell, Face, Shape};
use crate::formats::symbol;
use crate::presenter::{Role, Scene, Tally};
use crate::solver::{Hint, HintKind};

const GREYS: [u8; 3] = [250, 248, 252];

pub(super) fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb_terminal()
}

/// Whether the terminal only prints lines, as an editor's shell does, and knows no escape sequence.
pub(super) fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// A row of signs for a person to read. Hexagons are spaced, so that a row can lie half a cell further.
pub(super) fn laid_out(shape: Shape, row: u16, signs: &str) -> String {
    if !shape.is_staggered() {
        return signs.to_owned();
    }
    let spaced = signs.chars().flat_map(|sign| [' ', sign]);
    spaced.skip(usize::from(!shape.is_indented(row))).collect()
}

#[derive(Debug, Clone, Copy)]
pub(super) struct TerminalLook {
    /// The ground of a closed cell.
    pub(super) grey: u8,
    pub(super) face: Face,
    pub(super) percent: Option<u8>,
    pub(super) role: Option<Role>,
    pub(super) tally: Option<Tally>,
    pub(super) is_start: bool,
    pub(super) is_cursor: bool,
    /// Whether it touches the number that is pressed.
    pub(super) is_lit: bool,
}

impl TerminalLook {
    pub(super) fn of(scene: &Scene, cell: Cell, aids: Aids) -> Self {
        let is_start = scene.start() == Some(cell);
        let tally = scene.tally(cell, aids);
        let face = if let Some(Tally::Lacks(lacking)) = tally {
            Face::Open(lacking)
        } else {
            scene.face(cell)
        };
        Self {
            percent: scene.percent(cell),
            role: scene.role(cell),
            tally,
            is_start,
            ..Self::at(scene.size().shape(), cell, face)
        }
    }

    /// Closed cells that share a side differ in their grey. Hexagons need three for that.
    pub(super) fn at(shape: Shape, cell: Cell, face: Face) -> Self {
        let shade = if shape.is_staggered() {
            (cell.column + 2 * (cell.row % 2)) % 3
        } else {
            (cell.row + cell.column) % 2
        };
        Self { grey: GREYS[usize::from(shade)], ..Self::plain(face) }
    }

    pub(super) fn plain(face: Face) -> Self {
        Self {
            grey: GREYS[0],
            face,
            percent: None,
            role: None,
            tally: None,
            is_start: false,
            is_cursor: false,
            is_lit: false,
        }
    }

    /// Two characters, or three.
    pub(super) fn text(self, width: u16) -> String {
        let character = match (self.face, self.role, self.percent) {
            (Face::Closed | Face::Question, Some(role), _) => sign(role),
            // Always two digits, so that it is not taken for an open number.
            (.., Some(100)) => return "## ".to_owned(),
            (.., Some(percent)) => return format!("{percent:02} "),
            (Face::Closed, ..) if self.is_start => '+',
            (Face::Closed, ..) => '·',
            (Face::Open(0), None, _) => ' ',
            (face, ..) => symbol(face),
        };
        let (before, after) = match self.role {
            Some(Role::Supposed { .. }) => (' ', '?'),
            Some(Role::WouldBe { .. }) => (' ', '~'),
            Some(Role::Reason) if width == 2 => (' ', '<'),
            Some(Role::Reason) => ('(', ')'),
            Some(Role::SecondReason) => ('|', '|'),
            Some(Role::Marked(HintKind::WrongFlag)) => (' ', '!'),
            _ if self.is_cursor && width > 2 => ('[', ']'),
            _ if self.is_lit => (' ', '\''),
            _ => (' ', ' '),
        };
        if width == 2 {
            format!("{character}{after}")
        } else {
            format!("{before}{character}{after}")
        }
    }

    pub(super) fn style(self, colour: bool) -> Style {
        let style = if colour { self.colours() } else { Style::new() };
        let style = match self.tally {
            Some(Tally::Finished) if colour => style.fg(Color::Indexed(244)).not_bold(),
            Some(Tally::Finished) => style.dim(),
            Some(Tally::Broken) if colour => {
                style.fg(Color::Indexed(231)).bg(Color::Indexed(160)).underlined()
            }
            Some(Tally::Broken) => style.underlined(),
            None | Some(Tally::Lacks(_)) => style,
        };
        let style = match (self.is_lit && colour, self.face.is_open()) {
            (true, true) => style.bg(Color::Indexed(24)),
            (true, false) => style.bg(Color::Indexed(153)),
            (false, _) => style,
        };
        if self.is_cursor { style.reversed() } else { style }
    }

    /// For the copy of a cell beyond a wrapped board's edge.
    pub(super) fn dimmed_style(self, colour: bool) -> Style {
        if !colour {
            return Style::new().dim();
        }
        let (text, ground) = match (self.is_lit, self.face.is_open()) {
            (true, _) => (250, 24),
            (false, true) => (244, 232),
            (false, false) => (250, 240),
        };
        Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(ground))
    }

    /// Both colours are set, from the fixed 256, so that the board reads on any terminal's theme.
    fn colours(self) -> Style {
        const DIGITS: [u8; 9] = [255, 75, 77, 210, 147, 215, 80, 255, 248];
        const BY_ODDS: [u8; 5] = [194, 230, 223, 217, 210];
        let closed = self.grey;
        let (text, ground) = match (self.face, self.role, self.percent) {
            (_, Some(Role::Reason), _) => (231, 26),
            (_, Some(Role::Shaded), _) => (16, 75),
            (_, Some(Role::SecondReason), _) => (16, 208),
            (_, Some(Role::Striped), _) => (16, 223),
            (_, Some(Role::Marked(HintKind::Guess) | Role::Supposed { .. }), _) => (16, 220),
            (_, Some(Role::WouldBe { .. }), _) => (16, 231),
            (_, Some(Role::KnownMine | Role::KnownSafe), _) => (16, closed),
            (_, Some(Role::Marked(HintKind::Safe | HintKind::WrongFlag)), _)
            | (_, None, Some(0)) => (16, 114),
            (_, Some(Role::Marked(HintKind::Mined)), _) => (16, 183),
            (.., Some(100)) => (16, 203),
            (.., Some(percent)) => (16, BY_ODDS[usize::from(percent / 15).min(4)]),
            (Face::Open(number), ..) => (DIGITS[usize::from(number)], 234),
            (Face::Flag, ..) => (88, closed),
            (Face::Exploded, ..) => (231, 160),
            (Face::WrongFlag, ..) => (16, 214),
            _ => (16, closed),
        };
        Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(ground)).bold()
    }

    /// Prints `text` in this cell's colours, outside the full screen.
    pub(super) fn print(self, output: &mut impl Write, text: &str, colour: bool) -> io::Result<()> {
        if colour {
            write!(output, "{}", self.style(true).into_crossterm().apply(text))
        } else {
            write!(output, "{text}")
        }
    }
}

/// Each mark that the hint has on the board, with what it means.
pub(super) fn legend(hint: &Hint) -> Vec<String> {
    legend_of(Role::all_in(hint))
}

pub(super) fn legend_of(roles: Vec<Role>) -> Vec<String> {
    let entry = |role: Role| {
        let face = match role {
            Role::Marked(HintKind::WrongFlag) => Face::Flag,
            _ => Face::Closed,
        };
        let mark = TerminalLook { role: Some(role), ..TerminalLook::plain(face) }.text(3);
        // A line must not break inside an entry.
        Some(format!("{} {}", mark.trim(), role.meaning()?).replace(' ', "\u{a0}"))
    };
    roles.into_iter().filter_map(entry).collect()
}

/// What a hint writes on a closed cell.
fn sign(role: Role) -> char {
    match role {
        Role::Shaded => '░',
        Role::Striped => '/',
        Role::Marked(HintKind::Guess) => '?',
        Role::Marked(HintKind::Mined)
        | Role::KnownMine
        | Role::Supposed { is_mine: true }
        | Role::WouldBe { is_mine: true } => 'm',
        _ => 'o',
    }
}
