//! A timeout that can be restarted or cancelled.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glib::prelude::*;

/// Holds at most one call to come, and cancels it when dropped.
#[derive(Default)]
pub(super) struct Timer {
    source: Rc<RefCell<Option<glib::SourceId>>>,
}

impl Timer {
    /// Calls `wake` after `delay`, if `owner` still lives, in place of any call that was to come.
    pub(super) fn start<T: IsA<glib::Object>>(
        &self,
        delay: Duration,
        owner: &T,
        wake: impl FnOnce(&T) + 'static,
    ) {
        self.stop();
        let source = Rc::clone(&self.source);
        let owner = owner.downgrade();
        // glib drops what is under a millisecond, and would call too early.
        let delay = Duration::from_millis(delay.as_micros().div_ceil(1000) as u64);
        self.source.replace(Some(glib::timeout_add_local_once(delay, move || {
            source.take();
            if let Some(owner) = owner.upgrade() {
                wake(&owner);
            }
        })));
    }

    pub(super) fn is_running(&self) -> bool {
        self.source.borrow().is_some()
    }

    pub(super) fn stop(&self) {
        if let Some(source) = self.source.take() {
            source.remove();
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}
