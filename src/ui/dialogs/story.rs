//! The lawn's story, with its controls.

use adw::prelude::*;
use gtk::accessible::Property;

use super::template::Template;
use crate::i18n::gettext;
use crate::text::phrases;
use crate::ui::Action;
use crate::ui::speech::Readable;

pub(in crate::ui) fn story(window_width: i32) -> adw::Dialog {
    let template = Template::load("story");
    let key_of = |action: Action| super::shortcuts::key_name(action.keys()[0]).unwrap_or_default();
    let controls = [
        // Translators: these four keys go by their place. Write the letters that your keyboard has there.
        (gettext("W A S D, Shift"), gettext("Walk, run")),
        (gettext("Mouse; ← →, Page Up, Page Down"), gettext("Look around")),
        (gettext("Short click, Space"), gettext("Use the tool")),
        (gettext("Hold click or Space"), gettext("Mow what you walk into")),
        // Translators: Q goes by its place, to the left of the key that walks forward.
        (gettext("Hold Q or the middle button"), gettext("Look from above")),
        (gettext("Right click, F"), gettext("Plant or pull a flag")),
        (gettext("Wheel, E, ↑ ↓"), gettext("Swap mower and flag")),
        (key_of(Action::Hint), gettext("Hint")),
        (gettext("Escape"), gettext("Free the mouse")),
        (key_of(Action::Lawn), gettext("Back to the grid")),
    ];
    let table: gtk::Box = template.get("controls");
    for (keys, effect) in controls {
        let label = |text| gtk::Label::builder().label(text).wrap(true).yalign(0.0);
        let words = phrases::named(&effect, &keys);
        let row = Readable::new(gtk::Orientation::Horizontal, &words);
        row.set_spacing(18);
        row.set_homogeneous(true);
        row.append(
            &label(effect)
                .css_classes(["heading"])
                .xalign(1.0)
                .justify(gtk::Justification::Right)
                .build(),
        );
        row.append(&label(keys).xalign(0.0).build());
        table.append(&row);
    }

    let dialog: adw::Dialog = template.get("dialog");
    let story = template.get::<gtk::Label>("story").label();
    dialog.upcast_ref::<gtk::Widget>().update_property(&[Property::Description(&story)]);
    // Its own height does not allow for the lines that wrap in a narrow window.
    if window_width < 500 {
        dialog.set_content_height(560);
    }
    super::close_on_click(&template.get("start"), &dialog);
    dialog
}
