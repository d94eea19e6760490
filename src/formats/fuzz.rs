//! All that must hold for any bytes at all. The tests and `scripts/fuzz` both run this.

use super::replay::Replay;
use super::words::Word;
use super::{Content, Format};

/// Reads `bytes` as the format of this name, and then writes and reads again what they held.
///
/// # Panics
///
/// Where a reader is at fault.
#[cfg_attr(not(fuzzing), allow(unreachable_pub))]
pub fn exercise(format: &str, bytes: &[u8]) {
    let format = Format::from_word(format).expect("a format's name");
    // Board text is read through format detection, as it is in the program.
    let read = match format {
        Format::Text => super::read_unnamed(bytes).map(|(_, reading)| reading),
        _ => format.read(bytes),
    };
    let content = match read {
        Ok(reading) => {
            assert!(
                !reading.warnings.concat().contains(char::is_control),
                "{:?}",
                reading.warnings
            );
            reading.content
        }
        Err(error) => {
            assert!(!error.0.is_empty() && !error.0.contains(char::is_control), "{error:?}");
            return;
        }
    };
    // A position in doubt is not written.
    let Ok(text) = Format::Text.write(content.clone()) else { return };
    let back = Format::Text.read(&text).expect("written text is read").content;
    assert_eq!(Format::Text.write(back), Ok(text));

    let Content::Replay(replay) = content else { return };
    let summary = replay.summary();
    let record = replay.clone().into_record();
    assert_eq!(
        record.game_after(record.steps.len()).status() == crate::engine::Status::Won,
        summary.won
    );
    for replay in [Some(replay), Replay::of_record(&record)].into_iter().flatten() {
        if let Ok(evf) = Format::Evf.write(Content::Replay(replay)) {
            let Ok(Content::Replay(back)) = Format::Evf.read(&evf).map(|back| back.content) else {
                panic!("a written EVF is refused")
            };
            assert_eq!(
                (back.summary().won, back.summary().first_click),
                (summary.won, summary.first_click)
            );
        }
    }
}
