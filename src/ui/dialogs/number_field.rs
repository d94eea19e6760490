//! A row with a spin button that keeps a wrong value in sight, and says what is allowed.

use std::cell::Cell;
use std::fmt::Display;
use std::ops::RangeInclusive;

use adw::prelude::*;
use gtk::accessible::{Property, State};

use crate::formats::words;
use crate::text::phrases::as_sentence;
use crate::ui::toolkit::set_class;

pub(super) struct NumberField {
    pub(super) row: adw::ActionRow,
    pub(super) spin: gtk::SpinButton,
}

impl NumberField {
    pub(super) fn new(title: &str, range: RangeInclusive<u32>) -> Self {
        let spin = gtk::SpinButton::with_range((*range.start()).into(), (*range.end()).into(), 1.0);
        spin.set_numeric(false);
        spin.set_width_chars(7);
        spin.set_valign(gtk::Align::Center);
        spin.update_property(&[Property::Label(&title.replace('_', ""))]);

        // Left to itself, a spin button puts a number of its own in place of a wrong one.
        spin.connect_input(move |spin| {
            let number = words::count(&spin.text());
            Some(Ok(if range.contains(&number) { number.into() } else { spin.value() }))
        });
        let written = Cell::new(0);
        spin.connect_output(move |spin| {
            let is_new = written.get() != spin.value_as_int();
            written.set(spin.value_as_int());
            if is_new && spin.text() != spin.value_as_int().to_string() {
                spin.set_text(&spin.value_as_int().to_string());
            }
            glib::Propagation::Stop
        });

        let row =
            adw::ActionRow::builder().title(title).use_underline(true).use_markup(false).build();
        row.add_suffix(&spin);
        row.set_activatable_widget(Some(&spin));
        row.set_focusable(false);
        Self { row, spin }
    }

    pub(super) fn show(&self, number: u32) {
        self.spin.set_text(&number.to_string());
        self.spin.set_value(number.into());
    }

    /// Makes Enter press the dialog's default button.
    pub(super) fn activate_default_on_enter(&self) {
        // The spin button's own signal leaves out an Enter that follows typing.
        if let Some(text) = self.spin.delegate().and_downcast::<gtk::Text>() {
            text.set_activates_default(true);
        }
    }

    pub(super) fn number(&self) -> u32 {
        words::count(&self.spin.text())
    }

    pub(super) fn mark(&self, error: Option<impl Display>) {
        let is_wrong = error.is_some();
        let allowed = error.map(|error| as_sentence(&error.to_string())).unwrap_or_default();
        self.row.set_subtitle(&allowed);
        self.spin.update_property(&[Property::Description(&allowed)]);
        let invalid = if is_wrong {
            gtk::AccessibleInvalidState::True
        } else {
            gtk::AccessibleInvalidState::False
        };
        self.spin.update_state(&[State::Invalid(invalid)]);
        for widget in [self.row.upcast_ref::<gtk::Widget>(), self.spin.upcast_ref()] {
            set_class(widget, "error", is_wrong);
        }
    }
}
