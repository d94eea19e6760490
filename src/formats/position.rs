//! A position as a file gives it.

use super::FormatError;
use crate::engine::{Cell, Face, Position, Size, Spec};
use crate::i18n::gettext;

/// What a player sees. Unlike the solver's [`Position`], it keeps the flags, and it need not say
/// how many mines there are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ShownPosition {
    size: Size,
    spec: Option<Spec>,
    /// Each is open, closed or a flag.
    faces: Vec<Face>,
}

impl ShownPosition {
    pub(crate) fn new(size: Size, spec: Option<Spec>, face: impl Fn(Cell) -> Face) -> Self {
        Self { size, spec, faces: size.cells().map(face).collect() }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn spec(&self) -> Option<Spec> {
        self.spec
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        self.faces[self.size.index(cell)]
    }

    pub(super) fn number(&self, cell: Cell) -> Option<u8> {
        match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        }
    }

    /// The solver's position, in which flags are closed cells, since they may be wrong. `spec` has
    /// this size.
    pub(crate) fn with_spec(&self, spec: Spec) -> Position {
        Position::from_fn(spec, |cell| self.number(cell))
    }

    pub(super) fn require_spec(&self) -> Result<Spec, FormatError> {
        self.spec.ok_or_else(|| {
            FormatError(gettext("the number of mines is not given; add a header such as 9x9x10"))
        })
    }
}

/// The message for a position that is given where a layout is needed.
pub(super) fn cannot_be_played() -> String {
    gettext(
        "this is a position, which does not say where the mines are and cannot be played; \
         “sapper analyze” reads it, and a layout marks each mine with *",
    )
}
