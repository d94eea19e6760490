//! The parts that sentences are made of: counts, numbers and cells.

use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{Number, NumberOutline};

/// Past this, a list of places helps nobody.
const MOST_PLACES: usize = 8;

/// How a sentence points at the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    /// By the marks on it: "the circled 1".
    Marks,
    /// By row and column, for a screen reader or a script.
    Places,
}

impl Voice {
    /// A number, to begin a sentence with.
    pub(super) fn number(self, number: Number, shape: NumberOutline) -> String {
        let values = [("digit", &number.value as _)];
        match (self, shape) {
            // Translators: this begins a sentence. {digit} is a number on the board.
            (Self::Marks, NumberOutline::Circle) => gettext_f("The circled {digit}", &values),
            // Translators: this begins a sentence. The number stands on a square.
            (Self::Marks, NumberOutline::Box) => gettext_f("The boxed {digit}", &values),
            (Self::Places, _) => {
                let place = places(&[number.cell]);
                // Translators: this begins a sentence. {place} is "row 1, column 2".
                gettext_f("The {digit} in {place}", &[values[0], ("place", &place)])
            }
        }
    }

    /// Two numbers or more, to begin a sentence with.
    pub(super) fn numbers(self, cells: &[Cell]) -> String {
        match self {
            Self::Marks => gettext("The circled numbers"),
            Self::Places => gettext_f("The numbers ({places})", &[("places", &places(cells))]),
        }
    }

    /// Two cells or more, which a number of this shape has limited.
    pub(super) fn cells(self, cells: &[Cell], shape: NumberOutline) -> String {
        let amount = amount(cells.len() as u32);
        let values = [("amount", &amount as _)];
        match (self, shape) {
            // Translators: these three follow "in" or "from". {amount} is "two" or more.
            (Self::Marks, NumberOutline::Circle) => gettext_f("the {amount} shaded cells", &values),
            (Self::Marks, NumberOutline::Box) => gettext_f("the {amount} striped cells", &values),
            (Self::Places, _) => {
                gettext_f("the {amount} cells ({places})", &[values[0], ("places", &places(cells))])
            }
        }
    }

    /// Follows a sentence with where its cells are, if there are no marks to show it.
    pub(super) fn locate(self, sentence: String, cells: &[Cell]) -> String {
        if self == Self::Marks || cells.is_empty() {
            return sentence;
        }
        join(&[sentence, gettext_f("See {places}.", &[("places", &places(cells))])])
    }
}

/// A small count is spelled out, so that it is not taken for a number on the board.
pub(super) fn amount(count: u32) -> String {
    match count {
        // Translators: these count mines or cells. "one" only ever counts mines.
        1 => gettext("one"),
        2 => gettext("two"),
        3 => gettext("three"),
        4 => gettext("four"),
        5 => gettext("five"),
        6 => gettext("six"),
        7 => gettext("seven"),
        8 => gettext("eight"),
        _ => count.to_string(),
    }
}

pub(super) fn places(cells: &[Cell]) -> String {
    let place = |cell: &Cell| {
        let [row, column] = cell.counted_from_one();
        gettext_f("row {row}, column {column}", &[("row", &row), ("column", &column)])
    };
    let mut places: Vec<String> = cells.iter().take(MOST_PLACES).map(place).collect();
    if cells.len() > MOST_PLACES {
        let more = (cells.len() - MOST_PLACES) as u32;
        places.push(ngettext_f("and {count} more cell", "and {count} more cells", more, &[]));
    }
    places.join("; ")
}

/// Sentences as one paragraph. A Chinese full stop brings its own space.
pub(crate) fn join(sentences: &[String]) -> String {
    let mut paragraph = String::new();
    for sentence in sentences.iter().filter(|sentence| !sentence.is_empty()) {
        if !paragraph.is_empty() && !paragraph.ends_with('。') {
            paragraph.push(' ');
        }
        paragraph.push_str(sentence);
    }
    paragraph
}
