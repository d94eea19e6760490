//! The dialog that asks which puzzles a worksheet is to have.

use adw::prelude::*;

use super::form::form;
use super::number_field::NumberField;
use crate::formats::words::{self, Word};
use crate::i18n::gettext;
use crate::paper::{MOST_PUZZLES, PUZZLES_ON_A_PAGE};
use crate::solver::Pattern;
use crate::text::explain;

/// `print` gets the pattern, unless they are to be mixed, and the number of puzzles.
pub(in crate::ui) fn worksheet(print: impl Fn(Option<Pattern>, usize) + 'static) -> adw::Dialog {
    let names = gtk::StringList::new(&[&gettext("Mixed Puzzles")]);
    for &pattern in Pattern::ALL {
        names.append(&explain::pattern_name(pattern));
    }
    let patterns = adw::ComboRow::builder()
        .title(gettext("P_attern"))
        .use_underline(true)
        .model(&names)
        .build();
    let counts = 1..=MOST_PUZZLES as u32;
    let count = NumberField::new(&gettext("P_uzzles"), counts.clone());
    count.show(PUZZLES_ON_A_PAGE as u32);
    count.activate_default_on_enter();

    let group = adw::PreferencesGroup::new();
    group.add(&patterns);
    group.add(&count.row);
    let first_field = count.spin.clone();
    let button = gtk::Button::with_mnemonic(&gettext("_Print…"));
    form(&gettext("Worksheet"), &group, &first_field, &button, move |dialog| {
        match words::within(&count.spin.text(), &counts) {
            Ok(count) => {
                dialog.close();
                let index = (patterns.selected() as usize).checked_sub(1);
                print(index.and_then(|index| Pattern::ALL.get(index).copied()), count as usize);
            }
            Err(allowed) => count.mark(Some(allowed)),
        }
    })
}
