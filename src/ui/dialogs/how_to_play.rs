//! How to Play: the rules and a beginner's patterns, drawn with the board's own tiles.

use adw::prelude::*;

use crate::engine::{Face, Guesses};
use crate::i18n::gettext;

use crate::solver::HintKind;
use crate::storage::Theme;
use crate::text::phrases;
use crate::ui::art::{self, tiles::Look};
use crate::ui::speech::Readable;

const CELL: i32 = 32;

/// Board text, in which `o` is a cell marked as safe and `m` one marked as a mine.
type BoardText = &'static str;

const ONE_NUMBER: BoardText = "0000/0111/01mo/01o.";
const ONE_ONE: BoardText = "..o../11111/00000";
const ONE_TWO_ONE: BoardText = "omomo/11211/00000";

fn lessons() -> [(String, String, &'static [BoardText]); 7] {
    [
        (
            gettext("Open Every Safe Cell"),
            gettext(
                "Click a cell to open it. You win when only the mines are left, and you lose if you open one. Your first click is always safe.",
            ),
            &["01../012./001.", "01F2/012F/0011"],
        ),
        (
            gettext("Numbers Count Mines"),
            gettext(
                "A number tells how many of the eight cells around it hold a mine. A cell with none is empty, and opens its neighbours by itself.",
            ),
            &["*../.1./...", "*.*/.3./.*."],
        ),
        (
            gettext("Flag What You Know"),
            gettext(
                "Right-click a cell, press F, or touch and hold it, to flag a mine. A flagged cell cannot be opened by accident.",
            ),
            &["000/011/01.", "000/011/01F"],
        ),
        (
            gettext("Chord to Go Faster"),
            gettext(
                "When a number has all its flags, click it to open the rest of its neighbours at once. If a flag was wrong, a mine goes off.",
            ),
            &["F../.1./...", "F10/110/000"],
        ),
        (
            gettext("Start at a Corner"),
            gettext(
                "The 1 at the corner touches one closed cell, so that is a mine. The 1s beside it then have their mine, and their other neighbours are safe.",
            ),
            &[ONE_NUMBER],
        ),
        (
            gettext("1-1 from the Edge"),
            gettext(
                "The 1 at the edge has its mine in one of two cells. The next 1 touches both of those, so its third cell is safe.",
            ),
            &[ONE_ONE],
        ),
        (
            gettext("1-2-1 Along a Wall"),
            gettext(
                "The 2 can share only one mine with each 1, so the mines lie next to the 1s and the cell between them is safe. When you are stuck, Hint explains the next move.",
            ),
            &[ONE_TWO_ONE],
        ),
    ]
}

pub(in crate::ui) fn how_to_play(theme: Theme) -> adw::Dialog {
    let page = adw::PreferencesPage::new();
    for (title, text, pictures) in lessons() {
        let row = gtk::Box::builder().spacing(24).halign(gtk::Align::Center).margin_top(6).build();
        for picture in pictures {
            let rows = picture.split('/').map(|line| line.bytes().map(look).collect());
            row.append(&art::picture(rows.collect(), CELL, theme));
        }
        let section = Readable::new(gtk::Orientation::Vertical, &phrases::named(&title, &text));
        section.set_spacing(6);
        section.add_css_class("rule");
        let label = |text| gtk::Label::builder().label(text).wrap(true).xalign(0.0);
        section.append(&label(title).css_classes(["heading"]).build());
        section.append(&label(text).build());
        section.append(&row);
        let group = adw::PreferencesGroup::new();
        group.add(&section);
        page.add(&group);
    }
    page.add(&kinds_of_game());
    let dialog =
        adw::Dialog::builder().title(gettext("How to Play")).content_width(480).content_height(640);
    dialog.child(&super::under_header(&adw::HeaderBar::new(), &page)).build()
}

fn kinds_of_game() -> adw::PreferencesGroup {
    let kinds = [
        (
            phrases::guesses_name(Guesses::Luck),
            gettext(
                "The mines lie where they fell. Sometimes no cell is sure to be safe, and you must guess.",
            ),
        ),
        (
            phrases::guesses_name(Guesses::Fair),
            gettext(
                "When you must guess, the mines move out of your way, and every number stays true. A guess that you did not need may still lose.",
            ),
        ),
        (
            phrases::guesses_name(Guesses::Strict),
            gettext(
                "The same, but a guess that you did not need always loses. It teaches you to find every safe cell.",
            ),
        ),
        (
            phrases::no_guess(),
            gettext(
                "Logic alone can finish the board. Its grade, from Easy to Evil, says how hard that logic is.",
            ),
        ),
        (
            gettext("Today’s Board"),
            gettext(
                "Everyone gets the same board, and it needs no guess. Monday’s is easy, and Sunday’s is evil.",
            ),
        ),
    ];
    let group = adw::PreferencesGroup::builder()
        .title(gettext("Kinds of Game"))
        .description(gettext("Choose one with the arrow beside New Game."))
        .build();
    for (name, meaning) in kinds {
        group.add(&adw::ActionRow::builder().title(name).subtitle(meaning).build());
    }
    group
}

fn look(symbol: u8) -> Look {
    match symbol {
        b'o' => Look::marked(HintKind::Safe),
        b'm' => Look::marked(HintKind::Mined),
        b'*' => Look::plain(Face::Mine),
        b'F' => Look::plain(Face::Flag),
        b'.' => Look::plain(Face::Closed),
        digit => Look::plain(Face::Open(digit - b'0')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Spec;
    use crate::formats;
    use crate::solver::{CancelToken, Odds};

    #[test]
    fn every_picture_is_possible_and_its_marks_hold_for_any_mine_total() {
        for picture in lessons().into_iter().flat_map(|(.., pictures)| pictures) {
            let odds_with = |mines| {
                let text = picture.replace(['o', 'm', '*'], ".");
                let shown =
                    formats::read_unnamed(text.as_bytes()).unwrap().1.into_position().unwrap();
                let spec = Spec::with_size(shown.size(), mines).ok()?;
                Some((spec.size(), Odds::of(&shown.for_solver(), &CancelToken::default()).ok()?))
            };
            let possible: Vec<_> = (1..8).filter_map(odds_with).collect();
            assert!(!possible.is_empty(), "{picture}");
            for (size, odds) in possible {
                for (cell, symbol) in size.cells().zip(picture.replace('/', "").chars()) {
                    let expected =
                        [('o', 0.0), ('m', 1.0)].into_iter().find(|&(mark, _)| mark == symbol);
                    assert!(
                        expected.is_none_or(|(_, chance)| odds.at(cell) == Some(chance)),
                        "{picture}"
                    );
                }
            }
        }
    }
}
