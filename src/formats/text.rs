//! Text files as editors save them: UTF-8 or UTF-16, with or without a byte-order mark, or Latin-1.

const MARK: char = '\u{feff}';

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Stands for any one-byte code page: every byte is read, and written back the same.
    Latin1,
}

/// How a file was saved, so that it can be saved the same way again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct TextStyle {
    encoding: Encoding,
    byte_order_mark: bool,
    crlf: bool,
}

/// The text, with `\n` ending its lines. `None` if the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<(String, TextStyle)> {
    let (text, encoding) = match bytes {
        // Without a mark, UTF-16 shows by the zero half of its first, ASCII, character.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            (utf16(bytes, u16::from_le_bytes)?, Encoding::Utf16Little)
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            (utf16(bytes, u16::from_be_bytes)?, Encoding::Utf16Big)
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), Encoding::Utf8),
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Encoding::Latin1),
        },
    };
    // DOS editors end a file with Ctrl+Z.
    let body = text.trim_start_matches(MARK).trim_end_matches('\u{1a}');
    if body.chars().any(|c| c.is_ascii_control() && !c.is_whitespace()) {
        return None;
    }
    let style = TextStyle {
        encoding,
        byte_order_mark: text.starts_with(MARK),
        crlf: body.contains("\r\n"),
    };
    Some((body.replace("\r\n", "\n").replace('\r', "\n"), style))
}

/// The lines that hold anything, trimmed, each with its number.
pub(super) fn non_empty_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Without the white space that mail and chat programs put into a long word.
pub(super) fn without_whitespace(text: &str) -> String {
    text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '\u{200b}' | '\u{ad}')).collect()
}

/// The reverse of [`decode`].
pub(crate) fn encode(text: &str, style: TextStyle) -> Vec<u8> {
    let mut text = if style.crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
    if style.byte_order_mark {
        text.insert(0, MARK);
    }
    match style.encoding {
        Encoding::Utf8 => text.into_bytes(),
        Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Encoding::Latin1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_is_read_and_written_back_the_same() {
        let files: [&[u8]; 7] = [
            b"a\xc3\xa9\n",
            b"\xef\xbb\xbfa\xc3\xa9\r\n",
            b"a\xe9\n",
            b"\xff\xfea\0\xe9\0\r\0\n\0",
            b"\xfe\xff\0a\0\xe9\0\n",
            b"a\0\xe9\0\n\0",
            b"\0a\0\xe9\0\n",
        ];
        for file in files {
            let (text, style) = decode(file).unwrap();
            assert_eq!(text, "aé\n", "{file:?}");
            assert_eq!(encode(&text, style), file);
        }
    }

    #[test]
    fn binary_files_are_not_text() {
        for file in [&b"\x7fELF\x02\x01\x01\0"[..], b"\x89PNG\r\n\x1a\n\0", b"\0\0\0\0", b"a\0b"] {
            assert_eq!(decode(file), None, "{file:?}");
        }
    }
}
