//! The screen of a replay: what the review says of the move at hand, and the controls.

use std::time::Duration;

use gtk::prelude::*;

use super::panel::Panel;
use super::replay_bar::ReplayBar;
use super::{saving, shared_actions};
use crate::host::Session;
use crate::i18n::gettext;
use crate::message;

use crate::solver::HintKind;
use crate::text::commentary;
use crate::text::explain::Voice;
use crate::ui::actions::Actions;
use crate::ui::toolkit::set_class;
use crate::ui::{Action, Parts, SettingsObject, activity};

/// The figures of a playing replay change no faster than they can be read.
const FIGURES_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::Restart, Action::Hint, Action::HintBack, Action::ShowPath]);
    actions.add(Action::Faster, |parts| parts.presenter.request(Session::change_speed));
    shared_actions::add_stop_and_details(actions, parts);
    saving::add_record_actions(actions);

    let settings = parts.settings.clone();
    let panel = Panel::new(&settings);
    panel.set_close_button(Action::Stop, &gettext("Close the Replay"));
    show(&panel, &settings);
    if let Some(button) = activity::missed_pattern_button(&parts.presenter) {
        panel.append(&button);
    }
    panel.append(&ReplayBar::new(&parts.presenter));
    parts.presenter.connect_changed(&panel, move |panel| show(panel, &settings));
    panel.upcast()
}

fn show(panel: &Panel, settings: &SettingsObject) {
    let scene = settings.presenter().scene();
    let Some(replay) = scene.replay() else { return };
    let mut place = vec![commentary::progress(replay), message::value(&replay.record.player)];
    place.retain(|part| !part.is_empty());
    let (heading, text) = commentary::of(replay, Voice::Marks);
    panel.show_heading(&heading, &place.join(" · "));
    panel.show_text(&text, &commentary::of(replay, Voice::Places).1, false);
    panel.show_legend(replay.hint(), commentary::lowest_risk_on_show(&scene));
    panel.step_bar().show(replay.page > 0, replay.has_next_page(), false);
    panel.step_bar().widget.set_visible(replay.pages() > 1);
    let delay = if replay.is_playing { FIGURES_INTERVAL } else { Duration::ZERO };

    // A proof needs the whole panel.
    let has_room = replay.hint().is_none_or(|hint| hint.kind == HintKind::Guess);
    let shows_figures = has_room && settings.get().figures;
    set_class(panel, "with-figures", shows_figures);
    panel.show_figures(shows_figures, delay);
}
