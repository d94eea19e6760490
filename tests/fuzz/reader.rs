//! Gives libFuzzer's bytes to the reader that `FORMAT` names. `scripts/fuzz` builds and runs it.

#![no_main]

use std::sync::LazyLock;

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sapper::formats::exercise(&FORMAT, bytes));
