//! The one record of a game. A round writes it, and the history, a replay, an export and an import
//! all take it as it is.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Assist, BoardFigures, Click, Clicks, Figures, Game, GameOptions, Guesses, Layout, Rules,
    Scorecard, Seed, Status, Step, Trail, View,
};

/// A game's options, its mines, its timed clicks, the help that the player had, and its result.
///
/// A game has one result, its first ending. An undo can play on from there, and adds steps. It
/// changes neither `assist`, `was_paused` nor `first_ending`.
#[derive(Debug, Clone, PartialEq)]
pub struct GameRecord {
    pub(crate) options: GameOptions,
    /// `None` until the mines are laid. Flags can stand before that.
    pub(crate) layout: Option<Arc<Layout>>,
    /// What the mines are drawn from. A board with given mines has none.
    pub(crate) seed: Option<Seed>,
    /// Once the player could know the mines, fair play no longer moves them.
    pub(crate) are_mines_known: bool,
    /// The date of a daily board.
    pub(crate) daily: Option<Date>,
    pub(crate) view: View,
    pub(crate) steps: Vec<Step>,
    /// How many of the first steps came from a replay or from the editor.
    pub(crate) given_steps: usize,
    /// It is empty unless the game was played with a mouse on the grid.
    pub(crate) trail: Trail,
    /// What the game's clock shows, which runs on after the last step.
    pub(crate) clock_millis: u32,
    /// The first help that the player had.
    pub(crate) assist: Option<Assist>,
    /// The last help, which tells whether a game that began assisted has shown anything.
    pub(crate) latest_assist: Option<Assist>,
    /// Whether the clock stopped in mid-play, and then went on.
    pub(crate) was_paused: bool,
    /// The history's first three versions did not note pauses.
    pub(crate) are_pauses_known: bool,
    pub(crate) first_ending: Option<FirstEnding>,
    pub(crate) source: Source,
    /// Any text at all: make it printable before showing it.
    pub(crate) player: String,
    /// When it ended, in Unix milliseconds.
    pub(crate) played_at: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GameResult {
    Won,
    Lost,
    /// Left for a new game.
    Left,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FirstEnding {
    pub(crate) result: GameResult,
    pub(crate) millis: u32,
    pub(crate) figures: Figures,
    /// Whether the solver made the last move. The history does not keep that.
    pub(crate) is_by_auto_play: bool,
}

/// Where a game was played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Source {
    /// In this user's Sapper, so that a file of it gets their name.
    Own,
    File {
        /// The program that recorded it. It is empty if that is not known.
        program: String,
        /// EVF's number for its rules. The history's fourth version did not keep it.
        mode: Option<u16>,
    },
}

impl GameRecord {
    /// A game in which nothing has happened yet.
    pub(crate) fn new(options: GameOptions) -> Self {
        Self {
            options,
            layout: None,
            seed: None,
            are_mines_known: false,
            daily: None,
            view: View::Grid,
            steps: Vec::new(),
            given_steps: 0,
            trail: Trail::default(),
            clock_millis: 0,
            assist: None,
            latest_assist: None,
            was_paused: false,
            are_pauses_known: true,
            first_ending: None,
            source: Source::Own,
            player: String::new(),
            played_at: None,
        }
    }

    /// These steps on these mines.
    pub(crate) fn of_steps(layout: Arc<Layout>, rules: Rules, steps: Vec<Step>) -> Self {
        let options = GameOptions::new(layout.spec(), rules);
        Self { layout: Some(layout), steps, ..Self::new(options) }
    }

    /// Where the mines are, once they are laid.
    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.layout.as_ref()
    }

    /// The game after this many steps.
    pub(crate) fn game_after(&self, steps: usize) -> Game {
        let GameOptions { spec, rules, .. } = self.options;
        let game = match &self.layout {
            Some(layout) => Game::with_layout(Arc::clone(layout), rules),
            None => Game::new(spec, rules, self.seed.unwrap_or_else(Seed::random)),
        };
        if steps == 0 { game } else { game.played_again(&self.steps[..steps]) }
    }

    /// The time of the last step.
    pub(crate) fn millis(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.millis)
    }

    pub(crate) fn result(&self) -> GameResult {
        self.first_ending.map_or(GameResult::Left, |ending| ending.result)
    }

    /// Whether a cell has ever opened.
    pub(crate) fn has_opened(&self) -> bool {
        self.steps.iter().any(|step| step.opens())
    }

    /// Whether the player has had help in it. To be put on the mines of another game is none yet.
    pub(crate) fn has_had_help(&self) -> bool {
        self.latest_assist.is_some_and(|reason| reason != Assist::Restart)
    }

    /// Whether it has shown more than the marked first click does.
    pub(crate) fn has_gone_past_start(&self) -> bool {
        let start = self.layout.as_ref().and_then(|layout| layout.start());
        let is_start = |step: &Step| step.click() == Click::Open && Some(step.cell()) == start;
        self.steps.iter().any(|step| step.opens() && !is_start(step))
    }

    /// The game that its result tells of, without what was played after an undo of its ending.
    pub(crate) fn until_first_ending(&self) -> Self {
        let mut record = self.clone();
        let Some(ending) = self.first_ending else { return record };
        // The clock stands still at an ending, so no undo of it has an earlier time.
        let is_undo_of_ending = |index: usize| {
            let step = self.steps[index];
            step.click() == Click::Undo
                && step.millis >= ending.millis
                && self.game_after(index).status().is_over()
        };
        if let Some(index) = (0..self.steps.len()).find(|&index| is_undo_of_ending(index)) {
            record.steps.truncate(index);
        }
        record.clock_millis = ending.millis;
        record
    }

    /// What becomes of a guess from now on.
    pub(crate) fn guesses(&self) -> Guesses {
        if self.are_mines_known || self.seed.is_none() {
            Guesses::Luck
        } else {
            self.options.rules.guesses
        }
    }

    pub(crate) fn can_move_mines(&self) -> bool {
        self.guesses() != Guesses::Luck
    }

    /// A game keeps its first reason, and help that comes after its first ending does not count.
    pub(crate) fn mark_assisted(&mut self, reason: Assist) {
        self.are_mines_known |= reason.shows_mines();
        self.latest_assist = Some(reason);
        if self.first_ending.is_none() {
            self.assist.get_or_insert(reason);
        }
    }

    /// For when the history finds that the mines were shown elsewhere, before the game's ending.
    pub(crate) fn mark_shown_elsewhere(&mut self) {
        self.are_mines_known = true;
        self.assist.get_or_insert(Assist::LayoutKnown);
    }

    /// Notes the ending that `game` has come to, unless there was one before.
    pub(crate) fn note_ending(&mut self, game: &Game, is_by_auto_play: bool) {
        let result = match game.status() {
            Status::Won => GameResult::Won,
            Status::Lost => GameResult::Lost,
            Status::Ready | Status::Playing => return,
        };
        // An ending shows the mines.
        self.are_mines_known = true;
        if self.first_ending.is_none()
            && let Some(layout) = &self.layout
        {
            let figures = Figures::of(game, layout, &self.steps);
            let millis = self.millis();
            self.first_ending = Some(FirstEnding { result, millis, figures, is_by_auto_play });
        }
    }

    /// Whether it counts among the best times. A game that one click wins does not.
    pub(crate) fn sets_record(&self) -> bool {
        let to_first_undo = self.steps.iter().take_while(|step| step.click() != Click::Undo);
        self.result() == GameResult::Won
            && self.assist.is_none()
            && !(self.options.is_ranked && self.was_paused)
            && to_first_undo.filter(|step| step.opens()).count() > 1
    }

    /// Where a step's click was made: at the pointer, or else in the middle of its cell.
    pub(crate) fn place_of(&self, step: Step) -> (f32, f32) {
        let cell = step.cell();
        let passed = self.trail.until(step.millis);
        let pointer = if step.millis == 0 { passed.first() } else { passed.last() };
        match pointer {
            Some(sample) if sample.cell(self.options.spec.size()) == Some(cell) => sample.place,
            _ => self.options.spec.size().middle_of(cell),
        }
    }

    /// The figures at a moment of the game, when `game` has had this many steps.
    pub(crate) fn scorecard_at(
        &self,
        game: &Game,
        steps: usize,
        millis: u32,
        board: Option<BoardFigures>,
    ) -> Scorecard {
        let steps = &self.steps[..steps];
        Scorecard {
            figures: game.layout().map(|layout| Figures::of(game, layout, steps)),
            board,
            ..self.scorecard_without_mines(steps, millis)
        }
    }

    /// The figures that tell nothing of the mines.
    pub(crate) fn scorecard_without_mines(&self, steps: &[Step], millis: u32) -> Scorecard {
        let spec = self.options.spec;
        let path = self.trail.path(millis, spec.size());
        Scorecard {
            spec,
            millis,
            clicks: Clicks::of(steps),
            path,
            figures: None,
            board: None,
            fewest: None,
        }
    }
}
