//! The switch between opening and flagging, for a hand that has no right button.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::SeatCapabilities;

use super::{Action, Window};
use crate::engine::View;
use crate::i18n::gettext;
use crate::ui::timer::Timer;

#[derive(Default)]
pub(super) struct TouchSwitch {
    /// Made when it is first needed.
    bar: OnceCell<gtk::Box>,
    is_flagging: Cell<bool>,
    is_phone: Cell<bool>,
    timer: Timer,
}

impl Window {
    pub(super) fn toggle_flagging(&self) {
        let imp = self.imp();
        let is_flagging = !imp.switch.is_flagging.get();
        imp.switch.is_flagging.set(is_flagging);
        imp.board.set_flagging(is_flagging);
        self.update_switch();
    }

    /// Later, because GTK is in the middle of a layout.
    pub(super) fn note_shape(&self, width: i32, height: i32) {
        let (switch, is_phone) = (&self.imp().switch, width <= 500 && 2 * height >= 3 * width);
        if switch.is_phone.replace(is_phone) != is_phone {
            switch.timer.start(Duration::ZERO, self, Self::update_switch);
        }
    }

    pub(super) fn update_switch(&self) {
        let (switch, state) = (&self.imp().switch, self.presenter().scene().state());
        let is_wanted =
            switch.is_flagging.get() || switch.is_phone.get() || self.has_touch_screen();
        let is_shown = is_wanted && state.view == View::Grid && state.replay.is_none();
        if let Some(bar) = if is_shown { Some(self.switch_bar()) } else { switch.bar.get() } {
            bar.set_visible(is_shown);
            let button =
                if switch.is_flagging.get() { bar.last_child() } else { bar.first_child() };
            button.and_downcast::<gtk::ToggleButton>().inspect(|button| button.set_active(true));
        }
    }

    /// The room that a new window must have for it.
    pub(super) fn switch_height(&self) -> i32 {
        if self.has_touch_screen() {
            self.switch_bar().measure(gtk::Orientation::Vertical, -1).1
        } else {
            0
        }
    }

    fn has_touch_screen(&self) -> bool {
        WidgetExt::display(self)
            .default_seat()
            .is_some_and(|seat| seat.capabilities().contains(SeatCapabilities::TOUCH))
    }

    fn switch_bar(&self) -> &gtk::Box {
        self.imp().switch.bar.get_or_init(|| {
            let bar = gtk::Box::builder()
                .homogeneous(true)
                .halign(gtk::Align::Center)
                .css_classes(["linked", "touch-switch"])
                .build();
            // Translators: this and the next are what a tap does to a cell.
            for (label, icon) in [
                (gettext("Tap Opens"), "sapper-check-symbolic"),
                (gettext("Tap Flags"), "sapper-flag-symbolic"),
            ] {
                let content = adw::ButtonContent::builder()
                    .label(&label)
                    .icon_name(icon)
                    .can_shrink(true)
                    .build();
                let button =
                    gtk::ToggleButton::builder().child(&content).focus_on_click(false).build();
                button.update_property(&[gtk::accessible::Property::KeyShortcuts(
                    Action::Flagging.keys()[0],
                )]);
                button.set_group(bar.first_child().and_downcast_ref::<gtk::ToggleButton>());
                bar.append(&button);
            }
            if let Some(flags) = bar.last_child().and_downcast::<gtk::ToggleButton>() {
                flags.connect_toggled(|flags| {
                    let window = flags.root().and_downcast::<Self>();
                    window
                        .filter(|window| window.imp().switch.is_flagging.get() != flags.is_active())
                        .inspect(Self::toggle_flagging);
                });
            }
            self.imp().bars.add_bottom_bar(&bar);
            bar
        })
    }
}
