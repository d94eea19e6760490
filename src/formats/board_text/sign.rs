//! The characters that people write for cells.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Sign {
    Open(u8),
    Closed,
    /// An `x`: a closed cell to most people, but beside `*` it may be the mine that went off.
    Cross,
    Flag,
    WrongFlag,
    Mine,
}

impl Sign {
    pub(in crate::formats) fn of(character: char) -> Option<Self> {
        Some(match character {
            '0'..='8' => Self::Open(character as u8 - b'0'),
            // The wide digits of East Asian keyboards.
            '０'..='８' => Self::Open((character as u32 - '０' as u32) as u8),
            '_' => Self::Open(0),
            '.' | '?' | '#' | 'H' | 'h' | '·' | '•' | '❓' | '❔' => Self::Closed,
            square if is_square(square) => Self::Closed,
            'x' | 'X' | '×' => Self::Cross,
            'F' | 'f' | '⚑' | '⚐' | '🚩' | '⛳' => Self::Flag,
            '❌' => Self::WrongFlag,
            '*' | '💣' | '💥' => Self::Mine,
            _ => return None,
        })
    }

    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub(super) fn is_closed(self) -> bool {
        matches!(self, Self::Closed | Self::Cross)
    }

    pub(super) fn is_flag(self) -> bool {
        matches!(self, Self::Flag | Self::WrongFlag)
    }
}

/// Some boards have a square for an empty cell. To take that for a closed one loses a clue, but
/// never makes a mine look safe.
fn is_square(c: char) -> bool {
    "■□▪▫◻◼◽◾⬛⬜🔲🔳".contains(c) || ('🟥'..='🟫').contains(&c)
}

/// What spreadsheets, tables and frames put between cells.
pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '，' | '│' | '┃' | '║')
}

/// Quotes, and characters of no width, such as the two that turn a digit into an emoji.
pub(in crate::formats) fn is_ignored(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

/// Whatever may stand between and around cells.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_delimiter(c) || is_ignored(c)
}

/// Takes away a chat's spoiler and quote marks, and puts the emoji in place of their names.
pub(super) fn without_markup(line: &str) -> String {
    const REPLACEMENTS: [(&str, &str); 26] = [
        (">!", ""),
        ("!<", ""),
        ("\\*", "*"),
        (":zero:", "0"),
        (":one:", "1"),
        (":two:", "2"),
        (":three:", "3"),
        (":four:", "4"),
        (":five:", "5"),
        (":six:", "6"),
        (":seven:", "7"),
        (":eight:", "8"),
        (":bomb:", "💣"),
        (":boom:", "💥"),
        (":triangular_flag_on_post:", "🚩"),
        (":collision:", "💥"),
        (":x:", "❌"),
        (":question:", "❓"),
        (":grey_question:", "❔"),
        (":white_medium_square:", "◻"),
        (":black_medium_square:", "◼"),
        (":white_large_square:", "⬜"),
        (":black_large_square:", "⬛"),
        (":blue_square:", "🟦"),
        (":green_square:", "🟩"),
        // Word processors and phones turn three dots into one character.
        ("…", "..."),
    ];
    // Bars that all come in pairs are spoilers. Any others are a table's.
    let without_pairs = line.replace("||", "");
    let mut line = if without_pairs.contains('|') { line.to_owned() } else { without_pairs };
    for (markup, plain) in REPLACEMENTS {
        if line.contains(markup) {
            line = line.replace(markup, plain);
        }
    }
    line.trim_start_matches('>').to_owned()
}

/// The characters that are no separators.
pub(super) fn cells(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_separator(c))
}

/// The stretches between the separators.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let fields = text.split(|c: char| c.is_whitespace() || is_delimiter(c));
    fields.map(|field| field.trim_matches(is_ignored)).filter(|field| !field.is_empty())
}

/// The emoji's name that the text begins with, such as `:smile:`.
pub(super) fn leading_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(':')?;
    let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let is_name =
        rest.starts_with(|c: char| c.is_ascii_alphabetic()) && rest[length..].starts_with(':');
    if is_name { Some(&text[..length + 2]) } else { None }
}

/// Puts one unknown sign in place of each emoji's name, which would otherwise pass for a word.
pub(super) fn with_names_as_one_sign(text: &str) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let name = leading_name(rest);
        result.push(if name.is_some() { char::REPLACEMENT_CHARACTER } else { next });
        rest = &rest[name.map_or(next.len_utf8(), str::len)..];
    }
    result
}
