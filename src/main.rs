//! The `sapper` program.

fn main() -> std::process::ExitCode {
    // Meson sets this. It is read here, so that the library is the same for every prefix.
    sapper::run(option_env!("SAPPER_LOCALE_DIR"))
}
