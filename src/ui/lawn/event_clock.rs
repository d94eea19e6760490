//! The time now, by the clock that stamps the window system's events. That clock cannot be read.

use std::cell::Cell;
use std::time::Instant;

#[derive(Default)]
pub(super) struct EventClock {
    /// The event that was handled soonest after its stamp, and when that was.
    anchor: Cell<Option<(u32, Instant)>>,
}

impl EventClock {
    /// Takes note of an event with this stamp.
    pub(super) fn see(&self, millis: u32, now: Instant) {
        // The clock wraps round, so only a difference tells which time is later.
        let is_sooner = self.read(now).is_none_or(|guess| millis.wrapping_sub(guess) as i32 > 0);
        if is_sooner {
            self.anchor.set(Some((millis, now)));
        }
    }

    pub(super) fn read(&self, now: Instant) -> Option<u32> {
        let (millis, seen) = self.anchor.get()?;
        Some(millis.wrapping_add((now - seen).as_millis() as u32))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_event_that_waited_in_a_queue_does_not_set_the_clock_back() {
        let start = Instant::now();
        let after = |millis| start + Duration::from_millis(millis);
        let clock = EventClock::default();
        clock.see(5000, after(0));
        clock.see(5100, after(2000));
        assert_eq!(clock.read(after(2500)), Some(7500));
        clock.see(8040, after(3000));
        assert_eq!(clock.read(after(3000)), Some(8040));
    }
}
