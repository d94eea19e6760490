//! Lays out the game and the panel, so that the panel's coming moves no cell if that can be helped.
//!
//! The panel first takes the empty margin beside the board, and then what the window has grown by
//! for it. Only if those are too little does the board move aside, and only then does it shrink.

use std::cell::{Cell, OnceCell};

use gtk::Orientation::{self, Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

/// In a narrower window, the panel stands under the board.
const LEAST_WIDTH_BESIDE: i32 = 560;

/// A width and a height.
pub(super) type Pixels = (i32, i32);

/// Tells how much of a room the game would cover.
type Footprint = Box<dyn Fn(Pixels) -> Pixels>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Split {
        pub(super) footprint: OnceCell<Footprint>,
        /// What the window has grown by for the panel.
        pub(super) growth: Cell<Pixels>,
        pub(super) on_panel_changed: OnceCell<Box<dyn Fn()>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Split {
        const NAME: &str = "SapperSplit";
        type Type = super::Split;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Split {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Split {
        /// The window asks for the panel's room by itself.
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let (least, natural, ..) = self.obj().game().measure(orientation, -1);
            (least, natural, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            self.obj().lay_out(width, height);
        }
    }
}

glib::wrapper! {
    /// Its first child is the game, and its last the panel.
    pub(crate) struct Split(ObjectSubclass<imp::Split>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Split {
    pub(super) fn set_footprint(&self, footprint: impl Fn(Pixels) -> Pixels + 'static) {
        self.imp().footprint.get_or_init(|| Box::new(footprint));
    }

    pub(super) fn connect_panel_changed(&self, handler: impl Fn() + 'static) {
        self.imp().on_panel_changed.get_or_init(|| Box::new(handler));
    }

    pub(super) fn set_panel(&self, panel: &gtk::Widget) {
        self.panel().unparent();
        panel.set_parent(self);
        self.note_panel_changed();
    }

    /// For when the panel opens, closes or needs another size.
    pub(super) fn note_panel_changed(&self) {
        if let Some(handler) = self.imp().on_panel_changed.get() {
            handler();
        }
    }

    pub(super) fn growth(&self) -> Pixels {
        self.imp().growth.get()
    }

    pub(super) fn set_growth(&self, growth: Pixels) {
        self.imp().growth.set(growth);
        self.queue_allocate();
    }

    /// What a room of this size must grow by, for the panel to move no cell.
    pub(super) fn wanted_growth(&self, room: Pixels) -> Pixels {
        if !self.panel().get_visible() {
            return (0, 0);
        }
        let game = self.footprint(room);
        if room.0 >= LEAST_WIDTH_BESIDE {
            (missing(self.panel_width(), room.0, game.0), 0)
        } else {
            (0, missing(self.panel_height(room.0), room.1, game.1))
        }
    }

    fn game(&self) -> gtk::Widget {
        self.first_child().expect("the template has a game")
    }

    fn panel(&self) -> gtk::Widget {
        self.last_child().expect("the template has a panel")
    }

    fn footprint(&self, room: Pixels) -> Pixels {
        self.imp().footprint.get().map_or(room, |footprint| footprint(room))
    }

    fn panel_width(&self) -> i32 {
        self.panel().measure(Horizontal, -1).0
    }

    fn panel_height(&self, width: i32) -> i32 {
        self.panel().measure(Vertical, width.max(self.panel_width())).0
    }

    fn lay_out(&self, width: i32, height: i32) {
        if !self.panel().get_visible() {
            self.place(&self.game(), (0, 0), (width, height));
            return;
        }
        let growth = self.growth();
        let room = (width - growth.0, height - growth.1);
        let game = self.footprint(room);
        if room.0 >= LEAST_WIDTH_BESIDE {
            let edge = width - self.panel_width();
            let length = game_length(edge, room.0, game.0);
            self.place(&self.game(), (edge - length, 0), (length, height));
            self.place(&self.panel(), (edge, 0), (width - edge, height));
        } else {
            let edge = height - self.panel_height(width);
            let length = game_length(edge, room.1, game.1);
            self.place(&self.game(), (0, edge - length), (width, length));
            self.place(&self.panel(), (0, edge), (width, height - edge));
        }
    }

    fn place(&self, child: &gtk::Widget, (mut x, y): Pixels, (width, height): Pixels) {
        let width = width.max(child.measure(Horizontal, -1).0);
        let height = height.max(child.measure(Vertical, width).0);
        if self.direction() == gtk::TextDirection::Rtl {
            x = self.width() - x - width;
        }
        child.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
    }
}

/// How much of the panel does not fit in the margin of a game that is centred in its room.
fn missing(panel: i32, room: i32, game: i32) -> i32 {
    let margin = (room - game).max(0) / 2;
    (panel - margin).max(0)
}

/// The length of the game's part, which ends at the panel's `edge`. If it can, that part has the
/// middle of the old `room`.
fn game_length(edge: i32, room: i32, game: i32) -> i32 {
    let with_same_middle = 2 * edge - room;
    with_same_middle.max(game).min(edge)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANEL: i32 = 280;

    /// Where a centred game begins, and the length that it has room for.
    fn game_in(window: i32, room: i32, game: i32) -> (i32, i32) {
        let edge = window - PANEL;
        let length = game_length(edge, room, game);
        (edge - length + (length - game).max(0) / 2, length.min(game))
    }

    #[test]
    fn in_a_window_that_grows_as_wanted_the_game_stays_where_it_was() {
        for room in 560..1400 {
            for game in [100, 479, 480, room - 1, room] {
                let window = room + missing(PANEL, room, game);
                assert_eq!(game_in(window, room, game), ((room - game) / 2, game));
            }
        }
    }

    #[test]
    fn in_one_that_cannot_grow_the_game_moves_aside_before_it_shrinks() {
        let table = [(400, (300, 400)), (600, (120, 600)), (720, (0, 720)), (900, (0, 720))];
        for (game, expected) in table {
            assert_eq!(game_in(1000, 1000, game), expected);
        }
    }
}
