//! A wake-up call that can be moved or called off.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glib::prelude::*;

/// Holds at most one call to come, and calls it off when dropped.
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
        let (source, owner) = (Rc::clone(&self.source), owner.downgrade());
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
