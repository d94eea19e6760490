//! What outlasts a visit to the position's screen.

use std::sync::Arc;

use crate::engine::{Face, Game, Layout, Level};
use crate::presenter::Sketch;

#[derive(Debug, Default)]
pub(in crate::presenter) struct SketchMemory {
    /// The board that the screen had last, so that leaving it loses nothing.
    sketch: Option<Arc<Sketch>>,
    /// The game's mines that the screen was last given. Giving them again would undo its edits.
    given_layout: Option<Arc<Layout>>,
}

impl SketchMemory {
    pub(in crate::presenter) fn keep(&mut self, sketch: Arc<Sketch>) {
        self.sketch = Some(sketch);
    }

    /// The board of a game whose mines are on show, or else the screen's last, or else an empty one.
    pub(in crate::presenter) fn first_sketch(
        &mut self,
        game: &Game,
        are_mines_on_show: bool,
    ) -> Arc<Sketch> {
        let size = game.spec().size();
        let last_layout = self.sketch.as_ref().and_then(|sketch| sketch.layout());
        let was_edited = |layout: &Layout| {
            let earlier = [last_layout.as_ref(), self.given_layout.as_deref()];
            earlier.into_iter().flatten().any(|earlier| earlier.mines().eq(layout.mines()))
        };
        if let Some(layout) = game.layout()
            && are_mines_on_show
            && Sketch::can_take_mines(size)
            && !was_edited(layout)
        {
            self.given_layout = Some(Arc::clone(layout));
            return Arc::new(Sketch::of_layout(layout, |cell| game.face(cell).is_open()));
        }
        let expert = Level::Expert.spec_on(size.shape()).size();
        let size = if Sketch::can_take_mines(size) { size } else { expert };
        self.sketch.clone().unwrap_or_else(|| Arc::new(Sketch::drawn(size, |_| Face::Closed)))
    }
}
