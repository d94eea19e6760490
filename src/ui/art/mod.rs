//! The colours and pictures of cells, which the grid and the lawn share.

pub(super) mod palette;
pub(super) mod tiles;
