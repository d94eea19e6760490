//! The path's chapters: for each a lesson, and boards that are the same for everyone.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::coach::{Diagram, Exercise, Goal, Lesson};
use crate::engine::{Click, FirstClick, Game, Layout, Rules, Seed, Shape, Spec};
use crate::solver::Pattern::{
    self, Chain, Corner, Count, Done, Full, Hole, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Triangle,
};
use crate::solver::Proof;

pub(crate) struct Chapter {
    /// Its lesson's progress is stored under this name, and its boards' under names made from it.
    pub(crate) id: &'static str,
    lesson_file: &'static str,
    pub(crate) teaches: &'static [Pattern],
    pub(crate) boards: &'static [PathBoard],
}

/// A test checks what each board needs, and finds another seed for one that does not suit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PathBoard {
    /// Its width, height and mines.
    numbers: [u32; 3],
    pub(crate) shape: Shape,
    pub(in crate::coach) seed: u64,
    pub(crate) invites_to_lawn: bool,
}

/// The indices of the chapters that teach something other than a pattern.
pub(crate) const REDUCTION: usize = 6;
pub(crate) const GUESSING: usize = 11;

/// The chapters on other shapes. Continue never leads there, and they open after the pair patterns.
pub(crate) const SIDE_CHAPTERS: Range<usize> = 13..CHAPTERS.len();
pub(crate) const LAST_PAIR_PATTERNS: usize = 5;

pub(crate) const CHAPTERS: [Chapter; 15] = [
    Chapter {
        id: "numbers",
        lesson_file: include_str!("../../../data/lessons/01-numbers.toml"),
        teaches: &[Full, Done],
        boards: &[board([5, 5, 2], 14), board([6, 5, 3], 100005), board([6, 6, 4], 200008)],
    },
    Chapter {
        id: "flags",
        lesson_file: include_str!("../../../data/lessons/02-flags.toml"),
        teaches: &[],
        boards: &[
            board([7, 6, 5], 1000068),
            lawn([7, 7, 6], 1100003),
            board([8, 8, 8], 1200000),
            board(BEGINNER, 1300001),
        ],
    },
    Chapter {
        id: "chords",
        lesson_file: include_str!("../../../data/lessons/03-chords.toml"),
        teaches: &[],
        boards: &[board([9, 9, 12], 2000000), board([12, 10, 17], 0), board(INTERMEDIATE, 2200000)],
    },
    Chapter {
        id: "one-one",
        lesson_file: include_str!("../../../data/lessons/04-one-one.toml"),
        teaches: &[OneOne],
        boards: &[
            board([6, 6, 5], 3000065),
            lawn([7, 7, 6], 3100000),
            board([8, 8, 9], 3200005),
            board(BEGINNER, 3300058),
        ],
    },
    Chapter {
        id: "one-two",
        lesson_file: include_str!("../../../data/lessons/05-one-two.toml"),
        teaches: &[OneTwo],
        boards: &[
            board([6, 6, 6], 4000185),
            board([8, 7, 9], 4100026),
            board([9, 9, 12], 4200019),
            board([12, 10, 18], 4300019),
        ],
    },
    Chapter {
        id: "one-two-one",
        lesson_file: include_str!("../../../data/lessons/06-one-two-one.toml"),
        teaches: &[OneTwoOne, OneTwoTwoOne],
        boards: &[
            board([7, 6, 7], 5000017),
            board([9, 9, 12], 5100096),
            board([12, 10, 18], 5200015),
        ],
    },
    Chapter {
        id: "reduction",
        lesson_file: include_str!("../../../data/lessons/07-reduction.toml"),
        teaches: &[],
        boards: &[
            board([7, 7, 8], 6000016),
            board([9, 9, 13], 6100006),
            board([12, 10, 20], 6200003),
            board(INTERMEDIATE, 6300003),
        ],
    },
    Chapter {
        id: "holes",
        lesson_file: include_str!("../../../data/lessons/08-holes.toml"),
        teaches: &[Hole, Triangle],
        boards: &[
            board([7, 7, 8], 7000012),
            lawn([9, 9, 12], 7100064),
            board([12, 10, 20], 7200029),
            board(INTERMEDIATE, 7300080),
        ],
    },
    Chapter {
        id: "corners",
        lesson_file: include_str!("../../../data/lessons/09-corners.toml"),
        teaches: &[Corner, Chain],
        boards: &[
            board([7, 7, 9], 8000024),
            board([9, 9, 14], 8100736),
            board([12, 10, 22], 8200001),
            board(INTERMEDIATE, 8300232),
        ],
    },
    Chapter {
        id: "counting",
        lesson_file: include_str!("../../../data/lessons/10-counting.toml"),
        teaches: &[Count],
        boards: &[
            board([6, 6, 7], 9000023),
            board([9, 9, 14], 9100039),
            board([12, 10, 22], 9200009),
            board(INTERMEDIATE, 9300037),
        ],
    },
    Chapter {
        id: "expert",
        lesson_file: include_str!("../../../data/lessons/11-expert.toml"),
        teaches: &[],
        boards: &[
            board([22, 14, 60], 10000005),
            board(EXPERT, 10100001),
            board(EXPERT, 0),
            board(EXPERT, 10301343),
        ],
    },
    Chapter {
        id: "guessing",
        lesson_file: include_str!("../../../data/lessons/12-guessing.toml"),
        teaches: &[],
        boards: &[board([6, 6, 7], 11000011), board([9, 9, 13], 11100008), board([12, 10, 22], 0)],
    },
    Chapter {
        id: "when-to-guess",
        lesson_file: include_str!("../../../data/lessons/13-when-to-guess.toml"),
        teaches: &[],
        boards: &[board([9, 9, 15], 12000005), board(INTERMEDIATE, 0), board(EXPERT, 12200001)],
    },
    Chapter {
        id: "hexagons",
        lesson_file: include_str!("../../../data/lessons/hexagons.toml"),
        teaches: &[],
        boards: &[hex([7, 7, 7], 13000003), hex([9, 9, 12], 13112652), hex([12, 10, 19], 13201839)],
    },
    Chapter {
        id: "wrapped",
        lesson_file: include_str!("../../../data/lessons/wrapped.toml"),
        teaches: &[],
        boards: &[
            wrapped([7, 7, 7], 14000038),
            wrapped([9, 9, 12], 14100004),
            wrapped([12, 10, 19], 0),
        ],
    },
];

const BEGINNER: [u32; 3] = [9, 9, 10];
const INTERMEDIATE: [u32; 3] = [16, 16, 40];
const EXPERT: [u32; 3] = [30, 16, 99];

const fn board(numbers: [u32; 3], seed: u64) -> PathBoard {
    PathBoard { numbers, shape: Shape::Square, seed, invites_to_lawn: false }
}

const fn lawn(numbers: [u32; 3], seed: u64) -> PathBoard {
    PathBoard { invites_to_lawn: true, ..board(numbers, seed) }
}

const fn hex(numbers: [u32; 3], seed: u64) -> PathBoard {
    PathBoard { shape: Shape::Hex, ..board(numbers, seed) }
}

const fn wrapped(numbers: [u32; 3], seed: u64) -> PathBoard {
    PathBoard { shape: Shape::Wrapped, ..board(numbers, seed) }
}

impl Chapter {
    /// In the player's language.
    pub(crate) fn lesson(&self) -> Lesson {
        Lesson::built_in(self.id, self.lesson_file)
    }

    /// The name that the stars of a board are stored under.
    pub(crate) fn board_name(&self, board: usize) -> String {
        format!("{}/{}", self.id, board + 1)
    }

    /// The index of the chapter after which a player can follow the proof.
    pub(crate) fn needed_for(proof: &Proof) -> usize {
        let teaches = |chapter: &Self| chapter.teaches.contains(&proof.pattern);
        let index = CHAPTERS.iter().position(teaches).unwrap_or_default();
        if proof.is_reduced && proof.pattern.numbers() > 1 { index.max(REDUCTION) } else { index }
    }
}

impl PathBoard {
    pub(crate) fn exercise(self) -> Exercise {
        Exercise::new(&self.start(), Goal::Clear)
    }

    /// The time that earns a star: a calm pace of two seconds for each click that the board needs.
    pub(crate) fn fair_time(self) -> Duration {
        Duration::from_secs(20 + 2 * u64::from(self.layout().three_bv()))
    }

    /// The board after its first click.
    pub(in crate::coach) fn start(self) -> Diagram {
        let layout = Arc::new(self.layout());
        let mut game = Game::with_layout(Arc::clone(&layout), Rules::default());
        game.click(Click::Open, layout.spec().size().centre());
        Diagram::new(layout, |cell| game.face(cell))
    }

    pub(in crate::coach) fn layout(self) -> Layout {
        let [width, height, mines] = self.numbers;
        let spec =
            Spec::shaped(self.shape, width, height, mines).expect("the boards above can be played");
        Layout::random(spec, FirstClick::Opening, spec.size().centre(), Seed::new(self.seed))
    }

    #[cfg(test)]
    pub(in crate::coach) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}
