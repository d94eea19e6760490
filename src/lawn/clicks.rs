//! Tells a meant click from a hold and from the second half of a double-click.
//!
//! Times are the window system's, in milliseconds, so a slow frame cannot turn one into the other.

use glam::Vec3;

use crate::engine::Cell;

/// A press that lasts this long is a hold.
pub(super) const HOLD_MILLIS: u32 = 300;
/// No event waits longer than this to be handled.
const LONGEST_QUEUE_MILLIS: i32 = 60_000;
/// How far the aim may slip within a double-click, in tiles.
const SLIP: f32 = 0.25;

/// The tile under the crosshair, and the point on it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Aim {
    pub(super) cell: Option<Cell>,
    pub(super) spot: Vec3,
}

/// What uses the tool. Only a button or a finger is ever pressed twice by habit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trigger {
    Key,
    Pointer,
}

#[derive(Debug, Clone, Copy)]
struct TriggerPress {
    trigger: Trigger,
    millis: u32,
    aim: Aim,
    is_meant: bool,
}

#[derive(Debug, Default)]
pub(crate) struct ClickFilter {
    /// The desktop's double-click time.
    pub(crate) double_millis: u32,
    press: Option<TriggerPress>,
    /// When the pointer last came up, and where it had aimed.
    last: Option<(u32, Aim)>,
    /// When the pointer last did something else, such as capture the mouse.
    other_use: Option<u32>,
}

impl ClickFilter {
    /// For a click that was not meant for a tile. Then neither is one that follows it closely.
    pub(crate) fn note_other_use(&mut self, millis: u32) {
        self.other_use = Some(millis);
    }

    /// Whether a press of the pointer at this time still belongs to such a click.
    pub(crate) fn follows_other_use(&self, millis: u32) -> bool {
        self.other_use.is_some_and(|before| self.is_soon_after(before, millis))
    }

    pub(super) fn press(&mut self, trigger: Trigger, millis: u32, aim: Aim) {
        let is_double = trigger == Trigger::Pointer
            && (self.follows_other_use(millis) || self.repeats_last(millis, aim));
        // A key that joins a held button, or the other way round, is part of that hold.
        let is_meant = !is_double && self.press.is_none();
        self.press = Some(TriggerPress { trigger, millis, aim, is_meant });
    }

    /// Returns the tile that was aimed at when the press began, if it was a meant click.
    pub(super) fn release(&mut self, millis: u32) -> Option<Cell> {
        let press = self.press.take()?;
        if press.trigger == Trigger::Pointer {
            self.last = Some((millis, press.aim));
        }
        let is_short = millis.wrapping_sub(press.millis) < HOLD_MILLIS;
        if press.is_meant && is_short { press.aim.cell } else { None }
    }

    pub(super) fn cancel(&mut self) {
        self.press = None;
    }

    fn repeats_last(&self, millis: u32, aim: Aim) -> bool {
        let Some((before, last)) = self.last else { return false };
        let is_same_place = last.cell == aim.cell || last.spot.distance(aim.spot) < SLIP;
        is_same_place && self.is_soon_after(before, millis)
    }

    /// The clock wraps round, and an event that waited in a queue can be older than `before`.
    fn is_soon_after(&self, before: u32, millis: u32) -> bool {
        let gap = millis.wrapping_sub(before) as i32;
        (-LONGEST_QUEUE_MILLIS..self.double_millis as i32).contains(&gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At this many tiles along the first row.
    fn aim(x: f32) -> Aim {
        Aim { cell: Some(Cell::new(0, x as u16)), spot: Vec3::X * x }
    }

    fn new_clicks() -> ClickFilter {
        ClickFilter { double_millis: 400, ..ClickFilter::default() }
    }

    fn acts(clicks: &mut ClickFilter, trigger: Trigger, millis: u32, x: f32) -> bool {
        clicks.press(trigger, millis, aim(x));
        clicks.release(millis.wrapping_add(80)).is_some()
    }

    #[test]
    fn a_short_press_is_a_click_and_a_hold_is_none_even_as_the_clock_wraps() {
        for start in [1000, u32::MAX - 100] {
            for (length, expected) in [(0, aim(0.5).cell), (299, aim(0.5).cell), (300, None)] {
                let mut clicks = new_clicks();
                clicks.press(Trigger::Pointer, start, aim(0.5));
                assert_eq!(clicks.release(start.wrapping_add(length)), expected);
            }
        }
    }

    #[test]
    fn a_second_click_counts_if_it_is_later_or_elsewhere_or_by_a_key() {
        for (trigger, millis, x, expected) in [
            (Trigger::Pointer, 200, 0.1, false),
            // The hand slipped over the tile's edge.
            (Trigger::Pointer, 200, 1.05, false),
            (Trigger::Pointer, 200, 1.5, true),
            (Trigger::Pointer, 480, 0.9, true),
            (Trigger::Key, 200, 0.9, true),
        ] {
            let mut clicks = new_clicks();
            assert!(acts(&mut clicks, Trigger::Pointer, 0, 0.9));
            assert_eq!(acts(&mut clicks, trigger, millis, x), expected, "{millis} {x}");
        }
    }

    #[test]
    fn no_click_of_a_burst_that_captures_the_mouse_counts() {
        let mut clicks = new_clicks();
        clicks.note_other_use(1000);
        for (millis, x) in [(900, 0.5), (1200, 3.5), (1500, 3.5), (1800, 3.5)] {
            assert!(!acts(&mut clicks, Trigger::Pointer, millis, x), "{millis}");
        }
        assert!(acts(&mut clicks, Trigger::Pointer, 2300, 3.5));
    }

    #[test]
    fn a_key_that_is_tapped_during_a_hold_is_no_click() {
        let mut clicks = new_clicks();
        clicks.press(Trigger::Pointer, 0, aim(0.5));
        assert!(!acts(&mut clicks, Trigger::Key, 1000, 0.5));
        assert_eq!(clicks.release(1100), None);
    }
}
