//! The lawn's story, with its controls.

use adw::prelude::*;
use gtk::accessible::Property;

use crate::i18n::gettext;
use crate::text::phrases;
use crate::ui::Action;
use crate::ui::speech::Readable;

pub(in crate::ui) fn story(window_width: i32) -> adw::Dialog {
    let story = gettext(
        "Your mower has woken the street for the last time. In the night, the neighbours mined your lawn.\n\n\
         But the grass is too long, and you are not one to give in. Mow every safe tile and flag every mine: \
         a mown tile tells how many lie next to it.",
    );
    let key_of = |action: Action| super::shortcuts::key_name(action.keys()[0]).unwrap_or_default();
    let controls = [
        // Translators: these four keys go by their place. Write the letters that your keyboard has there.
        (gettext("W A S D, Shift"), gettext("Walk, run")),
        (gettext("Mouse; ← →, Page Up, Page Down"), gettext("Look around")),
        (gettext("Click, Space"), gettext("Use the tool")),
        (gettext("Hold click or Space"), gettext("Mow as you walk")),
        // Translators: Q goes by its place, to the left of the key that walks forward.
        (gettext("Hold Q or the middle button"), gettext("Look from above")),
        (gettext("Right click, F"), gettext("Plant or pull a flag")),
        (gettext("Wheel, E, ↑ ↓"), gettext("Swap mower and flag")),
        (key_of(Action::Hint), gettext("Hint")),
        (gettext("Escape"), gettext("Free the mouse")),
        (key_of(Action::Lawn), gettext("Back to the grid")),
    ];
    let table = gtk::Box::new(gtk::Orientation::Vertical, 4);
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
    let content = gtk::Box::new(gtk::Orientation::Vertical, 18);
    content.append(
        &gtk::Label::builder()
            .label(gettext("Sunday, Seven in the Morning"))
            .wrap(true)
            .justify(gtk::Justification::Center)
            .css_classes(["title-2"])
            .build(),
    );
    content.append(
        &gtk::Label::builder().label(&story).wrap(true).justify(gtk::Justification::Center).build(),
    );
    content.append(&table);
    let start = gtk::Button::with_mnemonic(&gettext("_Start Mowing"));
    start.set_css_classes(&["pill", "suggested-action"]);
    start.set_halign(gtk::Align::Center);
    start.set_margin_top(6);
    start.set_margin_bottom(18);
    content.add_css_class("story");

    let scrolled = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .child(&content);
    // The button stays in sight where the text has to scroll.
    let view = adw::ToolbarView::builder().content(&scrolled.build()).build();
    view.add_bottom_bar(&start);
    let dialog = adw::Dialog::builder()
        .title(gettext("Story and Controls"))
        .content_width(560)
        .child(&view)
        .default_widget(&start)
        .focus_widget(&start)
        .build();
    dialog.upcast_ref::<gtk::Widget>().update_property(&[Property::Description(&story)]);
    // Its own height does not allow for the lines that wrap in a narrow window.
    if window_width < 500 {
        dialog.set_content_height(560);
    }
    start.connect_clicked(glib::clone!(
        #[weak]
        dialog,
        move |_| {
            dialog.close();
        }
    ));
    dialog
}
