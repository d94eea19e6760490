//! The patterns that players know by name. They are told by how the numbers stand to each other
//! and by the mines that each still needs, so rotation, mirroring and known mines change nothing.

use super::ProofStep;
use crate::solver::field::{Field, Known, Place};

/// In the order in which a player learns them. Files and scripts use the spellings, and the
/// history uses the order, so keep both.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pattern {
    /// A number needs all its closed cells.
    Full,
    /// A number has all its mines.
    Done,
    /// The shared cells use up a number.
    #[strum(serialize = "1-1")]
    OneOne,
    /// The shared cells cannot hold enough.
    #[strum(serialize = "1-2")]
    OneTwo,
    /// 1-2 from each end.
    #[strum(serialize = "1-2-1")]
    OneTwoOne,
    /// The same, one longer.
    #[strum(serialize = "1-2-2-1")]
    OneTwoTwoOne,
    /// 1-1 into a gap in a wall.
    Hole,
    /// Two numbers share three cells.
    Triangle,
    /// Three numbers around a corner.
    Corner,
    /// Any other proof by three numbers or more.
    Chain,
    /// The mines that are left decide.
    Count,
}

impl Pattern {
    /// How many numbers it takes at a time: 1, 2, or 3 for "more than two".
    pub(crate) fn numbers(self) -> u8 {
        match self {
            Self::Full | Self::Done => 1,
            Self::OneOne
            | Self::OneTwo
            | Self::OneTwoOne
            | Self::OneTwoTwoOne
            | Self::Hole
            | Self::Triangle => 2,
            Self::Corner | Self::Chain | Self::Count => 3,
        }
    }

    /// The pattern of steps that speak of these numbers. A [`wall`] is found before its steps are.
    pub(super) fn of(field: &Field, steps: &[ProofStep], numbers: &[Place]) -> Self {
        if steps.iter().any(|step| step.total) {
            return Self::Count;
        }
        let is_one_at_a_time = steps.iter().all(|step| step.numbers.len() + step.uses.len() == 1);
        let ends_in_mines = steps.last().and_then(ProofStep::settles) == Some(true);
        match *numbers {
            [_] | [_, _] if is_one_at_a_time && ends_in_mines => Self::Full,
            [_] | [_, _] if is_one_at_a_time => Self::Done,
            [one, other] => Self::of_pair(field, one, other),
            [a, b, c] if has_square_patterns(field) && is_corner(field, [a, b, c]) => Self::Corner,
            _ => Self::Chain,
        }
    }

    fn of_pair(field: &Field, one: Place, other: Place) -> Self {
        let shared: Vec<Place> =
            field.unknown_around(one).filter(|cell| field.around(other).contains(cell)).collect();
        if shared.len() == 3 {
            return Self::Triangle;
        }
        if field.state(one).need != field.state(other).need {
            return Self::OneTwo;
        }
        // The number in the gap stands between the two shared cells, and sees cells beyond them.
        let is_in_gap = |number: Place| {
            let is_between = SIDES.iter().any(|&(down, right)| {
                shared
                    == [field.offset(number, (-down, -right)), field.offset(number, (down, right))]
            });
            is_between && field.unknown_around(number).count() > 2
        };
        if has_square_patterns(field) && (is_in_gap(one) || is_in_gap(other)) {
            Self::Hole
        } else {
            Self::OneOne
        }
    }
}

/// Holes, corners and walls are pictures made of squares, which must not meet themselves round a
/// wrapped board.
fn has_square_patterns(field: &Field) -> bool {
    let size = field.spec().size();
    let is_narrow = size.shape().wraps() && size.width().min(size.height()) < 6;
    size.shape().has_square_neighbours() && !is_narrow
}

/// Up, down, left and right.
const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Whether two of the numbers stand beside the third at a right angle, around an unknown corner.
fn is_corner(field: &Field, numbers: [Place; 3]) -> bool {
    let has_corner = |middle: Place, down: i32, right: i32| {
        field.known(field.offset(middle, (down, right))) == Known::Unknown
            && numbers.contains(&field.offset(middle, (-down, 0)))
            && numbers.contains(&field.offset(middle, (0, -right)))
    };
    let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    numbers
        .iter()
        .any(|&middle| diagonals.iter().any(|&(down, right)| has_corner(middle, down, right)))
}

/// The 1-2-1 or 1-2-2-1 that begins with these two numbers, if there is one, and all its numbers.
pub(super) fn wall(field: &Field, one: Place, two: Place) -> Option<(Pattern, Vec<Place>)> {
    let &(down, right) =
        SIDES.iter().find(|&&(down, right)| field.offset(one, (down, right)) == two)?;
    let needs = |number: Place, mines: i8| {
        field.known(number) == Known::Open && field.state(number).need == mines
    };
    // Open cells lie on either side of a 2, so its three unknown cells must be on its flanks.
    let faces_wall = |number: Place| {
        let is_whole = |side: i32| {
            let middle = field.offset(number, (side * right, side * down));
            let row = [-1, 0, 1].map(|along| field.offset(middle, (along * down, along * right)));
            row.iter().all(|&cell| field.known(cell) == Known::Unknown)
        };
        needs(number, 2)
            && field.unknown_around(number).count() == 3
            && (is_whole(1) || is_whole(-1))
    };
    if !has_square_patterns(field) || !needs(one, 1) || !faces_wall(two) {
        return None;
    }
    let third = field.offset(two, (down, right));
    if needs(third, 1) {
        return Some((Pattern::OneTwoOne, vec![one, two, third]));
    }
    let fourth = field.offset(third, (down, right));
    if faces_wall(third) && needs(fourth, 1) {
        return Some((Pattern::OneTwoTwoOne, vec![one, two, third, fourth]));
    }
    None
}
