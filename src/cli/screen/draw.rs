//! Draws the terminal's view.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::{TerminalView, key_line};
use crate::cli::look::TerminalLook;
use crate::engine::{Face, Status};
use crate::i18n::{gettext, gettext_f};
use crate::text::phrases;

const NEWS_LINES: u16 = 3;

impl TerminalView {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        if let Some(help) = &mut self.help {
            help.draw(frame, self.colour);
            return;
        }
        let width = frame.area().width;
        // In a low terminal the board comes first.
        let is_low = frame.area().height < 16;
        let keys = key_line::line(self.session.scene(), width);
        let news = match &self.question {
            Some(question) => question.text.clone(),
            None => self.news.lines(&self.session),
        };
        let news = textwrap::wrap(&news, usize::from(width));
        let fewest_lines = if is_low { 1 } else { NEWS_LINES };
        let news_lines = (news.len() as u16).min(frame.area().height / 2).max(fewest_lines);
        // Room for the news is kept even when there is none, so that the board stays put.
        let heights = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(news_lines),
            Constraint::Length(1),
        ];
        let [_, room, _, keys_area] = Layout::vertical(heights).areas(frame.area());
        let scene = self.session.scene();
        self.viewport.lay_out(
            room.inner(Margin::new(1, 1)),
            scene.size(),
            self.session.cursor(),
            scene.shows_odds() || scene.odds().is_some(),
        );

        // The figures and the news keep close to the board, however large the terminal.
        let border = self.viewport.area.outer(Margin::new(1, 1)).intersection(room);
        let strip = |y, height| Rect::new(0, y, width, height).intersection(frame.area());
        let above = strip(border.y.saturating_sub(1), 1);
        let below = strip(border.bottom(), news_lines);
        frame.render_widget(self.figures(width).centered(), above);
        frame.render_widget(self.border(), border);
        frame.render_widget(
            Paragraph::new(news.join("\n")).style(self.news_style()).centered(),
            below,
        );
        frame.render_widget(keys.centered(), keys_area);

        self.draw_cells(frame);
    }

    fn figures(&self, width: u16) -> Line<'static> {
        let scene = self.session.scene();

        let mut parts =
            vec![phrases::board_name(scene.spec()), phrases::mines_left(scene.mines_left())];
        parts.extend(scene.clock().map(|clock| phrases::clock(clock.elapsed(Instant::now()))));
        parts.extend(self.session.race().map(crate::text::race::standing));
        parts.extend(phrases::screen_kind(scene));
        parts.extend(scene.replay().map(|replay| replay.speed_name().to_owned()));
        if self.session.has_unsaved_games() {
            parts.push(phrases::not_saved());
        }
        let whole = Line::from(parts.join("   "));
        // The board's name is the first to go.
        if whole.width() <= width.into() { whole } else { Line::from(parts[1..].join("  ")) }.bold()
    }

    /// On a board that scrolls, the border says where the cursor is and where there is more.
    fn border(&self) -> Block<'static> {
        let size = self.session.scene().size();
        let view = &self.viewport;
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
        let place = [
            ("row", &(self.session.cursor().row + 1) as _),
            ("column", &(self.session.cursor().column + 1) as _),
        ];
        let place = gettext_f("Row {row}, column {column}", &place);
        border
            .title_bottom(format!(" {place} "))
            .title_bottom(Line::from(format!(" {arrows}")).right_aligned())
    }

    fn news_style(&self) -> Style {
        match self.session.scene().status() {
            Status::Won if self.colour => Style::new().green().bold(),
            Status::Lost if self.colour => Style::new().red().bold(),
            _ if self.question.is_some() => Style::new().bold(),
            _ => Style::new(),
        }
    }

    pub(super) fn draw_cells(&self, frame: &mut Frame) {
        let scene = self.session.scene();
        let area = self.viewport.area;
        if scene.is_paused() {
            let middle = area.centered_vertically(Constraint::Length(1));
            let line = Rect { x: 0, width: frame.area().width, ..middle };
            frame.render_widget(Line::from(gettext("Paused")).bold().centered(), line);
            return;
        }
        let pressed = self.pointer.pressed_cells(scene);
        let aids = self.session.settings().settings().aids();
        for y in area.top()..area.bottom() {
            for x in (area.left()..area.right()).step_by(self.viewport.cell_width.into()) {
                if let Some(cell) = self.viewport.cell_at(Position::new(x, y)) {
                    let is_cursor = cell == self.session.cursor() && !scene.status().is_over();
                    let mut look =
                        TerminalLook { is_cursor, ..TerminalLook::of(scene, cell, aids) };
                    if look.face == Face::Closed && pressed.contains(&cell) {
                        look.face = Face::Open(0);
                        look.percent = None;
                    }
                    let text = look.text(self.viewport.cell_width);
                    frame.buffer_mut().set_string(x, y, text, look.style(self.colour));
                }
            }
        }
    }
}
