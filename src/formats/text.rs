//! Bytes as text, and text as lines.

use std::borrow::Cow;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::FormatError;
use crate::i18n::gettext_f;

/// Room for a replay's million events, with other lines between them.
const MOST_LINES: usize = 3_000_000;
/// The detector reads only a few megabytes a second.
const SAMPLE_BYTES: usize = 1 << 20;

/// A name is too short to tell its encoding by, so the detector gets the user's region as a hint.
static REGION: LazyLock<Option<String>> = LazyLock::new(|| region(sys_locale::get_locales()));

/// The text, in the encoding that its byte-order mark names or that fits it best.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_with(bytes, Utf8Detection::Allow)
}

/// For a program that writes in a Windows code page. Some short names in those are valid UTF-8
/// too, and the region's code page is then the better guess.
pub(super) fn decode_code_page(bytes: &[u8]) -> Cow<'_, str> {
    decode_with(bytes, if REGION.is_some() { Utf8Detection::Deny } else { Utf8Detection::Allow })
}

fn decode_with(bytes: &[u8], utf8: Utf8Detection) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    detector.feed(sample, sample.len() == bytes.len());
    let hint = REGION.as_deref().map(str::as_bytes);
    detector.guess(hint, utf8).decode(bytes).0
}

/// Such as `cn` for `zh-CN`, from the first locale that has one. People everywhere choose English,
/// so its region says nothing of their files.
fn region(locales: impl Iterator<Item = String>) -> Option<String> {
    for locale in locales {
        let Some((language, region)) = locale.split_once('-') else { continue };
        let is_hint = language != "en" && region.bytes().all(|byte| byte.is_ascii_alphabetic());
        return is_hint.then(|| region.to_ascii_lowercase());
    }
    None
}

/// Whether it has control characters, which no editor writes.
pub(crate) fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

/// Telling a text's format takes a dozen passes over its lines, so this comes first.
pub(super) fn check_line_count(text: &str) -> Result<(), FormatError> {
    if lines(text).nth(MOST_LINES).is_some() {
        let most = [("most", &MOST_LINES as _)];
        return Err(FormatError(gettext_f("the text is past the limit of {most} lines", &most)));
    }
    Ok(())
}

/// Each line with its number, whichever system ended it.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The lines that hold anything, trimmed, each with its number.
pub(crate) fn non_empty_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// The value of a line `Key: value`, with the key in any letter case.
pub(super) fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then_some(value.trim())
}

/// Without the white space that mail and chat programs put into a long word.
pub(super) fn without_whitespace(text: &str) -> String {
    text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '\u{200b}' | '\u{ad}')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_editors_and_old_programs_save_it() {
        let table: [(&[u8], &str); 8] = [
            (b"caf\xc3\xa9", "café"),
            (b"\xef\xbb\xbfcaf\xc3\xa9", "café"),
            (b"caf\xe9", "café"),
            (b"\xff\xfea\0\xe9\0", "aé"),
            (b"\xfe\xff\0a\0\xe9", "aé"),
            (b"J\xfcrgen M\xfcller", "Jürgen Müller"),
            (b"Fran\xe7ois", "François"),
            (b"\xc9\xa8\xc0\xd7\xb8\xdf\xca\xd6", "扫雷高手"),
        ];
        for (bytes, text) in table {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn binary_files_are_not_text() {
        for file in [&b"\x7fELF\x02\x01\x01\0"[..], b"\x89PNG\r\n\x1a\n\0", b"\0\0\0\0", b"a\0b"] {
            assert!(is_binary(&decode(file)), "{file:?}");
        }
    }
}
