//! The window's size: what suits the board, or what the player made it, and never past the screen.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use super::views::MOMENT;
use crate::engine::Size;
use crate::storage::window_sizes::WindowSizes;
use crate::ui::board;
use crate::ui::timer::Timer;

/// No window opens larger than this, unless the player has made it so.
const LARGEST: (i32, i32) = (1280, 800);
/// A smaller window grows to this for the lawn.
const LAWN_ROOM: (i32, i32) = (960, 600);
/// What a desktop's panels may take of the screen's height.
const PANELS: i32 = 48;

#[derive(Default)]
pub(super) struct Sizing {
    remembered: RefCell<WindowSizes>,
    /// The board that the window was last sized for, and the height that its bottom bars had.
    fitted: Cell<Option<(Size, i32)>>,
    /// The size that was last asked for. Any other is the player's own.
    asked: Cell<(i32, i32)>,
    timer: Timer,
    /// A dialog that is open, or is still on its way out.
    last_dialog: glib::WeakRef<adw::Dialog>,
    /// The window's size before it grew for the lawn.
    size_on_grid: Cell<Option<(i32, i32)>>,
    /// The size that the player gave the lawn.
    size_on_lawn: Cell<Option<(i32, i32)>>,
}

impl Window {
    pub(super) fn recall_size(&self) {
        let remembered = WindowSizes::read();
        self.set_maximized(remembered.is_maximized);
        self.imp().sizing.remembered.replace(remembered);
        self.connect_visible_dialog_notify(|window| {
            window
                .visible_dialog()
                .inspect(|dialog| window.imp().sizing.last_dialog.set(Some(dialog)));
        });
        self.connect_unmap(|window| {
            window.note_own_size();
            let mut remembered = window.imp().sizing.remembered.borrow_mut();
            remembered.is_maximized = window.is_maximized();
            remembered.write();
        });
    }

    pub(super) fn make_room_for_lawn(&self) {
        let (sizing, (width, height)) = (&self.imp().sizing, self.size_to_be());
        let usual = (width.max(LAWN_ROOM.0), height.max(LAWN_ROOM.1 + self.header_height()));
        let wanted = sizing.size_on_lawn.get().unwrap_or(usual);
        if wanted != (width, height) {
            self.note_own_size();
            sizing.size_on_grid.set(Some((width, height)));
            self.resize(wanted);
        }
    }

    pub(super) fn give_back_room(&self) {
        let sizing = &self.imp().sizing;
        if let Some(size) = sizing.size_on_grid.take() {
            sizing.size_on_lawn.set(self.own_size().or(sizing.size_on_lawn.get()));
            self.resize(size);
        }
    }

    /// Sizes the window for a board, and for the replay bar under it.
    pub(super) fn fit(&self, board: Size) {
        let (sizing, bar) =
            (&self.imp().sizing, self.imp().views.replay_bar.get().filter(|bar| bar.get_visible()));
        let bar = bar.map_or(0, |bar| bar.measure(gtk::Orientation::Vertical, LARGEST.0).1);
        if sizing.fitted.get() == Some((board, bar)) {
            return;
        }
        self.note_own_size();
        sizing.fitted.set(Some((board, bar)));
        let (screen, bars) = (self.screen(), self.header_height() + self.switch_height());
        let remembered = sizing.remembered.borrow().of(board);
        self.resize(if let Some((width, height)) = remembered {
            // The player's own size gives way to the bar only as far as the board needs.
            (
                width,
                height.max(
                    (height + bar).min(board::least_length(board.height(), None) + bars + bar),
                ),
            )
        } else {
            let most = (
                LARGEST.0.min(screen.0).max(self.width_request()),
                LARGEST.1.min(screen.1) - bars - bar,
            );
            let text_line = self.create_pango_layout(Some("0")).pixel_size().1;
            let (width, height) = board::opening_room(board, text_line, self.width_request(), most);
            (width, (height + bars).max(self.height_request()) + bar)
        });
    }

    fn note_own_size(&self) {
        let sizing = &self.imp().sizing;
        let on_grid = sizing.fitted.get().filter(|_| sizing.size_on_grid.get().is_none());
        if let Some(((board, _), size)) = on_grid.zip(self.own_size()) {
            sizing.remembered.borrow_mut().set(board, size);
        }
    }

    /// The window's size, if the player has changed it.
    fn own_size(&self) -> Option<(i32, i32)> {
        let ((width, height), asked) = (self.size_to_be(), self.imp().sizing.asked.get());
        // A theme may allow no less, and a border of the window's own moves its size by a few pixels.
        let least = self.imp().bars.measure(gtk::Orientation::Horizontal, -1).0;
        let change = (width - asked.0.max(least)).abs().max((height - asked.1).abs());
        (change > 12).then_some((width, height))
    }

    fn size_to_be(&self) -> (i32, i32) {
        let sizing = &self.imp().sizing;
        if sizing.timer.is_running() { sizing.asked.get() } else { self.default_size() }
    }

    /// Waits for any dialog to be gone: libadwaita trips over one that changes shape as it closes.
    fn resize(&self, size: (i32, i32)) {
        let (sizing, screen) = (&self.imp().sizing, self.screen());
        let size = (
            size.0.min(screen.0).max(self.width_request()),
            size.1.min(screen.1).max(self.height_request()),
        );
        sizing.asked.set(size);
        if sizing.last_dialog.upgrade().is_some_and(|dialog| dialog.parent().is_some()) {
            sizing.timer.start(MOMENT, self, move |window| window.resize(size));
        } else {
            sizing.timer.stop();
            self.set_default_size(size.0, size.1);
        }
    }

    /// The room on the window's monitor, or until it has one on the smallest.
    fn screen(&self) -> (i32, i32) {
        let display = WidgetExt::display(self);
        let own = self.surface().and_then(|surface| display.monitor_at_surface(&surface));
        let smallest = || {
            display
                .monitors()
                .iter::<gtk::gdk::Monitor>()
                .flatten()
                .min_by_key(|monitor| monitor.geometry().width())
        };
        own.or_else(smallest).map_or(LARGEST, |monitor| {
            (monitor.geometry().width(), monitor.geometry().height() - PANELS)
        })
    }

    fn header_height(&self) -> i32 {
        self.imp().header_bar.measure(gtk::Orientation::Vertical, -1).1
    }
}
