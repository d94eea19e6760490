//! The dialog that starts a game of any size.

use std::time::Duration;

use adw::prelude::*;

use super::board_form::BoardForm;
use crate::engine::Spec;
use crate::i18n::gettext;

pub(in crate::ui) fn custom_board(spec: Spec, choose: impl Fn(Spec) + 'static) -> adw::Dialog {
    let form = BoardForm::new(spec);
    let page = adw::PreferencesPage::new();
    page.add(&form.group);

    let cancel = gtk::Button::with_mnemonic(&gettext("_Cancel"));
    let play = gtk::Button::with_mnemonic(&gettext("_Play"));
    play.add_css_class("suggested-action");
    let header = adw::HeaderBar::builder()
        .show_start_title_buttons(false)
        .show_end_title_buttons(false)
        .build();
    header.pack_start(&cancel);
    header.pack_end(&play);

    let dialog = adw::Dialog::builder()
        .title(gettext("Custom Board"))
        .content_width(440)
        .child(&super::under_header(&header, &page))
        .default_widget(&play)
        .focus_widget(form.first_field())
        .build();
    // libadwaita 1.7 overlooks the focus widget of a dialog that opens as a sheet.
    form.first_field().connect_map(|field| {
        glib::timeout_add_local_once(
            Duration::ZERO,
            glib::clone!(
                #[weak]
                field,
                move || {
                    field.grab_focus();
                }
            ),
        );
    });
    form.activate_default_on_enter();
    form.connect_edited(glib::clone!(
        #[weak]
        play,
        move |form| play.set_sensitive(form.spec().is_some())
    ));
    cancel.connect_clicked(glib::clone!(
        #[weak]
        dialog,
        move |_| {
            dialog.close();
        }
    ));
    play.connect_clicked(glib::clone!(
        #[weak]
        dialog,
        move |_| {
            if let Some(spec) = form.spec() {
                dialog.close();
                choose(spec);
            }
        }
    ));
    dialog
}
