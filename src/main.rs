//! The `sapper` program.

fn main() -> std::process::ExitCode {
    sapper::run()
}
