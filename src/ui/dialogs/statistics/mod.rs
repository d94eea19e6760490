//! The Statistics dialog: a board's figures, and the list of its games.

mod chart;
mod games;
mod list_bar;
mod overview;
mod players;
mod transfers;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use adw::prelude::*;
use gtk::accessible::Property;

use crate::engine::GameRecord;
use crate::formats::words::Word;
use crate::host::scores;
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::storage::game_list::GameList;
use crate::storage::history::{Category, History, HistoryError, Origin, gnome_mines};
use crate::storage::{Period, Statistics};
use crate::text::phrases;
use crate::ui::PresenterObject;

/// What the dialog showed, so that it can come back as it was.
#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct StatisticsView {
    category: Option<Category>,
    period: u32,
    counts_imported: bool,
    list: GameList,
    /// The row that was chosen, if that was in the list of games.
    position: Option<u32>,
}

/// Shows a replay, and is told what to come back to.
type Watch = Box<dyn Fn(Arc<GameRecord>, StatisticsView)>;

/// The parts that change. Handlers hold it weakly, and the dialog keeps it.
struct StatisticsPage {
    presenter: PresenterObject,
    dialog: glib::WeakRef<adw::Dialog>,
    watch: Watch,
    /// It holds until the history has been read.
    earlier: Cell<Option<StatisticsView>>,
    list: Cell<GameList>,
    all: RefCell<Vec<Rc<Statistics>>>,
    found: RefCell<gnome_mines::Found>,
    is_loading: Cell<bool>,
    toasts: adw::ToastOverlay,
    offer: adw::Banner,
    boards: gtk::DropDown,
    periods: gtk::DropDown,
    count_imported: gtk::CheckButton,
    header: adw::HeaderBar,
    pages: adw::ViewStack,
    games_page: gtk::Box,
    delete_all: gtk::Button,
    switcher: adw::ViewSwitcher,
    overview: adw::Bin,
    games: adw::Bin,
    content: gtk::Stack,
    nothing: adw::StatusPage,
}

pub(in crate::ui) fn statistics(
    presenter: &PresenterObject,
    earlier: Option<StatisticsView>,
    watch: impl Fn(Arc<GameRecord>, StatisticsView) + 'static,
) -> adw::Dialog {
    let dialog = adw::Dialog::builder()
        .title(gettext("Statistics"))
        // A smaller window makes it smaller.
        .content_width(960)
        .content_height(900)
        .build();
    let page = Rc::new(StatisticsPage::new(presenter, &dialog, Box::new(watch)));
    if let Some(view) = earlier {
        page.earlier.set(earlier);
        page.list.set(view.list);
        page.periods.set_selected(view.period);
        page.count_imported.set_active(view.counts_imported);
        if view.position.is_some() {
            page.pages.set_visible_child(&page.games_page);
        }
    }
    page.header.pack_start(&transfers::import_button(&page));
    page.header.pack_start(&page.delete_all);
    page.games_page.prepend(&list_bar::bar(&page));
    for choice in [&page.boards, &page.periods] {
        let show = page.weakly(StatisticsPage::show_board);
        choice.connect_selected_notify(move |_| show());
    }
    page.count_imported.connect_toggled({
        let show = page.weakly(StatisticsPage::show_board);
        move |_| show()
    });
    page.pages.connect_visible_child_notify({
        let show = page.weakly(StatisticsPage::show_games);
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
    fn new(presenter: &PresenterObject, dialog: &adw::Dialog, watch: Watch) -> Self {
        let overview = adw::Bin::new();
        let games = adw::Bin::builder().vexpand(true).build();
        let games_page = gtk::Box::new(gtk::Orientation::Vertical, 0);
        games_page.append(&games);
        let pages = adw::ViewStack::new();
        for (child, title, icon) in [
            (overview.upcast_ref::<gtk::Widget>(), gettext("_Overview"), "sapper-chart-symbolic"),
            (games_page.upcast_ref(), gettext("_Games"), "sapper-list-symbolic"),
        ] {
            pages.add_titled_with_icon(child, None, &title, icon).set_use_underline(true);
        }
        let boards = gtk::DropDown::builder()
            .factory(&super::name_labels(gtk::pango::EllipsizeMode::End, 0.0))
            .hexpand(true)
            .build();
        boards.update_property(&[Property::Description(&gettext("Board and Rules"))]);
        let filled = gtk::Box::new(gtk::Orientation::Vertical, 0);
        pages.set_vexpand(true);
        let periods = periods();
        let choices = gtk::Box::builder().css_classes(["statistics-bar"]).build();
        choices.append(&boards);
        choices.append(&periods);
        filled.append(&choices);
        let count_imported = gtk::CheckButton::builder()
            .label(gettext("Count Imported _Replays"))
            .use_underline(true)
            .active(true)
            .css_classes(["statistics-bar"])
            .build();
        filled.append(&count_imported);
        filled.append(&pages);
        let nothing = adw::StatusPage::builder()
            .css_classes(["compact"])
            .icon_name("sapper-chart-symbolic")
            .build();
        let content = gtk::Stack::new();
        content.add_child(&super::late_spinner());
        content.add_named(&filled, Some("filled"));
        content.add_named(&nothing, Some("nothing"));

        let switcher = adw::ViewSwitcher::builder()
            .stack(&pages)
            .policy(adw::ViewSwitcherPolicy::Narrow)
            .build();
        let delete_all = gtk::Button::builder()
            .icon_name("sapper-bin-symbolic")
            .tooltip_text(gettext("Delete All Games"))
            .visible(false)
            .build();
        let header = adw::HeaderBar::builder().title_widget(&switcher).build();
        let offer = adw::Banner::builder().button_label(gettext("_Import")).build();
        let view = super::under_header(&header, &content);
        view.add_bottom_bar(&offer);
        let toasts = adw::ToastOverlay::new();
        toasts.set_child(Some(&view));
        Self {
            presenter: presenter.clone(),
            dialog: dialog.downgrade(),
            watch,
            earlier: Cell::default(),
            list: Cell::default(),
            all: RefCell::default(),
            found: RefCell::default(),
            is_loading: Cell::new(false),
            toasts,
            offer,
            boards,
            periods,
            count_imported,
            header,
            pages,
            games_page,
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

        let earlier = self.earlier.get().and_then(|view| view.category);
        let chosen = self.chosen().map(|statistics| statistics.category).or(earlier);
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
        // Without its switcher, the header shows the dialog's title.
        self.header.set_title_widget((!all.is_empty()).then_some(&self.switcher));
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
        let earlier = self.earlier.take();
        if earlier.is_some_and(|view| view.position.is_some()) {
            // The dialog may not be on the screen yet, and then gives the focus when it is.
            let list = self.games.child().and_then(|scroller| scroller.first_child());
            if let Some(dialog) = self.dialog.upgrade() {
                dialog.set_focus(list.as_ref());
            }
        } else if self.boards.is_mapped() {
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
        let has_imported = self.chosen().is_some_and(|statistics| {
            statistics.entries.iter().any(|entry| entry.origin == Origin::Imported)
        });
        self.count_imported.set_visible(has_imported);
        if let Some(statistics) = self.counted() {
            self.overview.set_child(Some(&overview::overview(self, &statistics)));
            self.show_games();
        }
    }

    /// The chosen board's games in the chosen period, with or without the imported ones.
    fn counted(&self) -> Option<Rc<Statistics>> {
        let statistics = self.chosen()?;
        let period = *Period::ALL.get(self.periods.selected() as usize)?;
        let with_imported = self.count_imported.is_active();
        if period == Period::All && with_imported {
            return Some(statistics);
        }
        let start = period.start();
        Some(Rc::new(statistics.only(|entry| {
            entry.played_at >= start && (with_imported || entry.origin != Origin::Imported)
        })))
    }

    /// The list can wait until it is looked at.
    fn show_games(self: &Rc<Self>) {
        let is_in_view = self.pages.visible_child().as_ref() == Some(self.games_page.upcast_ref());
        if is_in_view && let Some(statistics) = self.counted() {
            let shown = self.list.get().of(&statistics.entries);
            let position = self.earlier.get().and_then(|view| view.position);
            self.games.set_child(Some(&games::list(self, statistics, shown, position)));
        }
    }

    /// `position` is the game's in the list of games, if it was chosen there.
    fn watch(&self, id: i64, position: Option<u32>) {
        match self.with_history(|history| history.record(id)) {
            Ok(Some(record)) => {
                let view = StatisticsView {
                    category: self.chosen().map(|statistics| statistics.category),
                    period: self.periods.selected(),
                    counts_imported: self.count_imported.is_active(),
                    list: self.list.get(),
                    position,
                };
                if let Some(dialog) = self.dialog.upgrade() {
                    dialog.force_close();
                }
                (self.watch)(record.into(), view);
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

    fn toast(&self, text: &str) {
        self.toasts.add_toast(super::toast(text));
    }
}

fn periods() -> gtk::DropDown {
    let name = |period: &Period| match period {
        Period::All => gettext("All Time"),
        Period::Week => gettext("This Week"),
        Period::Today => gettext("Today"),
    };
    let names: gtk::StringList = Period::ALL.iter().map(name).collect();
    let periods = gtk::DropDown::builder().model(&names).build();
    periods.update_property(&[Property::Description(&gettext("Period"))]);
    periods
}

/// Does the work, and returns its result with the warnings that came of it.
fn with_warnings<T>(
    mut history: History,
    work: impl FnOnce(&mut History) -> T,
) -> (T, Vec<String>) {
    let result = work(&mut history);
    (result, history.take_warnings())
}
