//! Spin buttons for width, height and mines, which say what is wrong and never correct it silently.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::number_field::NumberField;
use crate::engine::{Shape, Size, Spec, SpecError};
use crate::i18n::{gettext, gettext_f};

/// The three fields. Their handlers hold the form weakly, so the dialog must keep the `Rc`.
pub(super) struct BoardForm {
    pub(super) group: adw::PreferencesGroup,
    width: NumberField,
    height: NumberField,
    mines: NumberField,
    /// It is chosen in the New Game popover.
    shape: Cell<Shape>,
}

impl BoardForm {
    pub(super) fn new(spec: Spec) -> Rc<Self> {
        let side = Size::LONGEST_SIDE;
        let form = Rc::new(Self {
            group: adw::PreferencesGroup::new(),
            width: NumberField::new(&gettext("_Width"), 1..=side),
            height: NumberField::new(&gettext("_Height"), 1..=side),
            // A bound that followed the size would change the mines behind the player's back.
            mines: NumberField::new(&gettext("_Mines"), 1..=side * side - 1),
            shape: Cell::new(spec.shape()),
        });
        for field in form.fields() {
            form.group.add(&field.row);
        }

        form.connect_edited(BoardForm::check);
        form.show(spec);
        form
    }

    /// The board, if the three fields make one.
    pub(super) fn spec(&self) -> Option<Spec> {
        self.checked_spec().ok()
    }

    fn checked_spec(&self) -> Result<Spec, SpecError> {
        Spec::shaped(
            self.shape.get(),
            self.width.number(),
            self.height.number(),
            self.mines.number(),
        )
    }

    pub(super) fn show(&self, spec: Spec) {
        self.shape.set(spec.shape());
        let numbers = [spec.size().width().into(), spec.size().height().into(), spec.mines()];
        for (field, number) in self.fields().into_iter().zip(numbers) {
            field.show(number);
        }
    }

    /// Calls `handler` at each keystroke and step.
    pub(super) fn connect_edited(self: &Rc<Self>, handler: impl Fn(&Self) + Clone + 'static) {
        for field in self.fields() {
            let call = self.weak_call(handler.clone());
            field.spin.connect_changed(move |_| call());
        }
    }

    /// Calls `handler` when a value is finished: by a step, by Enter or by leaving its field.
    pub(super) fn connect_finished(self: &Rc<Self>, handler: impl Fn(&Self) + Clone + 'static) {
        for field in self.fields() {
            let call = self.weak_call(handler.clone());
            field.spin.connect_value_changed(move |_| call());
        }
    }

    /// Makes Enter in a field press the dialog's default button.
    pub(super) fn activate_default_on_enter(&self) {
        for field in self.fields() {
            field.activate_default_on_enter();
        }
    }

    pub(super) fn first_field(&self) -> &gtk::SpinButton {
        &self.width.spin
    }

    fn weak_call<F: Fn(&Self)>(self: &Rc<Self>, handler: F) -> impl Fn() + use<F> {
        let form = Rc::downgrade(self);
        move || {
            if let Some(form) = form.upgrade() {
                handler(&form);
            }
        }
    }

    fn fields(&self) -> [&NumberField; 3] {
        [&self.width, &self.height, &self.mines]
    }

    fn check(&self) {
        let whole = self.checked_spec();
        let error = whole.err();
        // Each side is tried beside one that suits every shape.
        let fault_of = |width, height| {
            let own = Size::shaped(self.shape.get(), width, height).err();
            own.or(error.filter(|&error| error == SpecError::OneCell))
        };
        self.width.mark(fault_of(self.width.number(), Size::LONGEST_SIDE));
        self.height.mark(fault_of(Size::LONGEST_SIDE, self.height.number()));
        self.mines.mark(error.filter(|error| matches!(error, SpecError::Mines(_))));
        if let Ok(spec) = whole {
            self.mines.row.set_subtitle(&density(spec));
        }
    }
}

fn density(spec: Spec) -> String {
    let tenths = (f64::from(spec.mines()) * 1000.0 / f64::from(spec.size().area())).round() as u32;
    // Translators: the share of the cells that hold a mine, such as 20.6%. Use your language's decimal mark.
    gettext_f("Density: {whole}.{tenth}%", &[("whole", &(tenths / 10)), ("tenth", &(tenths % 10))])
}
