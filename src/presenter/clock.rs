//! The game's stopwatch.

use std::time::{Duration, Instant};

/// A stopwatch that is told the time, so that tests can tell it any time they like.
///
/// A view keeps a copy and reads it whenever it draws; no event is needed for a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
    /// What it counts down from, if it does.
    limit: Option<Duration>,
}

impl Clock {
    /// The time played so far.
    pub fn elapsed(self, now: Instant) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.duration_since(since))
    }

    /// What the clock shows: the time played, or the whole seconds that are left.
    pub(crate) fn reading(self, now: Instant) -> Duration {
        let elapsed = self.elapsed(now);
        let left = |limit: Duration| limit.saturating_sub(Duration::from_secs(elapsed.as_secs()));
        self.limit.map_or(elapsed, left)
    }

    pub(crate) fn counts_down(self) -> bool {
        self.limit.is_some()
    }

    pub(super) fn counting_down(limit: Duration) -> Self {
        Self { limit: Some(limit), ..Self::default() }
    }

    pub(super) fn add(&mut self, penalty: Duration) {
        self.banked += penalty;
    }

    /// The time played in whole milliseconds. It stops counting after 49 days.
    pub(crate) fn millis(self, now: Instant) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn stopped_at(millis: u32) -> Self {
        Self { banked: Duration::from_millis(millis.into()), ..Self::default() }
    }

    /// How long until the seconds change, or `None` while the clock is stopped.
    pub(crate) fn until_tick(self, now: Instant) -> Option<Duration> {
        if !self.is_running() {
            return None;
        }
        Some(Duration::from_millis(u64::from(1000 - self.elapsed(now).subsec_millis())))
    }

    pub(super) fn set_running(&mut self, running: bool, now: Instant) {
        if running != self.is_running() {
            self.banked = self.elapsed(now);
            self.running_since = running.then_some(now);
        }
    }
}
