//! Draws the terminal's view.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};

use super::viewport::{Tile, Viewport};
use super::{TerminalView, key_line};
use crate::cli::look::TerminalLook;
use crate::engine::{Cell, Face, Shape, Status};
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
        let board_lines = Viewport::height_for(self.session.scene().size());
        let fewest_lines = match frame.area().height.saturating_sub(board_lines + 2) {
            _ if is_low => 1,
            // The board just fits with less, and need not scroll.
            spare @ 1..NEWS_LINES => spare,
            _ => NEWS_LINES,
        };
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
            room,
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
        let arrows: String = ['←', '↑', '↓', '→']
            .into_iter()
            .zip(self.viewport.has_more())
            .filter(|&(_, is_more)| is_more)
            .flat_map(|(arrow, _)| [arrow, ' '])
            .collect();
        let border = frame_for(size.shape());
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
        let width = self.viewport.cell_width;
        let lit = self.lit_cells();
        for Tile { cell, left, is_copy } in self.viewport.tiles() {
            let is_cursor = cell == self.session.cursor() && !scene.status().is_over() && !is_copy;
            let is_lit = lit.contains(&cell);
            let mut look =
                TerminalLook { is_cursor, is_lit, ..TerminalLook::of(scene, cell, aids) };
            if look.face == Face::Closed && !is_lit && pressed.contains(&cell) {
                look.face = Face::Open(0);
                look.percent = None;
            }
            let text = format!("{:1$}", look.text(width), usize::from(width));
            let style =
                if is_copy { look.dimmed_style(self.colour) } else { look.style(self.colour) };
            frame.buffer_mut().set_string(left.x, left.y, text, style);
        }
    }

    /// The neighbours of the number that is pressed. On ordinary squares nobody needs to be told.
    fn lit_cells(&self) -> Vec<Cell> {
        let scene = self.session.scene();
        let size = scene.size();
        let is_number =
            |&cell: &Cell| size.contains(cell) && matches!(scene.face(cell), Face::Open(1..));
        match self.pressed.filter(is_number) {
            Some(number) if size.shape() != Shape::Square => size.neighbours(number).collect(),
            _ => Vec::new(),
        }
    }
}

/// A wrapped board's is dashed, since the board goes on past it.
pub(super) fn frame_for(shape: Shape) -> Block<'static> {
    let dashed = border::Set {
        horizontal_top: "╌",
        horizontal_bottom: "╌",
        vertical_left: "╎",
        vertical_right: "╎",
        ..border::ROUNDED
    };
    Block::bordered().border_set(if shape.wraps() { dashed } else { border::ROUNDED })
}
