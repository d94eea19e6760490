//! The dialogs. Each function builds one, and the window presents it.

mod board_form;
mod calendar;
mod custom_board;
mod ending;
mod form;
mod how_to_play;
mod input_guard;
mod learn;
mod line_chart;
mod no_board;
mod number_field;
mod preferences;
mod setting_rows;
mod shortcuts;
mod sketch;
mod spot;
mod statistics;
mod story;
mod template;
mod theme_picker;
mod worksheet;

use adw::prelude::*;

use super::APP_ID;
use crate::i18n::gettext;
pub(super) use calendar::calendar;
pub(super) use custom_board::custom_board;
pub(super) use ending::{ending, is_ending};
pub(super) use how_to_play::how_to_play;
pub(super) use learn::learn;
pub(super) use no_board::no_board;
pub(super) use preferences::preferences;
pub(super) use shortcuts::{key_name, shortcuts};
pub(super) use sketch::board_size;
pub(super) use statistics::{StatisticsView, statistics};
pub(super) use story::story;
pub(super) use worksheet::worksheet;

pub(super) fn about() -> adw::Dialog {
    adw::AboutDialog::builder()
        .application_name("Sapper")
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .comments(gettext(
            "Open every cell that hides no mine. Each number tells how many mines touch it.",
        ))
        // A licence type would bring a link: see `ending::link`.
        .license(gettext("Sapper is under the MIT licence, and comes with no warranty."))
        .build()
        .upcast()
}

/// What a file dialog or a drop has given. A file that is not local is named by its address.
pub(super) fn path_of(file: &gio::File) -> std::path::PathBuf {
    file.path().unwrap_or_else(|| file.uri().into())
}

/// The body is shown as plain text, whatever it holds.
pub(super) fn message(heading: &str, body: &str) -> adw::Dialog {
    let dialog = adw::AlertDialog::new(Some(heading), Some(body));
    dialog.add_response("close", &gettext("_Close"));
    dialog.set_default_response(Some("close"));
    dialog.upcast()
}

/// A plain title would be cut short in a narrow window, and would take a path for markup.
fn toast(text: &str) -> adw::Toast {
    let title = gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .natural_wrap_mode(gtk::NaturalWrapMode::None)
        .hexpand(true)
        .xalign(0.0)
        .css_classes(["heading"])
        .build();
    adw::Toast::builder().custom_title(&title).build()
}

/// A dialog's content, under a header bar.
fn under_header(header: &adw::HeaderBar, content: &impl IsA<gtk::Widget>) -> adw::ToolbarView {
    let view = adw::ToolbarView::builder().content(content).build();
    view.add_top_bar(header);
    view
}

fn close_on_click(button: &gtk::Button, dialog: &adw::Dialog) {
    let dialog = dialog.downgrade();
    button.connect_clicked(move |_| {
        if let Some(dialog) = dialog.upgrade() {
            dialog.close();
        }
    });
}

/// Shows each name of a `gtk::StringList` as a label.
fn name_labels(ellipsize: gtk::pango::EllipsizeMode, xalign: f32) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let name = item.item().and_downcast::<gtk::StringObject>().map(|name| name.string());
            let label = gtk::Label::builder().label(name.unwrap_or_default());
            item.set_child(Some(&label.ellipsize(ellipsize).xalign(xalign).build()));
        }
    });
    factory
}

/// Stands in for what is being read. It shows only if that takes long, so that it does not flash.
fn late_spinner() -> gtk::Spinner {
    let spinner = gtk::Spinner::builder()
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .width_request(32)
        .height_request(32)
        .build();
    let start = glib::clone!(
        #[weak]
        spinner,
        move || spinner.set_spinning(spinner.is_mapped())
    );
    glib::timeout_add_local_once(std::time::Duration::from_millis(100), start);
    spinner.connect_unmap(gtk::Spinner::stop);
    spinner
}
