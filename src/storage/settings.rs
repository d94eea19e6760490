//! The settings, as values.

use std::mem;

use super::{
    Detail, HandKey, LawnSettings, PlayerName, SkyColour, SoundScope, SoundSettings, SpeedSettings,
    Theme,
};
use crate::engine::{FigureSet, FirstClick, Grade, Guesses, Level, Rules, Spec, View, WinRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    pub(crate) spec: Spec,
    pub(crate) rules: Rules,
    pub(crate) no_guess: bool,
    pub(crate) grade: Grade,
    /// Whether an ending gets a dialog, or only the status line.
    pub(crate) end_dialog: bool,
    /// Whether a launch starts with Show Mines on.
    pub(crate) show_mines: bool,
    /// The view that a launch starts in.
    pub(crate) view: View,
    pub(crate) auto_flag: bool,
    pub(crate) auto_open: bool,
    pub(crate) theme: Theme,
    /// Whether the grid has motion, if the system's settings allow it too.
    pub(crate) animations: bool,
    pub(crate) aids: Aids,
    pub(crate) sound: SoundSettings,
    pub(crate) speed: SpeedSettings,
    pub(crate) lawn: LawnSettings,
}

/// What the numbers say of the flags around them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Aids {
    pub(crate) dim_finished: bool,
    pub(crate) mark_excess: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            spec: Level::Beginner.spec(),
            rules: Rules::default(),
            no_guess: false,
            grade: Grade::Any,
            end_dialog: true,
            show_mines: false,
            view: View::Grid,
            auto_flag: false,
            auto_open: false,
            theme: Theme::Standard,
            animations: true,
            aids: Aids::default(),
            sound: SoundSettings::default(),
            speed: SpeedSettings::default(),
            lawn: LawnSettings::default(),
        }
    }
}

impl Settings {
    /// The grade, if boards are to need no guess.
    pub(crate) fn no_guess_grade(self) -> Option<Grade> {
        self.grade.if_no_guess(self.no_guess)
    }

    /// What the switch for the rankings' rules changes. Switched off, it brings back the defaults.
    #[cfg(feature = "gui")]
    pub(crate) fn ranking_rules(self, is_on: bool) -> Vec<Setting> {
        let mut settings = vec![
            Setting::FirstClick(if is_on { FirstClick::Safe } else { FirstClick::Opening }),
            Setting::LeftClickChords(!is_on),
            Setting::LeastThreeBv(is_on),
            Setting::CellSize(
                is_on.then(|| self.speed.cell_size.unwrap_or(SpeedSettings::USUAL_CELL_SIZE)),
            ),
        ];
        if is_on {
            settings.extend([
                Setting::Guesses(Guesses::Luck),
                Setting::NoGuess(false),
                Setting::Grade(Grade::Any),
                Setting::WinRule(WinRule::Auto),
                Setting::AutoFlag(false),
                Setting::AutoOpen(false),
            ]);
        }
        settings
    }

    /// These settings, with some of them changed.
    pub(crate) fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Self {
        for setting in changes {
            match setting {
                Setting::Spec(spec) => self.spec = spec,
                Setting::FirstClick(choice) => self.rules.first_click = choice,
                Setting::WinRule(rule) => self.rules.win_rule = rule,
                Setting::QuestionMarks(on) => self.rules.question_marks = on,
                Setting::NoGuess(on) => self.no_guess = on,
                Setting::Grade(grade) => self.grade = grade,
                Setting::Guesses(guesses) => self.rules.guesses = guesses,
                Setting::AutoFlag(on) => self.auto_flag = on,
                Setting::AutoOpen(on) => self.auto_open = on,
                Setting::Theme(theme) => self.theme = theme,
                Setting::Animations(on) => self.animations = on,
                Setting::EndDialog(on) => self.end_dialog = on,
                Setting::DimFinished(on) => self.aids.dim_finished = on,
                Setting::MarkExcess(on) => self.aids.mark_excess = on,
                Setting::Sound(scope) => self.sound.scope = scope,
                Setting::Volume(volume) => self.sound.volume = volume,
                Setting::Mute(on) => self.sound.is_muted = on,
                Setting::Figures(on) => self.speed.shows_figures = on,
                Setting::FigureRows(rows) => self.speed.figure_rows = rows,
                Setting::Player(name) => self.speed.player = name,
                Setting::LeftClickChords(on) => self.speed.left_click_chords = on,
                Setting::LeastThreeBv(on) => self.speed.has_least_three_bv = on,
                Setting::CellSize(size) => self.speed.cell_size = size,
                Setting::OpenKey(key) => self.speed.open_key = key,
                Setting::FlagKey(key) => self.speed.flag_key = key,
                Setting::ChordKey(key) => self.speed.chord_key = key,
                Setting::NewGameKey(key) => self.speed.new_game_key = key,
                Setting::ShowMines(on) => self.show_mines = on,
                Setting::View(view) => self.view = view,
                Setting::FieldOfView(value) => self.lawn.field_of_view = value,
                Setting::MouseSensitivity(value) => self.lawn.mouse_sensitivity = value,
                Setting::InvertLook(value) => self.lawn.invert_look = value,
                Setting::WalkingSpeed(value) => self.lawn.walking_speed = value,
                Setting::SkyColour(value) => self.lawn.sky_colour = value,
                Setting::Detail(value) => self.lawn.detail = value,
            }
        }
        self
    }
}

/// One setting and its value. Width, height and mines count as one: they are valid only together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(crate) enum Setting {
    Spec(Spec),
    FirstClick(FirstClick),
    NoGuess(bool),
    Grade(Grade),
    Guesses(Guesses),
    WinRule(WinRule),
    QuestionMarks(bool),
    AutoFlag(bool),
    AutoOpen(bool),
    Theme(Theme),
    Animations(bool),
    EndDialog(bool),
    DimFinished(bool),
    MarkExcess(bool),
    Sound(SoundScope),
    Volume(u32),
    Mute(bool),
    Figures(bool),
    FigureRows(FigureSet),
    Player(PlayerName),
    LeftClickChords(bool),
    LeastThreeBv(bool),
    CellSize(Option<u32>),
    OpenKey(HandKey),
    FlagKey(HandKey),
    ChordKey(HandKey),
    NewGameKey(HandKey),
    ShowMines(bool),
    View(View),
    FieldOfView(u32),
    MouseSensitivity(u32),
    InvertLook(bool),
    WalkingSpeed(u32),
    SkyColour(SkyColour),
    Detail(Detail),
}

impl Setting {
    /// Whether the two are values of the same setting.
    pub(super) fn is_same_key(self, other: Self) -> bool {
        mem::discriminant(&self) == mem::discriminant(&other)
    }
}
