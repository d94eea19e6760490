//! Every solid thing on and around the lawn, built from code.

mod mesh;
mod neighbours;
mod scenery;
mod tools;

use strum::VariantArray;

pub(crate) use mesh::Mesh;
pub(super) use neighbours::{NECK, SHOULDER};
pub(super) use scenery::{FENCE_PANEL, Facade, SHUTTER_HINGE};

/// In the order of drawing. Near things come first, so the depth test skips what they hide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(crate) enum Model {
    Arms,
    Mower,
    HeldFlag,
    Outline,
    Stripes,
    Mat,
    Puff,
    Clipping,
    Flag,
    Mine,
    Crater,
    Fence,
    Gown,
    Sleeve,
    Fist,
    Nightcap,
    Curlers,
    Glasses,
    Scowl,
    Grin,
    Dog,
    Shadow,
    Bush,
    Shutter,
    Panes,
    Cottage,
    Villa,
    Tree,
    Fir,
}

impl Model {
    pub(crate) const COUNT: usize = Self::VARIANTS.len();

    /// What stands on the lawn, and hides a number that is behind it.
    pub(crate) const SOLID: [Self; 3] = [Self::Puff, Self::Flag, Self::Mine];
    /// What the player holds. A number behind it shows through faintly.
    pub(crate) const HELD: [Self; 3] = [Self::Arms, Self::Mower, Self::HeldFlag];

    /// One for each model, in their order.
    pub(crate) fn meshes() -> Vec<Mesh> {
        Self::VARIANTS.iter().map(|model| model.mesh()).collect()
    }

    fn mesh(self) -> Mesh {
        let build = match self {
            Self::Arms => tools::arms,
            Self::Mower => tools::mower,
            Self::HeldFlag => tools::held_flag,
            Self::Outline => tools::outline,
            Self::Stripes => tools::stripes,
            Self::Mat => tools::mat,
            Self::Puff => tools::puff,
            Self::Clipping => tools::clipping,
            Self::Flag => tools::flag,
            Self::Mine => tools::mine,
            Self::Crater => tools::crater,
            Self::Fence => scenery::fence,
            Self::Gown => neighbours::gown,
            Self::Sleeve => neighbours::sleeve,
            Self::Fist => neighbours::fist,
            Self::Nightcap => neighbours::nightcap,
            Self::Curlers => neighbours::curlers,
            Self::Glasses => neighbours::glasses,
            Self::Scowl => neighbours::scowl,
            Self::Grin => neighbours::grin,
            Self::Dog => neighbours::dog,
            Self::Shadow => neighbours::shadow,
            Self::Bush => scenery::bush,
            Self::Shutter => scenery::shutter,
            Self::Panes => scenery::panes,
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
