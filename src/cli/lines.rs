//! Reads piped input a line at a time, within a limit.

use std::io::{self, BufRead, Read, Write};

use anyhow::Result;

use crate::formats::file::Limit;
use crate::formats::{self, Reading};
use crate::message;

/// Answers each line of standard input with one flushed line: the JSON that `answer` writes, or its
/// error. A blank line gets one too, or a caller that waits for it would hang.
pub(super) fn answer_each<W: Write>(
    output: &mut W,
    answer: impl Fn(&str, &mut W) -> Result<()>,
) -> Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = read(&mut input, Limit::Board.bytes() as usize)? {
        if let Err(error) = line.map_err(anyhow::Error::msg).and_then(|line| answer(&line, output))
        {
            write!(output, "{}", serde_json::json!({ "error": error.to_string() }))?;
        }
        writeln!(output)?;
        output.flush()?;
    }
    Ok(())
}

/// It prints the reader's warnings.
pub(super) fn read_board(line: &str) -> Result<Reading> {
    let (_, reading) = formats::read_unnamed(line.as_bytes())?;
    for warning in &reading.warnings {
        message::warn(&format!("{}: {warning}", message::value(line)));
    }
    Ok(reading)
}

/// The next line, trimmed, or why it cannot be used. `None` at the end of input.
pub(super) fn read(
    input: &mut impl BufRead,
    most_bytes: usize,
) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    if input.take(most_bytes as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > most_bytes && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than the limit of {most_bytes} bytes"))));
    }
    let line = String::from_utf8_lossy(&line);
    Ok(Some(Ok(line.trim_start_matches('\u{feff}').trim().to_owned())))
}
