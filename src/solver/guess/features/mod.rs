//! The numbers that describe how well a player stands after a guess has shown its number.
//!
//! A cell's *risk* is its chance `p` of a mine. Its *variance* is `p × (1 - p)`, and it is
//! *uncertain* while that is above 0. A safe cell is *live* if it can show something new.

pub(super) mod cell;
pub(super) mod next_guess;
pub(super) mod number;
pub(super) mod position;
pub(super) mod safe_cells;

use std::ops::{Index, IndexMut};

use strum::EnumCount;

pub(super) const FEATURES: usize = Feature::COUNT;

/// `network.txt` has a row for each, under its name. `Root` is a square root. A feature that begins
/// with `Few` or `Small` rises toward 1 as its count falls.
#[derive(Debug, Clone, Copy, EnumCount, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Feature {
    // The position before the guess.
    FewUnknown,
    /// The unknown cells, as a share of an Expert board.
    UnknownShare,
    FewKnown,
    /// 1 at the start, and 0 after the first real opening.
    Early,
    SeaRisk,
    SmallSea,
    FewMines,
    LeastRisk,
    /// The [cost](next_guess::NextGuess::cost) of the best guess.
    LeastCost,
    RootRegions,
    /// Of the cells that touch a number.
    RootFrontier,
    CornersInSea,
    CoinFlips,

    // The guessed cell.
    Risk,
    /// Beyond the least, and without the excused part.
    ExtraRisk,
    /// The chance that it is a mine in a coin flip.
    ExcusedRisk,
    InSea,
    SeaNeighbours,
    NearCorner,
    /// The chance that its number proves a cell safe.
    Progress,
    /// How hard its number is to predict.
    Surprise,
    /// Whether it lies in a *pocket*: a small area that touches no other unknown cell.
    InPocket,
    SmallPocket,
    RootPocketSea,
    PocketLeastRisk,

    // What its number does to the odds.
    Likelihood,
    RootLikelihood,
    /// Among its unknown neighbours.
    Mines,
    /// How many more coin flips of two cells there are to expect.
    MorePairs,
    /// The same, with more weight on the unlikely ones.
    MoreLoosePairs,
    /// The same, with more weight on the likely ones.
    MoreTightPairs,
    MoreBoxes,
    MoreVariance,
    /// Of the cells with few unknown neighbours, which few numbers will ever see.
    MoreCrampedVariance,
    /// Of the cells that no number tells apart yet.
    GroupVariance,
    MinesIntoSea,
    MoreSeaRisk,
    FewSeaMines,
    RootProvedMines,
    /// Of the cells that are worse guesses than the sea.
    RootRiskyCells,
    RootCalmCells,
    LeastRiskAround,
    RootPocketUncertain,
    PocketVariance,
    PocketLeastRiskAfter,

    // The cells that it proves safe. The first is the one that is likeliest to lead on.
    AtMostOneLive,
    AtMostTwoLive,
    DeadCells,
    /// Of their neighbours whose mines no number has counted.
    RootFreeNeighbours,
    /// Of the neighbours that they will prove safe.
    RootExpectedSafe,
    /// The chance that none of them proves all its neighbours safe.
    NothingClears,
    FirstProgress,
    /// The chance that the first one's neighbours are all mines.
    FirstFills,
    FirstSeaNeighbours,
    SecondProgress,
    SecondFreeNeighbours,
    ThirdProgress,

    // The next guess: *near* if the number changes its odds, and otherwise *far*.
    NextRisk,
    SecondRisk,
    NearSecondCost,
    NearSeaNeighbours,
    FarRisk,
    FarCost,
    FarSecondCost,
    /// These three are 0 unless the player is *stuck*: no safe cell is live.
    StuckRisk,
    StuckMoreCost,
    StuckSecondCost,
    /// The best guess's cost, times the chance that the safe cells lead nowhere.
    ExpectedCost,
}

/// A value for each [`Feature`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Features(pub(super) [f32; FEATURES]);

impl Features {
    pub(super) const ZERO: Self = Self([0.0; FEATURES]);
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}

fn variance(chance: f32) -> f32 {
    chance * (1.0 - chance)
}

/// The network has seen only the three levels, so a count is cut off where those end.
fn root(count: usize, most: usize) -> f32 {
    (count.min(most) as f32).sqrt()
}

/// 1 for a count of none, and a half for a count of `half`.
fn few(count: f32, half: f32) -> f32 {
    half / (half + count)
}
