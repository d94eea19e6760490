//! Reads piped input a line at a time, within a limit.

use std::io::{self, BufRead, Read};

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
