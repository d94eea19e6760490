//! The lawn: a third view of the presenter, in first person.
//!
//! The world itself is in `crate::lawn`. This feeds it events and input, and draws it.

mod atlas;
mod breaks;
mod capture;
mod event_clock;
mod frames;
mod gl;
mod hud;
mod keys;
mod lock;
mod map;
mod map_picture;
mod mouse;
mod street;
mod tile;
mod words;

use std::cell::{self, OnceCell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glam::Vec2;

use super::board::is_motion_wanted;
use super::listen::listen;
use super::minimap::Minimap;
use super::sounds::Sounds;
use super::{PresenterObject, SettingsObject};
use crate::engine::Aids;
use crate::engine::{Cell, Face, Status};
use crate::host::CursorCause;
use crate::lawn::{Tool, World};
use crate::presenter::{Actor, Beginning, BoardCommand, Command, Event};
use map::Map;
use tile::tile_at;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/lawn.ui")]
    pub(crate) struct Lawn {
        #[template_child]
        pub(super) area: TemplateChild<gtk::GLArea>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) maps: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) map: TemplateChild<Map>,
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
        #[template_child]
        pub(super) epilogue: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bubble_layer: TemplateChild<gtk::Fixed>,
        #[template_child]
        pub(super) bubble: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pause_card: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) resume_button: TemplateChild<gtk::Button>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) sounds: RefCell<Sounds>,
        pub(super) on_failure: OnceCell<Box<dyn Fn(String)>>,
        pub(super) world: RefCell<World>,
        pub(super) aids: cell::Cell<Aids>,
        pub(super) frames: frames::Frames,
        pub(super) mouse: mouse::LawnMouse,
        pub(super) captor: capture::Captor,
        pub(super) is_map_stale: cell::Cell<bool>,
        /// The mowing spreads as a wave from here.
        pub(super) last_move: cell::Cell<Option<Cell>>,
        /// Whether endings have a dialog, and whether one is on its way or open.
        pub(super) has_end_dialog: cell::Cell<bool>,
        pub(super) awaits_dialog: cell::Cell<bool>,
        pub(super) ending_dialog: glib::WeakRef<adw::Dialog>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Lawn {
        const NAME: &str = "SapperLawn";
        type Type = super::Lawn;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Map::ensure_type();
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
            self.obj().release_input();
            self.world.borrow_mut().rest();
            self.sounds.borrow().set_engine(None);
            self.awaits_dialog.set(false);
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
        sounds: &Sounds,
        on_failure: impl Fn(String) + 'static,
    ) -> Self {
        let lawn: Self = glib::Object::new();
        lawn.imp().presenter.get_or_init(|| presenter.clone());
        lawn.imp().sounds.replace(sounds.clone());
        lawn.imp().on_failure.get_or_init(|| Box::new(on_failure));
        lawn.imp().world.borrow_mut().regrow(presenter.scene().size());
        presenter.connect_event(&lawn, Self::hear);
        presenter.connect_changed(&lawn, |lawn| {
            lawn.imp().is_map_stale.set(true);
            lawn.wake();
        });
        presenter.connect_cursor_moved(&lawn, |lawn, cause| {
            if lawn.is_mapped() && matches!(cause, CursorCause::Start | CursorCause::Hint) {
                lawn.face(lawn.presenter().session().cursor());
            }
        });
        lawn.imp().resume_button.connect_clicked(glib::clone!(
            #[weak]
            presenter,
            move |_| presenter.send(Command::SetPaused(false))
        ));
        settings.follow(&lawn, |lawn, settings| {
            lawn.imp().world.borrow_mut().settings = settings;
            lawn.imp().aids.set(settings.aids());
            lawn.imp().has_end_dialog.set(settings.end_dialog);
            lawn.imp().is_map_stale.set(true);
            lawn.follow_desktop();
        });
        listen(&lawn.settings(), "notify", &lawn, |lawn, _| lawn.follow_desktop());
        lawn.draw_frames();
        lawn.listen_to_mouse();
        lawn.listen_to_keys();
        lawn
    }

    /// Frees the pointer, and lets go of all held keys.
    pub(super) fn release_input(&self) {
        self.imp().world.borrow_mut().let_go();
        self.free_mouse();
        self.wake();
    }

    /// The tile in reach.
    pub(super) fn aim(&self) -> Option<Cell> {
        self.imp().world.borrow().aim()
    }

    /// Brings a tile under the crosshair.
    pub(super) fn face(&self, cell: Cell) {
        if self.aim() != Some(cell) {
            self.imp().world.borrow_mut().face(cell);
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

    /// Takes on the desktop's wishes for motion and for double-clicks.
    fn follow_desktop(&self) {
        let mut world = self.imp().world.borrow_mut();
        world.is_animated = is_motion_wanted(world.settings);
        world.clicks.double_millis = self.settings().gtk_double_click_time() as u32;
        drop(world);
        self.wake();
    }

    fn picture_size(&self) -> Vec2 {
        Vec2::new(self.width().max(1) as f32, self.height().max(1) as f32)
    }

    /// The button or the key that uses the tool in hand comes up.
    fn release_tool(&self, millis: u32) {
        let mut world = self.imp().world.borrow_mut();
        let Some(cell) = world.release(millis) else { return };
        let tool = world.hands.tool;
        drop(world);
        self.use_tool(tool, cell);
    }

    /// Plants or pulls a flag, whatever is in hand.
    fn flag_aim(&self) {
        let Some(cell) = self.aim() else { return };
        if self.imp().world.borrow().hands.tool == Tool::Flag {
            self.imp().world.borrow_mut().hands.thrust();
        }
        self.use_tool(Tool::Flag, cell);
    }

    fn use_tool(&self, tool: Tool, cell: Cell) {
        self.presenter().send(match tool {
            Tool::Mower => Command::Board(BoardCommand::OpenOrChord(cell)),
            Tool::Flag => Command::Board(BoardCommand::Flag(cell)),
        });
    }

    /// Mows the tall grass that the mower was pushed into. It never chords, and spares a flag.
    fn mow_ahead(&self) {
        let cell = self.imp().world.borrow_mut().take_pushed_into();
        let Some(cell) = cell else { return };
        let face = self.presenter().scene().face(cell);
        if !face.is_open() && face != Face::Flag {
            self.presenter().send(Command::Board(BoardCommand::Open(cell)));
        }
    }

    fn hear(&self, event: &Event) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        let with_tile = |cell| (cell, tile_at(&scene, cell));
        let all_cells = scene.size().cells();
        match event {
            Event::NewBoard => {
                imp.world.borrow_mut().regrow(scene.size());
                imp.awaits_dialog.set(false);
                if self.is_mapped() {
                    let touched = all_cells.filter(|&cell| scene.face(cell) != Face::Closed);
                    imp.world.borrow_mut().update(touched.map(with_tile), None);
                }
            }
            Event::Began {
                from: Beginning::New | Beginning::Restart | Beginning::Load, ..
            } => {
                imp.world.borrow_mut().begin();
                if let Some(start) = scene.start() {
                    self.face(start);
                }
            }
            // A hidden lawn catches up when it is shown.
            _ if !self.is_mapped() => {}
            Event::FacesChanged => imp.world.borrow_mut().update(all_cells.map(with_tile), None),
            Event::Moved { moves, cells } => {
                let chosen = moves.iter().rfind(|made| made.by != Actor::Automatic);
                imp.last_move.set(chosen.map(|made| made.cell).or(imp.last_move.get()));
                let tiles = cells.iter().map(|&(cell, _)| with_tile(cell));
                imp.world.borrow_mut().update(tiles, imp.last_move.get());
            }
            Event::Ended => {
                imp.world.borrow_mut().end(scene.status() == Status::Won, false);
                imp.awaits_dialog.set(imp.has_end_dialog.get());
                self.write_epilogue(&scene);
                imp.world.borrow_mut().update(all_cells.map(with_tile), imp.last_move.get());
                self.free_mouse();
            }
            _ => {}
        }
    }

    fn show_scene(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        imp.world
            .borrow_mut()
            .update(scene.size().cells().map(|cell| (cell, tile_at(&scene, cell))), None);
        let status = scene.status();
        if status.is_over() {
            imp.world.borrow_mut().end(status == Status::Won, true);
            self.write_epilogue(&scene);
        }
        imp.world.borrow_mut().catch_street_up();
        imp.is_map_stale.set(true);
        self.wake();
    }

    /// Later, because GTK is in the middle of showing the lawn.
    fn fail(&self, error: &anyhow::Error) {
        let lawn = self.clone();
        let cause = format!("{error:#}");
        glib::idle_add_local_full(glib::Priority::DEFAULT, move || {
            if lawn.parent().is_some()
                && let Some(on_failure) = lawn.imp().on_failure.get()
            {
                on_failure(cause.clone());
            }
            glib::ControlFlow::Break
        });
    }

    fn with_lawn_of(controller: &impl IsA<gtk::EventController>, act: impl FnOnce(&Self)) {
        if let Some(lawn) = controller.widget().and_downcast() {
            act(&lawn);
        }
    }

    fn with_lawn_around(area: &gtk::GLArea, act: impl FnOnce(&Self)) {
        if let Some(lawn) = area.ancestor(Self::static_type()).and_downcast() {
            act(&lawn);
        }
    }
}
