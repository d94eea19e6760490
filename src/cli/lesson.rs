//! `sapper lesson`: checks a teacher's lesson file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use crate::formats::words::Word;
use crate::host::learning::read_lesson;

/// Prints the lesson as it was understood: its title, and each page's task and text.
pub(super) fn check(path: &Path) -> Result<()> {
    let lesson = read_lesson(path).map_err(anyhow::Error::msg)?;
    let mut output = io::stdout().lock();
    writeln!(output, "{}", lesson.title)?;
    for (index, page) in lesson.pages.iter().enumerate() {
        writeln!(output, "{}. [{}] {}", index + 1, page.task.word(), page.text)?;
    }
    Ok(())
}
