//! The header bar: mines left, the clock and the pause button.

use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::Window;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Event, phrases};

impl Window {
    pub(super) fn update_header(&self, event: &Event) {
        let imp = self.imp();
        match event {
            // Room for the longest count, so that the figures stay put while it falls.
            Event::Board(spec) => {
                imp.mines_left.set_width_chars(spec.mines().to_string().len().max(2) as i32);
            }
            Event::State(state) => {
                imp.mines_left.set_text(&state.mines_left.to_string().replace('-', "−"));
                imp.mines_left
                    .update_property(&[Property::Label(&phrases::mines_left(state.mines_left))]);
                let (icon, name) = if state.paused {
                    ("sapper-play-symbolic", gettext("Resume"))
                } else {
                    ("sapper-pause-symbolic", gettext("Pause"))
                };
                if imp.pause_button.icon_name().as_deref() != Some(icon) {
                    imp.pause_button.set_icon_name(icon);
                    imp.pause_button.set_tooltip_text(Some(&name));
                }
                self.tick();
            }
            _ => {}
        }
    }

    /// Shows the time, and sleeps until the second changes. A stopped clock wakes nobody.
    fn tick(&self) {
        let (imp, now) = (self.imp(), Instant::now());
        let clock = self.presenter().scene().state().clock;
        let time = phrases::clock(clock.elapsed(now));
        if imp.clock.text() != time {
            imp.clock.set_text(&time);
            imp.clock.update_property(&[Property::Label(&gettext_f(
                "Time played: {time}",
                &[("time", &time)],
            ))]);
        }
        match clock.until_tick(now) {
            Some(wait) => imp.tick.start(wait, self, |window| {
                window.presenter().keep_time();
                window.tick();
            }),
            None => imp.tick.stop(),
        }
    }
}
