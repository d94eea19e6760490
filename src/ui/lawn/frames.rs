//! When the lawn is drawn, and how long that takes. A lawn that is hidden or still draws nothing.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::Result;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Lawn;
use super::gl::Renderer;
use super::tile::tile_with_aids;
use crate::lawn::{Frame, Governor};
use crate::ui::timer::Timer;

/// After a stall the player should not find themselves across the lawn.
const LONGEST_STEP: Duration = Duration::from_millis(500);

/// Slow frames in a row leave GTK no idle time, which it needs to talk to the screen reader.
const LONGEST_WITHOUT_IDLE: Duration = Duration::from_millis(400);

static IS_LOGGING: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("G_MESSAGES_DEBUG").is_some());

#[derive(Default)]
pub(super) struct Frames {
    /// Kept while the grid is shown, so that switching views makes no OpenGL object.
    drawing: RefCell<Option<Drawing>>,
    tick: RefCell<Option<gtk::TickCallbackId>>,
    stepped: Cell<Option<Instant>>,
    busy_since: Cell<Option<Instant>>,
    /// With animations off no tick comes while the engine idles, so this stops it.
    rest_timer: Timer,
    /// What the last tick took, for the log.
    tick_time: Cell<Duration>,
}

struct Drawing {
    renderer: Renderer,
    governor: Governor,
    frame: Frame,
    /// When the last frame began, if this one follows it directly.
    last: Option<Instant>,
    log: Log,
}

/// What `G_MESSAGES_DEBUG=sapper` prints once a second.
struct Log {
    since: Instant,
    frames: u32,
    own_time: Duration,
    tiles_sent: usize,
}

impl Lawn {
    pub(super) fn draw_frames(&self) {
        let area = &self.imp().area;
        area.connect_realize(|area| Self::with_lawn_around(area, Self::start_drawing));
        area.connect_unrealize(|area| {
            Self::with_lawn_around(area, |lawn| drop(lawn.imp().frames.drawing.take()));
        });
        area.connect_render(|area, _| {
            Self::with_lawn_around(area, |lawn| {
                lawn.render().unwrap_or_else(|error| lawn.fail(&error));
            });
            glib::Propagation::Stop
        });
    }

    /// Asks for a frame, and for more for as long as anything moves.
    pub(super) fn wake(&self) {
        let imp = self.imp();
        if !self.is_mapped() {
            return;
        }
        imp.world.borrow_mut().reset_idle_time();
        imp.frames.rest_timer.stop();
        imp.area.queue_render();
        if imp.frames.tick.borrow().is_none() {
            imp.frames.tick.replace(Some(self.add_tick_callback(|lawn, _| lawn.tick())));
        }
    }

    pub(super) fn sleep(&self) {
        let frames = &self.imp().frames;
        if let Some(tick) = frames.tick.take() {
            tick.remove();
        }
        frames.stepped.set(None);
        if let Some(drawing) = &mut *frames.drawing.borrow_mut() {
            drawing.last = None;
        }
        if let Some(delay) = self.imp().world.borrow().time_to_rest() {
            frames.rest_timer.start(delay, self, |lawn| {
                lawn.imp().world.borrow_mut().rest();
                lawn.follow_street();
            });
        }
    }

    /// Brings the world up to this moment.
    pub(super) fn catch_up(&self) {
        self.catch_up_with_mouse();
        self.step_world();
    }

    pub(super) fn step_world(&self) {
        let imp = self.imp();
        let now = Instant::now();
        let passed =
            imp.frames.stepped.replace(Some(now)).map_or(Duration::ZERO, |before| now - before);
        imp.world.borrow_mut().step(passed.min(LONGEST_STEP).as_secs_f32());
        self.mow_ahead();
    }

    fn tick(&self) -> glib::ControlFlow {
        let imp = self.imp();
        let began = Instant::now();
        self.catch_up();
        self.update_hud();
        self.follow_street();
        imp.frames.tick_time.set(began.elapsed());
        let is_in_motion = imp.world.borrow().is_in_motion();
        if is_in_motion {
            self.watch_for_idle();
        }
        if is_in_motion && !self.must_skip_frame() {
            imp.area.queue_render();
        } else if let Some(drawing) = &mut *imp.frames.drawing.borrow_mut() {
            drawing.last = None;
        }
        // A lock is polled for a while, since drawing a frame can take its events off the socket.
        let awaits_lock = self.has_lock() && !imp.world.borrow().is_at_rest();
        if !imp.world.borrow().is_in_motion() && !awaits_lock && !self.awaits_dialogs_place() {
            self.sleep();
        }
        glib::ControlFlow::Continue
    }

    /// Whether GTK has gone too long without idle time.
    fn must_skip_frame(&self) -> bool {
        self.imp()
            .frames
            .busy_since
            .get()
            .is_some_and(|since| since.elapsed() > LONGEST_WITHOUT_IDLE)
    }

    /// Notes the time, until GTK is next idle.
    fn watch_for_idle(&self) {
        let busy_since = &self.imp().frames.busy_since;
        if busy_since.get().is_some() {
            return;
        }
        busy_since.set(Some(Instant::now()));
        glib::idle_add_local_once(glib::clone!(
            #[weak(rename_to = lawn)]
            self,
            move || lawn.imp().frames.busy_since.set(None)
        ));
    }

    fn start_drawing(&self) {
        let imp = self.imp();
        match Renderer::new(&imp.area) {
            Ok(renderer) => {
                let governor =
                    Governor::new(imp.world.borrow().settings.detail, renderer.is_software());
                imp.world.borrow_mut().resend_all();
                imp.frames.drawing.replace(Some(Drawing {
                    renderer,
                    governor,
                    frame: Frame::default(),
                    last: None,
                    log: Log::new(),
                }));
            }
            Err(error) => self.fail(&error),
        }
    }

    fn render(&self) -> Result<()> {
        let imp = self.imp();
        let began = Instant::now();
        let Some(Drawing { renderer, governor, frame, last, log }) =
            &mut *imp.frames.drawing.borrow_mut()
        else {
            return Ok(());
        };
        let mut world = imp.world.borrow_mut();
        let scene = self.presenter().scene();
        if governor.detail() != world.settings.detail {
            *governor = Governor::new(world.settings.detail, renderer.is_software());
        }
        if let Some(last) = last.replace(began) {
            governor.record_frame((began - last).as_secs_f32());
        }
        let aspect = imp.area.width().max(1) as f32 / imp.area.height().max(1) as f32;
        world.draw(frame, aspect, governor.quality(), |cell| {
            tile_with_aids(&scene, cell, imp.aids.get())
        });
        log.own_time += began.elapsed() + imp.frames.tick_time.take();
        log.tiles_sent += renderer.update_turf(&mut world.turf);
        renderer.draw(&imp.area, frame, governor.quality())?;

        log.frames += 1;
        if log.since.elapsed() >= Duration::from_secs(1) && *IS_LOGGING {
            glib::g_debug!(
                "sapper",
                "lawn: fps={:.1} own_ms={:.3} detail={} tiles_sent={} gl_objects={}",
                f64::from(log.frames) / log.since.elapsed().as_secs_f64(),
                (log.own_time / log.frames).as_secs_f64() * 1000.0,
                governor.quality().name,
                log.tiles_sent,
                renderer.object_count(),
            );
            *log = Log::new();
        }
        Ok(())
    }
}

impl Log {
    fn new() -> Self {
        Self { since: Instant::now(), frames: 0, own_time: Duration::ZERO, tiles_sent: 0 }
    }
}
