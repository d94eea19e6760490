//! The presenter's state, as a view may read it.

use std::sync::Arc;
use std::time::Instant;

use super::fewest_clicks::FewestClicks;
use super::pencil::PencilMarks;
use super::{
    Card, Clock, Ending, GameScreen, PencilCommand, PositionScreen, Remark, ReplayScreen, Role,
    Screen,
};
use crate::engine::{
    Aids, Cell, Face, Game, GameOptions, GameRecord, Layout, NumberStyle, Scorecard, Size, Spec,
    Status, View,
};
use crate::solver::{self, Hint, HintKind, Odds};

/// How a number stands with the flags around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Tally {
    /// It has all its flags, and nothing else around it is closed.
    Finished,
    /// It has too many flags, or the pencil marks break it.
    Broken,
    /// It is to show this, the flags that it lacks, in place of itself.
    Lacks(u8),
}

/// All that is on show. A view borrows it, so nothing is kept twice. It gives no hidden mine away.
#[derive(Debug)]
pub struct Scene {
    /// While another screen is on show, the game waits here.
    pub(super) game: GameScreen,
    pub(super) screen: Screen,
    pub(super) is_paused: bool,
    pub(super) pencil: PencilMarks,
    pub(super) fewest: Option<FewestClicks>,
}

impl Scene {
    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The game's screen, while that is on show.
    pub fn game(&self) -> Option<&GameScreen> {
        if let Screen::Game = self.screen { Some(&self.game) } else { None }
    }

    pub(crate) fn replay(&self) -> Option<&ReplayScreen> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    pub(crate) fn position(&self) -> Option<&PositionScreen> {
        if let Screen::Position(position) = &self.screen { Some(position) } else { None }
    }

    /// What a new game will be made from.
    pub fn next_options(&self) -> GameOptions {
        self.game.next_options()
    }

    /// The size and the mine count.
    pub fn spec(&self) -> Spec {
        self.board().spec()
    }

    pub(crate) fn size(&self) -> Size {
        self.spec().size()
    }

    /// What the cell, which must be on the board, shows.
    pub fn face(&self, cell: Cell) -> Face {
        match self.screen {
            Screen::Game if self.game.shows_mines() => self.board().face_with_mines(cell),
            Screen::Game if self.game.hides_lost_mines() => {
                self.board().face(cell).with_mines_hidden()
            }
            _ => self.board().face(cell),
        }
    }

    /// How far the board on show has come.
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// The mines less the flags. For a position, [`Scene::counter`] has the truth.
    pub fn mines_left(&self) -> i32 {
        self.board().mines_left()
    }

    /// What the mine counter shows. `None` for a position whose total is not known.
    pub(crate) fn counter(&self) -> Option<i32> {
        self.position().map_or(Some(self.mines_left()), PositionScreen::counter)
    }

    /// The cell to mark as the start.
    pub fn start(&self) -> Option<Cell> {
        self.board().start_mark()
    }

    /// Only the game and the path's boards can be on the lawn.
    pub(crate) fn view(&self) -> View {
        match &self.screen {
            Screen::Exercise(exercise) => exercise.view.for_shape(self.size().shape()),
            _ => self.game().map_or(View::Grid, GameScreen::view),
        }
    }

    /// The clock to show, if the screen has one.
    pub fn clock(&self) -> Option<Clock> {
        match &self.screen {
            Screen::Game => Some(self.game.clock()),
            Screen::Replay(replay) => Some(Clock::stopped_at(replay.millis())),
            Screen::Exercise(exercise) => exercise.shown_clock(),
            Screen::Position(_) => None,
        }
    }

    /// Whether time counts on this screen just now, so that it can be paused.
    pub(crate) fn is_timed(&self) -> bool {
        match &self.screen {
            Screen::Game => self.status() == Status::Playing,
            Screen::Exercise(exercise) => exercise.is_timed(),
            Screen::Replay(_) | Screen::Position(_) => false,
        }
    }

    /// During a pause, a view hides the board.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// How the game on show ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.game()?.ending()
    }

    /// The replay's record, or the game's once the player could know its mines.
    pub fn record(&self) -> Option<&GameRecord> {
        match self.replay() {
            Some(replay) => Some(&replay.record),
            None => self.game()?.record(),
        }
    }

    /// The figures of the game or the replay on show.
    pub(crate) fn scorecard(&self, now: Instant) -> Option<Scorecard> {
        let card = match self.replay() {
            Some(replay) => replay.scorecard(),
            None => self.game()?.scorecard(now),
        };
        Some(Scorecard { fewest: self.fewest.as_ref().and_then(|fewest| fewest.clicks), ..card })
    }

    /// The mines on show, once the figures that depend on them are no secret.
    pub(super) fn layout_with_figures(&self) -> Option<&Arc<Layout>> {
        self.board().layout().filter(|_| self.replay().is_some() || self.ending().is_some())
    }

    /// The buttons of a lesson, a puzzle or a position.
    pub(crate) fn card(&self) -> Option<Card> {
        match &self.screen {
            Screen::Game | Screen::Replay(_) => None,
            Screen::Exercise(exercise) => Some(exercise.card()),
            Screen::Position(position) => Some(position.card()),
        }
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<&Hint> {
        match &self.screen {
            Screen::Game => self.game.hint(),
            Screen::Replay(replay) => replay.hint(),
            Screen::Exercise(exercise) => exercise.hint(),
            Screen::Position(position) => position.hint(),
        }
    }

    /// The odds on show.
    pub fn odds(&self) -> Option<&Odds> {
        match &self.screen {
            Screen::Game => self.game.odds(),
            Screen::Replay(replay) => replay.odds(),
            Screen::Exercise(exercise) => exercise.odds(),
            Screen::Position(position) => position.odds(),
        }
    }

    /// Whether Show Odds is on. The odds themselves may still be on their way.
    pub fn shows_odds(&self) -> bool {
        match &self.screen {
            Screen::Game => self.game.shows_odds(),
            Screen::Position(position) => position.shows_odds(),
            _ => false,
        }
    }

    /// The cell of auto-play's move, or of a replay's.
    pub(crate) fn pointed_at(&self) -> Option<Cell> {
        match self.replay() {
            Some(replay) => replay.pointed_at(),
            None => self.game()?.auto_play().map(|_| self.game.last_cell()),
        }
    }

    /// Whether auto-play or a replay makes moves by itself.
    pub(crate) fn plays_by_itself(&self) -> bool {
        self.game().is_some_and(|game| game.auto_play().is_some())
            || self.replay().is_some_and(|replay| replay.is_playing)
    }

    /// The percentage to write on a cell. A flag, a mine on show or the start mark covers it.
    pub(crate) fn percent(&self, cell: Cell) -> Option<u8> {
        let chance = self.odds()?.at(cell)?;
        let is_plain = matches!(self.face(cell), Face::Closed | Face::Question);
        if !is_plain || self.start() == Some(cell) || self.remark(cell) == Some(Remark::Unseen) {
            return None;
        }
        Some(solver::percent(chance))
    }

    /// How a number stands, as far as the player wants that shown. It goes by the flags, right or wrong.
    pub(crate) fn tally(&self, cell: Cell, aids: Aids) -> Option<Tally> {
        if self.is_broken_by_pencil(cell) {
            return Some(Tally::Broken);
        }
        let Face::Open(number @ 1..) = self.face(cell) else { return None };
        if aids == Aids::default() {
            return None;
        }
        let around = || self.size().neighbours(cell).map(|near| self.face(near));
        let flags =
            around().filter(|face| matches!(face, Face::Flag | Face::WrongFlag)).count() as u8;
        let is_settled = || around().all(|face| face.is_open() || face == Face::Flag);
        // A hint speaks of the numbers as they are.
        let counts_down = aids.numbers == NumberStyle::CountDown && self.hint().is_none();
        match number.checked_sub(flags) {
            None => (aids.mark_excess || counts_down).then_some(Tally::Broken),
            _ if self.status() != Status::Playing => None,
            Some(0) if counts_down || aids.numbers == NumberStyle::Dimmed && is_settled() => {
                Some(Tally::Finished)
            }
            Some(lacking) if counts_down && flags > 0 => Some(Tally::Lacks(lacking)),
            Some(_) => None,
        }
    }

    /// The part that the cell plays in the hint on show, or in the ending.
    pub(crate) fn role(&self, cell: Cell) -> Option<Role> {
        if self.ending().and_then(Ending::missed_cell) == Some(cell) {
            return Some(Role::Marked(HintKind::Safe));
        }
        let in_hint = self.hint().and_then(|hint| Role::of(cell, hint));
        let in_hint =
            in_hint.or_else(|| self.pencil_mark(cell).map(|is_mine| Role::WouldBe { is_mine }));
        match &self.screen {
            Screen::Exercise(exercise) => in_hint.or_else(|| exercise.role(cell)),
            Screen::Position(position) => in_hint.or_else(|| position.role(cell)),
            Screen::Replay(replay) => in_hint.or_else(|| replay.role(cell)),
            Screen::Game => in_hint,
        }
    }

    pub(crate) fn remark(&self, cell: Cell) -> Option<Remark> {
        self.position()?.remark(cell)
    }

    /// It is private, since it knows the mines.
    fn board(&self) -> &Game {
        match &self.screen {
            Screen::Game => self.game.board(),
            Screen::Replay(replay) => replay.board(),
            Screen::Exercise(exercise) => exercise.board(),
            Screen::Position(position) => position.board(),
        }
    }
}

/// The pencil marks.
impl Scene {
    pub(super) fn allows_pencil(&self, command: PencilCommand) -> bool {
        match command {
            PencilCommand::Wipe => !self.pencil.is_empty(),
            PencilCommand::Next(cell) | PencilCommand::Toggle { cell, .. } => {
                self.size().contains(cell) && self.takes_pencil(cell) && !self.is_paused
            }
        }
    }

    /// Whether the cell is pencilled as a mine, or as safe. A hint's own marks hide these.
    pub(crate) fn pencil_mark(&self, cell: Cell) -> Option<bool> {
        let is_mine = self.pencil.at(cell)?;
        (self.takes_pencil(cell) && self.hint().is_none()).then_some(is_mine)
    }

    /// Whether pencil marks around the number give it too many mines, or leave it too few cells.
    pub(crate) fn is_broken_by_pencil(&self, cell: Cell) -> bool {
        let Face::Open(number) = self.face(cell) else { return false };
        let around = || self.size().neighbours(cell);
        if self.pencil.is_empty() || around().all(|near| self.pencil_mark(near).is_none()) {
            return false;
        }
        let is_mine = |&near: &Cell| {
            matches!(self.face(near), Face::Flag | Face::Mine)
                || self.pencil_mark(near) == Some(true)
        };
        let is_undecided =
            |&near: &Cell| self.takes_pencil(near) && self.pencil_mark(near).is_none();
        let mines = around().filter(is_mine).count();
        !(mines..=mines + around().filter(is_undecided).count()).contains(&usize::from(number))
    }

    fn takes_pencil(&self, cell: Cell) -> bool {
        let is_in_play = self.status() == Status::Playing && self.replay().is_none();
        is_in_play && matches!(self.face(cell), Face::Closed | Face::Question)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::presenter::tests::TestView;
    use crate::presenter::{BoardCommand, Command};

    #[test]
    fn a_number_is_tallied_by_the_flags_around_it() {
        use BoardCommand::{Flag, Open};
        let [corner, mine, below, across] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, column)| Cell::new(row, column));
        let table: [(&[BoardCommand], _); 4] = [
            (&[Flag(mine), Open(below), Open(across)], Some(Tally::Finished)),
            (&[Flag(mine), Open(below)], None),
            (&[Open(below), Open(across)], None),
            (&[Flag(mine), Flag(below)], Some(Tally::Broken)),
        ];
        for (moves, expected) in table {
            let mut view = TestView::on(".*../....");
            for &command in [Open(corner)].iter().chain(moves) {
                view.send(Command::Board(command));
            }
            let scene = view.scene();
            assert_eq!(
                (
                    scene.tally(corner, Aids { numbers: NumberStyle::Dimmed, mark_excess: true }),
                    scene.tally(corner, Aids::default())
                ),
                (expected, None)
            );
        }
    }
}
