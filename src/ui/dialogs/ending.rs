//! The dialog after a win or a loss.

use adw::prelude::*;
use gtk::accessible::Property;

use super::spot::spot;
use crate::engine::Guesses;
use crate::host::{Session, scores};
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{
    Actor, BoardCommand, Command, Ending, GameCommand, GameScreen, LossVerdict, Mistake, Outcome,
};
use crate::text::{endings, phrases, race};
use crate::ui::{Action, PresenterObject, activity, board};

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
    let session = presenter.session();
    let (scene, settings) = (session.scene(), session.settings().settings());
    let dialog = adw::AlertDialog::new(Some(&heading), Some(&lead(ending, &session)));
    dialog.set_widget_name(NAME);
    let details = gtk::Label::builder()
        .label(details(ending, &session))
        .wrap(true)
        .justify(gtk::Justification::Center)
        .css_classes(["caption"])
        .build();
    let extras = gtk::Box::new(gtk::Orientation::Vertical, 12);
    if let Outcome::Lost { mistake, verdict, .. } = ending.outcome
        && let Mistake::OpenedMine(cell) | Mistake::WrongFlag(cell) = mistake
    {
        let mut words = vec![endings::mistake(mistake)];
        words.extend(verdict.map(endings::verdict));
        let words = words.join(" ");
        let safe = verdict.and_then(LossVerdict::safe_cell);
        let safe = safe.filter(|_| mistake == Mistake::OpenedMine(cell));
        extras.append(&spot(scene, cell, safe, settings.theme, &words));
        dialog.upcast_ref::<gtk::Widget>().update_property(&[Property::Description(&words)]);
    }
    if ending.is_best_time() {
        extras.append(&trophy(presenter));
    }
    if ending.offers_fair_play() {
        extras.append(&fair_play_offer());
    }
    if let Some(button) = activity::missed_pattern_button(presenter) {
        extras.append(&button);
    }
    if ending.is_win() && scene.game().is_some_and(|game| game.daily().is_some()) {
        extras.append(&link(&gettext("_Copy Result"), Action::CopyResult));
    }
    extras.append(&details);
    dialog.set_extra_child(Some(&extras));
    let offers_another_try = scene.game().is_some_and(GameScreen::hides_lost_mines);
    let (first, last) = if offers_another_try {
        (("mines", gettext("Show _Mines")), ("again", gettext("_Try Again")))
    } else {
        (("view", gettext("_View Board")), ("new", gettext("_New Game")))
    };
    dialog.add_responses(&[
        (first.0, &first.1),
        ("review", &gettext("_Review")),
        (last.0, &last.1),
    ]);
    // Buttons side by side hide less of the board. Before libadwaita 1.6 that is the only way.
    if dialog.has_property("prefer-wide-layout") {
        dialog.set_property("prefer-wide-layout", true);
    }
    dialog.set_response_appearance(last.0, adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some(last.0));
    dialog.set_close_response("view");
    let presenter = presenter.clone();
    dialog.connect_response(None, move |_, response| match response {
        "mines" => presenter.send(Command::Game(GameCommand::ToggleMines)),
        "again" => presenter.send(Command::Board(BoardCommand::Restart)),
        "review" => presenter.send(Command::Review),
        "new" => presenter.send(Command::NewGame),
        _ => {}
    });
    dialog.add_controller(middle_click());
    super::input_guard::guard(dialog.upcast_ref());
    dialog.upcast()
}

/// What a person cares about: the time and a best time, or why the game was lost.
fn lead(ending: &Ending, session: &Session) -> String {
    match ending.outcome {
        Outcome::Won(standing) => {
            let mut lines = vec![time(ending, session.settings().settings().figures)];
            lines.extend(endings::standing(standing));
            lines.extend(scores::run_after(ending, session));
            lines.join("\n")
        }
        Outcome::Lost { mistake, verdict, .. } => endings::caption(mistake, verdict),
    }
}

/// The dialog covers the margin where the middle button starts a new game.
fn middle_click() -> gtk::GestureClick {
    let click = gtk::GestureClick::builder()
        .button(gtk::gdk::BUTTON_MIDDLE)
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    click.connect_pressed(|click, _, _, _| {
        click.set_state(gtk::EventSequenceState::Claimed);
        if let Some(dialog) = click.widget() {
            let _ = dialog.activate_action(&Action::QuickStart.detailed_name(), None);
        }
    });
    click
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

/// It looks like a link, but is none: GTK 4.22 keeps a label's links in its accessibility cache
/// after it has freed them, and crashes when the next client connects.
fn link(label: &str, action: Action) -> gtk::Button {
    gtk::Button::builder()
        .label(label)
        .use_underline(true)
        .action_name(action.detailed_name())
        .halign(gtk::Align::Center)
        .css_classes(["flat", "link"])
        .build()
}

fn fair_play_offer() -> gtk::Box {
    let button = link(&gettext("Try a _Fair Game"), Action::PlayFair);
    let meaning = gtk::Label::builder()
        .label(phrases::guesses_meaning(Guesses::Fair))
        .wrap(true)
        .justify(gtk::Justification::Center)
        .build();
    let offer = gtk::Box::new(gtk::Orientation::Vertical, 0);
    offer.append(&button);
    offer.append(&meaning);
    offer
}

fn details(ending: &Ending, session: &Session) -> String {
    let shows_figures = session.settings().settings().figures;
    let mut parts = vec![phrases::board_name(session.scene().spec())];
    if !ending.is_win() {
        parts.push(time(ending, shows_figures));
    }
    if shows_figures {
        parts.extend(phrases::figures(ending.figures, ending.time.as_millis() as u32));
    }
    parts.extend(ending.was_paused.then(phrases::was_paused));
    let mut lines = Vec::from_iter(ending.fair_guesses.map(endings::fair_guesses));
    lines.push(parts.join(" · "));
    lines.extend(race::splits(&session.splits()));
    lines.join("\n")
}

fn time(ending: &Ending, shows_figures: bool) -> String {
    gettext_f("Time: {time}", &[("time", &endings::time(ending, shows_figures))])
}
