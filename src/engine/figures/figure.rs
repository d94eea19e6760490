//! The figures by name, so that a player can pick among them.

use strum::VariantArray;

use super::Figures;
use crate::engine::Spec;

/// In the order in which they are shown. The words are those of the setting `figure-rows`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Figure {
    Time,
    EstimatedTime,
    #[strum(serialize = "3bv")]
    ThreeBv,
    #[strum(serialize = "3bv-per-second")]
    Speed,
    Clicks,
    ClickKinds,
    ClicksPerSecond,
    Effective,
    Efficiency,
    Correctness,
    Throughput,
    Rqp,
    Stnb,
    Openings,
    Islands,
    Zini,
    Path,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct FigureSet(u32);

impl FigureSet {
    pub(crate) fn usual() -> Self {
        use Figure::{ClickKinds, Clicks, Efficiency, EstimatedTime, Path, Speed, ThreeBv, Time};
        let speed = [Time, EstimatedTime, ThreeBv, Speed, Figure::Rqp, Figure::Stnb];
        speed.into_iter().chain([Clicks, ClickKinds, Efficiency, Figure::Zini, Path]).collect()
    }

    pub(crate) fn has(self, figure: Figure) -> bool {
        self.0 & 1 << figure as u32 != 0
    }

    pub(crate) fn with(self, figure: Figure, is_in: bool) -> Self {
        let bit = 1 << figure as u32;
        Self(if is_in { self.0 | bit } else { self.0 & !bit })
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Figure> {
        Figure::VARIANTS.iter().copied().filter(move |&figure| self.has(figure))
    }
}

impl FromIterator<Figure> for FigureSet {
    fn from_iter<T: IntoIterator<Item = Figure>>(figures: T) -> Self {
        figures.into_iter().fold(Self::default(), |set, figure| set.with(figure, true))
    }
}

impl Figure {
    /// What a win is ranked by, the higher the better. `None` for a figure that has no best.
    pub(crate) fn merit(self, figures: Option<Figures>, millis: u32, spec: Spec) -> Option<f64> {
        match self {
            Self::Time => Some(-f64::from(millis)),
            Self::Speed => figures?.speed(millis),
            Self::Efficiency => Some(figures?.efficiency()),
            Self::Correctness => figures?.correctness(),
            Self::Throughput => figures?.throughput(),
            Self::Rqp => Some(-figures?.rqp(millis)?),
            Self::Stnb => figures?.stnb(millis, spec),
            _ => None,
        }
    }
}
