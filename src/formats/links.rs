//! Links to boards on the web. Sapper reads only those that hold a game ID of Tatham's Mines.

use super::FormatError;
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// Sites whose links are often pasted without `https://`.
const SITES: [&str; 3] = ["minesweeper.online/", "llamasweeper.com/", "www."];

/// A link without its scheme, if the text is one link and nothing else.
pub(super) fn address(text: &str) -> Option<&str> {
    // Mail and chat programs put a link between angle brackets.
    let link = text.trim().trim_start_matches('<').trim_end_matches('>');
    if link.contains(char::is_whitespace) {
        return None;
    }
    if SITES.iter().any(|site| link.starts_with(site)) {
        return Some(link);
    }
    link.strip_prefix("https://").or_else(|| link.strip_prefix("http://"))
}

pub(super) fn is_link(text: &str) -> bool {
    address(text).is_some() || is_board_string(text)
}

/// The end of a link to a `ZiNi` calculator, which players also pass around by itself.
fn is_board_string(text: &str) -> bool {
    text.trim().trim_start_matches('?').starts_with("b=") && text.contains("&m=")
}

/// The error names the site.
pub(super) fn refuse(text: &str) -> Result<(), FormatError> {
    if is_board_string(text) {
        return Err(FormatError(gettext(
            "Sapper does not read the board strings of ZiNi calculators; export the board as MBF or as text",
        )));
    }
    let Some(address) = address(text) else { return Ok(()) };
    let site = address.split(['/', '?', '#']).next().unwrap_or(address);
    Err(FormatError(gettext_f(
        "Sapper does not read links to {site}; export the board there as MBF or as text",
        &[("site", &message::value(site))],
    )))
}
