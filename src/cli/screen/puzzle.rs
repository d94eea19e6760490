//! Puzzles in the terminal: their keys, and their screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::{TerminalView, key_line};
use crate::cli::look;
use crate::i18n::gettext;
use crate::presenter::{Card, CardButton, Command};
use crate::text::cards::CardText;
use crate::text::phrases;

/// Room that is kept for the card's words, so that the board stays put.
const TEXT_LINES: u16 = 6;
const WIDEST_TEXT: u16 = 76;

impl TerminalView {
    /// Returns whether the letter was one of a puzzle's.
    pub(super) fn handle_puzzle_letter(&mut self, letter: char) -> bool {
        let is_in_puzzle = self.session.scene().card().is_some();
        match letter {
            'z' if is_in_puzzle => self.session.send(Command::Card(CardButton::Next)),
            'z' => self.session.start_puzzles(None),
            'a' if is_in_puzzle => self.session.send(Command::Card(CardButton::Answer)),
            _ => return false,
        }
        true
    }

    pub(super) fn draw_puzzle(&mut self, card: &CardText, frame: &mut Frame) {
        let area = frame.area();
        let size = self.session.scene().size();
        let keys = key_line::all_lines(
            &keys(&self.session.scene().card().unwrap_or_default()),
            area.width,
        );
        let text = self.words(card, area.width.min(WIDEST_TEXT));
        let [title, room, words, keys_area] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Max(size.height() + 2),
            Constraint::Min(TEXT_LINES.min(area.height / 3)),
            Constraint::Length(keys.len() as u16),
        ])
        .areas(area);
        self.viewport.lay_out(room.inner(Margin::new(1, 1)), size, self.session.cursor(), true);

        let mines_left = phrases::mines_left(self.session.scene().mines_left());
        let figures = [card.heading.as_str(), &mines_left, &card.place].join("   ");
        frame.render_widget(Line::from(figures).bold().centered(), title);
        let border = self.viewport.area.outer(Margin::new(1, 1)).intersection(room);
        frame.render_widget(Block::bordered().border_type(BorderType::Rounded), border);
        self.draw_cells(frame);
        frame.render_widget(Paragraph::new(text).centered(), words);
        frame.render_widget(Paragraph::new(keys).centered(), keys_area);
    }

    fn words(&self, card: &CardText, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        lines.extend(card.verdict.iter().map(|(_, verdict)| Line::from(verdict.clone()).bold()));
        let legend = self.session.scene().hint().map(look::legend).unwrap_or_default().join("   ");
        // The news may hold a warning that the puzzle could not be saved.
        for text in [&card.text, &legend, &card.note, &self.news.lines(&self.session)] {
            if !text.is_empty() {
                let wrapped = textwrap::wrap(text, usize::from(width));
                lines.extend(wrapped.into_iter().map(|line| Line::from(line.into_owned())));
            }
        }
        lines
    }
}

fn keys(card: &Card) -> Vec<(String, String)> {
    let mut keys = Vec::new();
    if card.buttons.contains(&CardButton::Answer) {
        keys.push(("←↑↓→".to_owned(), gettext("move")));
        // Translators: this word and those below follow a key in a puzzle. Keep them short.
        keys.push((gettext("Space"), gettext("safe")));
        keys.push(("f".to_owned(), gettext("flag")));
        keys.push(("h".to_owned(), gettext("hint")));
    }
    for choice in &card.buttons {
        match choice {
            CardButton::NextStep => keys.push((".".to_owned(), gettext("next step"))),
            CardButton::TryAgain => keys.push(("r".to_owned(), gettext("try again"))),
            CardButton::Answer => keys.push(("a".to_owned(), gettext("answer"))),
            CardButton::Next => keys.push(("z".to_owned(), gettext("next puzzle"))),
            _ => {}
        }
    }
    keys.push(("Esc".to_owned(), gettext("close")));
    keys.push(("?".to_owned(), gettext("help")));
    keys.push(("q".to_owned(), gettext("quit")));
    keys
}
