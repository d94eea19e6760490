//! The settings, as values.

use std::mem;

use crate::engine::{FirstClick, Level, Rules, Spec, WinRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) spec: Spec,
    pub(crate) rules: Rules,
    pub(crate) no_guess: bool,
    /// Whether an ending gets a dialog, or only a toast.
    pub(crate) end_dialog: bool,
    /// Whether a launch starts with Show Mines on.
    pub(crate) show_mines: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            spec: Level::Beginner.spec(),
            rules: Rules::default(),
            no_guess: false,
            end_dialog: true,
            show_mines: false,
        }
    }
}

impl Settings {
    /// These settings, with some of them changed.
    pub(crate) fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Self {
        for setting in changes {
            match setting {
                Setting::Spec(spec) => self.spec = spec,
                Setting::FirstClick(choice) => self.rules.first_click = choice,
                Setting::WinRule(rule) => self.rules.win_rule = rule,
                Setting::QuestionMarks(on) => self.rules.question_marks = on,
                Setting::NoGuess(on) => self.no_guess = on,
                Setting::EndDialog(on) => self.end_dialog = on,
                Setting::ShowMines(on) => self.show_mines = on,
            }
        }
        self
    }
}

/// One setting and its value. Width, height and mines count as one: they are valid only together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Spec(Spec),
    FirstClick(FirstClick),
    NoGuess(bool),
    WinRule(WinRule),
    QuestionMarks(bool),
    EndDialog(bool),
    ShowMines(bool),
}

impl Setting {
    /// Whether the two are values of the same setting.
    pub(super) fn is_same_key(self, other: Self) -> bool {
        mem::discriminant(&self) == mem::discriminant(&other)
    }
}
