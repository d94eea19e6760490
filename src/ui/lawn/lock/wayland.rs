//! On Wayland: the protocols for pointer constraints and relative motion, on GTK's own connection.

use std::os::fd::{AsFd, BorrowedFd};

use anyhow::{Context, Result};
use gdk4_wayland::prelude::*;
use gdk4_wayland::{WaylandDevice, WaylandSurface};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::pointer_constraints::zv1::client::zwp_locked_pointer_v1::{
    self, ZwpLockedPointerV1,
};
use wayland_protocols::wp::pointer_constraints::zv1::client::zwp_pointer_constraints_v1::{
    Lifetime, ZwpPointerConstraintsV1,
};
use wayland_protocols::wp::relative_pointer::zv1::client::zwp_relative_pointer_manager_v1::ZwpRelativePointerManagerV1;
use wayland_protocols::wp::relative_pointer::zv1::client::zwp_relative_pointer_v1::{
    self, ZwpRelativePointerV1,
};

use super::{Input, Lock};

struct Constraint {
    queue: EventQueue<LockState>,
    state: LockState,
    lock: ZwpLockedPointerV1,
    motion: ZwpRelativePointerV1,
}

#[derive(Default)]
struct LockState {
    is_locked: bool,
    inputs: Vec<Input>,
}

pub(super) fn request(surface: &WaylandSurface) -> Result<Box<dyn Lock>> {
    let device = surface.display().default_seat().and_then(|seat| seat.pointer());
    let pointer = device
        .and_downcast::<WaylandDevice>()
        .and_then(|device| device.wl_pointer())
        .context("no pointer")?;
    let surface = surface.wl_surface().context("no surface")?;
    let connection =
        Connection::from_backend(surface.backend().upgrade().context("no connection")?);
    let (globals, queue) = registry_queue_init::<LockState>(&connection)?;
    let handle = queue.handle();
    let constraints: ZwpPointerConstraintsV1 = globals.bind(&handle, 1..=1, ())?;
    let relative: ZwpRelativePointerManagerV1 = globals.bind(&handle, 1..=1, ())?;

    // The lock takes hold when GTK commits its next frame.
    let lock = constraints.lock_pointer(&surface, &pointer, None, Lifetime::Oneshot, &handle, ());
    let motion = relative.get_relative_pointer(&pointer, &handle, ());
    constraints.destroy();
    relative.destroy();
    Ok(Box::new(Constraint { queue, state: LockState::default(), lock, motion }))
}

impl Lock for Constraint {
    fn socket(&self) -> BorrowedFd<'_> {
        self.queue.as_fd()
    }

    /// GTK reads the socket, and our events wait in our own queue.
    fn poll(&mut self) -> Vec<Input> {
        if self.queue.dispatch_pending(&mut self.state).is_err() {
            return vec![Input::Lost];
        }
        std::mem::take(&mut self.state.inputs)
    }
}

impl Drop for Constraint {
    fn drop(&mut self) {
        self.lock.destroy();
        self.motion.destroy();
    }
}

impl Dispatch<ZwpLockedPointerV1, ()> for LockState {
    fn event(
        state: &mut Self,
        _: &ZwpLockedPointerV1,
        event: zwp_locked_pointer_v1::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            zwp_locked_pointer_v1::Event::Locked => {
                state.is_locked = true;
                state.inputs.push(Input::Granted);
            }
            _ => state.inputs.push(Input::Lost),
        }
    }
}

impl Dispatch<ZwpRelativePointerV1, ()> for LockState {
    fn event(
        state: &mut Self,
        _: &ZwpRelativePointerV1,
        event: zwp_relative_pointer_v1::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zwp_relative_pointer_v1::Event::RelativeMotion { dx, dy, .. } = event
            && state.is_locked
        {
            state.inputs.push(Input::Moved(dx, dy));
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for LockState {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(LockState: ZwpPointerConstraintsV1);
delegate_noop!(LockState: ZwpRelativePointerManagerV1);
