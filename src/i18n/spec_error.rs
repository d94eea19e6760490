//! The words for the engine's one error. They are here so that the engine needs no translation.

use std::fmt;

use super::{gettext, gettext_f};
use crate::engine::{Size, SpecError};

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let longest = Size::LONGEST_SIDE;
        let message = match self {
            Self::Width => gettext_f(
                "the width must be a whole number from 1 to {most}",
                &[("most", &longest)],
            ),
            Self::Height => gettext_f(
                "the height must be a whole number from 1 to {most}",
                &[("most", &longest)],
            ),
            Self::WrappedSide => gettext_f(
                "each side of a wrapped board needs at least {least} cells",
                &[("least", &Size::SHORTEST_WRAPPED_SIDE)],
            ),
            Self::OneCell => gettext("a board needs at least 2 cells, for a mine and a safe cell"),
            Self::Mines(size) => gettext_f(
                "on a {size} board the mines must be a whole number from 1 to {most}",
                &[("size", &size), ("most", &(size.area() - 1))],
            ),
        };
        f.write_str(&message)
    }
}
