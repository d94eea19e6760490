//! The dialog for the size of a position's board.

use adw::prelude::*;

use super::form::form;
use super::number_field::NumberField;
use crate::engine::Size;
use crate::formats::words;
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

fn add_field(group: &adw::PreferencesGroup, field: NumberField, number: u32) -> NumberField {
    field.show(number);
    field.activate_default_on_enter();
    group.add(&field.row);
    field
}
