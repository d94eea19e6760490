//! Other programs' boards, which hold no game.

pub(super) mod mbf;
pub(super) mod metasweeper;
pub(super) mod mine;
pub(super) mod tatham;
