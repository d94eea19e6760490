//! What the neighbours say, and how the story ends. No line may sound like advice about a tile.

use crate::engine::Face;
use crate::i18n::{gettext, gettext_f};
use crate::lawn::{Mood, Remark};
use crate::presenter::Scene;
use crate::text::phrases;

pub(super) fn remark(Remark { mood, turn }: Remark) -> String {
    let mut lines = match mood {
        Mood::Grumbling => grumbles(),
        Mood::Cheering => vec![
            // Translators: a neighbour, when the mower has hit a mine.
            gettext("Hooray! Back to bed!"),
            gettext("Now that is a noise I like!"),
            gettext("Best Sunday in years!"),
        ],
        Mood::Sulking => vec![
            // Translators: a neighbour, when the player has won.
            gettext("All that digging for nothing."),
            gettext("Hmph. It does look nice."),
            gettext("Next week, we dig a moat."),
        ],
    };
    lines.swap_remove(turn % lines.len())
}

fn grumbles() -> Vec<String> {
    vec![
        // Translators: this and the next are called over the fence by neighbours whom the mower woke.
        gettext("It is seven in the morning!"),
        gettext("Some of us were asleep!"),
        gettext("Have you thought of a goat?"),
        gettext("Mines? What mines? Lovely weather."),
        gettext("I shall write to the council. Again."),
        gettext("You call those stripes?"),
        gettext("My tea is rattling in its cup."),
        gettext("Gravel is very nice, you know."),
        gettext("The last owner had a scythe. We liked him."),
        gettext("Don’t ask me where. It was dark."),
        gettext("I had just got the dog to sleep!"),
        gettext("Has anyone seen my spade?"),
    ]
}

/// The last line of the story, once the game is over. After a loss, how far the player got.
pub(super) fn epilogue(scene: &Scene) -> Option<String> {
    if scene.ending()?.is_win() {
        return Some(gettext("The lawn is perfect. Nobody in the street will ever mention it."));
    }
    let is_open = |&cell: &_| matches!(scene.face(cell), Face::Open(_));
    let mown = scene.size().cells().filter(is_open).count();
    // Rounded down, so that a loss is never at 100% while there is grass left.
    let percent = mown * 100 / scene.spec().safe_cells() as usize;
    let story = match percent {
        0..34 => gettext("The street turns over and goes back to sleep."),
        34..80 => gettext("The mower came down three gardens away, still running."),
        _ => gettext("So close. The neighbours will tell of it every Sunday."),
    };
    let share = phrases::share(percent as f64 / 100.0);
    let progress = gettext_f("You had mown {share} of the lawn.", &[("share", &share)]);
    Some(format!("{story}\n{progress}"))
}
