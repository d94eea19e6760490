//! Translation. Every string that a person reads goes through here.

mod catalogues;
mod spec_error;

use std::fmt::{Display, Write};

pub(crate) use gettextrs::gettext;
use gettextrs::{LocaleCategory, ngettext};

const DOMAIN: &str = "sapper";

/// The values of a message's named placeholders.
pub(crate) type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// Switches to the user's language. Call it before any thread starts, as `setlocale` requires.
pub(crate) fn init(installed: Option<&str>) {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    // If any of this fails the messages stay English, which is the best that can be done.
    if let Some(folder) = catalogues::folder(installed) {
        let _ = gettextrs::bindtextdomain(DOMAIN, folder);
    }
    let _ = gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8");
    let _ = gettextrs::textdomain(DOMAIN);
}

/// Switches back to English, for output that scripts read.
pub(crate) fn use_english() {
    gettextrs::setlocale(LocaleCategory::LcAll, "C");
}

/// Translates `message` and fills in its `{name}` placeholders.
pub(crate) fn gettext_f(message: &str, values: Values) -> String {
    fill(&gettext(message), values)
}

/// Like [`gettext_f`], for a message that depends on `count`, which fills `{count}`.
pub(crate) fn ngettext_f(one: &str, many: &str, count: u32, values: Values) -> String {
    let values = [&[("count", &count as &dyn Display)], values].concat();
    fill(&ngettext(one, many, count), &values)
}

/// One pass over the template, so that braces in a value stay text.
pub(crate) fn fill(template: &str, values: Values) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        filled.push_str(before);
        let placeholder = after.split_once('}').and_then(|(name, tail)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some((value, tail))
        });
        if let Some((value, tail)) = placeholder {
            let _ = write!(filled, "{value}");
            rest = tail;
        } else {
            filled.push('{');
            rest = after;
        }
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_a_value_stay_text() {
        let filled = fill("{b} {a} {c} {", &[("a", &1), ("b", &"{a}")]);
        assert_eq!(filled, "{a} 1 {c} {");
    }
}
