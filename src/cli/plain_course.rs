//! The path and practice in `sapper play --plain`: the words for them, and the card as lines.

use std::time::Instant;

use crate::host::Session;
use crate::host::learning::Activity;
use crate::presenter::{BoardCommand, CardButton, Command, Scene};
use crate::text::cards::CardText;
use crate::text::phrases;

/// Returns whether the line began a course, pressed a button of its card, or closed it.
pub(super) fn obey(line: &str, session: &mut Session) -> bool {
    let line = line.to_ascii_lowercase();
    let card = session.scene().card();
    let mut buttons = card.iter().flat_map(|card| card.buttons.iter().copied());
    match (buttons.find(|&button| word_for(button) == Some(&line)), line.as_str()) {
        (Some(button), _) => session.send(Command::Card(button)),
        (_, "close") if card.is_some() => session.send(Command::Board(BoardCommand::Stop)),
        (_, "learn") => session.begin(Activity::Path),
        (_, "practice") => session.begin(Activity::Practice(None)),
        (_, "run") => session.begin(Activity::TimedRun),
        _ => return false,
    }
    // The game comes back paused, and no line can unpause it.
    session.send(Command::SetPaused(false));
    true
}

/// What the card says, with rows and columns in place of marks, and the words that it takes.
pub(super) fn lines(scene: &Scene) -> Vec<String> {
    let Some((card, text)) = scene.card().zip(CardText::of(scene)) else { return Vec::new() };
    let mut lines = vec![text.spoken_news(&CardText::default(), scene)];
    lines.extend(scene.clock().map(|clock| phrases::spoken_clock(clock, Instant::now())));
    let mut words = Vec::from_iter(card.has_task.then_some("open R C, flag R C, chord R C"));
    words.extend(card.buttons.into_iter().filter_map(word_for));
    words.push("close");
    lines.push(format!("Type: {}", words.join(", ")));
    lines
}

fn word_for(button: CardButton) -> Option<&'static str> {
    Some(match button {
        CardButton::Back => "back",
        CardButton::Next => "next",
        CardButton::Skip => "skip",
        CardButton::NextStep => "step",
        CardButton::Hint => "hint",
        CardButton::Done => "done",
        CardButton::Answer => "answer",
        CardButton::TryAgain => "again",
        CardButton::Continue => "continue",
        CardButton::Lesson => "lesson",
        CardButton::TestOut => "test",
        CardButton::Review => "review",
        CardButton::Play => "play",
        _ => return None,
    })
}
