//! Fits the network with which Sapper reads pictures. docs/contributing/pictures.md says how to run it.

fn main() -> anyhow::Result<()> {
    sapper::formats::fit_pictures()
}
