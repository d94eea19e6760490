//! The lawn: a third view of the presenter, in first person.
//!
//! The world itself is in `crate::lawn`. This feeds it events and input, and draws it.

mod atlas;
mod frames;
mod gl;
mod hud;
mod keys;
mod lock;
mod mouse;
mod tile;

use std::cell::{self, OnceCell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::listen::listen;
use super::minimap::Minimap;
use super::{PresenterObject, SettingsObject};
use crate::engine::Cell;
use crate::lawn::{Tool, World};
use crate::presenter::{Command, Event};
use crate::storage::Aids;
use tile::tile_at;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/lawn.ui")]
    pub(crate) struct Lawn {
        #[template_child]
        pub(super) area: TemplateChild<gtk::GLArea>,
        #[template_child]
        pub(super) hud: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) crosshair: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) minimap: TemplateChild<Minimap>,
        #[template_child]
        pub(super) tool: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) reach: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) mouse_help: TemplateChild<gtk::Label>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) on_failure: OnceCell<Box<dyn Fn(String)>>,
        pub(super) world: RefCell<World>,
        pub(super) aids: cell::Cell<Aids>,
        pub(super) frames: frames::Frames,
        pub(super) mouse: mouse::Mouse,
        /// The start mark as last told, so that the player is turned to each new one just once.
        pub(super) start: cell::Cell<Option<Cell>>,
        pub(super) last_move: cell::Cell<Cell>,
        pub(super) is_minimap_stale: cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Lawn {
        const NAME: &str = "SapperLawn";
        type Type = super::Lawn;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Minimap::ensure_type();
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(lawn: &glib::subclass::InitializingObject<Self>) {
            lawn.init_template();
        }
    }

    impl ObjectImpl for Lawn {}
    impl BinImpl for Lawn {}

    impl WidgetImpl for Lawn {
        fn map(&self) {
            self.parent_map();
            self.obj().show_scene();
        }

        fn unmap(&self) {
            self.obj().let_go();
            self.obj().sleep();
            self.parent_unmap();
        }
    }
}

glib::wrapper! {
    pub(crate) struct Lawn(ObjectSubclass<imp::Lawn>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Lawn {
    /// `on_failure` gets the cause if the lawn cannot be drawn.
    pub(super) fn new(
        presenter: &PresenterObject,
        settings: &SettingsObject,
        on_failure: impl Fn(String) + 'static,
    ) -> Self {
        let lawn: Self = glib::Object::new();
        lawn.imp().presenter.get_or_init(|| presenter.clone());
        lawn.imp().on_failure.get_or_init(|| Box::new(on_failure));
        lawn.imp().world.borrow_mut().regrow(presenter.scene().size());
        presenter.connect_event(&lawn, Self::show_event);
        settings.follow(&lawn, |lawn, settings| {
            lawn.imp().world.borrow_mut().settings = settings.lawn;
            lawn.imp().aids.set(settings.aids);
            lawn.wake();
        });
        listen(&lawn.settings(), "notify::gtk-enable-animations", &lawn, |lawn, _| {
            lawn.follow_animations();
        });
        lawn.follow_animations();
        lawn.draw_frames();
        lawn.listen_to_mouse();
        lawn.listen_to_keys();
        lawn
    }

    /// Frees the pointer, and lets go of all held keys.
    pub(super) fn let_go(&self) {
        self.imp().world.borrow_mut().walker.let_go();
        self.free_mouse();
    }

    pub(super) fn has_mouse(&self) -> bool {
        self.imp().mouse.is_captured()
    }

    /// The tile in reach.
    pub(super) fn aim(&self) -> Option<Cell> {
        self.imp().world.borrow().aim()
    }

    /// Brings a tile under the crosshair.
    pub(super) fn face(&self, cell: Cell) {
        if self.aim() != Some(cell) {
            self.imp().world.borrow_mut().walker.face(cell);
            self.wake();
        }
    }

    /// How long an ending takes to be seen.
    pub(super) fn ending_time(&self) -> Duration {
        self.imp().world.borrow().ending_time()
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn follow_animations(&self) {
        self.imp().world.borrow_mut().is_animated = self.settings().is_gtk_enable_animations();
        self.wake();
    }

    /// Uses the tool in hand, or the one that is given, on the tile in reach.
    fn use_tool(&self, tool: Option<Tool>) {
        let Some(cell) = self.aim() else { return };
        let held = self.imp().world.borrow().hands.tool;
        if tool.is_none_or(|tool| tool == held) {
            self.imp().world.borrow_mut().hands.thrust();
        }
        self.presenter().send(match tool.unwrap_or(held) {
            Tool::Mower => Command::OpenOrChord(cell),
            Tool::Flag => Command::Flag(cell),
        });
    }

    fn show_event(&self, event: &Event) {
        let (imp, scene) = (self.imp(), self.presenter().scene());
        let with_tile = |cell| (cell, tile_at(&scene, cell));
        match event {
            Event::Board(spec) => imp.world.borrow_mut().regrow(spec.size()),
            // A hidden lawn catches up when it is shown.
            _ if !self.is_mapped() => return,
            Event::Cells(cells) => {
                let first = cells.first().map_or(imp.last_move.get(), |&(cell, _)| cell);
                imp.last_move.set(first);
                imp.world
                    .borrow_mut()
                    .update(cells.iter().map(|&(cell, _)| with_tile(cell)), Some(first));
            }
            Event::Ended(_) => {
                imp.world.borrow_mut().end(false);
                imp.world
                    .borrow_mut()
                    .update(scene.size().cells().map(with_tile), Some(imp.last_move.get()));
                self.free_mouse();
            }
            Event::State(state) => {
                state
                    .start
                    .filter(|_| imp.start.get() != state.start)
                    .inspect(|&start| self.face(start));
                imp.start.set(state.start);
            }
            Event::Hint(Some(hint)) => self.face(hint.cell),
            Event::Replay(None) => self.show_scene(),
            _ => {}
        }
        imp.is_minimap_stale.set(true);
        self.wake();
    }

    fn show_scene(&self) {
        let (imp, scene) = (self.imp(), self.presenter().scene());
        imp.world
            .borrow_mut()
            .update(scene.size().cells().map(|cell| (cell, tile_at(&scene, cell))), None);
        if scene.state().status.is_over() {
            imp.world.borrow_mut().end(true);
        }
        imp.is_minimap_stale.set(true);
        self.wake();
    }

    /// Later, because GTK is in the middle of showing the lawn.
    fn fail(&self, error: &anyhow::Error) {
        let (lawn, cause) = (self.clone(), format!("{error:#}"));
        glib::idle_add_local_full(glib::Priority::DEFAULT, move || {
            if let Some(on_failure) =
                lawn.imp().on_failure.get().filter(|_| lawn.parent().is_some())
            {
                on_failure(cause.clone());
            }
            glib::ControlFlow::Break
        });
    }

    fn with_lawn_of(controller: &impl IsA<gtk::EventController>, act: impl FnOnce(&Self)) {
        controller.widget().and_downcast().inspect(act);
    }

    fn with_lawn_around(area: &gtk::GLArea, act: impl FnOnce(&Self)) {
        area.ancestor(Self::static_type()).and_downcast().inspect(act);
    }
}
