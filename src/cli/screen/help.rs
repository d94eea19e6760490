//! The page of all keys and signs.

use crossterm::event::{KeyCode, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::input::WHEEL_STEP;
use super::{TerminalView, help_text, key_line};
use crate::i18n::gettext;

/// In characters: the room for a key or a sign, and the least and the most for a whole column.
const LABEL_WIDTH: usize = 12;
const NARROWEST_COLUMN: u16 = 40;
const WIDEST_COLUMN: u16 = 50;

pub(super) struct HelpPage {
    /// The first line in view. Drawing brings it back within the page.
    top: i32,
    lines_in_view: i32,
}

impl TerminalView {
    pub(super) fn open_help(&mut self) {
        self.session.set_hidden(true);
        self.pointer.cancel();
        self.help = Some(HelpPage { top: 0, lines_in_view: 1 });
    }

    /// A key that does not scroll closes the page, and does nothing else.
    pub(super) fn handle_key_in_help(&mut self, code: KeyCode) {
        let Some(help) = &mut self.help else { return };
        match code {
            KeyCode::Up => help.scroll(-1),
            KeyCode::Down => help.scroll(1),
            KeyCode::PageUp => help.scroll(-help.lines_in_view),
            KeyCode::PageDown => help.scroll(help.lines_in_view),
            KeyCode::Home => help.scroll(i32::MIN),
            KeyCode::End => help.scroll(i32::MAX),
            _ => {
                self.session.set_hidden(false);
                self.help = None;
            }
        }
    }

    pub(super) fn handle_mouse_in_help(&mut self, kind: MouseEventKind) {
        let Some(help) = &mut self.help else { return };
        match kind {
            MouseEventKind::ScrollUp => help.scroll(-WHEEL_STEP),
            MouseEventKind::ScrollDown => help.scroll(WHEEL_STEP),
            _ => {}
        }
    }
}

impl HelpPage {
    fn scroll(&mut self, lines: i32) {
        self.top = self.top.saturating_add(lines).max(0);
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, colour: bool) {
        let heights = [Constraint::Fill(1), Constraint::Length(1)];
        let [room, foot] = Layout::vertical(heights).areas(frame.area());
        let column_count = if room.width >= 2 * NARROWEST_COLUMN { 2 } else { 1 };
        let width = (room.width / column_count).min(WIDEST_COLUMN);
        let left = column(&help_text::game_sections(), width);
        let right = column(&help_text::other_sections(colour), width);
        let columns = if column_count == 2 {
            vec![left, right]
        } else {
            vec![[left, vec![Line::default()], right].concat()]
        };

        let length = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let hidden_lines = length.saturating_sub(room.height);
        self.top = self.top.min(hidden_lines.into());
        self.lines_in_view = room.height.into();
        let page = room.centered(Constraint::Length(width * column_count), Constraint::Max(length));
        let areas = Layout::horizontal(vec![width; columns.len()]).split(page);
        for (lines, &area) in columns.into_iter().zip(areas.iter()) {
            frame.render_widget(Paragraph::new(lines).scroll((self.top as u16, 0)), area);
        }

        let mut keys = vec![("Esc".to_owned(), gettext("close"))];
        if hidden_lines > 0 {
            // Translators: this word follows a key in the help line. Keep it short.
            keys.push(("↑↓".to_owned(), gettext("scroll")));
        }
        frame
            .render_widget(Paragraph::new(key_line::all_lines(&keys, foot.width)).centered(), foot);
    }
}

/// Each section under its heading. A long meaning goes on in the next line.
fn column(sections: &[help_text::HelpSection], width: u16) -> Vec<Line<'static>> {
    let meaning_width = usize::from(width).saturating_sub(LABEL_WIDTH + 1);
    let mut lines = Vec::new();
    for section in sections {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.push(Line::from(Span::from(section.heading.clone()).bold().underlined()));
        for (label, meaning) in &section.rows {
            let mut line = Line::from(label.clone());
            if line.width() >= LABEL_WIDTH {
                lines.push(line);
                line = Line::default();
            }
            for part in textwrap::wrap(meaning, meaning_width) {
                line.push_span(" ".repeat(LABEL_WIDTH - line.width()));
                line.push_span(part.into_owned());
                lines.push(line);
                line = Line::default();
            }
        }
    }
    lines
}
