//! The dialog after a win or a loss.

use adw::prelude::*;

use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Command, Ending, explain, phrases};
use crate::ui::PresenterObject;

pub(in crate::ui) fn ending(presenter: &PresenterObject, ending: &Ending) -> adw::AlertDialog {
    let heading = if ending.won { gettext("You Won") } else { gettext("You Lost") };
    let time = gettext_f("Time: {time}", &[("time", &phrases::exact_time(ending.time))]);
    let lines = [
        Some(format!("{} · {time}", phrases::board_name(ending.layout.spec()))),
        ending
            .won
            .then(|| phrases::figures(ending.figures, ending.time.as_millis() as u32).join(" · ")),
        phrases::standing(ending),
        ending.lost_guess.map(explain::lost_guess),
    ];
    let body = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");

    let dialog = adw::AlertDialog::new(Some(&heading), Some(&body));
    dialog.set_extra_child(Some(&second_chances(presenter, ending)));
    dialog.add_responses(&[("view", &gettext("_View Board")), ("new", &gettext("_New Game"))]);
    dialog.set_response_appearance("new", adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some("new"));
    dialog.set_close_response("view");
    dialog.connect_response(
        Some("new"),
        glib::clone!(
            #[weak]
            presenter,
            move |_, _| presenter.send(Command::NewGame)
        ),
    );
    dialog.add_controller(super::stray_input::guard());
    dialog
}

/// Each brings another board, which takes the dialog away.
fn second_chances(presenter: &PresenterObject, ending: &Ending) -> gtk::FlowBox {
    // One row, or more where the text is large.
    let row = gtk::FlowBox::builder()
        .halign(gtk::Align::Center)
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["second-chances"])
        .build();
    let choices = [
        (!ending.won).then(|| (gettext("_Undo"), Command::Undo)),
        Some((gettext("_Review"), Command::Review)),
        Some((gettext("_Same Board"), Command::Restart)),
    ];
    for (label, command) in choices.into_iter().flatten() {
        let button = gtk::Button::builder()
            .label(label)
            .use_underline(true)
            .css_classes(["flat", "accent"])
            .build();
        button.connect_clicked(glib::clone!(
            #[weak]
            presenter,
            move |_| presenter.send(command.clone())
        ));
        row.append(&gtk::FlowBoxChild::builder().child(&button).focusable(false).build());
    }
    row.set_max_children_per_line(row.observe_children().n_items());
    row
}
