//! The dialog after a win or a loss.

use adw::prelude::*;

use crate::engine::{Guesses, Spec};
use crate::host::scores;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Actor, Command, Ending, Outcome};
use crate::text::{endings, phrases};
use crate::ui::{Action, PresenterObject, board};

const NAME: &str = "ending";

pub(in crate::ui) fn is_ending(dialog: &adw::Dialog) -> bool {
    dialog.widget_name() == NAME
}

pub(in crate::ui) fn ending(presenter: &PresenterObject, ending: &Ending) -> adw::Dialog {
    let heading = match (ending.is_win(), ending.by) {
        (true, Actor::Player | Actor::Automatic) => gettext("You Won"),
        (true, Actor::AutoPlay) => gettext("Auto-Play Won"),
        (false, Actor::Player | Actor::Automatic) => gettext("You Lost"),
        (false, Actor::AutoPlay) => gettext("Auto-Play Lost"),
    };
    let dialog = adw::AlertDialog::new(Some(&heading), Some(&lead(ending, presenter)));
    dialog.set_widget_name(NAME);
    let details = gtk::Label::builder()
        .label(details(ending, presenter.scene().spec()))
        .wrap(true)
        .justify(gtk::Justification::Center)
        .css_classes(["caption"])
        .build();
    let extras = gtk::Box::new(gtk::Orientation::Vertical, 12);
    if ending.is_best_time() {
        extras.append(&trophy(presenter));
    }
    if ending.offers_fair_play() {
        extras.append(&fair_play_offer());
    }
    extras.append(&details);
    dialog.set_extra_child(Some(&extras));
    dialog.add_responses(&[
        ("view", &gettext("_View Board")),
        ("review", &gettext("_Review")),
        ("new", &gettext("_New Game")),
    ]);
    // Buttons side by side hide less of the board. Before libadwaita 1.6 that is the only way.
    if dialog.has_property("prefer-wide-layout") {
        dialog.set_property("prefer-wide-layout", true);
    }
    dialog.set_response_appearance("new", adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some("new"));
    dialog.set_close_response("view");
    dialog.connect_response(
        None,
        glib::clone!(
            #[weak]
            presenter,
            move |_, response| match response {
                "review" => presenter.send(Command::Review),
                "new" => presenter.send(Command::NewGame),
                _ => {}
            }
        ),
    );
    super::input_guard::guard(dialog.upcast_ref());
    dialog.upcast()
}

/// What a person cares about: the time and a best time, or why the game was lost.
fn lead(ending: &Ending, presenter: &PresenterObject) -> String {
    let mut lines = Vec::new();
    match ending.outcome {
        Outcome::Won(standing) => {
            lines.push(time(ending));
            lines.extend(endings::standing(standing));
            lines.extend(scores::run_after(ending, &presenter.session()));
        }
        Outcome::Lost { mistake, verdict, .. } => {
            lines.push(endings::mistake(mistake));
            lines.extend(verdict.map(endings::verdict));
        }
    }
    lines.join("\n")
}

fn trophy(presenter: &PresenterObject) -> gtk::Image {
    let trophy = gtk::Image::builder()
        .icon_name("sapper-trophy-symbolic")
        .pixel_size(40)
        .halign(gtk::Align::Center)
        .css_classes(["trophy"])
        // The text above it says the same.
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    if board::is_motion_wanted(presenter.session().settings().settings()) {
        trophy.add_css_class("awarded");
    }
    trophy
}

/// A link, since the dialog has its three buttons already.
fn fair_play_offer() -> gtk::Label {
    let markup = format!(
        "<a href=\"fair\">{}</a>\n{}",
        glib::markup_escape_text(&gettext("Try a Fair Game")),
        glib::markup_escape_text(&phrases::guesses_meaning(Guesses::Fair)),
    );
    let offer = gtk::Label::builder()
        .label(markup)
        .use_markup(true)
        .wrap(true)
        .justify(gtk::Justification::Center)
        .build();
    offer.connect_activate_link(|offer, _| {
        let _ = offer.activate_action(&Action::PlayFair.detailed_name(), None);
        glib::Propagation::Stop
    });
    offer
}

fn details(ending: &Ending, spec: Spec) -> String {
    let mut parts = vec![phrases::board_name(spec)];
    if !ending.is_win() {
        parts.push(time(ending));
    }
    parts.extend(phrases::figures(ending.figures, ending.time.as_millis() as u32));
    parts.extend(ending.was_paused.then(phrases::was_paused));
    let mut lines = Vec::from_iter(ending.fair_guesses.map(endings::fair_guesses));
    lines.push(parts.join(" · "));
    lines.join("\n")
}

fn time(ending: &Ending) -> String {
    gettext_f("Time: {time}", &[("time", &phrases::exact_time(ending.time))])
}
