//! The numbers that describe how well a player stands after a guess has shown its number.
//!
//! A cell's *variance* is `p × (1 - p)` for its chance `p` of a mine, and it is *uncertain* while
//! that is above 0. A cell *clears* its neighbours if none of the uncertain ones is a mine.

use strum::VariantArray;

use crate::solver::field::Place;

pub(super) const FEATURES: usize = Feature::VARIANTS.len();
/// A value for each [`Feature`], in their order.
pub(super) type Features = [f32; FEATURES];

/// `weights.txt` has a row for each, under its name. A name of two parts is their product, and
/// `Root` is a square root.
#[derive(Debug, Clone, Copy, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Feature {
    // The guessed cell.
    /// Its chance of a mine.
    MineChance,
    /// Whether it touches no number.
    InSea,
    /// How many of its neighbours touch no number.
    SeaNeighbours,
    /// How many of its neighbours are unknown.
    UnknownNeighbours,
    OnEdge,
    InCorner,

    // The number that it shows.
    /// The coin flips to expect beside numbers.
    CoinFlipsByNumbers,
    CoinFlipsElsewhere,
    /// How much the sum of the cells' variances grows.
    VarianceChange,
    /// The mines that the number pushes into the sea.
    MinesIntoSea,
    /// The chance of this number.
    Likelihood,
    RootLikelihood,

    // If the next click must be a guess too. Otherwise these are 0.
    /// Whether it must.
    Stuck,
    /// The best guess's chance of a mine.
    StuckRisk,
    StuckRiskSquared,
    /// The second best guess's chance of a mine.
    StuckSecondRisk,
    /// The best guess's chance to be safe and to clear its neighbours.
    StuckNextClears,
    /// Whether the best guess is in the sea.
    StuckInSea,
    /// See [`Summary::best_prospect`].
    StuckBestProspect,
    StuckSeaNeighbours,

    // How far the cells that are proved safe may lead.
    /// Whether at most one of them can show something new.
    AtMostOneInformative,
    AtMostTwoInformative,
    RootSafeCells,
    /// See [`Summary::reach`].
    RootReach,
    /// Whether one of them has just one uncertain neighbour.
    OneUncertainNeighbour,
    /// Whether one of them has at most two.
    FewUncertainNeighbours,

    // If they lead nowhere.
    /// See [`Summary::nothing_clears`].
    NothingClears,
    NothingClearsRisk,
    NothingClearsSecondRisk,
    /// See [`Summary::nothing_follows`].
    NothingFollows,
    NothingFollowsRisk,
    /// The best guess's chance of a mine, whether or not it is needed.
    NextRisk,

    // What is left for later.
    RootProvedMines,
    /// About how many cells are left at even odds.
    EvenCells,
    /// The sum of the variances of the cells that leave the sea.
    NewVariance,
    /// Of the cells that are worse guesses than the sea.
    RootRiskyCells,
}

/// What is known of the guessed cell before it is opened.
pub(super) struct CellFacts {
    pub(super) mine_chance: f32,
    pub(super) is_in_sea: bool,
    pub(super) sea_neighbours: f32,
    pub(super) unknown_neighbours: f32,
    pub(super) neighbours_off_board: usize,
}

/// What one of its numbers does to the board as a whole.
pub(super) struct NumberFacts {
    pub(super) likelihood: f32,
    pub(super) coin_flips_by_numbers: f32,
    pub(super) coin_flips_elsewhere: f32,
    pub(super) variance_change: f32,
    pub(super) mines_into_sea: f32,
    /// The chance that the best next guess clears its neighbours.
    pub(super) next_clears: f32,
}

/// Sums over the cells whose odds the number changes.
pub(super) struct Summary {
    pub(super) lowest: LowestChances,
    /// The cells that are proved safe.
    pub(super) safe: u32,
    /// Those of them that can show something new.
    pub(super) informative: u32,
    /// Their uncertain neighbours, counted for each of them.
    pub(super) reach: u32,
    /// The fewest uncertain neighbours that one of them has.
    pub(super) fewest_uncertain: u32,
    /// The chance that none of them clears its neighbours.
    pub(super) nothing_clears: f32,
    /// The chance that none of them settles any neighbour.
    pub(super) nothing_follows: f32,
    /// The cells that are proved to be mines.
    pub(super) mines: u32,
    pub(super) variance: f32,
    /// The same, of the cells that were sea.
    pub(super) new_variance: f32,
    /// About how many cells are left at even odds.
    pub(super) even: f32,
    /// The cells that are worse guesses than the sea.
    pub(super) risky: f32,
    /// The best chance of a good next guess to be safe and to clear its neighbours.
    pub(super) best_prospect: f32,
}

impl Summary {
    /// Of no cells yet.
    pub(super) fn new(lowest: LowestChances) -> Self {
        Self {
            lowest,
            safe: 0,
            informative: 0,
            reach: 0,
            fewest_uncertain: 9,
            nothing_clears: 1.0,
            nothing_follows: 1.0,
            mines: 0,
            variance: 0.0,
            new_variance: 0.0,
            even: 0.0,
            risky: 0.0,
            best_prospect: 0.0,
        }
    }
}

/// The chances of a mine of the two best guesses.
#[derive(Debug, Clone, Copy)]
pub(super) struct LowestChances {
    pub(super) first: f32,
    pub(super) second: f32,
    /// Where the first is, unless that is in the sea.
    pub(super) place: Option<Place>,
}

impl LowestChances {
    pub(super) const NONE: Self = Self { first: 0.5, second: 0.5, place: None };

    /// Add a group of cells once: they are as good as one guess.
    pub(super) fn add(&mut self, chance: f32, place: Option<Place>) {
        if chance < self.first {
            *self = Self { first: chance, second: self.first, place };
        } else {
            self.second = self.second.min(chance);
        }
    }
}

pub(super) fn of(cell: &CellFacts, number: &NumberFacts, after: &Summary) -> Features {
    let stuck = f32::from(after.informative == 0);
    let risk = after.lowest.first;
    let second_risk = after.lowest.second;
    let root = |cells: u32, most: u32| (cells.min(most) as f32).sqrt();
    std::array::from_fn(|index| match Feature::VARIANTS[index] {
        Feature::MineChance => cell.mine_chance,
        Feature::InSea => f32::from(cell.is_in_sea),
        Feature::SeaNeighbours => cell.sea_neighbours,
        Feature::UnknownNeighbours => cell.unknown_neighbours,
        Feature::OnEdge => f32::from(cell.neighbours_off_board == 3),
        Feature::InCorner => f32::from(cell.neighbours_off_board > 3),
        Feature::CoinFlipsByNumbers => number.coin_flips_by_numbers,
        Feature::CoinFlipsElsewhere => number.coin_flips_elsewhere,
        Feature::VarianceChange => number.variance_change,
        Feature::MinesIntoSea => number.mines_into_sea,
        Feature::Likelihood => number.likelihood,
        Feature::RootLikelihood => number.likelihood.sqrt(),
        Feature::Stuck => stuck,
        Feature::StuckRisk => stuck * risk,
        Feature::StuckRiskSquared => stuck * risk * risk,
        Feature::StuckSecondRisk => stuck * second_risk,
        Feature::StuckNextClears => stuck * number.next_clears * (1.0 - risk),
        Feature::StuckInSea => stuck * f32::from(after.lowest.place.is_none()),
        Feature::StuckBestProspect => stuck * after.best_prospect,
        Feature::StuckSeaNeighbours => stuck * cell.sea_neighbours,
        Feature::AtMostOneInformative => f32::from(after.informative <= 1),
        Feature::AtMostTwoInformative => f32::from(after.informative <= 2),
        Feature::RootSafeCells => root(after.safe, 16),
        Feature::RootReach => root(after.reach, 24),
        Feature::OneUncertainNeighbour => f32::from(after.fewest_uncertain == 1),
        Feature::FewUncertainNeighbours => f32::from(after.fewest_uncertain <= 2),
        Feature::NothingClears => after.nothing_clears,
        Feature::NothingClearsRisk => after.nothing_clears * risk,
        Feature::NothingClearsSecondRisk => after.nothing_clears * second_risk,
        Feature::NothingFollows => after.nothing_follows,
        Feature::NothingFollowsRisk => after.nothing_follows * risk,
        Feature::NextRisk => risk,
        Feature::RootProvedMines => root(after.mines, 9),
        Feature::EvenCells => after.even,
        Feature::NewVariance => after.new_variance,
        Feature::RootRiskyCells => after.risky.sqrt(),
    })
}
