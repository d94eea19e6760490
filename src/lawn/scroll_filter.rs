//! Turns scrolling into swaps of the tool: one for each notch of a wheel, one for a whole flick.

/// The events of one flick follow each other more closely than this, its coasting included.
const PAUSE_MILLIS: u32 = 160;

#[derive(Debug, Default)]
pub(crate) struct ScrollFilter {
    last_millis: Option<u32>,
    gathered: f64,
    has_swapped: bool,
}

impl ScrollFilter {
    /// Whether this scroll swaps. `notches` is 1 for a wheel's notch, and less from a touchpad.
    pub(crate) fn scroll(&mut self, notches: f64, millis: u32) -> bool {
        let is_new_gesture =
            self.last_millis.is_none_or(|last| millis.wrapping_sub(last) > PAUSE_MILLIS);
        self.last_millis = Some(millis);
        if is_new_gesture {
            self.gathered = 0.0;
            self.has_swapped = false;
        }
        self.gathered += notches;
        let swaps = !self.has_swapped && self.gathered.abs() >= 0.9;
        self.has_swapped |= swaps;
        swaps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flick_swaps_once_and_a_brush_not_at_all() {
        // Notches an event, milliseconds between them, events, and the swaps that should come of it.
        for (notches, gap, events, expected) in
            [(1.0, 300, 4, 4), (0.3, 10, 200, 1), (-1.0, 30, 20, 1), (0.1, 10, 3, 0)]
        {
            let mut scroll_filter = ScrollFilter::default();
            assert_eq!(
                (0..events).filter(|nth| scroll_filter.scroll(notches, nth * gap)).count(),
                expected
            );
        }
    }
}
