//! The settings that Rankings' Rules fixes. It is never on while one of them differs.

use super::{Setting, Settings, USUAL_CELL_SIZE};
use crate::engine::{FirstClick, Grade, Guesses, WinRule};

/// What the rankings ask for. Any fixed cell size will do, so the player's own is kept.
pub(super) fn fixed_settings(now: Settings) -> Vec<Setting> {
    vec![
        Setting::FirstClick(FirstClick::Safe),
        Setting::LeftClickChords(false),
        Setting::LeastThreeBv(true),
        Setting::CellSize(now.cell_size.or(Some(USUAL_CELL_SIZE))),
        Setting::Guesses(Guesses::Luck),
        Setting::NoGuess(false),
        Setting::Grade(Grade::Any),
        Setting::WinRule(WinRule::Auto),
        Setting::AutoFlag(false),
        Setting::AutoOpen(false),
    ]
}

pub(super) fn are_met(now: Settings) -> bool {
    now.with(fixed_settings(now)) == now
}

/// Whether the rankings' rules cannot hold with this setting.
pub(super) fn forbid(setting: Setting) -> bool {
    let defaults = Settings::default();
    !are_met(defaults.with(fixed_settings(defaults)).with([setting]))
}

/// What switches the rules off. A file that spells them all out gets the usual ones back.
pub(super) fn settings_to_leave(saved: Settings) -> Vec<Setting> {
    let defaults = Settings::default();
    let mut changes = vec![Setting::RankingsRules(false)];
    if are_met(saved) {
        changes.extend([
            Setting::FirstClick(defaults.first_click),
            Setting::LeftClickChords(defaults.left_click_chords),
            Setting::LeastThreeBv(defaults.least_3bv),
            Setting::CellSize(defaults.cell_size),
        ]);
    }
    changes
}
