//! The choice that a player gets when no no-guess board can be had.

use adw::prelude::*;

use crate::i18n::{gettext, ngettext_f};
use crate::presenter::{BoardCommand, Command, Fallback, GameCommand, NoBoardFound};
use crate::text::phrases;

pub(in crate::ui) fn no_board(
    failure: &NoBoardFound,
    send: impl Fn(Command) + 'static,
) -> adw::Dialog {
    let heading = gettext("No Board Found");
    let dialog = adw::AlertDialog::new(Some(&heading), Some(&phrases::as_sentence(&failure.cause)));
    dialog.add_responses(&[
        ("cancel", &gettext("_Cancel")),
        ("ordinary", &gettext("Play an _Ordinary Board")),
    ]);
    if let Some(spec) = failure.fewer_mines {
        dialog.add_response(
            "fewer",
            &ngettext_f("_Try {count} Mine", "_Try {count} Mines", spec.mines(), &[]),
        );
        dialog.set_response_appearance("fewer", adw::ResponseAppearance::Suggested);
        dialog.set_default_response(Some("fewer"));
    }
    if failure.is_for_grade {
        dialog.add_response("any", &gettext("Play _Any Grade"));
        dialog.set_response_appearance("any", adw::ResponseAppearance::Suggested);
        dialog.set_default_response(Some("any"));
    }
    dialog.set_close_response("cancel");
    dialog.connect_response(None, move |_, response| {
        send(match response {
            "fewer" => Command::Game(GameCommand::FallBack(Fallback::FewerMines)),
            "any" => Command::Game(GameCommand::FallBack(Fallback::AnyGrade)),
            "ordinary" => Command::Game(GameCommand::FallBack(Fallback::OrdinaryBoard)),
            _ => Command::Board(BoardCommand::Stop),
        });
    });
    super::input_guard::guard(dialog.upcast_ref());
    dialog.upcast()
}
