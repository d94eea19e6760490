//! The Learn page: the path, and practice with the player's progress.

mod path;
mod practice;
mod progress;

use std::rc::Rc;

use adw::prelude::*;

use crate::coach::Lesson;
use crate::host::learning::{self, Activity, Overview};
use crate::i18n::gettext;
use crate::storage::history::History;
use crate::text::phrases;
use crate::ui::{PresenterObject, activity, background, learning_style};
use crate::{host, message};

/// The dialog's size, for a window with the usual text.
const SIZE: (i32, i32) = (480, 720);

/// The parts that change. Handlers hold it weakly, and the dialog keeps it.
struct LearnPage {
    presenter: PresenterObject,
    dialog: glib::WeakRef<adw::Dialog>,
    path: adw::Bin,
    practice: adw::Bin,
    toasts: adw::ToastOverlay,
}

/// All that the page shows at first.
struct Shelf {
    overview: Overview,
    own_lessons: Vec<Lesson>,
    /// What could not be read: a lesson's file, or the history.
    faults: Vec<String>,
}

impl Shelf {
    /// The path can be taken even where the history cannot be read.
    fn read(history: &mut History) -> Self {
        let (own_lessons, mut faults) = learning::own_lessons(history.lessons_folder().as_deref());
        let overview = Overview::read(history, host::today()).unwrap_or_else(|error| {
            faults.push(error.to_string());
            Overview::default()
        });
        faults.extend(history.take_warnings());
        Self { overview, own_lessons, faults }
    }
}

/// `scale` is how much larger than usual the window's text is.
pub(in crate::ui) fn learn(presenter: &PresenterObject, scale: f64) -> adw::Dialog {
    learning_style::load();
    let dialog = adw::Dialog::builder()
        .title(gettext("Learn"))
        .content_width((f64::from(SIZE.0) * scale) as i32)
        .content_height((f64::from(SIZE.1) * scale) as i32)
        .build();
    let page = Rc::new(LearnPage {
        presenter: presenter.clone(),
        dialog: dialog.downgrade(),
        path: adw::Bin::builder().child(&super::late_spinner()).build(),
        practice: adw::Bin::new(),
        toasts: adw::ToastOverlay::new(),
    });
    let stack = adw::ViewStack::builder().css_classes(["learn"]).build();
    for (child, title, icon) in [
        (&page.path, gettext("_Path"), "sapper-list-symbolic"),
        (&page.practice, gettext("P_ractice"), "sapper-chart-symbolic"),
    ] {
        stack.add_titled_with_icon(child, None, &title, icon).set_use_underline(true);
    }
    let switcher =
        adw::ViewSwitcher::builder().stack(&stack).policy(adw::ViewSwitcherPolicy::Wide).build();
    let header = adw::HeaderBar::builder().title_widget(&switcher).build();
    page.toasts.set_child(Some(&super::under_header(&header, &stack)));
    dialog.set_child(Some(&page.toasts));

    page.load();
    dialog.connect_destroy(move |_| page.toasts.set_child(gtk::Widget::NONE));
    dialog
}

impl LearnPage {
    fn load(self: &Rc<Self>) {
        self.in_background(Shelf::read, |page, shelf| {
            for fault in &shelf.faults {
                message::warn(fault);
            }
            let (path, continue_button) = path::page(page, &shelf);
            page.path.set_child(Some(&path));
            if let Some(dialog) = page.dialog.upgrade() {
                dialog.set_focus(Some(&continue_button));
            }
            let overview = &shelf.overview;
            let (rows, sitting) = practice::rows(page, overview);
            let losses = adw::Bin::builder().child(&progress::losses(overview.losses)).build();
            let figures = group("");
            figures.add(&losses);
            let games = adw::Bin::new();
            let of_games = group("");
            of_games.add(&games);
            games
                .bind_property("child", &of_games, "visible")
                .transform_to(|_, child: Option<gtk::Widget>| Some(child.is_some()))
                .sync_create()
                .build();
            let groups =
                [vec![rows, of_games], progress::puzzles(overview), vec![figures]].concat();
            page.practice.set_child(Some(&column(&groups)));
            page.show_habits(games);
            page.judge_losses(sitting, losses);
        });
    }

    /// Shows what is known at once, and again once the new games have been gone through.
    fn show_habits(self: &Rc<Self>, games: adw::Bin) {
        let read = |history: &mut History| learning::habits(history, |_| true).unwrap_or_default();
        self.in_background(read, move |page, known| {
            games.set_child(progress::games(page, &known).as_ref());
            let study = move |history: &mut History| {
                learning::study_games(history, |_, _| {}).map(|()| read(history))
            };
            page.in_background(study, move |page, habits| match habits {
                Ok(habits) if habits == known => {}
                Ok(habits) => games.set_child(progress::games(page, &habits).as_ref()),
                Err(error) => message::warn(&error.to_string()),
            });
        });
    }

    /// Going through a long history takes a while, so what comes of it is filled in later.
    fn judge_losses(self: &Rc<Self>, sitting: adw::ActionRow, losses: adw::Bin) {
        let judge = |history: &mut History| {
            learning::judge_losses(history)?;
            Overview::read(history, host::today())
        };
        self.in_background(judge, move |page, overview| match overview {
            Ok(overview) => {
                sitting.set_subtitle(&practice::what_is_due(&overview));
                losses.set_child(Some(&progress::losses(overview.losses)));
            }
            Err(error) => {
                message::warn(&error.to_string());
                page.toasts.add_toast(super::toast(&phrases::as_sentence(&error.to_string())));
            }
        });
    }

    /// Does the work on another thread, and hands over its result if the page is still open.
    fn in_background<T: Send + 'static>(
        self: &Rc<Self>,
        work: impl FnOnce(&mut History) -> T + Send + 'static,
        then: impl FnOnce(&Rc<Self>, T) + 'static,
    ) {
        let mut history = self.presenter.session().history();
        let working = background::run(move || work(&mut history));
        let page = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            let result = working.await;
            if let Some(page) = page.upgrade() {
                then(&page, result);
            }
        });
    }

    /// A row that begins something.
    fn row_for(
        self: &Rc<Self>,
        title: &str,
        subtitle: &str,
        begin: impl Fn(&Self) + 'static,
    ) -> adw::ActionRow {
        let row = plain_row(title, subtitle);
        row.set_activatable(true);
        row.add_suffix(&icon("go-next-symbolic"));
        let page = Rc::downgrade(self);
        row.connect_activated(move |_| {
            if let Some(page) = page.upgrade() {
                begin(&page);
            }
        });
        row
    }

    fn begin(&self, activity: Activity) {
        self.close();
        activity::begin(&self.presenter, activity);
    }

    fn close(&self) {
        if let Some(dialog) = self.dialog.upgrade() {
            dialog.force_close();
        }
    }
}

/// Its words are text, whatever a lesson's file holds.
fn plain_row(title: &str, subtitle: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    row
}

fn icon(name: &str) -> gtk::Image {
    gtk::Image::builder().icon_name(name).accessible_role(gtk::AccessibleRole::Presentation).build()
}

fn group(title: &str) -> adw::PreferencesGroup {
    adw::PreferencesGroup::builder().title(glib::markup_escape_text(title)).build()
}

/// The groups under each other, in a page that scrolls.
fn column(groups: &[adw::PreferencesGroup]) -> gtk::ScrolledWindow {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 18);
    column.add_css_class("learn-page");
    for group in groups {
        column.append(group);
    }
    gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&column).build()
}
