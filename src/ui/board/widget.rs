//! What GTK asks of the board as a widget: measuring, layout, scrolling and focus.

use std::cell::{self, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::geometry::{self, Axis, Geometry};
use super::motion::Motion;
use super::overview::BoardOverview;
use super::pool::Pool;
use super::replay_path::ReplayPath;
use super::rim::Rim;
use crate::engine::{Aids, Cell, Size};
use crate::host::CursorCause;
use crate::presenter::pointer::Pointer;
use crate::storage::Theme;
use crate::ui::PresenterObject;
use crate::ui::art::tiles::Tiles;
use crate::ui::timer::Timer;

#[derive(glib::Properties)]
#[properties(wrapper_type = super::Board)]
pub(crate) struct Board {
    pub(super) presenter: OnceCell<PresenterObject>,
    pub(super) pool: RefCell<Pool>,
    pub(super) tiles: RefCell<Tiles>,
    pub(super) tiles_timer: Timer,
    pub(super) geometry: cell::Cell<Geometry>,
    pub(super) pointer: RefCell<Pointer>,
    /// Where the mouse is, while it is on the widget or holds a press that began there.
    pub(super) mouse_at: cell::Cell<Option<(f64, f64)>>,
    /// The cursor shows once a key is used, until the mouse is used again.
    pub(super) is_cursor_shown: cell::Cell<bool>,
    /// Whether auto-play or a replay moves it.
    pub(super) is_cursor_driven: cell::Cell<bool>,
    /// Whether the next layout must bring the cursor into view.
    pub(super) scrolls_to_cursor: cell::Cell<bool>,
    /// Why it has moved, which decides how much room its cell gets all round.
    pub(super) cursor_cause: cell::Cell<Option<CursorCause>>,
    /// A cell's side, or `None` for as large as fits.
    pub(super) zoom: cell::Cell<Option<i32>>,
    /// The side that the settings ask for, which each new board has.
    pub(super) fixed_cell: cell::Cell<Option<i32>>,
    pub(super) hand_keys: RefCell<Option<gtk::ShortcutController>>,
    /// For the next layout, across and down: a depth into the board, and where it must be in view.
    pub(super) pinned: cell::Cell<Option<[(f64, f64); 2]>>,
    pub(super) overview: BoardOverview,
    pub(super) rim: Rim,
    pub(super) replay_path: ReplayPath,
    /// A number that a key or a finger has just pressed.
    pub(super) pressed_number: cell::Cell<Option<Cell>>,
    pub(super) pressed_timer: Timer,
    pub(super) aids: cell::Cell<Aids>,
    pub(super) theme: cell::Cell<Theme>,
    pub(super) motion: RefCell<Motion>,
    /// Whether a plain click or a tap flags.
    pub(super) is_flagging: cell::Cell<bool>,
    /// Whether the next click on a cell asks "Why?".
    pub(super) is_asking: cell::Cell<bool>,
    pub(super) on_stopped_asking: OnceCell<Box<dyn Fn()>>,

    #[property(get, set = Self::set_hadjustment, override_interface = gtk::Scrollable)]
    hadjustment: RefCell<Option<gtk::Adjustment>>,
    #[property(get, set = Self::set_vadjustment, override_interface = gtk::Scrollable)]
    vadjustment: RefCell<Option<gtk::Adjustment>>,
    #[property(get, set, override_interface = gtk::Scrollable)]
    hscroll_policy: cell::Cell<gtk::ScrollablePolicy>,
    #[property(get, set, override_interface = gtk::Scrollable)]
    vscroll_policy: cell::Cell<gtk::ScrollablePolicy>,
    is_laying_out: cell::Cell<bool>,
}

#[glib::object_subclass]
impl ObjectSubclass for Board {
    const NAME: &str = "SapperBoard";
    type Type = super::Board;
    type ParentType = gtk::Widget;
    type Interfaces = (gtk::Scrollable,);

    fn class_init(class: &mut Self::Class) {
        class.set_css_name("board");
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }

    fn new() -> Self {
        Self {
            presenter: OnceCell::new(),
            pool: RefCell::default(),
            tiles: RefCell::default(),
            tiles_timer: Timer::default(),
            geometry: cell::Cell::default(),
            pointer: RefCell::default(),
            mouse_at: cell::Cell::default(),
            is_cursor_shown: cell::Cell::default(),
            is_cursor_driven: cell::Cell::default(),
            scrolls_to_cursor: cell::Cell::default(),
            cursor_cause: cell::Cell::new(Some(CursorCause::NewSize)),
            zoom: cell::Cell::default(),
            fixed_cell: cell::Cell::default(),
            hand_keys: RefCell::default(),
            pinned: cell::Cell::default(),
            overview: BoardOverview::default(),
            rim: Rim::default(),
            replay_path: ReplayPath::default(),
            pressed_number: cell::Cell::default(),
            pressed_timer: Timer::default(),
            aids: cell::Cell::default(),
            theme: cell::Cell::default(),
            motion: RefCell::default(),
            is_flagging: cell::Cell::default(),
            is_asking: cell::Cell::default(),
            on_stopped_asking: OnceCell::new(),
            hadjustment: RefCell::default(),
            vadjustment: RefCell::default(),
            hscroll_policy: gtk::ScrollablePolicy::Minimum.into(),
            vscroll_policy: gtk::ScrollablePolicy::Minimum.into(),
            is_laying_out: cell::Cell::default(),
        }
    }
}

#[glib::derived_properties]
impl ObjectImpl for Board {
    fn constructed(&self) {
        self.parent_constructed();
        let board = self.obj();
        board.set_overflow(gtk::Overflow::Hidden);
        board.set_focusable(true);
        self.pool.borrow().grid.set_parent(&*board);
    }

    fn dispose(&self) {
        while let Some(child) = self.obj().first_child() {
            child.unparent();
        }
    }
}

impl WidgetImpl for Board {
    fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        let size = self.obj().presenter().scene().size();
        let (width, height) = geometry::least_room(size, self.zoom.get());
        let least = if orientation == gtk::Orientation::Horizontal { width } else { height };
        (least, least, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, _: i32) {
        self.is_laying_out.set(true);
        let board = self.obj();
        let geometry = self.scroll((width, height));

        let had_focus = self.holds_focus();
        if had_focus && !self.keeps_buttons(geometry) {
            // Taking away the button that has the focus would send the focus off the board.
            self.parent_grab_focus();
        }
        self.geometry.set(geometry);
        self.pool.borrow_mut().cover(geometry);
        self.pool.borrow().allocate();
        board.place_overview();
        self.is_laying_out.set(false);

        if had_focus {
            board.grab_focus();
        }
        board.refresh();
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let board = self.obj();
        let grid = self.pool.borrow().grid.clone();
        board.draw_rim(snapshot);
        board.draw_frame(snapshot);
        board.snapshot_child(&grid, snapshot);
        board.draw_motion(snapshot);
        if let Some(overview) = grid.next_sibling() {
            board.snapshot_child(&overview, snapshot);
        }
        board.draw_replay_path(snapshot);
        board.draw_replay_pointer(snapshot);
    }

    /// The board is one Tab stop.
    fn focus(&self, _: gtk::DirectionType) -> bool {
        if self.holds_focus() {
            return false;
        }
        self.obj().show_cursor();
        self.grab_focus()
    }

    /// The cursor's button has the focus. While it is scrolled out of view, or does not move by the
    /// player's hand, the board itself has.
    fn grab_focus(&self) -> bool {
        if self.is_cursor_driven.get() {
            return self.parent_grab_focus();
        }
        let button = self.pool.borrow().button(self.obj().cursor()).cloned();
        button.map_or_else(|| self.parent_grab_focus(), |button| button.grab_focus())
    }

    fn state_flags_changed(&self, before: &gtk::StateFlags) {
        self.parent_state_flags_changed(before);
        let has_changed =
            (*before ^ self.obj().state_flags()).contains(gtk::StateFlags::FOCUS_WITHIN);
        if has_changed && self.is_cursor_shown.get() && !self.is_laying_out.get() {
            self.obj().refresh();
        }
    }
}

impl ScrollableImpl for Board {}

impl Board {
    pub(super) fn holds_focus(&self) -> bool {
        let board = self.obj();
        let focus = board.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus == *board || focus.is_ancestor(&*board))
    }

    fn keeps_buttons(&self, geometry: Geometry) -> bool {
        let buttons = |Geometry { across, down, tile, .. }| {
            (across.lines().len(), down.lines().len(), tile.shape)
        };
        buttons(self.geometry.get()) == buttons(geometry)
    }

    /// Settles the scroll position for a viewport, and tells the scroll bars.
    fn scroll(&self, view: (i32, i32)) -> Geometry {
        let size = self.obj().presenter().scene().size();
        let across = self.hadjustment.borrow().clone();
        let down = self.vadjustment.borrow().clone();
        let value = |adjustment: &Option<gtk::Adjustment>| {
            adjustment.as_ref().map_or(0, |a| a.value() as i32)
        };
        let unscrolled = Geometry::new(size, view, self.zoom.get()).shifted(self.rim.shift());
        let at = |scroll| unscrolled.scrolled(scroll);
        let mut geometry = at((value(&across), value(&down)));
        if let Some([x, y]) = self.pinned.take() {
            geometry = at((geometry.across.scroll_to_pin(x), geometry.down.scroll_to_pin(y)));
        }
        if self.scrolls_to_cursor.take() || self.could_lose_sight_of_proof(view) {
            let slot = geometry.slot_of(self.obj().cursor());
            let lines = match self.cursor_cause.take() {
                Some(CursorCause::NewSize | CursorCause::Start) => Size::LONGEST_SIDE as i32,
                Some(CursorCause::Hint) => 6,
                _ => 1,
            };
            let scroll = (
                geometry.across.scroll_to_show(slot.column, lines),
                geometry.down.scroll_to_show(slot.row, lines),
            );
            geometry = at(scroll);
        }
        for (adjustment, axis) in [(across, geometry.across), (down, geometry.down)] {
            if let Some(adjustment) = adjustment {
                configure(&adjustment, axis, geometry.cell());
            }
        }
        geometry
    }

    /// A panel under the board can take the room where the cell is that it speaks of.
    fn could_lose_sight_of_proof(&self, view: (i32, i32)) -> bool {
        view.1 < self.geometry.get().down.view && self.obj().presenter().scene().hint().is_some()
    }

    fn set_hadjustment(&self, adjustment: Option<gtk::Adjustment>) {
        self.follow(adjustment.as_ref());
        self.hadjustment.replace(adjustment);
    }

    fn set_vadjustment(&self, adjustment: Option<gtk::Adjustment>) {
        self.follow(adjustment.as_ref());
        self.vadjustment.replace(adjustment);
    }

    fn follow(&self, adjustment: Option<&gtk::Adjustment>) {
        let Some(adjustment) = adjustment else { return };
        adjustment.connect_value_changed(glib::clone!(
            #[weak(rename_to = imp)]
            self,
            move |_| {
                if !imp.is_laying_out.get() {
                    imp.obj().queue_allocate();
                }
            }
        ));
    }
}

fn configure(adjustment: &gtk::Adjustment, axis: Axis, cell: i32) {
    // A touchpad scrolls by parts of a pixel, which must add up.
    let value = if adjustment.value() as i32 == axis.scroll {
        adjustment.value()
    } else {
        axis.scroll.into()
    };
    let view = f64::from(axis.view);
    adjustment.configure(value, 0.0, axis.length().into(), cell.into(), view * 0.9, view);
}
