//! The dialog for the size and the shape of a position's board.

use std::ops::RangeInclusive;

use adw::prelude::*;

use super::form::form;
use super::number_field::NumberField;
use crate::engine::{Shape, Size};
use crate::formats::words::{self, Word};
use crate::i18n::gettext;
use crate::presenter::Sketch;
use crate::text::phrases;

pub(in crate::ui) fn board_size(size: Size, choose: impl Fn(Size) + 'static) -> adw::Dialog {
    let sides = sides_of(Shape::Square);
    let group = adw::PreferencesGroup::new();
    let width =
        add_field(&group, NumberField::new(&gettext("_Width"), sides.clone()), size.width().into());
    let height = add_field(
        &group,
        NumberField::new(&gettext("_Height"), sides.clone()),
        size.height().into(),
    );
    let shapes = shape_row(size.shape());
    group.add(&shapes);
    let first_field = width.spin.clone();
    let button = gtk::Button::with_mnemonic(&gettext("_Resize"));
    form(&gettext("Board Size"), &group, &first_field, &button, move |dialog| {
        let shape = Shape::ALL.get(shapes.selected() as usize).copied().unwrap_or_default();
        let [columns, rows] = [&width, &height].map(|field| {
            let side = words::within(&field.spin.text(), &sides_of(shape));
            field.mark(side.as_ref().err());
            side.unwrap_or_default()
        });
        if let Ok(size) = Size::shaped(shape, columns, rows) {
            dialog.close();
            choose(size);
        }
    })
}

fn sides_of(shape: Shape) -> RangeInclusive<u32> {
    let shortest = if shape.wraps() { Size::SHORTEST_WRAPPED_SIDE } else { 2 };
    shortest..=Sketch::LONGEST_EDITED_SIDE.into()
}

fn shape_row(chosen: Shape) -> adw::ComboRow {
    let names: gtk::StringList =
        Shape::ALL.iter().map(|&shape| phrases::shape_name(shape)).collect();
    adw::ComboRow::builder()
        .title(gettext("Shape"))
        .model(&names)
        .selected(Shape::ALL.iter().position(|&shape| shape == chosen).unwrap_or(0) as u32)
        .build()
}

fn add_field(group: &adw::PreferencesGroup, field: NumberField, number: u32) -> NumberField {
    field.show(number);
    field.activate_default_on_enter();
    group.add(&field.row);
    field
}
