//! What a screen reader's user asks for with a key.

use std::time::Instant;

use crate::engine::Cell;
use crate::host::Session;
use crate::i18n::gettext;
use crate::presenter::{Ending, Scene};
use crate::text::{phrases, race};

/// The mines left and the time, and the figures where the panel shows them.
pub(in crate::ui) fn status(session: &Session) -> String {
    let scene = session.scene();

    let time = phrases::spoken_clock(scene.clock().unwrap_or_default(), Instant::now());
    let mut parts = vec![phrases::counter(scene), time];
    let settings = session.settings().settings();
    if (settings.figures || scene.replay().is_some())
        && let Some(card) = session.scorecard()
    {
        let bests = scene.ending().map(Ending::bests).unwrap_or_default();
        let rows = settings.figure_rows.iter();
        parts.extend(rows.filter_map(|figure| figure.line_with_best(&card, bests)));
    }
    parts.extend(session.race().map(race::standing));
    parts.join(". ")
}

/// Row by row, as the eye would read them.
pub(in crate::ui) fn neighbours(scene: &Scene, cell: Cell) -> String {
    let directions = [
        [gettext("Above left"), gettext("Above"), gettext("Above right")],
        // Translators: this and the others around it are directions from a cell.
        [gettext("Left"), String::new(), gettext("Right")],
        [gettext("Below left"), gettext("Below"), gettext("Below right")],
    ];
    let (size, shape) = (scene.size(), scene.size().shape());
    let named = shape.directions().iter().filter_map(|&(down, right)| {
        let near = size.offset(cell, (down, right))?;
        // On hexagons, each step down is also half a step to the right.
        let half_steps = 2 * right + if shape.is_staggered() { down } else { 0 };
        let direction =
            &directions[(down.signum() + 1) as usize][(half_steps.signum() + 1) as usize];
        Some(format!("{direction}: {}", phrases::face_name(scene.face(near))))
    });
    named.collect::<Vec<_>>().join(". ")
}
