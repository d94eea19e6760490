//! Draws the terminal's view.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use super::View;
use crate::engine::{Cell, Face, Status};
use crate::formats::symbol;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::phrases;

impl View {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let width = frame.area().width;
        let help = help_lines(width);
        // Room for the news is kept even when there is none, so that the board stays put.
        let heights = [1, 0, 2, help.len() as u16].map(|height| match height {
            0 => Constraint::Fill(1),
            height => Constraint::Length(height),
        });
        let [_, room, _, help_area] = Layout::vertical(heights).areas(frame.area());
        self.viewport.lay_out(
            room.inner(Margin::new(1, 1)),
            self.session.scene().size(),
            self.cursor,
        );

        // The figures and the news keep close to the board, however large the terminal.
        let border = self.viewport.area.outer(Margin::new(1, 1)).intersection(room);
        let strip = |y, height| Rect::new(0, y, width, height).intersection(frame.area());
        let (above, below) = (strip(border.y.saturating_sub(1), 1), strip(border.bottom(), 2));
        frame.render_widget(self.figures().centered(), above);
        frame.render_widget(self.border(), border);
        frame.render_widget(self.news().centered().wrap(Wrap { trim: true }), below);
        frame.render_widget(Paragraph::new(help).centered(), help_area);

        if self.session.scene().state().paused {
            let middle = self.viewport.area.centered_vertically(Constraint::Length(1));
            frame.render_widget(Line::from(gettext("Paused")).bold().centered(), middle);
        } else {
            self.draw_cells(frame);
        }
    }

    fn figures(&self) -> Line<'static> {
        let scene = self.session.scene();
        let state = scene.state();
        let mut parts = vec![
            phrases::board_name(scene.spec()),
            phrases::mines_left(state.mines_left),
            phrases::clock(state.clock.elapsed(Instant::now())),
        ];
        parts.extend(state.mines_shown.then(|| gettext("Mines on show")));
        Line::from(parts.join("   ")).bold()
    }

    /// On a board that scrolls, the border says where the cursor is and where there is more.
    fn border(&self) -> Block<'static> {
        let (size, view) = (self.session.scene().size(), &self.viewport);
        let more = [
            (view.first.column > 0, '←'),
            (view.first.row > 0, '↑'),
            (view.first.row + view.rows() < size.height(), '↓'),
            (view.first.column + view.columns() < size.width(), '→'),
        ];
        let arrows: String = more
            .iter()
            .filter(|(is_more, _)| *is_more)
            .flat_map(|&(_, arrow)| [arrow, ' '])
            .collect();
        let border = Block::bordered().border_type(BorderType::Rounded);
        if arrows.is_empty() {
            return border;
        }
        let place =
            [("row", &(self.cursor.row + 1) as _), ("column", &(self.cursor.column + 1) as _)];
        let place = gettext_f("Row {row}, column {column}", &place);
        border
            .title_bottom(format!(" {place} "))
            .title_bottom(Line::from(format!(" {arrows}")).right_aligned())
    }

    fn news(&self) -> Paragraph<'_> {
        let style = match self.session.scene().state().status {
            Status::Won if self.colour => Style::new().green().bold(),
            Status::Lost if self.colour => Style::new().red().bold(),
            _ => Style::new(),
        };
        Paragraph::new(self.news.as_str()).style(style)
    }

    fn draw_cells(&self, frame: &mut Frame) {
        let (scene, area) = (self.session.scene(), self.viewport.area);
        let pressed = self.pointer.pressed_cells(scene);
        for y in area.top()..area.bottom() {
            for x in (area.left()..area.right()).step_by(self.viewport.cell_width.into()) {
                if let Some(cell) = self.viewport.cell_at(Position::new(x, y)) {
                    let (text, style) = self.look(cell, pressed.contains(&cell));
                    frame.buffer_mut().set_string(x, y, text, style);
                }
            }
        }
    }

    /// Every face has a character of its own, so the game plays the same without colour.
    fn look(&self, cell: Cell, is_pressed: bool) -> (String, Style) {
        let scene = self.session.scene();
        let face = match scene.face(cell) {
            Face::Closed if is_pressed => Face::Open(0),
            face => face,
        };
        let character = match face {
            Face::Closed if scene.state().start == Some(cell) => '+',
            Face::Closed => '·',
            Face::Open(0) => ' ',
            face => symbol(face),
        };
        let is_cursor = cell == self.cursor && !scene.state().status.is_over();
        let text = match self.viewport.cell_width {
            2 => format!("{character} "),
            _ if is_cursor => format!("[{character}]"),
            _ => format!(" {character} "),
        };
        let style = if self.colour { colours(face, cell) } else { Style::new() };
        (text, if is_cursor { style.reversed() } else { style })
    }
}

/// Both colours are set, from the fixed 256, so that the board reads on any terminal's theme.
fn colours(face: Face, cell: Cell) -> Style {
    const DIGITS: [u8; 9] = [255, 75, 77, 210, 147, 215, 80, 255, 248];
    const OPEN: u8 = 234;
    let closed = if (cell.row + cell.column).is_multiple_of(2) { 250 } else { 248 };
    let (text, ground) = match face {
        Face::Open(number) => (DIGITS[usize::from(number)], OPEN),
        Face::Flag => (88, closed),
        Face::Exploded => (231, 160),
        Face::WrongFlag => (16, 214),
        _ => (16, closed),
    };
    Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(ground)).bold()
}

/// The keys, on as many lines as they need.
fn help_lines(width: u16) -> Vec<Line<'static>> {
    let keys = [
        ("←↑↓→".to_owned(), gettext("move")),
        // Translators: the space bar.
        (gettext("Space"), gettext("open")),
        ("f".to_owned(), gettext("flag")),
        ("n".to_owned(), gettext("new")),
        ("r".to_owned(), gettext("restart")),
        ("m".to_owned(), gettext("mines")),
        ("p".to_owned(), gettext("pause")),
        ("1-3".to_owned(), gettext("level")),
        ("q".to_owned(), gettext("quit")),
    ];
    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        let entry = Line::from(vec![Span::from(key).bold(), Span::from(format!(" {action}"))]);
        match lines.last_mut() {
            Some(line) if line.width() + 2 + entry.width() <= usize::from(width) => {
                line.push_span("  ");
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}
