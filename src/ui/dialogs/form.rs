//! A dialog with a few fields, Cancel, and a button that takes their value.

use std::time::Duration;

use adw::prelude::*;

use crate::i18n::gettext;

/// `accept` is called for the button. It closes the dialog if the fields are right.
pub(super) fn form(
    title: &str,
    group: &adw::PreferencesGroup,
    first_field: &impl IsA<gtk::Widget>,
    button: &gtk::Button,
    accept: impl Fn(&adw::Dialog) + 'static,
) -> adw::Dialog {
    let page = adw::PreferencesPage::new();
    page.add(group);

    let cancel = gtk::Button::with_mnemonic(&gettext("_Cancel"));
    button.add_css_class("suggested-action");
    let header = adw::HeaderBar::builder()
        .show_start_title_buttons(false)
        .show_end_title_buttons(false)
        .build();
    header.pack_start(&cancel);
    header.pack_end(button);

    let dialog = adw::Dialog::builder()
        .title(title)
        .content_width(440)
        .child(&super::under_header(&header, &page))
        .default_widget(button)
        .focus_widget(first_field)
        .build();
    // libadwaita 1.7 overlooks the focus widget of a dialog that opens as a sheet.
    first_field.as_ref().connect_map(|field| {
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
    super::close_on_click(&cancel, &dialog);
    button.connect_clicked(glib::clone!(
        #[weak]
        dialog,
        move |_| accept(&dialog)
    ));
    dialog
}
