//! The words beside a lesson, a board of the path and a puzzle.

use super::{CardText, Tone};
use crate::coach::{
    CHAPTERS, ClickResult, GUESSING, Goal, LAST_PAIR_PATTERNS, Proposal, Repeat, SIDE_CHAPTERS,
    Slip, Stars,
};
use crate::engine::{Figure, Grade};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{
    BoardCourse, CardButton, Course, ExerciseScreen, Feedback, FeedbackCause, LessonCourse,
    PracticeCourse, PracticeItem, Role, TimedRun,
};
use crate::solver::{HintKind, percent};
use crate::text::explain::{self, Voice};
use crate::text::{clicks, coaching, phrases};

pub(super) fn card(screen: &ExerciseScreen) -> CardText {
    let mut card = match screen.course() {
        Course::Lesson(course) => lesson(course, screen.is_over()),
        Course::Board(course) => board(course, screen.card().buttons.contains(&CardButton::Lawn)),
        Course::Practice(course) => practice(course, screen),
        Course::TimedRun(run) => timed_run(run),
    };
    card.marks = screen.marks();
    let is_won_board = matches!(screen.course(), Course::Board(_)) && screen.is_over();
    match screen.feedback() {
        Some(_) if is_won_board => {
            if let Some(game) = screen.course().proposal() {
                card.note = proposal(game);
            }
        }
        Some(feedback) if feedback.is_aside() => card.note = aside(screen.goal()),
        Some(feedback) => reply(feedback, screen, &mut card),
        None if screen.card().has_task && matches!(screen.goal(), Goal::MarkAll(_)) => {
            let left = screen.cells_to_find() as u32;
            card.note = ngettext_f("{count} cell to mark", "{count} cells to mark", left, &[]);
        }
        None => {}
    }
    if matches!(screen.goal(), Goal::FewestClicks { .. })
        && screen.clicks() > 0
        && card.note.is_empty()
    {
        card.note = phrases::named(&Figure::Clicks.name(), &screen.clicks().to_string());
    }
    if card.spoken_text.is_empty() {
        card.spoken_text.clone_from(&card.text);
    }
    card
}

fn lesson(course: &LessonCourse, is_over: bool) -> CardText {
    let lesson = &course.lesson;
    let mut card = CardText { heading: lesson.title.clone(), ..CardText::default() };
    let Some(page) = course.page() else {
        card.place = gettext("Lesson finished");
        if course.is_on_path() {
            card.text = gettext("Now use it on a few boards.");
        }
        card.text.extend(lesson.game.map(proposal));
        if course.has_skipped() {
            card.note = gettext("You skipped a task, so this lesson has no tick yet.");
        }
        return card;
    };
    card.place = coaching::page_of(course.page_index, lesson.pages.len());
    if page.rounds > 1 {
        card.place += " · ";
        card.place += &coaching::board_of(course.round as usize, page.rounds as usize);
    }
    if !is_over {
        card.text.clone_from(&page.text);
    }
    card
}

fn proposal(game: Proposal) -> String {
    let values = [("level", &phrases::board_name(game.spec) as _)];
    match game.grade {
        Grade::Any => gettext_f(
            "Now try a real game: {level}, on an ordinary board. It may call for a guess.",
            &values,
        ),
        Grade::Easy => gettext_f(
            "Now try a real game: {level}, on an easy board. One number at a time solves it, with no guess.",
            &values,
        ),
        Grade::Medium => gettext_f(
            "Now try a real game: {level}, on a medium board. It needs patterns of two numbers, and no guess.",
            &values,
        ),
        Grade::Hard | Grade::Evil => gettext_f(
            "Now try a real game: {level}, on a hard board. It needs chains or counting, and no guess.",
            &values,
        ),
    }
}

fn board(course: &BoardCourse, offers_lawn: bool) -> CardText {
    let mut card = CardText {
        heading: course.title.clone(),
        place: coaching::board_of(course.index, CHAPTERS[course.chapter].boards.len()),
        ..CardText::default()
    };
    if let Some(stars) = course.stars {
        card.verdict = Some((Tone::Right, coaching::stars(stars.count(), Stars::MOST)));
        let time = phrases::clock(course.board().fair_time());
        let lines = [
            (true, gettext("Won")),
            (stars.is_unaided, gettext("No hint and no mistake")),
            (stars.is_quick, gettext_f("Within {time}", &[("time", &time)])),
        ];
        let with_star = |(is_earned, line): &(bool, String)| {
            format!("{} {line}", if *is_earned { '★' } else { '☆' })
        };
        card.text = lines.iter().map(with_star).collect::<Vec<_>>().join("\n");
        let earned = lines.into_iter().filter(|&(is_earned, _)| is_earned);
        card.spoken_text = earned.map(|(_, line)| line).collect::<Vec<_>>().join(". ");
        if course.ends_chapter() && course.chapter == LAST_PAIR_PATTERNS {
            card.note = gettext(
                "You have passed this chapter. Two side chapters on other shapes are now open in Learn.",
            );
        } else if course.ends_chapter() {
            card.note = gettext("You have passed this chapter.");
        } else if course.is_test() {
            card.note =
                gettext("That does not skip the chapter. Try again, or continue to learn it.");
        }

        return card;
    }
    card.text = if (GUESSING..SIDE_CHAPTERS.start).contains(&course.chapter) {
        gettext("Open every safe cell. When none is sure to be safe, take a low risk.")
    } else {
        gettext("Open every safe cell. You never need to guess, and a mistake is taken back.")
    };
    if course.is_test() && course.try_so_far().was_aided {
        card.note = gettext("After a hint or a mistake, this try cannot skip the chapter.");
    } else if course.is_test() {
        card.note = gettext("Win with no hint and no mistake to skip this chapter.");
    } else if offers_lawn {
        card.note = gettext(
            "For a change, the window’s Mow button turns this board into a lawn to walk on.",
        );
    } else {
        let time = phrases::clock(course.board().fair_time());
        card.note = gettext_f("A win within {time} earns a star.", &[("time", &time)]);
    }
    card
}

fn practice(course: &PracticeCourse, screen: &ExerciseScreen) -> CardText {
    let heading = course.topic.map_or_else(|| gettext("Practice"), coaching::topic_name);
    let mut card = CardText { heading, ..CardText::default() };
    let Some(item) = &course.on_show else {
        let counts = [("solved", &course.solved as _), ("tries", &course.length as _)];
        card.place = gettext_f("{solved} of {tries} solved", &counts);
        card.text = if course.solved == course.length {
            gettext("That was the last for now.")
        } else {
            gettext("That was the last for now. The others will be waiting next time.")
        };
        return card;
    };
    let counts = [("count", &(course.index + 1) as _), ("total", &course.length as _)];
    card.place = gettext_f("{count} of {total}", &counts);
    if let (PracticeItem::Puzzle(_), Some(learner)) = (item, &course.learner) {
        card.place += " · ";
        card.place += &coaching::your_rating(learner.rating());
        card.place.extend(course.change.map(|change| format!(" ({change:+})").replace('-', "−")));
    }
    match item {
        _ if !screen.is_over() => card.text = task(screen.goal()),
        PracticeItem::Puzzle(puzzle) => {
            card.note = gettext_f(
                "{name}. The puzzle is rated {rating}.",
                &[("name", &explain::pattern_name(puzzle.pattern)), ("rating", &puzzle.rating)],
            );
        }
        PracticeItem::Repeat(repeat) => card.note = next_return(repeat),
        PracticeItem::Guess(_) | PracticeItem::Drill(_) => {}
    }
    if matches!(item, PracticeItem::Puzzle(_)) && course.change.is_none() {
        card.text = explain::join(&[card.text, gettext("A hint lowers your rating.")]);
    }
    card
}

fn task(goal: &Goal) -> String {
    match goal {
        Goal::Decide(_) => gettext(
            "This is from a game that you lost. Click the shaded cell if it is safe, or flag it if it is a mine.",
        ),
        Goal::BestPlay(_) => gettext("No cell is safe. Make the best guess."),
        Goal::FewestClicks { .. } => gettext(
            "Clear all that is proved safe, in the fewest clicks. Flags and chords count too.",
        ),
        _ => gettext("Mark all that can be proved: click each safe cell, and flag each mine."),
    }
}

fn next_return(repeat: &Repeat) -> String {
    match repeat.interval() {
        Some(days) => ngettext_f(
            "This one comes back in {count} day.",
            "This one comes back in {count} days.",
            days,
            &[],
        ),
        None => gettext("This one will not come back."),
    }
}

fn timed_run(run: &TimedRun) -> CardText {
    let mut card = CardText {
        heading: gettext("Timed Run"),
        place: gettext_f("Score: {score}", &[("score", &run.score)]),
        note: run.best.map(coaching::best_score).unwrap_or_default(),
        ..CardText::default()
    };
    if !run.is_finished {
        card.text = gettext("Click a cell that is sure to be safe.");
        if run.has_just_missed {
            // The count makes a second miss in a row news too.
            let count = [("count", &run.missed.len() as _)];
            card.verdict = Some((Tone::Wrong, gettext_f("Miss {count}: ten seconds lost", &count)));
        }
    } else if run.score > run.best.unwrap_or_default() {
        card.verdict = Some((Tone::Right, gettext("Time is up")));
        card.note = gettext("A new best score!");
    } else {
        card.verdict = Some((Tone::Help, gettext("Time is up")));
    }
    card
}

/// Puts the verdict on the card, and its reason in place of the task.
fn reply(feedback: &Feedback, screen: &ExerciseScreen, card: &mut CardText) {
    let goal = screen.goal();
    let (tone, (verdict, text)) = match feedback.cause {
        FeedbackCause::Hint => {
            let heading = feedback.proof().map_or_else(|| gettext("Hint"), explain::heading);
            (Tone::Help, (heading, hint_to_guess(goal)))
        }
        FeedbackCause::Answer => (Tone::Help, (gettext("Answer"), answer(goal, card))),
        FeedbackCause::Click(ClickResult::Wrong(slip)) => {
            (Tone::Wrong, wrong(slip, screen.cells_to_find() > 0))
        }
        FeedbackCause::Click(ClickResult::TooManyClicks) => {
            (Tone::Wrong, (gettext("There is a shorter way"), answer(goal, card)))
        }
        FeedbackCause::Click(result) => (Tone::Right, right(result, goal)),
    };
    card.verdict = Some((tone, verdict));
    card.text = text;
    if let Some(hint) = feedback.proof() {
        // Only a hint goes on to advise a move.
        let words =
            if feedback.cause == FeedbackCause::Hint { explain::stage } else { explain::reason };
        card.text = words(hint, Voice::Marks);
        card.spoken_text = words(hint, Voice::Places);
    }
    if screen.queried_cell().is_some() {
        card.note = gettext("The question mark is on your cell.");
    } else if !screen.is_over() {
        card.note.clear();
    }
}

fn hint_to_guess(goal: &Goal) -> String {
    let odds = gettext("No cell is safe. These are the chances of a mine.");
    if matches!(goal, Goal::BestPlay(_)) { explain::join(&[odds, what_wins()]) } else { odds }
}

fn what_wins() -> String {
    gettext(
        "Of equal risks, take the cell that would tell you the most: by its number, or by the mines that are then left.",
    )
}

/// It counts the marks themselves, so the two cannot differ.
fn answer(goal: &Goal, card: &CardText) -> String {
    let mut lines = Vec::new();
    for (kind, name) in
        [(HintKind::Safe, gettext("Proved safe")), (HintKind::Mined, gettext("Proved mines"))]
    {
        let count = card.marks.iter().filter(|&&(role, _)| role == Role::Marked(kind)).count();
        if count > 0 {
            lines.push(phrases::named(&name, &count.to_string()));
        }
    }
    match goal {
        Goal::BestPlay(wins) => wins_with(wins.iter().map(|&(_, wins)| wins).fold(0.0, f64::max)),
        Goal::FewestClicks { best_line, .. } => explain::join(&[
            clicks::fewest(best_line.len()),
            gettext(
                "Flag the marked mines, chord on the circled numbers, and click any shaded cell.",
            ),
        ]),
        _ if lines.is_empty() => {
            gettext("No cell is safe. The marked one has the lowest chance of a mine.")
        }
        _ => lines.join("\n"),
    }
}

fn wins_with(chance: f64) -> String {
    gettext_f(
        "The marked cell wins {percent}% of such games, and no cell wins more.",
        &[("percent", &percent(chance))],
    )
}

fn right(result: ClickResult, goal: &Goal) -> (String, String) {
    let text = match (result, goal) {
        (ClickResult::Guessed(_, wins), Goal::BestPlay(_)) => wins_with(wins),
        (ClickResult::Guessed(_, chance), _) => gettext_f(
            "No cell is safe. This one’s chance of a mine is {percent}%, about as low as any.",
            &[("percent", &percent(chance))],
        ),
        (ClickResult::Risked { chance, is_rescued }, _) => {
            let values = [("percent", &percent(chance) as _)];
            let mut sentences = vec![gettext_f("Its chance of a mine was {percent}%.", &values)];
            if is_rescued {
                sentences
                    .push(gettext("It would have lost a classic game, but here the mine moved."));
            }
            explain::join(&sentences)
        }
        _ => return solved(goal),
    };
    (gettext("A good guess"), text)
}

fn solved(goal: &Goal) -> (String, String) {
    let text = match goal {
        Goal::FirstClick => gettext(
            "A cell that touches no mine opens its neighbours by itself, so one click can open a whole area.",
        ),
        Goal::Clear => gettext("Every safe cell is open. That wins a game."),
        Goal::OpenSafest => gettext("That cell was sure to be safe."),
        Goal::Chord => String::new(),
        _ => return (gettext("Solved"), String::new()),
    };
    (gettext("Well done"), text)
}

fn aside(goal: &Goal) -> String {
    match goal {
        Goal::Look => gettext("This board is only to look at. Press Next."),
        Goal::FirstClick => gettext("Use the left button to open a cell."),
        Goal::Chord => gettext("That is right, but here the task is to click a number."),
        _ => gettext("That is right too, but the cell to find is another."),
    }
}

fn wrong(slip: Slip, has_proved_cell: bool) -> (String, String) {
    let proof_follows = || gettext("Press Next to see why, step by step.");
    match slip {
        Slip::Mine(_) => (gettext("That cell is a mine"), proof_follows()),
        Slip::Safe(_) => (gettext("That cell is safe"), proof_follows()),
        Slip::Unproved(_, chance) => {
            let values = [("percent", &percent(chance) as _)];
            let text = if has_proved_cell {
                gettext_f(
                    "It may be a mine or not: the chance is {percent}%. There is another cell that you can be sure of.",
                    &values,
                )
            } else {
                gettext_f("This cell's chance of a mine is {percent}%.", &values)
            };
            (gettext("Nothing proves that cell"), text)
        }
        Slip::Riskier { chance, lowest, .. } => (
            gettext("There is a safer cell"),
            gettext_f(
                "That cell’s chance of a mine is {percent}%, and another’s is only {lowest}%.",
                &[("percent", &percent(chance)), ("lowest", &percent(lowest))],
            ),
        ),
        Slip::WinsLess { wins, best, .. } => {
            let comparison = gettext_f(
                "That cell wins {percent}% of such games, and another wins {best}%.",
                &[("percent", &percent(wins)), ("best", &percent(best))],
            );
            (gettext("There is a better guess"), explain::join(&[comparison, what_wins()]))
        }
        Slip::TooFewFlags(_) => (
            gettext("That number lacks a flag"),
            gettext("A chord works only on a number that touches as many flags as it says."),
        ),
    }
}
