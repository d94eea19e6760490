//! The characters that people write for cells, and what stands between and around them.

use crate::engine::Face;

/// What a character can mean, before the rest of the board is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Character {
    Digit(u8),
    Closed,
    ClosedOrEmpty,
    Flag,
    WrongFlag,
    MineOrClosed,
    Mine,
}

impl Character {
    pub(in crate::formats) fn of(character: char) -> Option<Self> {
        Some(match character {
            '0'..='8' => Self::Digit(character as u8 - b'0'),
            // The wide digits of East Asian keyboards.
            '０'..='８' => Self::Digit((character as u32 - '０' as u32) as u8),
            '🟥'..='🟪' => Self::Closed,
            _ if "?#HhxX×❓❔■▪◼◾🔲🔳".contains(character) => Self::Closed,
            _ if ".-_·•□▫◻◽⬜⬛🟫".contains(character) => Self::ClosedOrEmpty,
            'F' | 'f' | '⚑' | '⚐' | '🚩' | '⛳' => Self::Flag,
            '❌' => Self::WrongFlag,
            '*' | 'M' => Self::MineOrClosed,
            '💣' | '💥' => Self::Mine,
            _ => return None,
        })
    }

    /// What it is in a format that has a character of its own for each face.
    pub(in crate::formats) fn usual_face(self) -> Face {
        match self {
            Self::Digit(number) => Face::Open(number),
            Self::Closed | Self::ClosedOrEmpty => Face::Closed,
            Self::Flag => Face::Flag,
            Self::WrongFlag => Face::WrongFlag,
            Self::MineOrClosed | Self::Mine => Face::Mine,
        }
    }
}

pub(super) fn face(character: char) -> Option<Face> {
    Character::of(character).map(Character::usual_face)
}

pub(super) fn is_sign(character: char) -> bool {
    face(character).is_some()
}

pub(super) fn is_digit(character: char) -> bool {
    face(character).is_some_and(Face::is_open)
}

pub(super) fn is_zero(character: char) -> bool {
    face(character) == Some(Face::Open(0))
}

pub(super) fn is_flag(character: char) -> bool {
    face(character) == Some(Face::Flag)
}

pub(super) fn is_mine(character: char) -> bool {
    face(character) == Some(Face::Mine)
}

pub(super) fn may_be_closed(character: char) -> bool {
    face(character) == Some(Face::Closed)
}

pub(super) fn is_cross(character: char) -> bool {
    matches!(character, 'x' | 'X' | '×')
}

/// What frames and tables are drawn with.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// What spreadsheets and tables put between cells.
pub(super) fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '，' | '\t') || is_bar(character)
}

/// Quotes, and characters of no width, such as the two that turn a digit into an emoji.
pub(in crate::formats) fn is_ignored(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

/// Whatever may stand between and around cells.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_delimiter(character) || is_ignored(character)
}

/// The stretches between the separators.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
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
    line.retain(|character| !is_ignored(character));
    line.trim_start_matches("> ").trim_start_matches('>').to_owned()
}
