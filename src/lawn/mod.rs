//! The mower's world: walking, mowing, the street around, and the list of what there is to draw.
//!
//! It knows no GL and no GTK. A tile is one unit wide: x runs along a row, z down the rows and y up.

mod camera;
mod clicks;
mod detail;
mod frame;
mod garden;
mod hands;
pub(crate) mod models;
mod mower;
mod noise;
mod particles;
mod scroll_filter;
mod street;
mod turf;
mod viewpoint;
mod walker;
mod world;

pub(crate) use clicks::Trigger;
pub(crate) use detail::{Governor, Quality};
pub(crate) use frame::{Emphasis, Frame, Globals, Label, Mark, Picture, Prop, Tile, Tuft};
pub(crate) use hands::Tool;
pub(crate) use noise::{NOISE_SIDE, hash_noise, noise_texture};
pub(crate) use scroll_filter::ScrollFilter;
pub(crate) use street::{Bubble, BubbleRoom, Mood, Remark, StreetSound};
pub(crate) use turf::Turf;
pub(crate) use walker::Movement;
pub(crate) use world::SHADOW_RANGE;
pub(crate) use world::World;
