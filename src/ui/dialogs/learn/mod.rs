//! The Learn page: the lessons, the puzzles and the player's progress.

mod lessons;
mod progress;
mod puzzles;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use adw::prelude::*;

use crate::coach::Suggestion;
use crate::host::learning::{self, Overview};
use crate::i18n::gettext;
use crate::message;
use crate::presenter::{Course, LessonCourse, MistakeCourse};
use crate::solver::Pattern;
use crate::storage::history::{History, HistoryError};
use crate::text::phrases;
use crate::ui::{PresenterObject, background, learning_style};

/// The dialog's size, for a window with the usual text.
const SIZE: (i32, i32) = (480, 720);

/// The parts that change. Handlers hold it weakly, and the dialog keeps it.
struct LearnPage {
    presenter: PresenterObject,
    dialog: glib::WeakRef<adw::Dialog>,
    lessons: adw::Bin,
    puzzles: adw::Bin,
    progress: adw::Bin,
    toasts: adw::ToastOverlay,
    /// While the lost games are being gone through.
    is_scanning: Cell<bool>,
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
        lessons: adw::Bin::new(),
        puzzles: adw::Bin::new(),
        progress: adw::Bin::new(),
        toasts: adw::ToastOverlay::new(),
        is_scanning: Cell::new(true),
    });
    let stack = adw::ViewStack::builder().css_classes(["learn"]).build();
    for (child, title, icon) in [
        (&page.lessons, gettext("_Lessons"), "sapper-list-symbolic"),
        (&page.puzzles, gettext("_Puzzles"), "sapper-hint-symbolic"),
        (&page.progress, gettext("P_rogress"), "sapper-chart-symbolic"),
    ] {
        stack.add_titled_with_icon(child, None, &title, icon).set_use_underline(true);
    }
    let switcher = adw::ViewSwitcher::builder().stack(&stack).build();
    let header = adw::HeaderBar::builder().title_widget(&switcher).build();
    page.toasts.set_child(Some(&super::under_header(&header, &stack)));
    dialog.set_child(Some(&page.toasts));

    page.load();
    dialog.connect_destroy(move |_| page.toasts.set_child(gtk::Widget::NONE));
    dialog
}

impl LearnPage {
    /// The lessons come first, since going through a long history takes a while.
    fn load(self: &Rc<Self>) {
        self.in_background(Overview::read, |page, overview| {
            for fault in &overview.faults {
                message::warn(fault);
            }
            let (lessons, next_lesson) = lessons::page(page, &overview);
            page.lessons.set_child(Some(&lessons));
            page.show_figures(&overview);
            if let Some(dialog) = page.dialog.upgrade() {
                dialog.set_focus(next_lesson.as_ref());
            }
            page.scan();
        });
    }

    fn scan(self: &Rc<Self>) {
        let scan = |history: &mut History| {
            let judged = learning::judge_losses(history);
            (judged, Overview::read(history))
        };
        self.in_background(scan, |page, (judged, overview)| {
            page.is_scanning.set(false);
            page.show_figures(&overview);
            if let Err(error) = judged {
                page.warn(&error);
            }
        });
    }

    fn show_figures(self: &Rc<Self>, overview: &Overview) {
        self.puzzles.set_child(Some(&puzzles::page(self, overview)));
        self.progress.set_child(Some(&progress::page(self, overview)));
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
        overview: &Overview,
        what: Suggestion,
        title: &str,
        subtitle: &str,
    ) -> adw::ActionRow {
        let row = plain_row(title, subtitle);
        row.set_activatable(true);
        row.add_suffix(&icon("go-next-symbolic"));
        let page = Rc::downgrade(self);
        let lessons = Arc::clone(&overview.lessons);
        let bookmarks = overview.progress.bookmarks.clone();
        row.connect_activated(move |_| {
            let Some(page) = page.upgrade() else { return };
            match what {
                Suggestion::Lesson(index) => {
                    let lessons = Arc::clone(&lessons);
                    page.begin(Course::Lesson(LessonCourse::new(
                        lessons,
                        index,
                        bookmarks[index].page,
                    )));
                }
                Suggestion::Mistakes => page.begin_mistakes(),
                Suggestion::Puzzles(pattern) => page.begin_puzzles(Some(pattern)),
                Suggestion::MixedPuzzles => page.begin_puzzles(None),
            }
        });
        row
    }

    fn begin(&self, course: Course) {
        self.close();
        self.presenter.request(move |session| session.learn(course));
    }

    fn begin_puzzles(&self, pattern: Option<Pattern>) {
        self.close();
        self.presenter.request(move |session| session.start_puzzles(pattern));
    }

    fn begin_mistakes(self: &Rc<Self>) {
        self.in_background(learning::unsolved_blunders, |page, blunders| match blunders {
            Ok(blunders) if blunders.is_empty() => page.toast(&gettext("No blunder is waiting")),
            Ok(blunders) => page.begin(Course::Mistakes(MistakeCourse::new(blunders))),
            Err(error) => page.warn(&error),
        });
    }

    fn close(&self) {
        if let Some(dialog) = self.dialog.upgrade() {
            dialog.force_close();
        }
    }

    fn warn(&self, error: &HistoryError) {
        message::warn(&error.to_string());
        self.toast(&error.to_string());
    }

    fn toast(&self, text: &str) {
        self.toasts.add_toast(super::toast(&phrases::as_sentence(text)));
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
