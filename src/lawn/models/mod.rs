//! Every solid thing on and around the lawn, built from code.

mod mesh;
mod scenery;
mod tools;

pub(crate) use mesh::Mesh;
pub(super) use scenery::FENCE_PANEL;

/// In the order of drawing: what is usually nearer comes first, and spares the rest its pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    pub(crate) const COUNT: usize = Self::Fir as usize + 1;

    /// One for each model, in their order.
    pub(crate) fn meshes() -> [Mesh; Self::COUNT] {
        let builders: [fn(&mut Mesh); Self::COUNT] = [
            tools::mower,
            tools::held_flag,
            tools::outline,
            tools::puff,
            tools::clipping,
            tools::flag,
            tools::mine,
            tools::crater,
            scenery::fence,
            scenery::bush,
            scenery::cottage,
            scenery::villa,
            scenery::tree,
            scenery::fir,
        ];
        builders.map(|build| {
            let mut mesh = Mesh::default();
            build(&mut mesh);
            mesh
        })
    }
}
