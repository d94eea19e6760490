//! Gives libFuzzer's bytes to the reader that `FORMAT` names. `scripts/fuzz` builds and runs it.

#![no_main]

use std::sync::LazyLock;

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match FORMAT.as_str() {
    "settings" => sapper::exercise_settings(bytes),
    "scores" => sapper::exercise_scores(bytes),
    format => sapper::formats::exercise(format, bytes),
});
