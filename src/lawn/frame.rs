//! All that one picture is drawn from. It holds only what is in view, so its size does not depend
//! on the board's.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3};
use strum::VariantArray;

use super::camera::Camera;
use super::models::Model;
use super::walker::middle;
use super::{Quality, hash_noise};
use crate::engine::{Cell, Face, Size};

/// What the player may know of a tile.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Tile {
    pub(crate) face: Face,
    pub(crate) is_mown: bool,
    /// Whether the game is over, so that a flag which is not marked wrong stands on a mine.
    pub(crate) is_revealed: bool,
    pub(crate) percent: Option<u8>,
    pub(crate) mark: Option<Mark>,
    pub(crate) emphasis: Emphasis,
}

/// How much a tile's number stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Usual,
    Faint,
    Alarm,
}

impl Tile {
    pub(crate) const TALL: Self = Self {
        face: Face::Closed,
        is_mown: false,
        is_revealed: false,
        percent: None,
        mark: None,
        emphasis: Emphasis::Usual,
    };
}

/// A tile's part in a hint, or its being the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(crate) enum Mark {
    Start,
    Reason,
    SecondReason,
    Shaded,
    Striped,
    SupposedMine,
    SupposedSafe,
    WouldBeMine,
    WouldBeSafe,
    KnownMine,
    KnownSafe,
    Safe,
    Mined,
    Guess,
    WrongFlag,
}

impl Mark {
    /// Of its tile's grass and frame, like that of its cell on the grid.
    fn colour(self) -> Option<Vec3> {
        Some(Vec3::from(match self {
            Self::Safe | Self::WrongFlag | Self::Start => [0.55, 1.0, 0.8],
            Self::Mined => [0.83, 0.62, 1.0],
            Self::Guess | Self::SupposedMine | Self::SupposedSafe => [1.0, 0.85, 0.25],
            Self::WouldBeMine | Self::WouldBeSafe => [1.0, 1.0, 1.0],
            Self::Shaded => [0.4, 0.66, 1.0],
            Self::Striped => [1.0, 0.6, 0.2],
            Self::Reason | Self::SecondReason | Self::KnownMine | Self::KnownSafe => return None,
        }))
    }
}

/// What a label shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Picture {
    Digit(u8),
    Faint(u8),
    Alarm(u8),
    /// A digit that a hint speaks of, in a circle or in a box.
    Circled(u8),
    Boxed(u8),
    Question,
    Mark(Mark),
    Percent(u8),
}

impl Picture {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let digits = (1..=8)
            .flat_map(|number| [Self::Digit(number), Self::Faint(number), Self::Alarm(number)])
            .chain((0..=8).flat_map(|number| [Self::Circled(number), Self::Boxed(number)]));
        digits
            .chain([Self::Question])
            .chain(Mark::VARIANTS.iter().copied().map(Self::Mark))
            .chain((0..=100).map(Self::Percent))
    }

    /// Its place in the atlas, below 176.
    pub(crate) fn slot(self) -> u8 {
        match self {
            Self::Digit(number) => number,
            Self::Circled(number) => 9 + number,
            Self::Question => 18,
            Self::Percent(percent) => 27 + percent,
            Self::Faint(number) => 127 + number,
            Self::Alarm(number) => 135 + number,
            Self::Boxed(number) => 144 + number,
            Self::Mark(mark) => 153 + mark as u8,
        }
    }
}

/// One copy of a model.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Prop {
    pub(super) place: Vec3,
    pub(super) scale: f32,
    pub(super) rotation: [f32; 4],
    tint: Vec3,
    /// How far it shines by itself, from 0 to 1.
    glow: f32,
}

impl Prop {
    pub(super) fn at(place: Vec3, scale: f32) -> Self {
        Self { place, scale, rotation: Quat::IDENTITY.to_array(), tint: Vec3::ONE, glow: 0.0 }
    }

    pub(super) fn turned(self, rotation: Quat) -> Self {
        Self { rotation: rotation.to_array(), ..self }
    }

    pub(super) fn tinted(self, tint: Vec3) -> Self {
        Self { tint, ..self }
    }

    pub(super) fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

/// One tile's tall grass.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Tuft {
    corner: Vec2,
    height: f32,
    /// From 0 to 1. It follows from the tile's place alone, and so gives nothing away.
    variation: f32,
    /// The colour of a hint or of the odds, and how strong it is.
    tint: [f32; 4],
}

/// A picture that floats over a tile and always faces the player.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Label {
    place: Vec3,
    size: f32,
    slot: f32,
    distance: f32,
}

/// The block `Globals` of the shaders, where each field is explained.
#[derive(Debug, Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Globals {
    pub(super) to_clip: [f32; 16],
    pub(super) eye_and_time: [f32; 4],
    pub(super) right_and_wind: [f32; 4],
    pub(super) up_and_lift: [f32; 4],
    pub(super) forward_and_haze: [f32; 4],
    pub(super) sky_and_flash: [f32; 4],
    pub(super) board: [f32; 4],
    pub(super) aim_and_grass: [f32; 4],
    pub(super) lens: [f32; 4],
    pub(super) mower: [f32; 4],
}

#[derive(Debug, Default)]
pub(crate) struct Frame {
    /// Every place is given from here, so that a far corner of a huge lawn is as precise as any.
    pub(crate) origin: Vec3,
    pub(crate) globals: Globals,
    /// In bands of growing distance, each with the blades that its tufts need at most.
    pub(crate) tufts: [(u32, Vec<Tuft>); BANDS.len()],
    /// For each model.
    pub(crate) props: [Vec<Prop>; Model::COUNT],
    /// The far ones first.
    pub(crate) labels: Vec<Label>,
    /// No label further from the eye than this is behind the mower.
    pub(super) mower_range: f32,
    /// What casts shadows. It is filled only when the shadows must be drawn again.
    pub(crate) casters: Option<[Vec<Prop>; Model::COUNT]>,
}

/// The distance from the eye at which each band of grass begins.
const BANDS: [f32; 5] = [0.0, 5.0, 7.0, 10.0, 15.0];

impl Frame {
    pub(super) fn clear(&mut self, origin: Vec3, quality: Quality) {
        self.origin = origin;
        for ((blades, tufts), start) in self.tufts.iter_mut().zip(BANDS) {
            // The grass shader thins the blades out by the same rule.
            *blades =
                (quality.blades as f32 * (4.0 / start.max(4.0)).powf(1.3).max(0.12)).ceil() as u32;
            tufts.clear();
        }
        self.props.iter_mut().for_each(Vec::clear);
        self.labels.clear();
        self.casters = None;
    }

    pub(super) fn add(&mut self, model: Model, prop: Prop) {
        self.props[model as usize].push(Prop { place: prop.place - self.origin, ..prop });
    }

    /// The labels that are near enough to be behind the mower.
    pub(crate) fn near_labels(&self) -> &[Label] {
        &self.labels[self.labels.partition_point(|label| label.distance > self.mower_range)..]
    }

    /// Adds the grass, the numbers, the flags and the mines of the tiles in view. `tile_at` gives
    /// each with how far it is cut.
    pub(super) fn add_tiles(
        &mut self,
        view: &TileView,
        size: Size,
        tile_at: impl Fn(Cell) -> (Tile, f32),
    ) {
        let sees = view.camera.sight();
        let lines = |centre: f32, count: u16| {
            (centre - view.range).max(0.0) as u16..((centre + view.range) as u16 + 1).min(count)
        };
        for row in lines(view.centre.y, size.height()) {
            for cell in lines(view.centre.x, size.width()).map(|column| Cell::new(row, column)) {
                let ground = Vec3::new(middle(cell).x, 0.0, middle(cell).y);
                if sees(ground, 1.1) {
                    let (tile, cut) = tile_at(cell);
                    self.add_tile(view, ground, tile, cut);
                }
            }
        }
        self.labels.sort_unstable_by(|one, other| other.distance.total_cmp(&one.distance));
    }

    /// A floating mark does not show which tile it is over, so a frame does.
    fn add_hint_frame(&mut self, ground: Vec3, mark: Option<Mark>) {
        let Some(colour) = mark.and_then(Mark::colour) else { return };
        let frame = Prop::at(ground + Vec3::Y * 0.3, 0.92).tinted(colour).glowing(1.0);
        self.add(Model::Outline, frame);
        self.add(Model::Mat, frame.tinted(colour * 0.75));
        if mark == Some(Mark::Striped) {
            self.add(Model::Stripes, frame);
        }
    }

    fn add_tile(&mut self, view: &TileView, ground: Vec3, tile: Tile, cut: f32) {
        let distance = ground.distance(view.camera.eye);
        let [variation] = hash_noise(ground.x as i32, ground.z as i32);
        if cut < 1.0 && distance < view.grass_range {
            let corner = Vec2::new(ground.x - self.origin.x, ground.z - self.origin.z) - 0.5;
            let band = BANDS.iter().rposition(|&start| distance >= start).unwrap_or(0);
            self.tufts[band].1.push(Tuft {
                corner,
                height: 1.0 - cut,
                variation,
                tint: tint(tile),
            });
        }

        if !tile.is_mown {
            self.add_hint_frame(ground, tile.mark);
        }

        // From above, a flag leans back to show its cloth.
        let upright = view.heading
            * Quat::from_rotation_x(-0.75 * view.lift)
            * Quat::from_rotation_y(variation * 0.6 - 0.3);
        let spin = Quat::from_rotation_y(variation * 6.0);
        let pole = ground + view.heading * Vec3::new(-0.12, 0.0, 0.2 * view.lift);
        match tile.face {
            Face::Flag | Face::WrongFlag => {
                self.add(Model::Flag, Prop::at(pole, 1.0).turned(upright).glowing(0.6));
            }
            Face::Exploded => self.add(Model::Crater, Prop::at(ground, 1.0).turned(spin)),
            _ => {}
        }
        if tile.face == Face::Mine || tile.face == Face::Flag && tile.is_revealed {
            let scale = if tile.face == Face::Flag { 0.7 } else { 1.0 };
            self.add(
                Model::Mine,
                Prop::at(ground + Vec3::Y * 0.2 * (1.0 - cut), scale).turned(spin),
            );
        }

        // Numbers shrink toward the horizon, so that a row does not hide the one behind it.
        let size = (1.45 * view.camera.eye.y / distance).clamp(0.34, 0.7) + 0.1 * view.lift;
        let (picture, height, size) = match (tile.face, tile.mark, tile.percent) {
            (Face::Open(number), Some(Mark::Reason), _) => {
                (Picture::Circled(number), 0.22, size * 1.1)
            }
            (Face::Open(number), Some(Mark::SecondReason), _) => {
                (Picture::Boxed(number), 0.22, size * 1.1)
            }
            // After a loss, what the player did not get to.
            (Face::Open(_), Some(mark), _) if !tile.is_mown => {
                (Picture::Mark(mark), 0.42 + view.hover, size * 0.8)
            }
            (Face::Open(number @ 1..), ..) if !tile.is_mown => {
                (Picture::Faint(number), 0.3, size * 0.55)
            }
            (Face::Open(number @ 1..), ..) if cut > 0.3 => match tile.emphasis {
                Emphasis::Usual => (Picture::Digit(number), 0.2, size * cut),
                Emphasis::Faint => (Picture::Faint(number), 0.12, size * cut * 0.6),
                Emphasis::Alarm => (Picture::Alarm(number), 0.2, size * cut),
            },
            // These need no label, since their grass and their frame are coloured.
            (_, Some(Mark::Shaded | Mark::Striped), _) => return,
            (Face::WrongFlag, ..) | (_, Some(Mark::WrongFlag), _) => {
                (Picture::Mark(Mark::WrongFlag), 0.5, 0.95)
            }
            (Face::Closed | Face::Question | Face::Flag, Some(mark), _) => {
                (Picture::Mark(mark), 0.42 + view.hover, size * 0.8)
            }
            (.., Some(percent)) => (Picture::Percent(percent), 0.32, size * 0.7),
            (Face::Question, ..) => (Picture::Question, 0.4, size),
            _ => return,
        };
        // A label over a flag stands just in front of it.
        let has_flag = matches!(tile.face, Face::Flag | Face::WrongFlag);
        let place = ground + Vec3::Y * height;
        let nearer = if has_flag { 0.7 / distance } else { 0.0 };
        self.labels.push(Label {
            place: place.lerp(view.camera.eye, nearer) - self.origin,
            size: size * (1.0 - nearer),
            slot: picture.slot().into(),
            distance,
        });
    }
}

/// How the tiles are looked at.
pub(super) struct TileView {
    pub(super) camera: Camera,
    /// The camera's rotation about the vertical axis only.
    pub(super) heading: Quat,
    /// Tiles within `range` of `centre` get more than their colour on the ground.
    pub(super) centre: Vec2,
    pub(super) range: f32,
    pub(super) grass_range: f32,
    /// From 0 on the ground to 1 when the lawn is seen from above.
    pub(super) lift: f32,
    /// How far a hint's label has floated up.
    pub(super) hover: f32,
}

fn tint(tile: Tile) -> [f32; 4] {
    match (tile.mark.and_then(Mark::colour), tile.percent) {
        (Some(colour), _) => colour.extend(0.95).to_array(),
        (None, Some(0)) => [0.55, 1.0, 0.8, 0.6],
        (None, Some(percent)) => [1.0, 0.4, 0.2, f32::from(percent) * 0.007],
        (None, None) => [0.0; 4],
    }
}
