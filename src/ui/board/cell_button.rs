//! The button that stands for one cell.

use std::cell::RefCell;

use gtk::accessible::Property;
use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::engine::{Cell, Face};
use crate::i18n::{gettext_f, ngettext_f};
use crate::presenter::{BoardCommand, Role, Tally};
use crate::text::phrases;
use crate::ui::art::TileSize;
use crate::ui::art::tiles::Look;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct CellButton {
        pub(super) shown: std::cell::Cell<Option<(Cell, Face)>>,
        pub(super) description: RefCell<String>,
        pub(super) look: std::cell::Cell<Option<Look>>,
        pub(super) tile: RefCell<Option<gdk::Texture>>,
        pub(super) tile_size: std::cell::Cell<TileSize>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CellButton {
        const NAME: &str = "SapperCellButton";
        type Type = super::CellButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("cell");
        }
    }

    impl ObjectImpl for CellButton {}

    impl WidgetImpl for CellButton {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(tile) = &*self.tile.borrow() {
                snapshot.append_texture(tile, &self.tile_size.get().bounds(0, 0));
            }
        }
    }

    impl ButtonImpl for CellButton {
        /// A plain button would first play a press for a quarter of a second.
        fn activate(&self) {
            self.obj().emit_clicked();
        }

        /// Assistive tools click this way. The mouse and the keys are the board's.
        fn clicked(&self) {
            let board = self.obj().ancestor(Board::static_type()).and_downcast::<Board>();
            if let Some((board, (cell, ..))) = board.zip(self.shown.get()) {
                board.play(BoardCommand::OpenOrChord(cell));
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct CellButton(ObjectSubclass<imp::CellButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl CellButton {
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    pub(super) fn look(&self) -> Option<Look> {
        self.imp().look.get()
    }

    pub(super) fn shows(&self, cell: Cell, look: Look) -> bool {
        self.look() == Some(look) && self.imp().shown.get().is_some_and(|shown| shown.0 == cell)
    }

    /// Makes the button stand for this cell.
    pub(super) fn show_cell(
        &self,
        cell: Cell,
        look: Look,
        tile: Option<&gdk::Texture>,
        size: TileSize,
    ) {
        let imp = self.imp();
        imp.tile_size.set(size);
        imp.look.set(Some(look));
        if imp.shown.replace(Some((cell, look.face))) != Some((cell, look.face)) {
            self.update_property(&[Property::Label(&phrases::cell_name(cell, look.face))]);
        }
        let description = description(look).unwrap_or_default();
        if *imp.description.borrow() != description {
            self.update_property(&[Property::Description(&description)]);
            imp.description.replace(description);
        }
        if imp.tile.borrow().as_ref() != tile {
            imp.tile.replace(tile.cloned());
            self.queue_draw();
        }
    }
}

/// What the tile shows beside its face, for a screen reader.
fn description(look: Look) -> Option<String> {
    if let Some(Role::WouldBe { is_mine }) = look.role {
        Some(phrases::supposed(is_mine))
    } else if let Some(percent) = look.percent {
        Some(gettext_f("{percent}% chance of a mine", &[("percent", &percent)]))
    } else if let Some(Tally::Lacks(flags)) = look.tally {
        Some(ngettext_f("Lacks {count} flag", "Lacks {count} flags", flags.into(), &[]))
    } else {
        look.remark.map(phrases::remark)
    }
}
