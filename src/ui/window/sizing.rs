//! The window's size: what suits the board, or what the player made it, and never past the screen.
//!
//! Every size here is the window's without the panel. What the panel needs comes on top.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::Vertical;

use super::Window;
use crate::engine::{Size, View};
use crate::i18n::gettext;
use crate::presenter::Screen;
use crate::storage::window_sizes::WindowSizes;
use crate::ui::split::Pixels;
use crate::ui::timer::Timer;
use crate::ui::toolkit::set_class;
use crate::ui::{board, learning_style, speech};

/// No window opens smaller than this, so that a dialog does not fill it.
const SMALLEST: Pixels = (640, 560);
/// No window opens larger than this, unless the player has made it so.
const LARGEST: Pixels = (1280, 800);
/// A smaller window grows to have this room for the lawn.
const LAWN_ROOM: Pixels = (960, 600);
/// The most that a border of the window's own takes of its size.
const BORDER: i32 = 12;
/// The window keeps its size for an exercise of up to so many cells each way.
const LARGEST_PASSING_SIDE: u16 = 12;
const NARROW: i32 = 500;
/// What a desktop's own bars may take of the screen's height.
const DESKTOP_BARS: i32 = 48;
/// The style class for the text of a window that is at least so large, the largest first.
const TEXT_SIZES: [(&str, Pixels); 2] = [("huge-text", (1500, 1000)), ("large-text", (1000, 740))];

#[derive(Default)]
pub(super) struct Sizing {
    remembered: RefCell<WindowSizes>,
    /// The board that the window was last sized for.
    fitted_board: Cell<Option<Size>>,
    /// The size that was last asked for. Any other is the player's own.
    asked: Cell<Pixels>,
    /// What the bars and the border took of the window at the last layout.
    frame: Cell<Option<Pixels>>,
    /// The window's size before it grew for the lawn.
    size_on_grid: Cell<Option<Pixels>>,
    /// The size that the player gave the lawn.
    size_on_lawn: Cell<Option<Pixels>>,
    shape: Cell<WindowShape>,
    shape_timer: Timer,
    /// The view that the window was last sized for.
    view: Cell<View>,
}

/// What follows from the window's size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct WindowShape {
    size: Pixels,
    is_narrow: bool,
    is_phone: bool,
    text_class: Option<&'static str>,
}

impl Window {
    pub(super) fn manage_size(&self) {
        let imp = self.imp();
        let remembered = WindowSizes::read();
        self.set_maximized(remembered.is_maximized);
        imp.sizing.remembered.replace(remembered);
        self.connect_unmap(Self::remember_size);

        let window = self.downgrade();
        imp.split.set_footprint(move |room| match window.upgrade() {
            Some(window) if window.presenter().scene().view() == View::Grid => {
                window.imp().stage.board().footprint(room)
            }
            _ => room,
        });
        imp.split.connect_panel_changed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || window.set_size(window.size_now())
        ));
        self.presenter().connect_changed(self, Self::follow_scene);
        let board = self.presenter().scene().size();
        self.fit(board);
        let cell_size = Cell::new(self.settings().get().cell_size);
        self.settings().follow(self, move |window, settings| {
            if cell_size.replace(settings.cell_size) != settings.cell_size {
                window.resize(window.with_room_for_cells(window.size_now()));
            }
        });
        imp.touch_switch.connect_flagging_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |switch| {
                window.imp().stage.board().set_flagging(switch.flagging());
                let effect =
                    if switch.flagging() { gettext("Click flags") } else { gettext("Click opens") };
                speech::say(&window, &effect);
                window.update_touch_switch();
            }
        ));
    }

    /// Called at each layout, with the size that the window has.
    pub(super) fn note_layout(&self, width: i32, height: i32) {
        let imp = self.imp();
        if self.can_grow() {
            let size = self.default_size();
            imp.sizing.frame.set(Some((size.0 - imp.split.width(), size.1 - imp.split.height())));
        }
        let growth = imp.split.growth();
        let shape = WindowShape::of((width - growth.0, height - growth.1));
        if shape != imp.sizing.shape.get() {
            imp.sizing.shape.set(shape);
            // Later, because GTK is in the middle of a layout.
            imp.sizing.shape_timer.start(Duration::ZERO, self, Self::show_shape);
        }
    }

    fn follow_scene(&self) {
        self.update_touch_switch();
        let scene = self.presenter().scene();
        let view = scene.view();
        if self.imp().sizing.view.replace(view) != view {
            match view {
                View::Lawn => self.make_room_for_lawn(),
                View::Grid => self.give_back_room(),
            }
        }
        // Small exercises come and go, and must not make the window jump.
        let is_passing = matches!(scene.screen(), Screen::Exercise(_))
            && scene.size().width().max(scene.size().height()) <= LARGEST_PASSING_SIDE;
        if view == View::Grid && !is_passing {
            self.fit(scene.size());
        }
    }

    fn update_touch_switch(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        let is_playable_grid = scene.view() == View::Grid && scene.replay().is_none();
        imp.touch_switch.update(is_playable_grid, imp.sizing.shape.get().is_phone);
        let is_flagging = is_playable_grid && imp.touch_switch.flagging();
        imp.status_line.set_flagging(is_flagging && !imp.touch_switch.get_visible());
    }

    fn make_room_for_lawn(&self) {
        let sizing = &self.imp().sizing;
        if sizing.shape.get().is_narrow {
            return;
        }
        let size = self.size_now();
        let usual = (size.0.max(LAWN_ROOM.0), size.1.max(LAWN_ROOM.1 + self.bars_height()));
        self.note_own_size();
        sizing.size_on_grid.set(Some(size));
        self.resize(sizing.size_on_lawn.get().unwrap_or(usual));
    }

    fn give_back_room(&self) {
        let sizing = &self.imp().sizing;
        if let Some(size) = sizing.size_on_grid.take() {
            sizing.size_on_lawn.set(self.own_size().or(sizing.size_on_lawn.get()));
            self.resize(size);
        }
    }

    /// Sizes the window for a board.
    fn fit(&self, board: Size) {
        let sizing = &self.imp().sizing;
        if sizing.fitted_board.get() == Some(board) {
            return;
        }
        self.note_own_size();
        sizing.fitted_board.set(Some(board));
        // Whoever has made the window narrow, or has a phone, has no more room to give.
        if sizing.shape.get().is_narrow {
            return;
        }
        let remembered = sizing.remembered.borrow().of(board);
        self.resize(
            self.with_room_for_cells(remembered.unwrap_or_else(|| self.opening_size(board))),
        );
    }

    /// Cells of a fixed size cannot shrink to fit, so the window grows for them.
    fn with_room_for_cells(&self, size: Pixels) -> Pixels {
        let Some(side) = self.settings().get().cell_size else { return size };
        let board = self.presenter().scene().size();
        let (width, height) = board::least_room(board, Some(side as i32));
        (size.0.max(width + BORDER), size.1.max(height + BORDER + self.bars_height()))
    }

    fn opening_size(&self, board: Size) -> Pixels {
        let screen = self.screen();
        let bars = self.bars_height();
        let most = (LARGEST.0.min(screen.0), LARGEST.1.min(screen.1) - bars);
        let text_line = self.create_pango_layout(Some("0")).pixel_size().1;
        let (width, height) = board::opening_room(board, text_line, most);
        (width.max(SMALLEST.0), (height + bars).max(SMALLEST.1))
    }

    fn show_shape(&self) {
        let shape = self.imp().sizing.shape.get();
        for (class, _) in TEXT_SIZES {
            set_class(self, class, shape.text_class == Some(class));
        }
        if self.is_fullscreen() {
            learning_style::fit_full_screen(shape.size);
        }
        set_class(self, "narrow", shape.is_narrow);
        self.imp().status_line.fit_lines();
        self.update_touch_switch();
    }

    fn remember_size(&self) {
        self.note_own_size();
        let mut remembered = self.imp().sizing.remembered.borrow_mut();
        remembered.is_maximized = self.is_maximized();
        remembered.write();
    }

    fn note_own_size(&self) {
        let sizing = &self.imp().sizing;
        let is_sized_for_lawn = sizing.size_on_grid.get().is_some();
        if !is_sized_for_lawn
            && let Some(board) = sizing.fitted_board.get()
            && let Some(size) = self.own_size()
        {
            sizing.remembered.borrow_mut().set(board, size);
        }
    }

    /// The window's size, if the player has changed it.
    fn own_size(&self) -> Option<Pixels> {
        let size = self.size_now();
        let asked = self.imp().sizing.asked.get();
        let change = (size.0 - asked.0).abs().max((size.1 - asked.1).abs());
        (change > BORDER).then_some(size)
    }

    fn size_now(&self) -> Pixels {
        let size = self.default_size();
        let growth = self.imp().split.growth();
        (size.0 - growth.0, size.1 - growth.1)
    }

    fn resize(&self, size: Pixels) {
        let screen = self.screen();
        let width = size.0.min(screen.0).max(self.width_request());
        let height = size.1.min(screen.1).max(self.height_request());
        self.imp().sizing.asked.set((width, height));
        self.set_size((width, height));
    }

    /// Gives the window this size, and on top of it as much of the panel's room as the screen has.
    fn set_size(&self, size: Pixels) {
        let imp = self.imp();
        let mut growth = (0, 0);
        if self.can_grow() {
            // Until the first layout tells, cells of a fixed size must reckon with a border.
            let border = if self.settings().get().cell_size.is_some() { BORDER } else { 0 };
            let frame = imp.sizing.frame.get().unwrap_or((border, self.bars_height()));
            let wanted = imp.split.wanted_growth((size.0 - frame.0, size.1 - frame.1));
            let screen = self.screen();
            growth.0 = wanted.0.min(screen.0 - size.0).max(0);
            growth.1 = wanted.1.min(screen.1 - size.1).max(0);
        }
        imp.split.set_growth(growth);
        self.set_default_size(size.0 + growth.0, size.1 + growth.1);
    }

    fn can_grow(&self) -> bool {
        let surface = self.surface().and_downcast::<gtk::gdk::Toplevel>();
        let is_tiled =
            surface.is_some_and(|surface| surface.state().contains(gtk::gdk::ToplevelState::TILED));
        !self.is_maximized() && !self.is_fullscreen() && !is_tiled
    }

    /// The room on the window's monitor, or until it has one on the smallest.
    fn screen(&self) -> Pixels {
        let display = WidgetExt::display(self);
        let own = self.surface().and_then(|surface| display.monitor_at_surface(&surface));
        let smallest = || {
            let monitors = display.monitors();
            let monitors = monitors.iter::<gtk::gdk::Monitor>().flatten();
            monitors.min_by_key(|monitor| monitor.geometry().width())
        };
        own.or_else(smallest).map_or(LARGEST, |monitor| {
            (monitor.geometry().width(), monitor.geometry().height() - DESKTOP_BARS)
        })
    }

    fn bars_height(&self) -> i32 {
        let imp = self.imp();
        let bars: [&gtk::Widget; 4] = [
            imp.header.upcast_ref(),
            imp.race_line.upcast_ref(),
            imp.touch_switch.upcast_ref(),
            imp.status_line.upcast_ref(),
        ];
        bars.iter().map(|bar| bar.measure(Vertical, -1).1).sum()
    }
}

impl WindowShape {
    fn of((width, height): Pixels) -> Self {
        let text_size = TEXT_SIZES.iter().find(|(_, least)| width >= least.0 && height >= least.1);
        Self {
            size: (width, height),
            is_narrow: width <= NARROW,
            is_phone: width <= NARROW && 2 * height >= 3 * width,
            text_class: text_size.map(|&(class, _)| class),
        }
    }
}
