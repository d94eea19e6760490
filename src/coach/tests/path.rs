//! What the path's boards need, and which step comes next.

use crate::coach::diagram::is_proved;
use crate::coach::practice_game::PracticeGame;
use crate::coach::{
    Bookmark, CHAPTERS, Chapter, GUESSING, LAST_PAIR_PATTERNS, PathBoard, PathProgress, PathStep,
    SIDE_CHAPTERS, Stars, Syllabus, Wins, chapters_known_from,
};
use crate::engine::{Click, Face, Grade, Level, Spec};
use crate::solver::{CancelToken, Hint, Pattern, Proof, grade_of};

const EXPERT: usize = GUESSING - 1;
/// A longer proof is too much for a pupil.
const MOST_STEPS: usize = 6;
const MOST_GUESSES: usize = 3;

/// Plays the board, always by what is taught first. Returns the last chapter that it needed, or
/// `None` if it takes a long proof, many guesses, or a guess before any other move.
fn chapter_needed_by(board: PathBoard) -> Option<usize> {
    let mut game = PracticeGame::from_start(board.layout(), board.layout().start()?);
    let closed_at_start = game.closed_safe_cells().len();
    let (mut needed, mut guesses) = (0, 0);
    loop {
        game.play_all_singles();
        if game.is_over() {
            return Some(needed);
        }
        if let Some(proof) = first_taught_proof(&game, needed) {
            if proof.steps.len() > MOST_STEPS || proof.steps.iter().any(|step| step.sum.is_none()) {
                return None;
            }
            needed = needed.max(Chapter::needed_for(&proof));
            game.click(if proof.is_mine { Click::Flag } else { Click::Open }, proof.cell);
        } else {
            guesses += 1;
            let (safe, odds) = (game.closed_safe_cells(), game.diagram().odds());
            if guesses > MOST_GUESSES || safe.len() == closed_at_start {
                return None;
            }
            needed = GUESSING;
            let chance = |&cell: &_| odds.at(cell).unwrap();
            let safest = safe.into_iter().min_by(|a, b| chance(a).total_cmp(&chance(b)))?;
            game.click(Click::Open, safest);
        }
    }
}

/// A proof of two numbers that needs no later chapter than `enough` ends the search.
fn first_taught_proof(game: &PracticeGame, enough: usize) -> Option<Proof> {
    let diagram = game.diagram();
    let (position, odds, flags) =
        (diagram.position(), diagram.odds(), diagram.cells_with(Face::Flag));
    let token = CancelToken::default();
    let simplest = Proof::simplest(&position, &flags, &token).unwrap()?;
    if Chapter::needed_for(&simplest) <= enough {
        return Some(simplest);
    }
    let proved =
        diagram.cells_with(Face::Closed).into_iter().filter(|&cell| is_proved(&odds, cell));
    let hints = proved.filter_map(|cell| Hint::for_cell(&position, &flags, cell, &token).unwrap());
    let proofs = hints.filter_map(|hint| hint.proof().cloned());
    proofs.min_by_key(|proof| (Chapter::needed_for(proof), proof.steps.len()))
}

fn suits(board: PathBoard, chapter: usize, index: usize) -> bool {
    let start = board.start();
    let spec = start.layout().spec();
    let safe_cells_left =
        (start.cells_with(Face::Closed).len() as u32).saturating_sub(spec.mines());
    let least_percent = if chapter == 0 { 20 } else { 45 };
    if safe_cells_left * 100 < spec.safe_cells() * least_percent {
        return false;
    }
    let grade = grade_of(start.layout(), &CancelToken::default());
    let needs = |chapters: std::ops::RangeInclusive<usize>| {
        chapter_needed_by(board).is_some_and(|needed| chapters.contains(&needed))
    };
    match chapter {
        // Flags and chords are ways to play, and single numbers are all that they need.
        0..=2 => grade == Some(Grade::Easy) && needs(0..=0),
        EXPERT => {
            let grades = [Grade::Medium, Grade::Medium, Grade::Hard, Grade::Evil];
            grade == Some(grades[index]) && needs(0..=EXPERT)
        }
        _ if SIDE_CHAPTERS.contains(&chapter) => {
            let grade_wanted = if index == 0 { Grade::Easy } else { Grade::Medium };
            grade == Some(grade_wanted) && needs(0..=LAST_PAIR_PATTERNS)
        }
        GUESSING.. => grade.is_none() && needs(GUESSING..=GUESSING),
        _ => grade.is_some() && needs(chapter..=chapter),
    }
}

#[test]
fn each_board_needs_what_its_chapter_teaches_and_nothing_later() {
    let mut faults = Vec::new();
    for (chapter, Chapter { id, boards, .. }) in CHAPTERS.iter().enumerate() {
        for (index, &board) in boards.iter().enumerate() {
            if !suits(board, chapter, index) {
                let first = (chapter * 10 + index) as u64 * 100_000;
                let seed = (first..first + 100_000)
                    .find(|&seed| suits(board.with_seed(seed), chapter, index));
                faults
                    .push(format!("{id} {index}: seed {} does not suit; try {seed:?}", board.seed));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_boards_of_a_chapter_never_shrink_and_the_path_ends_on_expert() {
    let specs = |chapter: &Chapter| -> Vec<Spec> {
        chapter.boards.iter().map(|board| board.layout().spec()).collect()
    };
    for chapter in &CHAPTERS {
        assert!(specs(chapter).is_sorted_by_key(|spec| spec.size().area()), "{}", chapter.id);
    }
    assert_eq!(specs(&CHAPTERS[SIDE_CHAPTERS.start - 1]).last(), Some(&Level::Expert.spec()));
    let taught: Vec<Pattern> =
        CHAPTERS.iter().flat_map(|chapter| chapter.teaches).copied().collect();
    assert_eq!(taught, <Pattern as strum::VariantArray>::VARIANTS);
}

const DONE: Bookmark = Bookmark { page: 0, is_done: true };
const UNAIDED: Stars = Stars { is_unaided: true, is_quick: false };

fn step(chapter: usize, board: Option<usize>) -> PathStep {
    PathStep { chapter, board }
}

#[test]
fn continue_visits_every_step_once() {
    let mut path = PathProgress::default();
    let mut steps = 0;
    while let Some(now) = path.next_step() {
        match now.board {
            Some(board) => path.0[now.chapter].add_win(board, Stars::default()),
            None => path.0[now.chapter].bookmark = DONE,
        }
        assert_eq!(path.step_after(now), path.next_step());
        steps += 1;
    }
    assert_eq!(steps, 60);
}

#[test]
fn side_chapters_open_after_the_pair_patterns_and_end_by_themselves() {
    let mut path = PathProgress::default();
    assert!(!path.are_side_chapters_open());
    path.0[LAST_PAIR_PATTERNS].bookmark = DONE;
    assert!(path.are_side_chapters_open());
    for chapter in SIDE_CHAPTERS {
        assert_eq!(path.step_after(step(chapter, None)), Some(step(chapter, Some(0))));
        assert_eq!(path.step_after(step(chapter, Some(2))), None);
    }
}

#[test]
fn only_an_unaided_win_on_its_last_board_skips_a_chapter() {
    for (stars, next) in [(UNAIDED, step(1, None)), (Stars::default(), step(0, None))] {
        let mut path = PathProgress::default();
        path.0[0].add_win(2, stars);
        assert_eq!((path.step_after(step(0, Some(2))), path.next_step()), (Some(next), Some(next)));
    }
}

#[test]
fn lessons_that_were_taken_in_a_row_carry_over_but_a_look_ahead_skips_nothing() {
    let mut path = PathProgress::default();
    path.0[9].bookmark = DONE;
    assert_eq!(path.next_step(), Some(step(0, None)));
    for chapter in &mut path.0[..5] {
        chapter.bookmark = DONE;
    }
    assert_eq!(path.next_step(), Some(step(4, Some(0))));
    let syllabus = Syllabus::of(&path, &[]);
    let taught = [Pattern::Full, Pattern::Done, Pattern::OneOne, Pattern::OneTwo, Pattern::Count];
    assert_eq!(syllabus.patterns, taught);
    assert_eq!(syllabus.request(Pattern::OneTwo, 900).reduced, Some(false));
}

#[test]
fn wins_without_help_show_what_need_not_be_taught() {
    let sparse = Spec::new(100, 100, 99).unwrap();
    for (spec, grade, count, chapters) in [
        (Level::Beginner.spec(), Grade::Any, 2, 0),
        (Level::Beginner.spec(), Grade::Any, 3, 2),
        (Level::Intermediate.spec(), Grade::Easy, 9, 3),
        (Level::Intermediate.spec(), Grade::Any, 3, 5),
        (Level::Expert.spec(), Grade::Any, 1, 7),
        (sparse, Grade::Any, 9, 0),
    ] {
        assert_eq!(chapters_known_from(&[Wins { spec, grade, count }]), chapters, "{spec:?}");
    }
}
