//! The rating, the choice of the next pattern, and the Progress page's figures.

use std::time::Duration;

use crate::coach::{Attempt, Learner, PuzzleFigures};
use crate::engine::Seed;
use crate::formats::words::Word;
use crate::solver::Pattern;

fn attempt(pattern: Pattern, is_solved: bool) -> Attempt {
    Attempt {
        pattern,
        puzzle_rating: 900,
        was_named: false,
        is_solved,
        is_capped: false,
        time: Duration::from_secs(9),
    }
}

/// Of a thousand.
fn draws(learner: &Learner, pattern: Pattern) -> usize {
    let mut rng = Seed::new(1).rng();
    (0..1000).filter(|_| learner.next_pattern(Pattern::ALL, &mut rng) == pattern).count()
}

#[test]
fn a_first_try_is_a_glicko_game_and_a_named_pattern_counts_half() {
    // Glickman's formulas by hand, for 900 ± 350 against 900 ± 100: 175 either way.
    let solved = attempt(Pattern::OneOne, true);
    assert_eq!(Learner::after([solved]).rating(), 900 + 175);
    assert_eq!(Learner::after([attempt(Pattern::OneOne, false)]).rating(), 900 - 175);
    assert_eq!(Learner::after([Attempt { was_named: true, ..solved }]).rating(), 900 + 87);
}

#[test]
fn patterns_come_from_near_the_rating() {
    for (rating, near, far) in [
        (0, Pattern::Full, Pattern::Triangle),
        (950, Pattern::OneOne, Pattern::Chain),
        (3000, Pattern::Chain, Pattern::OneOne),
    ] {
        let learner = Learner::rated(rating);
        assert!(draws(&learner, near) > 150 && draws(&learner, far) < 10, "{rating}");
    }
}

#[test]
fn a_missed_pattern_comes_back_sooner_until_it_is_solved_again() {
    // Both have the same rating, and differ only in the pattern that they missed.
    let missed = |pattern| [attempt(pattern, false), attempt(Pattern::OneOne, true)].repeat(2);
    let weak = Learner::after(missed(Pattern::OneTwo));
    let other = Learner::after(missed(Pattern::Done));
    assert!(draws(&weak, Pattern::OneTwo) > 2 * draws(&other, Pattern::OneTwo));

    let easy_win = Attempt { puzzle_rating: 0, ..attempt(Pattern::OneTwo, true) };
    let mended = Learner::after([missed(Pattern::OneTwo), vec![easy_win; 4]].concat());
    assert!(draws(&mended, Pattern::OneTwo) < draws(&weak, Pattern::OneTwo) * 2 / 3);
}

#[test]
fn a_pattern_has_its_share_and_its_median_time() {
    let timed =
        |seconds| Attempt { time: Duration::from_secs(seconds), ..attempt(Pattern::Hole, true) };
    let attempts = [timed(4), timed(900), attempt(Pattern::Hole, false), timed(6)];
    let progress = PuzzleFigures::of(&attempts);
    let [hole] = progress.patterns[..] else { panic!("{:?}", progress.patterns) };
    assert_eq!((hole.solved, hole.tries, hole.time), (3, 4, Some(Duration::from_secs(6))));
    assert_eq!((progress.ratings.len(), progress.rating()), (5, Learner::after(attempts).rating()));
}

#[test]
fn one_miss_costs_a_new_rating_forty_points_at_most() {
    let miss = Attempt { puzzle_rating: 400, is_capped: true, ..attempt(Pattern::Full, false) };
    assert_eq!(Learner::after([miss]).rating(), 860);
}

#[test]
fn only_the_patterns_on_offer_are_drawn_however_far_the_rating_is_from_them() {
    let mut rng = Seed::new(1).rng();
    let offer = [Pattern::Full, Pattern::Done];
    assert!((0..200).all(|_| offer.contains(&Learner::rated(3000).next_pattern(&offer, &mut rng))));
}
