//! The colours and pictures of cells, which the grid and the lawn share.

#[macro_use]
pub(super) mod palette;
mod picture;
mod themes;
mod tile_size;
pub(super) mod tiles;

use gtk::prelude::*;
use gtk::{cairo, gdk, gsk};

pub(super) use picture::{cut_out, picture};
pub(super) use tile_size::TileSize;

/// Draws the node once, so that it need not be drawn again for each frame.
pub(super) fn texture(node: &gsk::RenderNode, width: i32, height: i32) -> Option<gdk::Texture> {
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
    node.draw(&cairo::Context::new(&surface).ok()?);
    let stride = surface.stride() as usize;
    let bytes = glib::Bytes::from(&*surface.take_data().ok()?);
    let format = if cfg!(target_endian = "little") {
        gdk::MemoryFormat::B8g8r8a8Premultiplied
    } else {
        gdk::MemoryFormat::A8r8g8b8Premultiplied
    };
    Some(gdk::MemoryTexture::new(width, height, format, &bytes, stride).upcast())
}
