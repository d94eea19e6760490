//! Pointer lock. GTK has none, so this speaks to the window system itself.

mod wayland;
mod x11;

use std::os::fd::BorrowedFd;

use gtk::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Input {
    /// Right and down, in pixels.
    Moved(f64, f64),
    /// Only where the lock takes the buttons and the wheel away from GTK.
    Pressed {
        button: u32,
        millis: u32,
    },
    Released {
        button: u32,
        millis: u32,
    },
    Scrolled {
        notches: f64,
        millis: u32,
    },
    /// The lock has taken hold. On Wayland that can come at any time, or never.
    Granted,
    /// The window system has ended the lock.
    Lost,
}

/// Holds the pointer until it is dropped.
pub(super) trait Lock {
    /// All that has happened since the last call, in order.
    fn poll(&mut self) -> Vec<Input>;

    /// The socket that this comes over.
    fn socket(&self) -> BorrowedFd<'_>;
}

/// `None` where the lock is refused outright.
pub(super) fn request(widget: &gtk::Widget) -> Option<Box<dyn Lock>> {
    let surface = widget.native()?.surface()?;
    let lock = match surface.downcast::<gdk4_x11::X11Surface>() {
        Ok(surface) => x11::request(&surface),
        Err(surface) => wayland::request(&surface.downcast().ok()?),
    };
    if let Err(cause) = &lock {
        glib::g_debug!("sapper", "no pointer lock: {cause:#}");
    }
    lock.ok()
}
