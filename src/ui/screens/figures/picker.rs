//! The panel's button that picks the rows of figures.

use gtk::prelude::*;

use crate::engine::Figure;
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::storage::Setting;
use crate::ui::SettingsObject;

pub(super) fn new(settings: &SettingsObject) -> gtk::MenuButton {
    let button = gtk::MenuButton::builder()
        .icon_name("sapper-list-symbolic")
        .tooltip_text(gettext("Choose the Figures"))
        .focus_on_click(false)
        .valign(gtk::Align::Center)
        .css_classes(["flat", "circular"])
        .build();
    button.set_create_popup_func(glib::clone!(
        #[weak]
        settings,
        move |button| {
            if button.popover().is_none() {
                button.set_popover(Some(&popover(&settings)));
            }
        }
    ));
    button
}

fn popover(settings: &SettingsObject) -> gtk::Popover {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    for &figure in Figure::ALL {
        let check =
            gtk::CheckButton::builder().label(figure.name()).tooltip_text(figure.meaning()).build();
        settings
            .follow(&check, move |check, now| check.set_active(now.figure_rows.contains(figure)));
        check.connect_toggled(glib::clone!(
            #[weak]
            settings,
            move |check| {
                let rows = settings.get().figure_rows;
                let rows = if check.is_active() { rows | figure } else { rows - figure };
                settings.change_all([Setting::FigureRows(rows)]);
            }
        ));
        column.append(&check);
    }
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .child(&column)
        .build();
    gtk::Popover::builder().child(&scroller).build()
}
