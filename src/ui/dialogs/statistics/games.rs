//! The list of one board's games, the newest first. Only the rows in view exist.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::StatisticsPage;
use crate::host::scores;
use crate::i18n::{gettext, gettext_f};
use crate::storage::Statistics;
use crate::storage::history::{Entry, GameResult};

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

pub(super) fn list(page: &Rc<StatisticsPage>, statistics: Rc<Statistics>) -> gtk::ScrolledWindow {
    let rows: RowCount = glib::Object::new();
    rows.imp().0.set(statistics.entries.len() as u32);
    let page = Rc::downgrade(page);
    let game_at = Rc::new(move |position: u32| {
        Some((page.upgrade()?, statistics.entries.iter().rev().nth(position as usize)?.clone()))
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
                item.set_child(Some(&row(&page, entry.id, title, &details)));
            }
        }
    ));
    let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(rows))), Some(factory));
    list.set_single_click_activate(true);
    list.set_tab_behavior(gtk::ListTabBehavior::Item);
    list.add_css_class("navigation-sidebar");
    list.connect_activate(move |_, position| {
        if let Some((page, entry)) = game_at(position) {
            page.watch(&entry);
        }
    });
    let window = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).build();
    // A list makes two hundred rows at once, which can wait until it is looked at.
    window.connect_map(move |window| window.set_child(Some(&list)));
    window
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

fn row(page: &Rc<StatisticsPage>, id: i64, title: String, details: &str) -> gtk::Box {
    let words = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(true).build();
    let label = |text: &str| {
        gtk::Label::builder()
            .label(text)
            .xalign(0.0)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
    };
    words.append(&label(&title).build());
    words.append(&label(details).css_classes(["caption", "dim-label"]).build());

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
    row.append(&words);
    row.append(&delete);
    row
}
