//! Your Mistakes: the blunders from the player's own games, one after another.

use std::time::Duration;

use super::Run;
use crate::coach::{Blunder, Exercise};
use crate::engine::Seed;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Achievement, Card, Choice};
use crate::text::phrases;

#[derive(Debug)]
pub(super) struct MistakeRun {
    blunders: Vec<Blunder>,
    index: usize,
    /// Whether the one on show was solved at the first try.
    is_solved: bool,
    solved: usize,
}

impl MistakeRun {
    pub(super) fn new(blunders: Vec<Blunder>) -> Self {
        Self { blunders, index: 0, is_solved: false, solved: 0 }
    }

    fn blunder_card(&self, blunder: &Blunder, exercise: &Exercise) -> Card {
        let counts = [("count", &(self.index + 1) as _), ("total", &self.blunders.len() as _)];
        let place = [gettext_f("{count} of {total}", &counts), phrases::board_name(blunder.spec)];
        let mut card = Card { place: place.join(" · "), ..Card::default() };
        if !exercise.is_over() {
            card.text = if blunder.hit_proved_mine {
                gettext(
                    "In this part of your game you opened a cell that the numbers prove to be a mine. Find it, and flag it.",
                )
            } else {
                gettext(
                    "You lost this game on a guess, but this part of it had a safe cell. Find one, and click it.",
                )
            };
            card.choices = vec![Choice::Answer, Choice::Skip];
            card.has_task = true;
            return card;
        }
        card.note = if self.is_solved {
            gettext("This one will not come back.")
        } else {
            gettext("This one comes back until you solve it at the first try.")
        };
        card.choices = vec![Choice::Next];
        card.main_choice = Some(Choice::Next);
        card
    }

    fn last_card(&self) -> Card {
        let counts = [("solved", &self.solved as _), ("tries", &self.blunders.len() as _)];
        let text = if self.solved == self.blunders.len() {
            gettext("That was the last for now.")
        } else {
            gettext("That was the last for now. The others will be waiting next time.")
        };
        Card {
            place: gettext_f("{solved} of {tries} solved", &counts),
            text,
            choices: vec![Choice::Close],
            main_choice: Some(Choice::Close),
            ..Card::default()
        }
    }
}

impl Run for MistakeRun {
    fn exercise(&mut self, _: Seed) -> Option<Exercise> {
        Some(self.blunders.get(self.index)?.exercise())
    }

    fn card(&self, exercise: &Exercise) -> Card {
        let card = match self.blunders.get(self.index) {
            Some(blunder) => self.blunder_card(blunder, exercise),
            None => self.last_card(),
        };
        Card { heading: gettext("Your Mistakes"), ..card }
    }

    fn judge(&mut self, is_solved: bool, _: Duration) -> Option<Achievement> {
        self.is_solved = is_solved;
        self.solved += usize::from(is_solved);
        Some(Achievement::Mistake { game: self.blunders.get(self.index)?.game, is_solved })
    }

    fn go(&mut self, _: Choice) -> Option<Achievement> {
        self.index += 1;
        None
    }
}
