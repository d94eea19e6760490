//! The list of one board's games. Only the rows in view exist.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::StatisticsPage;
use crate::engine::GameResult;
use crate::host::scores;
use crate::i18n::{gettext, gettext_f};
use crate::storage::Statistics;
use crate::storage::history::Entry;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct RowCount(pub(super) Cell<u32>);

    #[glib::object_subclass]
    impl ObjectSubclass for RowCount {
        const NAME: &str = "SapperRowCount";
        type Type = super::RowCount;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for RowCount {}

    impl ListModelImpl for RowCount {
        fn item_type(&self) -> glib::Type {
            glib::Object::static_type()
        }

        fn n_items(&self) -> u32 {
            self.0.get()
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            (position < self.0.get()).then(glib::Object::new)
        }
    }
}

glib::wrapper! {
    /// A list that is only a length: a row finds its game by its position.
    pub(crate) struct RowCount(ObjectSubclass<imp::RowCount>) @implements gio::ListModel;
}

impl RowCount {
    /// A list view makes up to two hundred rows at once, which takes long. So this list begins with
    /// those up to the one `in_view` and a screenful more, and gets the rest in idle moments.
    fn growing(in_view: u32, count: u32) -> Self {
        const SCREENFUL: u32 = 16;
        const MOST_ROWS_MADE: u32 = 210;
        let rows: Self = glib::Object::new();
        rows.imp().0.set(count.min(in_view + SCREENFUL));
        let weak = rows.downgrade();
        glib::idle_add_local(move || {
            let Some(rows) = weak.upgrade() else { return glib::ControlFlow::Break };
            let before = rows.n_items();
            let after = if before < MOST_ROWS_MADE { count.min(before + SCREENFUL) } else { count };
            rows.imp().0.set(after);
            rows.items_changed(before, 0, after - before);
            if after < count { glib::ControlFlow::Continue } else { glib::ControlFlow::Break }
        });
        rows
    }
}

/// `shown` has the indexes of the games to list. The row at `position` gets the focus.
pub(super) fn list(
    page: &Rc<StatisticsPage>,
    statistics: Rc<Statistics>,
    shown: Vec<usize>,
    position: Option<u32>,
) -> gtk::Widget {
    if shown.is_empty() {
        let nothing = adw::StatusPage::builder().title(gettext("No Such Games"));
        return nothing.css_classes(["compact"]).build().upcast();
    }
    let count = shown.len() as u32;
    let rows = RowCount::growing(position.unwrap_or(0), count);
    let page = Rc::downgrade(page);
    let game_at = Rc::new(move |position: u32| {
        Some((page.upgrade()?, statistics.entries[*shown.get(position as usize)?].clone()))
    });

    let factory = gtk::SignalListItemFactory::new();
    let zone = jiff::tz::TimeZone::system();
    factory.connect_bind(glib::clone!(
        #[strong]
        game_at,
        move |_, item| {
            if let Some(item) = item.downcast_ref::<gtk::ListItem>()
                && let Some((page, entry)) = game_at(item.position())
            {
                let title = title(&entry);
                let details = scores::details(&entry, &zone);
                item.set_accessible_label(&format!("{title} · {details}"));
                item.set_child(Some(&row(&page, &entry, title, &details)));
            }
        }
    ));
    let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(rows))), Some(factory));
    list.set_single_click_activate(true);
    list.set_tab_behavior(gtk::ListTabBehavior::Item);
    list.add_css_class("navigation-sidebar");
    list.connect_activate(move |_, position| {
        if let Some((page, entry)) = game_at(position) {
            page.watch(entry.id, Some(position));
        }
    });
    let window = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).build();
    window.set_child(Some(&list));
    if let Some(position) = position.filter(|&position| position < count) {
        list.scroll_to(position, gtk::ListScrollFlags::FOCUS, None);
    }
    window.upcast()
}

fn title(entry: &Entry) -> String {
    let time = [("time", &scores::time(entry) as _)];
    let result = match entry.result {
        GameResult::Won => gettext_f("Won in {time}", &time),
        GameResult::Lost => gettext_f("Lost after {time}", &time),
        GameResult::Left => gettext_f("Left after {time}", &time),
    };
    if entry.assisted { format!("{result} · {}", gettext("Assisted game")) } else { result }
}

fn row(page: &Rc<StatisticsPage>, entry: &Entry, title: String, details: &str) -> gtk::Box {
    let (icon, class) = match entry.result {
        GameResult::Won => ("sapper-trophy-symbolic", "success"),
        GameResult::Lost => ("sapper-mine-symbolic", "dim-label"),
        GameResult::Left => ("sapper-cross-symbolic", "dim-label"),
    };
    let result = gtk::Image::builder()
        .icon_name(icon)
        .css_classes(["result", class])
        // The title says the same.
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let id = entry.id;
    // Unlike a label, an inscription lays out no text until it is in view.
    let heading = gtk::Inscription::builder()
        .text(&title)
        .text_overflow(gtk::InscriptionOverflow::EllipsizeEnd)
        .build();
    if entry.result == GameResult::Won {
        heading.add_css_class("heading");
    }
    let words = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(true).build();
    words.append(&heading);
    let details = gtk::Inscription::builder()
        .text(details)
        .text_overflow(gtk::InscriptionOverflow::EllipsizeEnd)
        .min_lines(2)
        .yalign(0.0);
    words.append(&details.css_classes(["caption", "dim-label"]).build());

    let delete = gtk::Button::builder()
        .icon_name("sapper-bin-symbolic")
        .tooltip_text(gettext("Delete This Game"))
        .valign(gtk::Align::Center)
        .css_classes(["flat"])
        .build();
    let ask = page.weakly(move |page| {
        page.ask_to_delete(&gettext("Delete This Game?"), &title, move |history| {
            history.delete(id)
        });
    });
    delete.connect_clicked(move |_| ask());

    let row = gtk::Box::builder().css_classes(["game-row"]).build();
    row.append(&result);
    row.append(&words);
    row.append(&delete);
    row
}
