//! The question before an import: whose games in the files are the user's own.

use std::collections::BTreeSet;

use adw::prelude::*;

use crate::host::import::{self, Players};
use crate::i18n::gettext;

/// `own_name` is ticked to begin with, and so is a name that is the only one.
pub(super) fn question(
    players: &Players,
    own_name: &str,
    import: impl Fn(BTreeSet<String>) + 'static,
) -> adw::AlertDialog {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    let mut ticks = Vec::new();
    for (name, &games) in players {
        let label = gtk::Label::builder()
            .label(import::player_line(name, games))
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .xalign(0.0)
            .margin_start(6)
            .build();
        let is_own = players.len() == 1 || (name == own_name && !name.is_empty());
        let tick = gtk::CheckButton::builder().child(&label).active(is_own).build();
        tick.update_property(&[gtk::accessible::Property::Label(&label.label())]);
        column.append(&tick);
        ticks.push((name.clone(), tick));
    }
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .max_content_height(240)
        .overlay_scrolling(false)
        .child(&column)
        .build();
    let dialog = adw::AlertDialog::builder()
        .heading(gettext("Which Players Are You?"))
        .body(gettext("Only their games are imported. They will count as your own."))
        .extra_child(&scroller)
        .default_response("import")
        .build();
    dialog.add_responses(&[("close", &gettext("_Cancel")), ("import", &gettext("_Import"))]);
    dialog.set_response_appearance("import", adw::ResponseAppearance::Suggested);

    dialog.set_response_enabled("import", is_any_ticked(&column));
    for (_, tick) in &ticks {
        tick.connect_toggled(glib::clone!(
            #[weak]
            dialog,
            #[weak]
            column,
            move |_| dialog.set_response_enabled("import", is_any_ticked(&column))
        ));
    }
    dialog.connect_response(Some("import"), move |_, _| {
        let ticked = ticks.iter().filter(|(_, tick)| tick.is_active());
        import(ticked.map(|(name, _)| name.clone()).collect());
    });
    dialog
}

fn is_any_ticked(column: &gtk::Box) -> bool {
    let rows = std::iter::successors(column.first_child(), WidgetExt::next_sibling);
    rows.filter_map(|row| row.downcast::<gtk::CheckButton>().ok()).any(|tick| tick.is_active())
}
