//! The words beside a lesson, a puzzle and a position.

use super::explain::{self, Voice};
use super::{answers, coaching, phrases};
use crate::coach::{ClickResult, Goal, Slip};
use crate::engine::{Cell, Grade};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{
    Course, ExerciseScreen, Feedback, FeedbackCause, LessonCourse, MistakeCourse, PositionNote,
    PositionScreen, PuzzleCourse, Remark, Role, Scene, Screen,
};
use crate::solver::{HintKind, percent};

/// Each of the others says so itself when the cursor comes to it.
const MOST_SPOKEN_REMARKS: usize = 8;

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct CardText {
    pub(crate) heading: String,
    /// How far the player has come: the page, or the rating.
    pub(crate) place: String,
    /// A few words on the last click.
    pub(crate) verdict: Option<(Tone, String)>,
    pub(crate) text: String,
    /// A short line under the text.
    pub(crate) note: String,
    /// For a screen reader: the text with rows and columns in place of marks, and the marked cells.
    spoken_text: String,
    marks: Vec<(Role, Cell)>,
    remarks: Vec<(Remark, Cell)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Right,
    Wrong,
    Help,
}

impl CardText {
    /// `None` for the game and a replay.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        let mut card = match scene.screen() {
            Screen::Game | Screen::Replay(_) => return None,
            Screen::Exercise(screen) => exercise(screen),
            Screen::Position(screen) => position(screen),
        };
        card.spoken_text.clone_from(&card.text);
        if let Some(hint) = scene.hint() {
            card.text = explain::stage(hint, Voice::Marks);
            card.spoken_text = explain::stage(hint, Voice::Places);
        }
        Some(card)
    }

    /// What a screen reader says of it: all that the card before it did not have.
    pub(crate) fn spoken_news(&self, before: &Self, scene: &Scene) -> String {
        let mut parts = Vec::new();
        let verdict =
            |card: &Self| card.verdict.clone().map(|(_, words)| words).unwrap_or_default();
        for (now, then) in [
            (&self.heading, &before.heading),
            (&verdict(self), &verdict(before)),
            (&self.place, &before.place),
            (&self.spoken_text, &before.spoken_text),
        ] {
            if now != then {
                parts.push(now.clone());
            }
        }
        for (name, role) in [
            // Translators: a screen reader says these before the cells that a lesson points at.
            (gettext("Circled"), Role::Reason),
            (gettext("Shaded"), Role::Shaded),
            (gettext("Proved safe"), Role::Marked(HintKind::Safe)),
            (gettext("Proved mines"), Role::Marked(HintKind::Mined)),
            (gettext("Best guess"), Role::Marked(HintKind::Guess)),
        ] {
            let is_new =
                |mark: &&(Role, Cell)| self.place != before.place || !before.marks.contains(mark);
            let new = self.marks.iter().filter(|mark| mark.0 == role).filter(is_new);
            let cells: Vec<String> =
                new.map(|&(_, cell)| phrases::cell_name(cell, scene.face(cell))).collect();
            if !cells.is_empty() {
                parts.push(format!("{name}: {}", cells.join("; ")));
            }
        }
        if let Some(&(remark, _)) = self.remarks.first().filter(|_| self.remarks != before.remarks)
        {
            let cells = self.remarks.iter().take(MOST_SPOKEN_REMARKS);
            let cells: Vec<String> =
                cells.map(|&(_, cell)| phrases::cell_name(cell, scene.face(cell))).collect();
            parts.push(format!("{}: {}", phrases::remark(remark), cells.join("; ")));
        }
        if self.note != before.note {
            parts.push(self.note.clone());
        }
        parts.retain(|part| !part.is_empty());
        let sentences: Vec<&str> = parts.iter().map(|part| part.trim_end_matches('.')).collect();
        sentences.join(". ")
    }
}

pub(crate) fn position_note(note: PositionNote) -> String {
    match note {
        PositionNote::CellHoldsMine => gettext("That cell holds a mine, so it stays closed."),
        PositionNote::CellIsUnseen => gettext("That cell is past the cut side, and may not exist."),
        PositionNote::NeedsMineAndSafeCell => {
            gettext("A board needs at least one mine, and one cell without.")
        }
        PositionNote::NeedsWholeBoard => {
            gettext("Mines can be placed only on a whole board whose number of mines is given.")
        }
    }
}

fn position(screen: &PositionScreen) -> CardText {
    if let Some(hint) = screen.hint() {
        let (heading, place) = (explain::heading(hint), explain::progress(hint));
        return CardText { heading, place, ..CardText::default() };
    }
    let sketch = screen.sketch();
    let mut card = CardText {
        heading: phrases::position_kind(screen),
        note: screen.note.map(position_note).unwrap_or_default(),
        ..CardText::default()
    };
    let study = screen.study().filter(|_| sketch.has_open_cell());
    if sketch.shows_mines() {
        card.text = gettext(
            "Right-click a cell, or press F, to place a mine or take it away. Click a cell to open it, or to close it again.",
        );
    } else if let Some(misfit) = screen.misfit() {
        card.verdict = Some((Tone::Wrong, gettext("No layout fits")));
        card.text = if misfit.numbers.is_empty() {
            gettext("The numbers need another total of mines.")
        } else {
            gettext(
                "The marked numbers cannot all be right. Correct a cell, or say that a side is cut.",
            )
        };
        card.remarks = misfit.numbers.iter().map(|&cell| (Remark::Clashing, cell)).collect();
    } else if let Some(doubtful) = sketch.doubtful() {
        card.verdict = Some((Tone::Help, gettext("Is this read rightly?")));
        card.text = gettext(
            "Compare the cells with your board, the marked ones above all, and correct any that differ.",
        );
        let on_board = doubtful.iter().map(|&cell| sketch.shown().to_solver_cell(cell));
        card.remarks = on_board.map(|cell| (Remark::Doubtful, cell)).collect();
    } else if let Some(study) = study {
        let tone = if study.plan.guess.is_some() { Tone::Help } else { Tone::Right };
        card.verdict = Some((tone, answers::is_it_a_guess(sketch.shown(), study)));
        card.text = answers::limit(sketch.shown(), study).unwrap_or_else(|| {
            gettext("Click a closed cell to ask why it is safe, a mine, or neither.")
        });
        card.marks.extend(screen.best_guess().map(|cell| (Role::Marked(HintKind::Guess), cell)));
    } else if !sketch.has_open_cell() {
        card.text = gettext("Type each cell’s number, or paste a board or a screenshot.");
    }
    card
}

fn exercise(screen: &ExerciseScreen) -> CardText {
    let mut card = match screen.course() {
        Course::Lesson(course) => lesson(course, screen.is_over()),
        Course::Puzzles(course) => puzzle(course, screen.is_over()),
        Course::Mistakes(course) => mistake(course, screen.is_over()),
    };
    for role in ExerciseScreen::MARKS {
        card.marks.extend(screen.marked(role).into_iter().map(|cell| (role, cell)));
    }
    match screen.feedback() {
        Some(feedback) if feedback.is_aside() => card.note = aside(screen.goal()),
        Some(feedback) => {
            let (tone, verdict, text) = reply(feedback, screen.goal());
            card.verdict = Some((tone, verdict));
            card.text = text;
        }
        None if screen.card().has_task && matches!(screen.goal(), Goal::MarkAll(_)) => {
            let left = screen.cells_to_find() as u32;
            card.note = ngettext_f("{count} cell to mark", "{count} cells to mark", left, &[]);
        }
        None => {}
    }
    card
}

fn lesson(course: &LessonCourse, is_over: bool) -> CardText {
    let lesson = course.lesson();
    let mut card = CardText { heading: lesson.title.clone(), ..CardText::default() };
    let Some(page) = course.page() else {
        card.place = gettext("Lesson finished");
        let Some(game) = lesson.game else { return card };
        let values = [("level", &phrases::board_name(game.level.spec()) as _)];
        card.text = match game.grade {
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
        };
        return card;
    };
    card.place = coaching::page_of(course.page_index, lesson.pages.len());
    if page.rounds > 1 {
        let counts = [("number", &(course.round + 1) as _), ("total", &page.rounds as _)];
        card.place += " · ";
        card.place += &gettext_f("Board {number} of {total}", &counts);
    }
    if !is_over {
        card.text.clone_from(&page.text);
    }
    card
}

fn puzzle(course: &PuzzleCourse, is_over: bool) -> CardText {
    let mut card = CardText {
        heading: course.chosen.map_or_else(|| gettext("Puzzle"), coaching::puzzles_of),
        place: coaching::your_rating(course.learner.rating()),
        ..CardText::default()
    };
    if let Some(change) = course.change {
        card.place += &format!(" ({change:+})").replace('-', "−");
    }
    if is_over && let Some((pattern, rating)) = course.on_show {
        card.note = gettext_f(
            "{name}. The puzzle is rated {rating}.",
            &[("name", &explain::pattern_name(pattern)), ("rating", &rating)],
        );
        return card;
    }
    card.text = gettext("Mark all that can be proved: click each safe cell, and flag each mine.");
    if course.change.is_none() {
        card.text = format!("{} {}", card.text, gettext("A hint lowers your rating."));
    }
    card
}

fn mistake(course: &MistakeCourse, is_over: bool) -> CardText {
    let mut card = CardText { heading: gettext("Your Mistakes"), ..CardText::default() };
    let total = course.blunders.len();
    let Some(blunder) = course.blunder() else {
        card.place = gettext_f(
            "{solved} of {tries} solved",
            &[("solved", &course.solved), ("tries", &total)],
        );
        card.text = if course.solved == total {
            gettext("That was the last for now.")
        } else {
            gettext("That was the last for now. The others will be waiting next time.")
        };
        return card;
    };
    let count =
        gettext_f("{count} of {total}", &[("count", &(course.index + 1)), ("total", &total)]);
    card.place = format!("{count} · {}", phrases::board_name(blunder.spec));
    if is_over && course.is_solved {
        card.note = gettext("This one will not come back.");
    } else if is_over {
        card.note = gettext("This one comes back until you solve it at the first try.");
    } else if blunder.hit_proved_mine {
        card.text = gettext(
            "In this part of your game you opened a cell that the numbers prove to be a mine. Find it, and flag it.",
        );
    } else {
        card.text = gettext(
            "You lost this game on a guess, but this part of it had a safe cell. Find one, and click it.",
        );
    }
    card
}

/// The verdict, and the words to stand in place of the task if there is no proof.
fn reply(feedback: &Feedback, goal: &Goal) -> (Tone, String, String) {
    match feedback.cause {
        FeedbackCause::Hint => (
            Tone::Help,
            feedback.proof.as_ref().map_or_else(|| gettext("Hint"), explain::heading),
            gettext("No cell is safe. These are the chances of a mine."),
        ),
        FeedbackCause::Answer => (
            Tone::Help,
            gettext("Answer"),
            gettext("No cell is safe. The marked one has the lowest chance of a mine."),
        ),
        FeedbackCause::Click(ClickResult::Wrong(slip)) => {
            let (verdict, text) = wrong(slip);
            (Tone::Wrong, verdict, text)
        }
        FeedbackCause::Click(ClickResult::Guessed(_, chance)) => (
            Tone::Right,
            gettext("A good guess"),
            gettext_f(
                "No cell is safe. This one’s chance of a mine is {percent}%, about as low as any.",
                &[("percent", &percent(chance))],
            ),
        ),
        FeedbackCause::Click(_) => {
            let (verdict, text) = solved(goal);
            (Tone::Right, verdict, text)
        }
    }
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

fn wrong(slip: Slip) -> (String, String) {
    match slip {
        Slip::Mine(_) => (gettext("That cell is a mine"), String::new()),
        Slip::Safe(_) => (gettext("That cell is safe"), String::new()),
        Slip::Unproved(_, chance) => (
            gettext("Nothing proves that cell"),
            gettext_f(
                "It may be a mine or not: the chance is {percent}%. There is another cell that you can be sure of.",
                &[("percent", &percent(chance))],
            ),
        ),
        Slip::Riskier { chance, lowest, .. } => (
            gettext("There is a safer cell"),
            gettext_f(
                "That cell’s chance of a mine is {percent}%, and another’s is only {lowest}%.",
                &[("percent", &percent(chance)), ("lowest", &percent(lowest))],
            ),
        ),
        Slip::TooFewFlags(_) => (
            gettext("That number lacks a flag"),
            gettext("A chord works only on a number that touches as many flags as it says."),
        ),
    }
}
