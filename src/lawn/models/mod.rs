//! Every solid thing on and around the lawn, built from code.

mod mesh;
mod scenery;
mod tools;

use strum::VariantArray;

pub(crate) use mesh::Mesh;
pub(super) use scenery::FENCE_PANEL;

/// In the order of drawing: what is usually nearer comes first, and spares the rest its pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(crate) enum Model {
    Mower,
    HeldFlag,
    Outline,
    Puff,
    Clipping,
    Flag,
    Mine,
    Crater,
    Fence,
    Bush,
    Cottage,
    Villa,
    Tree,
    Fir,
}

impl Model {
    pub(crate) const COUNT: usize = Self::VARIANTS.len();

    /// One for each model, in their order.
    pub(crate) fn meshes() -> Vec<Mesh> {
        Self::VARIANTS.iter().map(|model| model.mesh()).collect()
    }

    fn mesh(self) -> Mesh {
        let build = match self {
            Self::Mower => tools::mower,
            Self::HeldFlag => tools::held_flag,
            Self::Outline => tools::outline,
            Self::Puff => tools::puff,
            Self::Clipping => tools::clipping,
            Self::Flag => tools::flag,
            Self::Mine => tools::mine,
            Self::Crater => tools::crater,
            Self::Fence => scenery::fence,
            Self::Bush => scenery::bush,
            Self::Cottage => scenery::cottage,
            Self::Villa => scenery::villa,
            Self::Tree => scenery::tree,
            Self::Fir => scenery::fir,
        };
        let mut mesh = Mesh::default();
        build(&mut mesh);
        mesh
    }
}
