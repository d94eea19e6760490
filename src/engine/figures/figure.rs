//! The figures by name, so that a player can pick among them.

use enumset::{EnumSet, EnumSetType};

use super::Figures;
use crate::engine::Spec;

/// In the order in which they are shown. The words are those of the setting `figure-rows`.
#[derive(Debug, EnumSetType, strum::VariantArray, strum::VariantNames)]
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
    Fewest,
    FewestShare,
    Path,
}

pub(crate) type FigureSet = EnumSet<Figure>;

impl Figure {
    /// The figures that are shown until the player picks others.
    pub(crate) fn usual() -> FigureSet {
        let speed = Self::Time | Self::EstimatedTime | Self::ThreeBv | Self::Speed;
        let clicks = Self::Clicks | Self::ClickKinds | Self::Efficiency | Self::Zini;
        speed | Self::Rqp | Self::Stnb | clicks | Self::Fewest | Self::FewestShare | Self::Path
    }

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
