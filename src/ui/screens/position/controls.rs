//! What a position's panel has for its numbers: the mine total, the cut sides, and a keypad.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::engine::{Face, Side};
use crate::formats::words;
use crate::host::BoardKey;
use crate::i18n::gettext;
use crate::presenter::{Command, PositionCommand, PositionScreen};
use crate::text::phrases;
use crate::ui::art::tiles::{Look, Painter, Style};
use crate::ui::toolkit::set_class;
use crate::ui::{Parts, PresenterObject};

const KEYS_IN_A_ROW: usize = 6;
const KEY_SIDE: i32 = 26;

pub(super) fn build(parts: &Parts) -> gtk::Box {
    let presenter = &parts.presenter;
    let controls = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["position-controls"])
        .build();
    controls.append(&total_row(parts));
    controls.append(&cut_row(presenter));
    let keypad = keypad(parts);
    controls.append(&keypad);
    follow(presenter, &controls, move |controls, screen| {
        // A click on a closed cell brings a hint, and must not take an open keypad away.
        let makes_way = screen.hint().is_some() && !keypad.is_expanded();
        controls.set_visible(!screen.sketch().shows_mines() && !makes_way);
    });
    controls
}

/// Calls `show` now, and after each change.
fn follow<W: IsA<gtk::Widget> + IsA<glib::Object>>(
    presenter: &PresenterObject,
    widget: &W,
    show: impl Fn(&W, &PositionScreen) + 'static,
) {
    let watched = presenter.clone();
    let update = move |widget: &W| {
        if let Some(screen) = watched.scene().position() {
            show(widget, screen);
        }
    };
    update(widget);
    presenter.connect_changed(widget, update);
}

fn labelled(
    title: &str,
    control: &impl IsA<gtk::Widget>,
    target: &impl IsA<gtk::Widget>,
) -> gtk::Box {
    let label = gtk::Label::builder()
        .label(title)
        .use_underline(true)
        .xalign(0.0)
        .wrap(true)
        .hexpand(true)
        .build();
    label.set_mnemonic_widget(Some(target));
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 6);
    row.append(&label);
    row.append(control);
    row
}

fn total_row(parts: &Parts) -> gtk::Box {
    let entry = gtk::Entry::builder()
        .input_purpose(gtk::InputPurpose::Digits)
        .placeholder_text("?")
        .width_chars(5)
        .max_width_chars(5)
        .max_length(7)
        .xalign(1.0)
        .build();
    let typed = |entry: &gtk::Entry| Some(words::count(&entry.text())).filter(|&total| total > 0);
    let presenter = parts.presenter.clone();
    entry.connect_changed(move |entry| {
        let is_wrong = typed(entry).is_none() && !entry.text().trim().is_empty();
        set_class(entry.upcast_ref::<gtk::Widget>(), "error", is_wrong);
        // Sent once the text stands, since setting it takes two changes.
        let presenter = presenter.clone();
        glib::idle_add_local_once(glib::clone!(
            #[weak]
            entry,
            move || presenter.send(Command::Position(PositionCommand::SetTotal(typed(&entry))))
        ));
    });
    let stage = parts.stage.clone();
    entry.connect_activate(move |_| stage.focus_view());
    // Only another total is written here, so that what is being typed stays.
    let last_total = std::cell::Cell::new(None);
    follow(&parts.presenter, &entry, move |entry, screen| {
        let total = screen.sketch().shown().total;
        if last_total.replace(total) != total && typed(entry) != total {
            entry.set_text(&total.map(|total| total.to_string()).unwrap_or_default());
        }
    });
    // Translators: the number of mines on the whole board, the flagged ones too.
    labelled(&gettext("_Mines in all"), &entry, &entry)
}

fn cut_row(presenter: &PresenterObject) -> gtk::Box {
    let buttons = gtk::Box::builder().css_classes(["linked"]).valign(gtk::Align::Center).build();
    for side in [Side::Left, Side::Top, Side::Bottom, Side::Right] {
        let (icon, name) = match side {
            Side::Left => ("pan-start-symbolic", gettext("Cut Off at the Left")),
            Side::Top => ("pan-up-symbolic", gettext("Cut Off at the Top")),
            Side::Bottom => ("pan-down-symbolic", gettext("Cut Off at the Bottom")),
            Side::Right => ("pan-end-symbolic", gettext("Cut Off at the Right")),
        };
        let button = gtk::ToggleButton::builder()
            .icon_name(icon)
            .tooltip_text(&name)
            .focus_on_click(false)
            .build();
        button.set_direction(gtk::TextDirection::Ltr);
        button.update_property(&[Property::Label(&name)]);
        let sender = presenter.clone();
        button.connect_clicked(move |button| {
            sender.send(Command::Position(PositionCommand::SetCut(side, button.is_active())));
        });
        follow(presenter, &button, move |button, screen| {
            button.set_active(screen.sketch().shown().cut.contains(side));
        });
        buttons.append(&button);
    }
    let first = buttons.first_child().unwrap_or_else(|| buttons.clone().upcast());
    // Translators: the sides past which the board goes on, though a picture does not show it.
    let row = labelled(&gettext("C_ut off"), &buttons, &first);
    follow(presenter, &row, |row, screen| row.set_visible(screen.sketch().shown().can_be_cut()));
    row
}

fn needs_correcting(screen: &PositionScreen) -> bool {
    let has_clash = screen.misfit().is_some_and(|misfit| !misfit.numbers.is_empty());
    has_clash || screen.sketch().doubtful().is_some()
}

fn scroll_into_view(keys: &gtk::Box) {
    // Where it stands is known only after the next layout.
    keys.add_tick_callback(|keys, _| {
        if keys.height() == 0 {
            return glib::ControlFlow::Continue;
        }
        let scroller = keys.ancestor(gtk::ScrolledWindow::static_type());
        if let Some(scroller) = scroller.and_downcast::<gtk::ScrolledWindow>() {
            scroller.vadjustment().set_value(scroller.vadjustment().upper());
        }
        glib::ControlFlow::Break
    });
}

/// For the mouse, what the keys do. It opens by itself where a cell needs correcting.
fn keypad(parts: &Parts) -> gtk::Expander {
    let keys = gtk::Grid::builder().column_homogeneous(true).css_classes(["keypad"]).build();
    let faces =
        (1..=8).map(Face::Open).chain([Face::Open(0), Face::Closed, Face::Flag, Face::Mine]);
    for (index, face) in faces.enumerate() {
        let tile = Painter::new(&Style::of(&parts.stage, KEY_SIDE)).paint(Look::plain(face));
        let image = gtk::Image::from_paintable(tile.as_ref());
        image.set_pixel_size(KEY_SIDE);
        let name = phrases::face_name(face);
        let button = gtk::Button::builder()
            .child(&image)
            .tooltip_text(&name)
            .has_frame(false)
            .focus_on_click(false)
            .build();
        button.update_property(&[Property::Label(&name)]);
        let presenter = parts.presenter.clone();
        button.connect_clicked(move |_| {
            presenter.request(move |session| session.press(BoardKey::Write(face)));
        });
        keys.attach(&button, (index % KEYS_IN_A_ROW) as i32, (index / KEYS_IN_A_ROW) as i32, 1, 1);
    }
    let alike = gtk::CheckButton::builder()
        .label(gettext("_All cells like it"))
        .use_underline(true)
        .focus_on_click(false)
        .build();
    let presenter = parts.presenter.clone();
    alike.connect_toggled(move |alike| {
        presenter.send(Command::Position(PositionCommand::SetChangesAlike(alike.is_active())));
    });
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&keys);
    content.append(&alike);

    let expander = gtk::Expander::builder()
        .label(gettext("Chan_ge the Chosen Cell"))
        .use_underline(true)
        .focus_on_click(false)
        .child(&content)
        .build();
    let presenter = parts.presenter.clone();
    content.connect_map(move |content| {
        // Where it opens by itself, the words above it come first.
        if !presenter.scene().position().is_some_and(needs_correcting) {
            scroll_into_view(content);
        }
    });
    follow(&parts.presenter, &expander, |expander, screen| {
        if needs_correcting(screen) {
            expander.set_expanded(true);
        }
    });
    expander
}
