//! The rows of the figures: each one's name, its meaning and its value in words.

use std::time::Duration;

use super::phrases;
use crate::engine::{Clicks, Figure, FigureSet, Figures, Scorecard};
use crate::i18n::{gettext, gettext_f};

impl Figure {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Time => gettext("Time"),
            Self::EstimatedTime => gettext("Estimated Time"),
            Self::ThreeBv => "3BV".into(),
            Self::Speed => "3BV/s".into(),
            Self::Clicks => gettext("Clicks"),
            // Translators: the first letters of left, right and chord.
            Self::ClickKinds => gettext("L + R + C"),
            Self::ClicksPerSecond => gettext("Clicks a Second"),
            Self::Effective => gettext("Effective Clicks"),
            Self::Efficiency => gettext("Efficiency"),
            Self::Correctness => gettext("Correctness"),
            Self::Throughput => gettext("Throughput"),
            Self::Rqp => "RQP".into(),
            Self::Stnb => "STNB".into(),
            Self::Openings => gettext("Openings"),
            Self::Islands => gettext("Islands"),
            Self::Zini => "ZiNi".into(),
            Self::Fewest => gettext("Fewest Clicks"),
            // Translators: the fewest clicks divided by the player's, as a percentage.
            Self::FewestShare => gettext("Economy"),
            // Translators: how far the mouse pointer went.
            Self::Path => gettext("Path"),
        }
    }

    pub(crate) fn meaning(self) -> String {
        match self {
            Self::Time => gettext("From the first opened cell, without pauses"),
            Self::EstimatedTime => gettext("How long the whole board would take at this speed"),
            Self::ThreeBv => gettext(
                "The fewest clicks that clear this board without flags, and how many are done",
            ),
            Self::Speed => gettext("Your speed: the 3BV done in a second"),
            Self::Clicks => gettext("Every click, also those that changed nothing"),
            Self::ClickKinds => gettext("Left clicks, right clicks and chords"),
            Self::ClicksPerSecond => gettext("How fast your hand is"),
            Self::Effective => {
                gettext("Clicks that opened something, or put the first flag on a mine")
            }
            Self::Efficiency => gettext("The 3BV done for each click, also called IOE"),
            Self::Correctness => gettext("The share of your clicks that were effective"),
            Self::Throughput => gettext("The 3BV done for each effective click"),
            Self::Rqp => gettext("The time divided by 3BV/s. Lower is better."),
            Self::Stnb => {
                gettext("A score that compares the three ranked boards. Higher is better.")
            }
            Self::Openings => gettext("Areas without numbers, which open by themselves"),
            Self::Islands => gettext("Groups of numbers that no opening reaches"),
            Self::Zini => gettext("How few clicks clear this board with flags and chords"),
            Self::Fewest => gettext(
                "No player can clear this board in fewer clicks. It is worked out for up to 1,000 cells, or 100 on a wrapped board.",
            ),
            Self::FewestShare => gettext("The fewest clicks as a share of yours"),
            Self::Path => gettext("How far the pointer went, in cells"),
        }
    }

    /// Once the whole board is solved, there is nothing to estimate.
    pub(crate) fn repeats_time(self, card: &Scorecard) -> bool {
        self == Self::EstimatedTime
            && card.figures.is_some_and(|figures| figures.solved == figures.three_bv)
    }

    /// `None` where the game has no such figure, or not yet.
    pub(crate) fn value(self, card: &Scorecard) -> Option<String> {
        let Scorecard { spec, millis, figures, board, .. } = *card;
        let Clicks { left, right, chords } = card.clicks;
        let seconds = f64::from(millis) / 1000.0;
        Some(match self {
            // A running time is shown as the clock shows it.
            Self::Time if figures.is_none() => phrases::clock(Duration::from_millis(millis.into())),
            Self::Time => phrases::exact_time(Duration::from_millis(millis.into())),
            Self::EstimatedTime if self.repeats_time(card) => return None,
            Self::EstimatedTime => phrases::seconds(figures?.estimated_time(millis)?),
            Self::ThreeBv => match figures? {
                Figures { three_bv, solved, .. } if solved == three_bv => three_bv.to_string(),
                Figures { three_bv, solved, .. } => format!("{solved}/{three_bv}"),
            },
            Self::Speed => phrases::hundredths(figures?.speed(millis)?),
            Self::Clicks => card.clicks.total().to_string(),
            Self::ClickKinds => format!("{left} + {right} + {chords}"),
            Self::ClicksPerSecond if millis == 0 => return None,
            Self::ClicksPerSecond => phrases::hundredths(f64::from(card.clicks.total()) / seconds),
            Self::Effective => figures?.effective?.to_string(),
            Self::Efficiency => phrases::share(figures?.efficiency()),
            Self::Correctness => phrases::share(figures?.correctness()?),
            Self::Throughput => phrases::hundredths(figures?.throughput()?),
            Self::Rqp => phrases::hundredths(figures?.rqp(millis)?),
            Self::Stnb => phrases::hundredths(figures?.stnb(millis, spec)?),
            Self::Openings => board?.openings.to_string(),
            Self::Islands => board?.islands.to_string(),
            Self::Zini => board?.zini.to_string(),
            Self::Fewest => card.fewest?.to_string(),
            Self::FewestShare => {
                let cleared = figures.filter(|figures| figures.solved == figures.three_bv)?;
                phrases::share(f64::from(card.fewest?) / f64::from(cleared.clicks.max(1)))
            }
            Self::Path => card.path?.round().to_string(),
        })
    }

    /// Its name and its value.
    pub(crate) fn line(self, card: &Scorecard) -> Option<String> {
        Some(phrases::named(&self.name(), &self.value(card)?))
    }

    /// The same, for a figure that may be a personal best.
    pub(crate) fn line_with_best(self, card: &Scorecard, bests: FigureSet) -> Option<String> {
        let line = self.line(card)?;
        if !bests.contains(self) {
            return Some(line);
        }
        Some(gettext_f("{figure} (your best)", &[("figure", &line)]))
    }
}
