//! The dialogs for the size of the editor's board, and for the mines of a position.

use adw::prelude::*;

use super::form::form;
use super::number_field::NumberField;
use crate::engine::{Level, Size, Spec};
use crate::formats::words::{self, Word};
use crate::i18n::gettext;
use crate::presenter::Sketch;

pub(in crate::ui) fn board_size(size: Size, choose: impl Fn(Size) + 'static) -> adw::Dialog {
    let sides = 2..=u32::from(Sketch::LONGEST_EDITED_SIDE);
    let group = adw::PreferencesGroup::new();
    let width =
        add_field(&group, NumberField::new(&gettext("_Width"), sides.clone()), size.width().into());
    let height = add_field(
        &group,
        NumberField::new(&gettext("_Height"), sides.clone()),
        size.height().into(),
    );
    let first_field = width.spin.clone();
    let button = gtk::Button::with_mnemonic(&gettext("_Resize"));
    form(&gettext("Board Size"), &group, &first_field, &button, move |dialog| {
        let [columns, rows] = [&width, &height].map(|field| {
            let side = words::within(&field.spin.text(), &sides);
            field.mark(side.as_ref().err());
            side.unwrap_or_default()
        });
        if let Ok(size) = Size::new(columns, rows) {
            dialog.close();
            choose(size);
        }
    })
}

pub(in crate::ui) fn mine_total(size: Size, choose: impl Fn(Spec) + 'static) -> adw::Dialog {
    let group = adw::PreferencesGroup::new();
    group.set_description(Some(&gettext(
        "This position does not say how many mines it has. Count the flagged ones too.",
    )));
    let level = Level::ALL.iter().copied().find(|level| level.spec().size() == size);
    let usual = level.map_or(Spec::with_usual_mines(size), Level::spec).mines();
    let mines = add_field(&group, NumberField::new(&gettext("_Mines"), 1..=size.area() - 1), usual);
    let first_field = mines.spin.clone();
    let button = gtk::Button::with_mnemonic(&gettext("S_tudy"));
    form(&gettext("How Many Mines?"), &group, &first_field, &button, move |dialog| {
        match Spec::with_size(size, mines.number()) {
            Ok(spec) => {
                dialog.close();
                choose(spec);
            }
            Err(error) => mines.mark(Some(error)),
        }
    })
}

fn add_field(group: &adw::PreferencesGroup, field: NumberField, number: u32) -> NumberField {
    field.show(number);
    field.activate_default_on_enter();
    group.add(&field.row);
    field
}
