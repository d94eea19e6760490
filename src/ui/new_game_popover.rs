//! The popover of the New Game button, which chooses the board and the kind of game.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::{Action, SettingsObject};
use crate::engine::{Level, Spec};
use crate::i18n::gettext;
use crate::presenter::phrases;
use crate::storage::Setting;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct NewGamePopover {
        pub(super) settings: glib::WeakRef<SettingsObject>,
        pub(super) chosen_row: glib::WeakRef<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NewGamePopover {
        const NAME: &str = "SapperNewGamePopover";
        type Type = super::NewGamePopover;
        type ParentType = gtk::Popover;
    }

    impl ObjectImpl for NewGamePopover {}
    impl PopoverImpl for NewGamePopover {}

    impl WidgetImpl for NewGamePopover {
        /// Its rows are made when it first opens, which spares the start.
        fn realize(&self) {
            if self.obj().child().is_none()
                && let Some(settings) = self.settings.upgrade()
            {
                self.obj().follow(&settings);
            }
            self.parent_realize();
        }
    }
}

glib::wrapper! {
    pub(crate) struct NewGamePopover(ObjectSubclass<imp::NewGamePopover>)
        @extends gtk::Popover, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native,
            gtk::ShortcutManager;
}

impl NewGamePopover {
    pub(super) fn new(settings: &SettingsObject) -> Self {
        let popover: Self = glib::Object::new();
        popover.imp().settings.set(Some(settings));
        popover.add_css_class("new-game");
        // Centred under its button, it would hang out of the window.
        popover.set_halign(gtk::Align::Start);
        popover.set_has_arrow(false);
        popover.connect_show(|popover| {
            if let Some(row) = popover.imp().chosen_row.upgrade() {
                row.grab_focus();
            }
        });
        popover
    }

    fn follow(&self, settings: &SettingsObject) {
        let boards = adw::Bin::new();
        let popover = self.downgrade();
        settings.follow(&boards, move |boards, settings| {
            boards
                .set_child(popover.upgrade().map(|popover| popover.boards(settings.spec)).as_ref());
        });
        // Translators: play the same mines again.
        let label = gettext("_Restart");
        let restart = self.row(&label, &gettext("The same mines"), Action::Restart, false);

        let rows = gtk::Box::new(gtk::Orientation::Vertical, 0);
        rows.append(&boards);
        rows.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        rows.append(&no_guess_row(settings));
        rows.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        rows.append(&restart);
        self.set_child(Some(&rows));
    }

    fn boards(&self, chosen: Spec) -> gtk::Box {
        let rows = gtk::Box::new(gtk::Orientation::Vertical, 0);
        for (level, label, action) in [
            (Level::Beginner, gettext("_Beginner"), Action::Beginner),
            (Level::Intermediate, gettext("_Intermediate"), Action::Intermediate),
            (Level::Expert, gettext("_Expert"), Action::Expert),
        ] {
            let numbers = phrases::board_numbers(level.spec());
            rows.append(&self.row(&label, &numbers, action, level.spec() == chosen));
        }
        rows.append(&self.custom_row(chosen));
        rows
    }

    fn custom_row(&self, chosen: Spec) -> gtk::Button {
        let is_custom = Level::of(chosen).is_none();
        let numbers = if is_custom { phrases::board_numbers(chosen) } else { String::new() };
        // Translators: a board of the player's own size.
        self.row(&gettext("_Custom…"), &numbers, Action::CustomBoard, is_custom)
    }

    /// A row that starts a game. The board that New Game gives has a tick.
    fn row(&self, label: &str, detail: &str, action: Action, is_chosen: bool) -> gtk::Button {
        let tick = gtk::Image::builder()
            .icon_name("sapper-check-symbolic")
            .opacity(if is_chosen { 1.0 } else { 0.0 })
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let name = gtk::Label::builder().label(label).use_underline(true).xalign(0.0).build();
        let detail_label = gtk::Label::builder()
            .label(detail)
            .hexpand(true)
            .xalign(1.0)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .css_classes(["dim-label", "detail"])
            .build();
        let content = gtk::Box::new(gtk::Orientation::Horizontal, 8);
        content.append(&tick);
        content.append(&name);
        content.append(&detail_label);

        let button = gtk::Button::builder().child(&content).css_classes(["flat"]).build();
        button.update_property(&[Property::Label(&name.text()), Property::Description(detail)]);
        if is_chosen {
            self.imp().chosen_row.set(Some(&button));
        }
        // A button's own mnemonic plays a press first, which takes a quarter of a second.
        name.connect_mnemonic_activate(glib::clone!(
            #[weak]
            button,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, _| {
                button.emit_clicked();
                glib::Propagation::Stop
            }
        ));
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = popover)]
            self,
            move |_| {
                // First, so that a dialog finds the focus free.
                popover.popdown();
                let _ = popover.activate_action(&action.detailed_name(), None);
            }
        ));
        button
    }
}

/// It leaves the popover open, so that a board can be chosen next.
fn no_guess_row(settings: &SettingsObject) -> gtk::Box {
    let check = gtk::CheckButton::with_mnemonic(&gettext("_No Guessing"));
    settings.follow(&check, |check, settings| check.set_active(settings.no_guess));
    check.connect_toggled(glib::clone!(
        #[weak]
        settings,
        move |check| {
            if check.is_active() != settings.get().no_guess {
                settings.change(Setting::NoGuess(check.is_active()));
            }
        }
    ));
    let meaning = gettext("Logic alone can finish every board, from an opening");
    check.update_property(&[Property::Description(&meaning)]);
    let caption = gtk::Label::builder()
        .label(meaning)
        .wrap(true)
        .max_width_chars(30)
        .xalign(0.0)
        .css_classes(["caption", "dim-label"])
        .build();
    let row = gtk::Box::new(gtk::Orientation::Vertical, 0);
    row.add_css_class("kind");
    row.append(&check);
    row.append(&caption);
    row
}
