//! The parts of the window that its actions and its screens work with.

use adw::prelude::*;

use super::split::Split;
use super::stage::Stage;
use super::status_line::StatusLine;
use super::{PresenterObject, SettingsObject};

#[derive(Clone)]
pub(super) struct Parts {
    pub(super) presenter: PresenterObject,
    pub(super) settings: SettingsObject,
    pub(super) stage: Stage,
    pub(super) split: Split,
    pub(super) status_line: StatusLine,
}

impl Parts {
    pub(super) fn present(&self, dialog: &adw::Dialog) {
        dialog.present(Some(&self.stage));
    }

    pub(super) fn window(&self) -> Option<gtk::Window> {
        self.stage.root().and_downcast()
    }
}
