//! The path and puzzles in the terminal: their keys, and their screen.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::viewport::Viewport;
use super::{TerminalView, draw, key_line};
use crate::cli::look;
use crate::host::learning::{Activity, missed_pattern};
use crate::host::{BoardKey, Session};
use crate::i18n::gettext;
use crate::presenter::{BoardCommand, CardButton, Command, Role};
use crate::solver::HintKind;
use crate::text::cards::CardText;
use crate::text::phrases;

/// Room that is kept for the card's words, so that the board stays put.
const TEXT_LINES: u16 = 6;
const WIDEST_TEXT: u16 = 76;

impl TerminalView {
    /// Returns whether the letter pressed a button of the card, or began a course.
    pub(super) fn handle_course_letter(&mut self, letter: char) -> bool {
        let card = self.session.scene().card();
        let has_letter = |&&button: &&CardButton| key_of(button).is_some_and(|key| key.0 == letter);
        if let Some(&button) = card.iter().flat_map(|card| &card.buttons).find(has_letter) {
            self.session.send(Command::Card(button));
            return true;
        }
        let activity = match letter {
            // A slip of the finger must not throw a course away.
            'k' | 'z' | 'x' if card.is_some() => return true,
            'k' => missed_pattern(self.session.scene()).map_or(Activity::Path, Activity::Missed),
            'z' => Activity::Practice(None),
            'x' => Activity::TimedRun,
            _ => return false,
        };
        self.session.begin(activity);
        true
    }

    pub(super) fn draw_puzzle(&mut self, card: &CardText, frame: &mut Frame) {
        let area = frame.area();
        let size = self.session.scene().size();
        let keys = key_line::all_lines(&keys(&self.session), area.width);
        let text = self.words(card, area.width.min(WIDEST_TEXT));
        let [title, room, words, keys_area] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Max(Viewport::height_for(size)),
            Constraint::Min(TEXT_LINES.min(area.height / 3)),
            Constraint::Length(keys.len() as u16),
        ])
        .areas(area);
        let is_wide = self.session.scene().odds().is_some();
        self.viewport.lay_out(room, size, self.session.cursor(), is_wide);

        let scene = self.session.scene();
        let mut figures = vec![card.heading.clone(), phrases::mines_left(scene.mines_left())];
        figures.extend(scene.clock().map(|clock| phrases::clock(clock.reading(Instant::now()))));
        figures.push(card.place.clone());
        let figures = figures.join("   ");
        frame.render_widget(Line::from(figures).bold().centered(), title);
        let border = self.viewport.area.outer(Margin::new(1, 1)).intersection(room);
        frame.render_widget(draw::frame_for(size.shape()), border);
        self.draw_cells(frame);
        frame.render_widget(Paragraph::new(text).centered(), words);
        frame.render_widget(Paragraph::new(keys).centered(), keys_area);
    }

    fn words(&self, card: &CardText, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        lines.extend(card.verdict.iter().map(|(_, verdict)| Line::from(verdict.clone()).bold()));
        let legend = look::legend_of(self.marks_on_show()).join("   ");
        // The news may hold a warning that the puzzle could not be saved.
        for text in [&card.text, &legend, &card.note, &self.news.lines(&self.session)] {
            if !text.is_empty() {
                let wrapped = textwrap::wrap(text, usize::from(width));
                lines.extend(wrapped.into_iter().map(|line| Line::from(line.into_owned())));
            }
        }
        lines
    }

    fn marks_on_show(&self) -> Vec<Role> {
        let scene = self.session.scene();
        let mut roles = Vec::new();
        for role in scene.size().cells().filter_map(|cell| scene.role(cell)) {
            // Where no proof has it, the card's own words say what a question mark means.
            if !roles.contains(&role) && role != Role::Marked(HintKind::Guess) {
                roles.push(role);
            }
        }
        roles
    }
}

/// The letter that presses a button, and a word for it.
fn key_of(button: CardButton) -> Option<(char, String)> {
    Some(match button {
        // Translators: this word and those below follow a key in a lesson or a puzzle. Keep them short.
        CardButton::NextStep => ('.', gettext("next step")),
        CardButton::TryAgain => ('r', gettext("try again")),
        CardButton::Done => ('r', gettext("done")),
        CardButton::Answer => ('a', gettext("answer")),
        CardButton::Next => ('z', gettext("next")),
        CardButton::Skip => ('z', gettext("skip")),
        CardButton::Continue => ('k', gettext("continue")),
        CardButton::Play => ('k', gettext("play")),
        CardButton::Back => ('b', gettext("back")),
        CardButton::Lesson => ('b', gettext("lesson")),
        CardButton::TestOut => ('t', gettext("I know this")),
        CardButton::Review => ('v', gettext("review")),
        _ => return None,
    })
}

fn keys(session: &Session) -> Vec<(String, String)> {
    let card = session.scene().card().unwrap_or_default();
    let mut keys = Vec::new();
    if card.has_task {
        keys.push(("←↑↓→".to_owned(), gettext("move")));
        keys.push((gettext("Space"), gettext("click")));
        keys.push(("f".to_owned(), gettext("flag")));
        if session.allows(&Command::Board(BoardCommand::Hint)) {
            keys.push(("h".to_owned(), gettext("hint")));
        }
    }
    for &button in &card.buttons {
        let Some((letter, word)) = key_of(button) else { continue };
        let is_enter = BoardKey::Enter.on_card(&card) == Some(button);
        keys.push((if is_enter { gettext("Enter") } else { letter.to_string() }, word));
    }
    keys.push(("Esc".to_owned(), gettext("close")));
    keys.push(("?".to_owned(), gettext("help")));
    keys.push(("q".to_owned(), gettext("quit")));
    keys
}
