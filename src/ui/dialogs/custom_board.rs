//! The dialog that starts a game of any size.

use adw::prelude::*;

use super::board_form::BoardForm;
use super::form::form;
use crate::engine::Spec;
use crate::i18n::gettext;
use crate::text::phrases;

pub(in crate::ui) fn custom_board(spec: Spec, choose: impl Fn(Spec) + 'static) -> adw::Dialog {
    let fields = BoardForm::new(spec);
    let play = gtk::Button::with_mnemonic(&gettext("_Play"));
    fields.activate_default_on_enter();
    fields.connect_edited(glib::clone!(
        #[weak]
        play,
        move |fields| play.set_sensitive(fields.spec().is_some())
    ));
    let group = fields.group.clone();
    let first_field = fields.first_field().clone();
    let title = phrases::with_shape(gettext("Custom Board"), spec.shape());
    form(&title, &group, &first_field, &play, move |dialog| {
        if let Some(spec) = fields.spec() {
            dialog.close();
            choose(spec);
        }
    })
}
