//! Signal handlers that neither keep their listener alive nor outlive it.

use glib::prelude::*;

/// Calls `handler` with the signal's arguments, and disconnects it when `listener` is gone.
pub(super) fn listen<T: IsA<glib::Object>>(
    source: &impl IsA<glib::Object>,
    signal: &str,
    listener: &T,
    handler: impl Fn(&T, &[glib::Value]) + 'static,
) {
    let weak = listener.downgrade();
    let closure = glib::RustClosure::new_local(move |arguments| {
        handler(&weak.upgrade()?, arguments);
        None
    });
    listener.watch_closure(&closure);
    source.connect_closure(signal, false, closure);
}
