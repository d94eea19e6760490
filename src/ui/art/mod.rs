//! The colours and pictures of cells, which the grid and the lawn share.

#[macro_use]
pub(super) mod palette;
mod themes;
pub(super) mod tiles;
