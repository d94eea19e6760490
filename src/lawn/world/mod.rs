//! The lawn as a whole: it takes the player's input, and moves on in time.

mod picture;

use std::time::Duration;

use glam::{Vec2, Vec3};

use super::clicks::{Aim, ClickFilter, Trigger};
use super::hands::Hands;
use super::mower::Mower;
use super::particles::Particles;
use super::street::Street;
use super::viewpoint::Viewpoint;
use super::walker::{Walker, cell_at, middle};
use super::{Bubble, BubbleRoom, Mood, Movement, Remark, StreetSound, Tile, Tool, Turf};
use crate::engine::{Cell, Level, Size};
use crate::storage::Settings;
pub(crate) use picture::SHADOW_RANGE;

/// Radians for a pixel of the mouse, at a sensitivity of 100%.
const MOUSE_TURN: f32 = 0.0025;
/// Tiles a second while mowing on foot: slow enough to let go in time.
const MOWING_SPEED: f32 = 1.6;
/// Left alone, the wind blows for this many seconds and then dies down, so that no frame is drawn.
const WIND_SECONDS: f32 = 8.0;
const WIND_FADE_SECONDS: f32 = 3.0;
const REST_SECONDS: f32 = WIND_SECONDS + WIND_FADE_SECONDS;

#[derive(Debug)]
pub(crate) struct World {
    pub(crate) walker: Walker,
    pub(crate) hands: Hands,
    pub(crate) clicks: ClickFilter,
    pub(crate) turf: Turf,
    pub(crate) settings: Settings,
    /// If false, nothing sways, bobs, shakes or flies, and changes show at once.
    pub(crate) is_animated: bool,
    /// While it is set, time stands still and every tile is drawn as tall grass.
    pub(crate) is_paused: bool,
    mower: Mower,
    street: Street,
    viewpoint: Viewpoint,
    particles: Particles,
    /// The tile that the mower was pushed into, which the game is yet to be told of.
    pushed_into: Option<Cell>,
    time: f32,
    /// Seconds since the player or the game did anything.
    idle_seconds: f32,
    /// Runs down from 1 after a blast.
    shock: f32,
    /// The origin that the shadows were drawn for.
    shadow_origin: Option<Vec3>,
}

impl Default for World {
    fn default() -> Self {
        Self::new(Level::Beginner.spec().size())
    }
}

impl World {
    pub(crate) fn new(size: Size) -> Self {
        let mut world = Self {
            walker: Walker::new(size),
            hands: Hands::default(),
            clicks: ClickFilter::default(),
            turf: Turf::new(size),
            settings: Settings::default(),
            is_animated: true,
            is_paused: false,
            mower: Mower::default(),
            street: Street::default(),
            viewpoint: Viewpoint::default(),
            particles: Particles::default(),
            pushed_into: None,
            time: 0.0,
            idle_seconds: 0.0,
            shock: 0.0,
            shadow_origin: None,
        };
        world.begin();
        world
    }

    /// Lets the grass grow again. On a lawn of the same size the player stays put, as after an undo.
    pub(crate) fn regrow(&mut self, size: Size) {
        let is_other_size = size != self.turf.size();
        self.turf = Turf::new(size);
        self.particles = Particles::default();
        self.hands = Hands::default();
        self.viewpoint = Viewpoint::default();
        self.street.set_mood(Mood::Grumbling);
        self.cancel_press();
        self.pushed_into = None;
        self.shock = 0.0;
        if is_other_size {
            self.shadow_origin = None;
            self.begin();
        }
    }

    /// Returns to the opening view, in a street that sleeps.
    pub(crate) fn begin(&mut self) {
        let size = self.turf.size();
        self.walker = Walker::new(size);
        self.mower = Mower::default();
        self.mower.follow(&self.walker, size, f32::MAX, 0.0);
        self.street.go_to_bed();
        self.street.hear(self.turf.mown(), size);
    }

    /// For when the graphics card has lost all that it was sent.
    pub(crate) fn resend_all(&mut self) {
        self.turf.resend_all();
        self.shadow_origin = None;
    }

    /// Shows what a move at `from` did. Without `from`, the tiles change with no animation.
    pub(crate) fn update(&mut self, tiles: impl Iterator<Item = (Cell, Tile)>, from: Option<Cell>) {
        let mown_before = self.turf.mown();
        let is_move = from.is_some() && !self.viewpoint.is_over();
        let exploded = self.turf.update(tiles, if self.is_animated { from } else { None });
        if is_move && self.turf.mown() > mown_before {
            self.mower.cut();
        }
        if is_move && self.is_animated {
            for cell in exploded {
                self.particles.blast(cell);
                self.shock = 1.0;
            }
        }
        self.street.hear(self.turf.mown(), self.turf.size());
    }

    /// For a game that went on while the lawn was not shown: the street is as awake as it would be.
    pub(crate) fn catch_street_up(&mut self) {
        self.street.catch_up(&self.walker, self.turf.size());
    }

    /// Starts to lift the camera, or with `at_once` puts it up there.
    pub(crate) fn end(&mut self, is_won: bool, at_once: bool) {
        self.let_go();
        self.viewpoint.end(at_once || !self.is_animated);
        self.street.set_mood(if is_won { Mood::Sulking } else { Mood::Cheering });
    }

    /// How long an ending takes to be seen.
    pub(crate) fn ending_time(&self) -> Duration {
        Viewpoint::ending_time(self.is_animated)
    }

    /// Keeps the finished lawn to a share of the picture's width and height, from the top left.
    pub(crate) fn make_room(&mut self, room: Vec2) {
        self.viewpoint.make_room(room);
    }

    /// Comes down from an ending, to walk the finished lawn.
    pub(crate) fn stroll(&mut self) {
        self.viewpoint.stroll();
    }

    /// Whether the view is the player's own, and not that over a finished lawn.
    pub(crate) fn is_on_foot(&self) -> bool {
        self.viewpoint.is_on_foot()
    }

    /// Whether the picture changes by itself.
    pub(crate) fn is_in_motion(&self) -> bool {
        let is_blowing = self.is_animated && !self.is_at_rest();
        !self.is_paused && (is_blowing || self.is_busy())
    }

    fn is_busy(&self) -> bool {
        self.walker.is_moving() || self.mower.is_pressed() || self.street.is_stirring()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.idle_seconds >= REST_SECONDS
    }

    /// How long until it comes to rest, if that will stop the engine or end a remark.
    pub(crate) fn time_to_rest(&self) -> Option<Duration> {
        let is_audible = self.engine().is_some() || self.remark().is_some();
        is_audible.then(|| Duration::from_secs_f32((REST_SECONDS - self.idle_seconds).max(0.0)))
    }

    /// Stops the wind, the engine and the talk.
    pub(crate) fn rest(&mut self) {
        self.idle_seconds = REST_SECONDS;
        self.mower.is_running = false;
        self.street.fall_silent();
    }

    /// Brings the wind back.
    pub(crate) fn reset_idle_time(&mut self) {
        self.idle_seconds = 0.0;
    }

    /// Looks around by a movement of the mouse, in pixels.
    pub(crate) fn look(&mut self, right: f64, down: f64) {
        let turn = MOUSE_TURN * self.settings.mouse_sensitivity as f32 / 100.0;
        let up = if self.settings.invert_look { down } else { -down };
        if self.is_on_foot() {
            self.walker.turn(right as f32 * turn, up as f32 * turn);
            self.start_engine();
        }
    }

    pub(crate) fn hold(&mut self, motion: Movement, is_held: bool) {
        if is_held {
            self.stroll();
            self.start_engine();
        }
        self.walker.hold(motion, is_held && self.is_on_foot());
    }

    /// Lifts the view for as long as it is held: over the tiles around, or over a finished lawn.
    pub(crate) fn hold_peek(&mut self, is_held: bool) {
        self.viewpoint.is_peek_held = is_held;
    }

    /// Turns the player to a tile. A held button is let go, so that the jump mows nothing.
    pub(crate) fn face(&mut self, cell: Cell) {
        self.cancel_press();
        self.walker.face(cell);
    }

    pub(crate) fn swap_tool(&mut self) {
        self.cancel_press();
        self.hands.swap();
        self.start_engine();
    }

    /// The button goes down. Only its release can tell a click from a hold, so no tile is touched
    /// yet. The tool moves at once all the same.
    pub(crate) fn press(&mut self, trigger: Trigger, millis: u32) {
        if self.viewpoint.is_over() {
            return;
        }
        self.start_engine();
        self.hands.thrust();
        self.clicks.press(trigger, millis, Aim { cell: self.aim(), spot: self.walker.focus() });
        if self.hands.tool == Tool::Mower {
            self.mower.press();
        }
    }

    /// The button comes up. Returns the tile to use the tool on, if it was a meant click.
    pub(crate) fn release(&mut self, millis: u32) -> Option<Cell> {
        self.mower.release();
        self.clicks.release(millis)
    }

    /// Ends a press, which is then neither a click nor a hold.
    fn cancel_press(&mut self) {
        self.mower.release();
        self.clicks.cancel();
    }

    pub(crate) fn let_go_of_buttons(&mut self) {
        self.cancel_press();
        self.viewpoint.is_peek_held = false;
    }

    /// Lets go of every key and of the button, and stops the engine.
    pub(crate) fn let_go(&mut self) {
        self.walker.let_go();
        self.let_go_of_buttons();
        self.mower.is_running = false;
        self.pushed_into = None;
    }

    fn start_engine(&mut self) {
        self.mower.is_running = self.hands.tool == Tool::Mower && !self.viewpoint.is_over();
    }

    /// The tile under the crosshair.
    pub(crate) fn aim(&self) -> Option<Cell> {
        if self.is_on_foot() && !self.is_paused { self.walker.aim() } else { None }
    }

    /// The tile that is outlined: that in front of the mower while the button is held, else the aim.
    pub(crate) fn target(&self) -> Option<Cell> {
        if self.mower.is_engaged() {
            self.mower.tile_in_front(self.turf.size())
        } else {
            self.aim()
        }
    }

    pub(crate) fn is_mowing(&self) -> bool {
        self.mower.is_engaged()
    }

    /// The tile that the player has just pushed the mower into, with the button held.
    pub(crate) fn take_pushed_into(&mut self) -> Option<Cell> {
        self.pushed_into.take()
    }

    /// How hard the engine works, from 0 to 1, while it runs.
    pub(crate) fn engine(&self) -> Option<f32> {
        self.mower.is_running.then_some(self.mower.strain)
    }

    pub(crate) fn take_cues(&mut self) -> Vec<StreetSound> {
        self.street.take_cues()
    }

    /// What a neighbour is saying.
    pub(crate) fn remark(&self) -> Option<Remark> {
        if self.is_paused { None } else { self.street.remark() }
    }

    /// Where the remark's bubble goes, if its speaker is in view and it would hide no tile.
    pub(crate) fn place_bubble(&mut self, screen: &BubbleRoom) -> Option<Bubble> {
        let camera = self.camera(screen.size.x / screen.size.y);
        self.street.place_bubble(camera, self.turf.size(), screen)
    }

    pub(crate) fn step(&mut self, seconds: f32) {
        if self.is_paused {
            return;
        }
        let size = self.turf.size();
        // Whatever was under way when animations went off is over at once.
        let shown_seconds = if self.is_animated { seconds } else { 60.0 };
        self.hands.step(shown_seconds);
        self.viewpoint.step(shown_seconds);
        self.walk(seconds, shown_seconds);
        self.street.step(seconds, self.is_animated, &self.walker, size);

        self.idle_seconds = if self.is_busy() { 0.0 } else { self.idle_seconds + seconds };
        if self.is_at_rest() {
            self.rest();
        }
        let wind = (1.0 - (self.idle_seconds - WIND_SECONDS) / WIND_FADE_SECONDS).clamp(0.0, 1.0);
        // The shaders' waves all repeat within this time, and floats stay precise.
        self.time = if self.is_animated { (self.time + seconds * wind) % 3600.0 } else { 0.0 };
        self.shock = (self.shock - shown_seconds / 0.8).max(0.0);

        let place = self.walker.place;
        let is_playing = !self.viewpoint.is_over();
        self.turf.step(shown_seconds, |cell| {
            if is_playing && middle(cell).distance(place) < 12.0 {
                self.particles.clippings(cell);
            }
        });
        if let Some(strain) = self.engine()
            && self.idle_seconds < WIND_SECONDS
        {
            self.particles.exhaust(self.mower.chute(), strain, seconds);
        }
        self.particles.step(shown_seconds);
    }

    /// Moves the player, and the mower in front of them.
    fn walk(&mut self, seconds: f32, shown_seconds: f32) {
        let size = self.turf.size();
        let was_engaged = self.mower.is_engaged();
        let speed = self.settings.walking_speed as f32;
        let limit = if was_engaged { MOWING_SPEED } else { f32::MAX };
        self.walker.step(seconds, speed, limit);
        self.mower.follow(&self.walker, size, shown_seconds, self.hands.swap_share());

        let is_in_tall_grass =
            cell_at(self.mower.place, size).is_some_and(|cell| self.turf.cut(cell) < 0.5);
        let load = match (self.walker.is_walking(), is_in_tall_grass) {
            (false, _) => 0.0,
            (true, false) => 0.12,
            (true, true) => 0.3,
        };
        self.mower.step(seconds, load);
        if was_engaged && self.walker.is_walking() {
            self.pushed_into = self.mower.reach_tile(size);
        }
    }
}

#[cfg(test)]
mod tests;
