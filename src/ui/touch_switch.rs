//! The switch between opening and flagging, for a hand that has no right button.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::gdk::SeatCapabilities;

use super::Action;
use crate::i18n::gettext;

#[allow(unreachable_pub, reason = "glib's macro makes a property's methods public")]
mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TouchSwitch)]
    pub(crate) struct TouchSwitch {
        /// Whether a tap flags.
        #[property(get, set)]
        flagging: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TouchSwitch {
        const NAME: &str = "SapperTouchSwitch";
        type Type = super::TouchSwitch;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for TouchSwitch {}
    impl WidgetImpl for TouchSwitch {}
    impl BinImpl for TouchSwitch {}
}

glib::wrapper! {
    pub(crate) struct TouchSwitch(ObjectSubclass<imp::TouchSwitch>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TouchSwitch {
    /// Shows the switch on a grid that can be played, if there is any sign that it is wanted.
    /// Its key is no such sign: the switch would take its room from the cells in mid-play.
    pub(super) fn update(&self, is_playable_grid: bool, is_phone: bool) {
        let is_shown = is_playable_grid && (is_phone || self.has_touch_screen());
        if is_shown && self.child().is_none() {
            self.set_child(Some(&self.make_buttons()));
        }
        self.set_visible(is_shown);
    }

    fn has_touch_screen(&self) -> bool {
        // Asking for the default seat would wait for the X server, at every move.
        let seats = self.display().list_seats();
        seats.iter().any(|seat| seat.capabilities().contains(SeatCapabilities::TOUCH))
    }

    fn make_buttons(&self) -> gtk::Box {
        // Translators: this and the next are what a tap does to a cell.
        let opens = button(&gettext("Tap Opens"), "sapper-check-symbolic");
        let flags = button(&gettext("Tap Flags"), "sapper-flag-symbolic");
        flags.set_group(Some(&opens));
        self.bind_property("flagging", &opens, "active").invert_boolean().sync_create().build();
        self.bind_property("flagging", &flags, "active").bidirectional().sync_create().build();

        let buttons = gtk::Box::builder()
            .homogeneous(true)
            .halign(gtk::Align::Center)
            .css_classes(["linked", "touch-switch"])
            .build();
        buttons.append(&opens);
        buttons.append(&flags);
        buttons
    }
}

fn button(label: &str, icon: &str) -> gtk::ToggleButton {
    let content =
        adw::ButtonContent::builder().label(label).icon_name(icon).can_shrink(true).build();
    let button = gtk::ToggleButton::builder().child(&content).focus_on_click(false).build();
    button.update_property(&[Property::KeyShortcuts(Action::Flagging.keys()[0])]);
    button
}
