//! The daily boards of a month: the days won, and a way to play any day up to today.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;
use jiff::ToSpan;
use jiff::civil::Date;

use super::template::Template;
use crate::host;
use crate::i18n::{gettext, gettext_f};
use crate::solver;
use crate::storage::history::DaysWon;
use crate::text::phrases;
use crate::ui::PresenterObject;

/// Every month takes this many rows, so that the dialog keeps its size.
const WEEKS: i32 = 6;

struct Calendar {
    presenter: PresenterObject,
    dialog: glib::WeakRef<adw::Dialog>,
    title: glib::WeakRef<gtk::Label>,
    next: glib::WeakRef<gtk::Button>,
    days: glib::WeakRef<adw::Bin>,
    won: DaysWon,
    today: Date,
    /// The first day of the month on show.
    month: Cell<Date>,
}

pub(in crate::ui) fn calendar(presenter: &PresenterObject) -> adw::Dialog {
    let today = host::today();
    let won = presenter.session().history().days_won().unwrap_or_default();
    let template = Template::load("calendar");
    let dialog: adw::Dialog = template.get("dialog");
    let run: gtk::Label = template.get("run");
    run.set_label(&phrases::run_of_days(won.run(today)));
    run.set_visible(won.run(today) > 0);

    let calendar = Rc::new(Calendar {
        presenter: presenter.clone(),
        dialog: dialog.downgrade(),
        title: template.get::<gtk::Label>("month").downgrade(),
        next: template.get::<gtk::Button>("next").downgrade(),
        days: template.get::<adw::Bin>("days").downgrade(),
        won,
        today,
        month: Cell::new(today.first_of_month()),
    });
    calendar.turn_by(0);
    dialog.set_focus(dialog.default_widget().as_ref());
    for (id, months) in [("previous", -1), ("next", 1)] {
        let calendar = calendar.clone();
        template.get::<gtk::Button>(id).connect_clicked(move |_| calendar.turn_by(months));
    }
    dialog
}

impl Calendar {
    fn turn_by(&self, months: i32) {
        let month = self.month.get().saturating_add(months.months());
        self.month.set(month);
        if let Some(title) = self.title.upgrade() {
            // Translators: a month and its year, in the codes of strftime.
            title.set_label(&formatted(month, &gettext("%OB %Y")));
        }
        if let Some(days) = self.days.upgrade() {
            days.set_child(Some(&self.grid(month)));
        }
        if let Some(next) = self.next.upgrade() {
            next.set_sensitive(month.last_of_month() < self.today);
        }
    }

    /// Weeks begin on Monday, as the grades do.
    fn grid(&self, month: Date) -> gtk::Grid {
        let grid = gtk::Grid::builder()
            .row_homogeneous(true)
            .column_homogeneous(true)
            .row_spacing(2)
            .column_spacing(2)
            .build();
        let monday = month.saturating_sub(month.weekday().to_monday_zero_offset().days());
        for (day, index) in monday.series(1.day()).zip(0..7 * WEEKS) {
            let row = index / 7;
            let column = index % 7;
            if row == 0 {
                let weekday = gtk::Label::new(Some(&formatted(day, "%a")));
                weekday.set_css_classes(&["caption", "dim-label"]);
                grid.attach(&weekday, column, 0, 1, 1);
            }
            if day.month() == month.month() {
                grid.attach(&self.day_button(day), column, row + 1, 1, 1);
            } else {
                grid.attach(&adw::Bin::new(), column, row + 1, 1, 1);
            }
        }
        grid
    }

    fn day_button(&self, day: Date) -> gtk::Button {
        let is_won = self.won.contains(day);
        let tick = gtk::Image::builder()
            .icon_name("sapper-check-symbolic")
            .pixel_size(12)
            .opacity(if is_won { 1.0 } else { 0.0 })
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&gtk::Label::new(Some(&day.day().to_string())));
        content.append(&tick);

        let (level, grade) = solver::daily_kind(day);
        let values = [
            ("date", &day as _),
            ("board", &phrases::board_name(level.spec()) as _),
            ("grade", &phrases::grade_name(grade) as _),
        ];
        let name = if is_won {
            gettext_f("{date}: {board}, {grade}, won", &values)
        } else {
            gettext_f("{date}: {board}, {grade}", &values)
        };
        let button = gtk::Button::builder()
            .child(&content)
            .tooltip_text(&name)
            .sensitive(day <= self.today)
            .css_classes(["day", if is_won { "won" } else { "flat" }])
            .build();
        button.update_property(&[Property::Label(&name)]);

        let presenter = self.presenter.clone();
        let dialog = self.dialog.clone();
        button.connect_clicked(move |_| {
            if let Some(dialog) = dialog.upgrade() {
                dialog.close();
            }
            presenter.request(move |session| session.play_daily(day));
        });
        if day == self.today {
            button.add_css_class("today");
            if let Some(dialog) = self.dialog.upgrade() {
                dialog.set_default_widget(Some(&button));
            }
        }
        button
    }
}

/// In the user's language.
fn formatted(day: Date, format: &str) -> String {
    glib::DateTime::from_utc(day.year().into(), day.month().into(), day.day().into(), 0, 0, 0.0)
        .and_then(|time| time.format(format))
        .map_or_else(|_| day.to_string(), String::from)
}
