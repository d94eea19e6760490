//! The popover of the New Game button, which chooses the board and the kind of game.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::dialogs::key_name;
use super::new_game_kinds::{caption, kinds};
use super::new_game_shapes::shapes;
use super::{Action, SettingsObject};
use crate::host;
use crate::i18n::gettext;
use crate::storage::Settings;
use crate::storage::history::DaysWon;
use crate::text::phrases;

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
        popover.update_property(&[Property::Label(&gettext("Choose a Game"))]);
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
            boards.set_child(popover.upgrade().map(|popover| popover.boards(settings)).as_ref());
        });

        let rows = gtk::Box::new(gtk::Orientation::Vertical, 0);
        rows.append(&self.daily_row(settings));
        rows.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        rows.append(&shapes(settings));
        rows.append(&boards);
        rows.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        rows.append(&kinds(settings));
        rows.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        // Translators: play the same mines again.
        let restart = gettext("_Restart");
        rows.append(&self.row(&restart, &gettext("The same mines"), Action::Restart, false));
        // It scrolls only on a screen that is too low for it.
        let scroller = gtk::ScrolledWindow::builder()
            .child(&rows)
            .hscrollbar_policy(gtk::PolicyType::Never)
            .propagate_natural_width(true)
            .propagate_natural_height(true)
            .build();
        self.set_child(Some(&scroller));
    }

    fn boards(&self, settings: Settings) -> gtk::Box {
        let chosen = settings.spec;
        let mut boards = vec![
            // Translators: this is a board that is a little smaller than Beginner.
            (gettext("S_mall"), Action::SmallBoard),
            (gettext("_Beginner"), Action::Beginner),
            (gettext("_Intermediate"), Action::Intermediate),
            (gettext("_Expert"), Action::Expert),
            // Translators: this is a board that is a little larger than Expert.
            (gettext("_Large"), Action::LargeBoard),
        ];
        // Small is the rankings' Beginner.
        boards.retain(|(_, action)| *action != Action::SmallBoard || settings.rankings_rules);
        let rows = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let mut is_custom = true;
        for (label, action) in boards {
            let Some(spec) = action.board(chosen.shape()) else { continue };
            is_custom &= spec != chosen;
            rows.append(&self.row(&label, &phrases::size_and_mines(spec), action, spec == chosen));
        }
        let numbers = if is_custom { phrases::size_and_mines(chosen) } else { String::new() };
        // Translators: a board of the player's own size.
        rows.append(&self.row(&gettext("_Custom…"), &numbers, Action::CustomBoard, is_custom));
        rows
    }

    /// Today's board, with the calendar beside it and a line of explanation under it.
    fn daily_row(&self, settings: &SettingsObject) -> gtk::Box {
        let today = self.row(&gettext("_Today’s Board"), "", Action::Daily, false);
        let name = gettext("Daily Boards");
        let calendar = gtk::Button::builder()
            .icon_name("sapper-calendar-symbolic")
            .tooltip_text(&name)
            .css_classes(["flat", "calendar"])
            .build();
        calendar.update_property(&[Property::Label(&name)]);
        self.run_on_click(&calendar, Action::Calendar);
        let buttons = gtk::Box::new(gtk::Orientation::Horizontal, 0);
        buttons.append(&today);
        buttons.append(&calendar);

        let line = caption("");
        let presenter = settings.presenter().clone();
        line.connect_map(glib::clone!(
            #[weak]
            today,
            #[weak]
            presenter,
            move |line| {
                let won = presenter.session().history().days_won().unwrap_or_default();
                line.set_label(&about_today(&won));
                today.update_property(&[Property::Description(&line.label())]);
            }
        ));
        let row = gtk::Box::new(gtk::Orientation::Vertical, 0);
        row.add_css_class("daily");
        row.append(&buttons);
        row.append(&line);
        row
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
        let key = action.keys().first().and_then(|key| key_name(key));
        button.set_tooltip_text(key.as_deref());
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
        self.run_on_click(&button, action);
        button
    }

    fn run_on_click(&self, button: &gtk::Button, action: Action) {
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = popover)]
            self,
            move |_| {
                // First, so that a dialog finds the focus free.
                popover.popdown();
                let _ = popover.activate_action(&action.detailed_name(), None);
            }
        ));
    }
}

fn about_today(won: &DaysWon) -> String {
    let is_won = won.contains(host::today());
    // Translators: these two say of today's board whether the player has won it.
    let mut parts = vec![if is_won { gettext("Won") } else { gettext("Not won yet") }];
    let run = won.run(host::today());
    parts.push(if run > 0 { phrases::run_of_days(run) } else { gettext("The same for everyone") });
    parts.join(" · ")
}
