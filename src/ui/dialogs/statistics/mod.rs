//! The Statistics dialog: a board's figures, and the list of its games.

mod chart;
mod games;
mod overview;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;

use crate::host::scores;
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::presenter::{Command, phrases};
use crate::storage::Statistics;
use crate::storage::history::{Entry, History, HistoryError, gnome_mines};
use crate::ui::PresenterObject;

/// The parts that change. Handlers hold it weakly, and the dialog keeps it.
struct StatisticsPage {
    presenter: PresenterObject,
    dialog: glib::WeakRef<adw::Dialog>,
    all: RefCell<Vec<Rc<Statistics>>>,
    found: RefCell<gnome_mines::Found>,
    is_loading: Cell<bool>,
    toasts: adw::ToastOverlay,
    offer: adw::Banner,
    boards: gtk::DropDown,
    delete_all: gtk::Button,
    switcher: adw::ViewSwitcher,
    overview: adw::Bin,
    games: adw::Bin,
    content: gtk::Stack,
    nothing: adw::StatusPage,
}

pub(in crate::ui) fn statistics(presenter: &PresenterObject) -> adw::Dialog {
    let dialog = adw::Dialog::builder()
        .title(gettext("Statistics"))
        .content_width(520)
        .content_height(720)
        .build();
    let page = Rc::new(StatisticsPage::new(presenter, &dialog));
    page.boards.connect_selected_notify({
        let show = page.weakly(StatisticsPage::show_board);
        move |_| show()
    });
    page.offer.connect_button_clicked({
        let import = page.weakly(StatisticsPage::import);
        move |_| import()
    });
    page.delete_all.connect_clicked({
        let ask = page.weakly(|page| {
            let body =
                gettext("The games, replays and best times of every board will be gone for good.");
            page.ask_to_delete(&gettext("Delete All Games?"), &body, History::delete_all);
        });
        move |_| ask()
    });
    page.load();
    dialog.set_child(Some(&page.toasts));
    dialog.connect_destroy(move |_| page.all.borrow_mut().clear());
    dialog
}

impl StatisticsPage {
    fn new(presenter: &PresenterObject, dialog: &adw::Dialog) -> Self {
        let overview = adw::Bin::new();
        let games = adw::Bin::new();
        let pages = adw::ViewStack::new();
        for (child, title, icon) in [
            (&overview, gettext("_Overview"), "sapper-chart-symbolic"),
            (&games, gettext("_Games"), "sapper-list-symbolic"),
        ] {
            pages.add_titled_with_icon(child, None, &title, icon).set_use_underline(true);
        }
        let boards = gtk::DropDown::builder()
            .factory(&super::name_labels(gtk::pango::EllipsizeMode::End, 0.0))
            .margin_start(12)
            .margin_end(12)
            .margin_bottom(6)
            .build();
        boards.update_property(&[Property::Description(&gettext("Board and Rules"))]);
        let filled = gtk::Box::new(gtk::Orientation::Vertical, 0);
        pages.set_vexpand(true);
        filled.append(&boards);
        filled.append(&pages);
        let nothing = adw::StatusPage::builder()
            .css_classes(["compact"])
            .icon_name("sapper-chart-symbolic")
            .build();
        let content = gtk::Stack::new();
        content.add_child(&adw::Bin::new());
        content.add_named(&filled, Some("filled"));
        content.add_named(&nothing, Some("nothing"));

        let switcher = adw::ViewSwitcher::builder()
            .stack(&pages)
            .policy(adw::ViewSwitcherPolicy::Wide)
            .build();
        let delete_all = gtk::Button::builder()
            .icon_name("sapper-bin-symbolic")
            .tooltip_text(gettext("Delete All Games"))
            .visible(false)
            .build();
        let header = adw::HeaderBar::builder().title_widget(&switcher).build();
        header.pack_start(&delete_all);
        let offer = adw::Banner::builder().button_label(gettext("_Import")).build();
        let view = super::under_header(&header, &content);
        view.add_bottom_bar(&offer);
        let toasts = adw::ToastOverlay::new();
        toasts.set_child(Some(&view));
        Self {
            presenter: presenter.clone(),
            dialog: dialog.downgrade(),
            all: RefCell::default(),
            found: RefCell::default(),
            is_loading: Cell::new(false),
            toasts,
            offer,
            boards,
            delete_all,
            switcher,
            overview,
            games,
            content,
            nothing,
        }
    }

    fn weakly<F: Fn(&Rc<Self>)>(self: &Rc<Self>, handler: F) -> impl Fn() + use<F> {
        let page = Rc::downgrade(self);
        move || {
            if let Some(page) = page.upgrade() {
                handler(&page);
            }
        }
    }

    /// Reads the history afresh, on another thread: it may hold a hundred thousand games.
    fn load(self: &Rc<Self>) {
        let history = self.presenter.session().history();
        let reading = crate::ui::background::run(|| {
            with_warnings(history, |history| {
                let entries = history.entries()?;
                Ok((gnome_mines::find(&entries), Statistics::of(entries)))
            })
        });
        let page = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            let read = reading.await;
            if let Some(page) = page.upgrade() {
                let (read, warnings) = read;
                page.warn(&warnings);
                page.show(read);
            }
        });
    }

    /// Stays on the same board if that has any games left.
    fn show(self: &Rc<Self>, read: Result<(gnome_mines::Found, Vec<Statistics>), HistoryError>) {
        let failure = read.as_ref().err().map(HistoryError::to_string);
        let (found, all) = read.unwrap_or_default();
        self.found.replace(found);
        let times = self.found.borrow().scores.len() as u32;
        self.offer.set_title(&ngettext_f(
            "GNOME Mines has {count} best time",
            "GNOME Mines has {count} best times",
            times,
            &[],
        ));
        self.offer.set_revealed(times > 0);

        let chosen = self.chosen().map(|statistics| statistics.category);
        let all: Vec<_> = all.into_iter().map(Rc::new).collect();
        let names: gtk::StringList =
            all.iter().map(|statistics| scores::category(statistics.category)).collect();
        let on_board = self.presenter.scene().spec();
        let place = all.iter().position(|statistics| {
            chosen.map_or(statistics.category.spec == on_board, |chosen| {
                statistics.category == chosen
            })
        });
        self.content.set_visible_child_name(if all.is_empty() { "nothing" } else { "filled" });
        self.delete_all.set_visible(!all.is_empty());
        self.switcher.set_visible(!all.is_empty());
        self.nothing.set_title(&if failure.is_some() {
            gettext("Cannot Read the History")
        } else {
            gettext("No Games Yet")
        });
        let description = failure
            .unwrap_or_else(|| gettext("Your win rates, best times and replays will be here"));
        self.nothing.set_description(Some(&glib::markup_escape_text(&description)));

        self.all.replace(all);
        self.is_loading.set(true);
        self.boards.set_model(Some(&names));
        self.boards.set_selected(place.unwrap_or(0) as u32);
        self.is_loading.set(false);
        self.show_board();
        if self.boards.is_mapped() {
            self.boards.grab_focus();
        }
    }

    fn chosen(&self) -> Option<Rc<Statistics>> {
        self.all.borrow().get(self.boards.selected() as usize).cloned()
    }

    fn show_board(self: &Rc<Self>) {
        if self.is_loading.get() {
            return;
        }
        if let Some(statistics) = self.chosen() {
            self.overview.set_child(Some(&overview::overview(self, &statistics)));
            self.games.set_child(Some(&games::list(self, statistics)));
        }
    }

    fn watch(&self, entry: &Entry) {
        match self.with_history(|history| history.record(entry.id)) {
            Ok(Some(record)) => {
                if let Some(dialog) = self.dialog.upgrade() {
                    dialog.force_close();
                }
                self.presenter.send(Command::Watch(record.into()));
            }
            Ok(None) => self.toast(&gettext("This game has no replay")),
            Err(error) => self.toast(&error.to_string()),
        }
    }

    fn import(self: &Rc<Self>) {
        let found = self.found.take();
        for warning in &found.warnings {
            message::warn(warning);
        }
        for cause in &found.unread_files {
            self.toast(cause);
        }
        match self.with_history(|history| history.import(&found.scores)) {
            Ok(times) => self.toast(&scores::imported(times)),
            Err(error) => self.toast(&error.to_string()),
        }
        if found.broken_lines > 0 {
            self.toast(&ngettext_f(
                "Skipped {count} broken line",
                "Skipped {count} broken lines",
                found.broken_lines,
                &[],
            ));
        }
        self.load();
    }

    fn ask_to_delete(
        self: &Rc<Self>,
        heading: &str,
        body: &str,
        delete: impl Fn(&mut History) -> Result<(), HistoryError> + 'static,
    ) {
        let question = adw::AlertDialog::new(Some(heading), Some(body));
        question.add_responses(&[("close", &gettext("_Cancel")), ("delete", &gettext("_Delete"))]);
        question.set_response_appearance("delete", adw::ResponseAppearance::Destructive);
        question.set_default_response(Some("close"));
        let delete = self.weakly(move |page| {
            if let Err(error) = page.with_history(&delete) {
                page.toast(&error.to_string());
            }
            page.load();
        });
        question.connect_response(Some("delete"), move |_, _| delete());
        question.present(self.dialog.upgrade().as_ref());
    }

    fn with_history<T>(&self, work: impl FnOnce(&mut History) -> T) -> T {
        let history = self.presenter.session().history();
        let (result, warnings) = with_warnings(history, work);
        self.warn(&warnings);
        result
    }

    fn warn(&self, warnings: &[String]) {
        for warning in warnings {
            message::warn(warning);
            self.toast(&phrases::as_sentence(warning));
        }
    }

    /// A plain title would be cut short in a narrow window, and would take a path for markup.
    fn toast(&self, text: &str) {
        let title = gtk::Label::builder()
            .label(text)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .natural_wrap_mode(gtk::NaturalWrapMode::None)
            .hexpand(true)
            .xalign(0.0)
            .css_classes(["heading"])
            .build();
        self.toasts.add_toast(adw::Toast::builder().custom_title(&title).build());
    }
}

/// Does the work, and returns its result with the warnings that came of it.
fn with_warnings<T>(
    mut history: History,
    work: impl FnOnce(&mut History) -> T,
) -> (T, Vec<String>) {
    let result = work(&mut history);
    (result, history.take_warnings())
}
