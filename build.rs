//! Embeds the window's resources, and ties the binary to the GTK that `scripts/with-gtk` supplies.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    {
        glib_build_tools::compile_resources(
            &["data"],
            "data/sapper.gresource.xml",
            "sapper.gresource",
        );
        println!("cargo::rerun-if-env-changed=SAPPER_GTK_PREFIX");
        if let Ok(prefix) = std::env::var("SAPPER_GTK_PREFIX") {
            println!("cargo::rustc-link-arg=-Wl,-rpath,{prefix}/lib");
        }
    }
}
