//! Importing and exporting replays: the questions, the progress and the report.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use adw::prelude::*;
use anyhow::Result;
use gtk::accessible::Property;

use super::{StatisticsPage, players};
use crate::host::export;
use crate::host::import::{self, Import};
use crate::host::transfer::Transfer;
use crate::i18n::{gettext, ngettext_f};
use crate::storage::history::{Entry, History};
use crate::ui::{background, dialogs};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What the working thread and the dialog tell each other.
#[derive(Default)]
struct TransferProgress {
    done: AtomicUsize,
    total: AtomicUsize,
    is_stopped: AtomicBool,
}

impl TransferProgress {
    fn go_on(&self, done: usize) -> bool {
        self.done.store(done, Relaxed);
        !self.is_stopped.load(Relaxed)
    }
}

pub(super) fn import_button(page: &Rc<StatisticsPage>) -> gtk::MenuButton {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    let popover = gtk::Popover::builder().child(&column).build();
    for (label, is_folder) in
        [(gettext("Import a _Folder…"), true), (gettext("Import a F_ile…"), false)]
    {
        let button =
            gtk::Button::builder().label(label).use_underline(true).has_frame(false).build();
        let ask = page.weakly(move |page| page.ask_what_to_import(is_folder));
        button.connect_clicked(glib::clone!(
            #[weak]
            popover,
            move |_| {
                popover.popdown();
                ask();
            }
        ));
        column.append(&button);
    }
    gtk::MenuButton::builder()
        .icon_name("sapper-import-symbolic")
        .tooltip_text(gettext("Import Your Replays"))
        .popover(&popover)
        .build()
}

impl StatisticsPage {
    fn ask_what_to_import(self: &Rc<Self>, is_folder: bool) {
        self.ask_for_path(&gettext("Import Your Replays"), is_folder, Self::ask_whose_to_import);
    }

    fn ask_whose_to_import(self: &Rc<Self>, path: PathBuf) {
        let find_players = move |_: &mut History, progress: &TransferProgress| {
            let import = Import::of(&[path])?;
            progress.total.store(import.file_count(), Relaxed);
            let found = import.players(|done| progress.go_on(done));
            let is_whole = !progress.is_stopped.load(Relaxed);
            Ok(is_whole.then_some((Arc::new(import), found)))
        };
        self.with_progress(&gettext("Reading the Replays…"), find_players, |page, found| {
            let Some((import, found)) = found else { return };
            if found.is_empty() {
                // There is nobody to ask about, and the report says what is wrong with the files.
                return page.import_replays(import, BTreeSet::new());
            }
            let own_name = page.presenter.session().settings().settings().player;
            let weak = Rc::downgrade(page);
            let question = players::question(&found, own_name.as_str(), move |chosen| {
                if let Some(page) = weak.upgrade() {
                    page.import_replays(Arc::clone(&import), chosen);
                }
            });
            question.present(page.dialog.upgrade().as_ref());
        });
    }

    fn import_replays(self: &Rc<Self>, import: Arc<Import>, players: BTreeSet<String>) {
        let work = move |history: &mut History, progress: &TransferProgress| {
            progress.total.store(import.file_count(), Relaxed);
            Ok(import.run(&players, history, |done| progress.go_on(done))?)
        };
        self.with_progress(&gettext("Importing…"), work, |page, transfer| {
            page.show_report(&report(&import::summary(&transfer), &transfer));
        });
    }

    pub(super) fn ask_where_to_export(self: &Rc<Self>) {
        self.ask_for_path(&gettext("Save Each Listed Game as a Replay"), true, |page, folder| {
            let Some(statistics) = page.counted() else { return };
            let listed = page.list.get().of(&statistics.entries).into_iter();
            let games: Vec<Entry> = listed.map(|index| statistics.entries[index].clone()).collect();
            let player = page.presenter.session().settings().settings().player;
            let work = move |history: &mut History, progress: &TransferProgress| {
                progress.total.store(games.len(), Relaxed);
                export::run(history, &games, &folder, player, |done| progress.go_on(done))
            };
            page.with_progress(&gettext("Exporting…"), work, |page, transfer| {
                page.show_report(&report(&export::summary(&transfer), &transfer));
            });
        });
    }

    fn ask_for_path(
        self: &Rc<Self>,
        title: &str,
        is_folder: bool,
        then: impl FnOnce(&Rc<Self>, PathBuf) + 'static,
    ) {
        let chooser = gtk::FileDialog::builder().title(title).build();
        let window = self.toasts.root().and_downcast::<gtk::Window>();
        let page = Rc::downgrade(self);
        let take = move |chosen: Result<gio::File, glib::Error>| {
            if let Some((page, file)) = page.upgrade().zip(chosen.ok()) {
                then(&page, file.path().unwrap_or_else(|| file.uri().into()));
            }
        };
        if is_folder {
            chooser.select_folder(window.as_ref(), gio::Cancellable::NONE, take);
        } else {
            chooser.open(window.as_ref(), gio::Cancellable::NONE, take);
        }
    }

    /// Runs the work on another thread, under a dialog that shows its progress and can stop it.
    fn with_progress<T: Send + 'static>(
        self: &Rc<Self>,
        heading: &str,
        work: impl FnOnce(&mut History, &TransferProgress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&Rc<Self>, T) + 'static,
    ) {
        let progress = Arc::new(TransferProgress::default());
        let dialog = progress_dialog(heading, &progress);
        dialog.present(self.dialog.upgrade().as_ref());
        let history = self.presenter.session().history();
        let running = background::run(move || {
            super::with_warnings(history, |history| work(history, &progress))
        });
        let page = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            let (result, warnings) = running.await;
            let Some(page) = page.upgrade() else { return };
            if dialog.parent().is_some() {
                dialog.force_close();
            }
            page.warn(&warnings);
            match result {
                Ok(done) => then(&page, done),
                Err(error) => {
                    page.show_report(&dialogs::message(
                        &gettext("Not Finished"),
                        &error.to_string(),
                    ));
                }
            }
        });
    }

    fn show_report(self: &Rc<Self>, report: &adw::Dialog) {
        report.present(self.dialog.upgrade().as_ref());
        self.load();
    }
}

fn progress_dialog(heading: &str, progress: &Arc<TransferProgress>) -> adw::AlertDialog {
    let bar = gtk::ProgressBar::builder().show_text(true).build();
    bar.update_property(&[Property::Label(heading)]);
    let dialog = adw::AlertDialog::builder().heading(heading).extra_child(&bar).build();
    dialog.add_response("close", &gettext("Stop"));
    let shared = Arc::clone(progress);
    dialog.connect_closed(move |_| shared.is_stopped.store(true, Relaxed));
    let progress = Arc::clone(progress);
    glib::timeout_add_local(PROGRESS_INTERVAL, move || {
        let [done, total] = [&progress.done, &progress.total].map(|count| count.load(Relaxed));
        bar.set_fraction(done as f64 / total.max(1) as f64);
        if progress.is_stopped.load(Relaxed) {
            glib::ControlFlow::Break
        } else {
            glib::ControlFlow::Continue
        }
    });
    dialog
}

fn report(heading: &str, transfer: &Transfer) -> adw::Dialog {
    if transfer.skipped == 0 {
        return dialogs::message(heading, "");
    }
    let body = ngettext_f("{count} was skipped:", "{count} were skipped:", transfer.skipped, &[]);
    let names = gtk::TextView::builder()
        .editable(false)
        .accepts_tab(false)
        .wrap_mode(gtk::WrapMode::WordChar)
        .pixels_below_lines(6)
        .css_classes(["caption"])
        .build();
    names.buffer().set_text(&transfer.skipped_lines().join("\n"));
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .min_content_height(180)
        .overlay_scrolling(false)
        .child(&names)
        .build();
    let dialog = dialogs::message(heading, &body);
    dialog.set_property("extra-child", scroller);
    dialog
}
