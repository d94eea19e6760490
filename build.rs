//! Embeds the translations and the window's resources, and ties the binary to the GTK that
//! `scripts/with-gtk` supplies.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use polib::message::{CatalogMessageMutView, MessageView};

fn main() -> Result<(), Box<dyn Error>> {
    compile_catalogues(&PathBuf::from(env::var("OUT_DIR")?))?;
    #[cfg(feature = "gui")]
    {
        glib_build_tools::compile_resources(
            &["data"],
            "data/sapper.gresource.xml",
            "sapper.gresource",
        );
        println!("cargo::rerun-if-env-changed=SAPPER_GTK_PREFIX");
        if let Ok(prefix) = env::var("SAPPER_GTK_PREFIX") {
            println!("cargo::rustc-link-arg=-Wl,-rpath,{prefix}/lib");
        }
    }
    Ok(())
}

/// In Rust, so that `cargo install` needs no gettext tools.
fn compile_catalogues(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let mut list = String::new();
    for language in fs::read_to_string("po/LINGUAS")?.split_whitespace() {
        let mut catalogue = polib::po_file::parse(Path::new(&format!("po/{language}.po")))?;
        for mut message in catalogue.messages_mut() {
            if message.is_fuzzy() || !message.is_translated() {
                message.delete();
            }
        }
        polib::mo_file::write(&catalogue, &out.join(format!("{language}.mo")))?;
        write!(list, "({language:?}, include_bytes!(\"{language}.mo\")),")?;
    }
    Ok(fs::write(out.join("catalogues.rs"), format!("[{list}]"))?)
}
