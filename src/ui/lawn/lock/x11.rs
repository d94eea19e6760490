//! On X11: grabs the pointer on a connection of our own, and keeps warping it to the middle.

use std::os::fd::{AsFd, BorrowedFd};

use anyhow::{Result, ensure};
use gtk::prelude::*;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, GrabMode, GrabStatus};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use super::{Input, Lock};

/// Closing the connection ends the grab.
struct Grab {
    connection: RustConnection,
    window: u32,
    middle: (i16, i16),
    last: (i16, i16),
    /// The sequence number of a warp that the events so far have not seen.
    warp: Option<u64>,
    inputs: Vec<Input>,
}

pub(super) fn request(surface: &gdk4_x11::X11Surface) -> Result<Box<dyn Lock>> {
    let (connection, _) = RustConnection::connect(Some(&surface.display().name()))?;
    let window = surface.xid() as u32;
    let events = EventMask::POINTER_MOTION | EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
    let cursor = blank_cursor(&connection)?;
    let grab = connection
        .grab_pointer(
            false,
            window,
            events,
            GrabMode::ASYNC,
            GrabMode::ASYNC,
            window,
            cursor,
            CURRENT_TIME,
        )?
        .reply()?;
    ensure!(grab.status == GrabStatus::SUCCESS, "{:?}", grab.status);

    let size = connection.get_geometry(window)?.reply()?;
    let pointer = connection.query_pointer(window)?.reply()?;
    // Of a window that hangs off the screen, the middle may be out of the pointer's reach.
    connection.warp_pointer(
        NONE,
        window,
        0,
        0,
        0,
        0,
        size.width as i16 / 2,
        size.height as i16 / 2,
    )?;
    let warped = connection.query_pointer(window)?;
    let warp = warped.sequence_number() - 1;
    let warped = warped.reply()?;
    let middle = (warped.win_x, warped.win_y);
    let last = (pointer.win_x, pointer.win_y);
    let inputs = vec![Input::Granted];
    Ok(Box::new(Grab { connection, window, middle, last, warp: Some(warp), inputs }))
}

/// A space of the one font that every X server has.
fn blank_cursor(connection: &RustConnection) -> Result<u32> {
    let font = connection.generate_id()?;
    let cursor = connection.generate_id()?;
    let space = u16::from(b' ');
    connection.open_font(font, b"fixed")?;
    connection.create_glyph_cursor(cursor, font, font, space, space, 0, 0, 0, 0, 0, 0)?;
    Ok(cursor)
}

impl Lock for Grab {
    fn socket(&self) -> BorrowedFd<'_> {
        self.connection.stream().as_fd()
    }

    fn poll(&mut self) -> Vec<Input> {
        self.read().unwrap_or_else(|_| vec![Input::Lost])
    }
}

impl Grab {
    fn read(&mut self) -> Result<Vec<Input>> {
        let mut inputs = std::mem::take(&mut self.inputs);
        while let Some((event, sequence)) = self.connection.poll_for_event_with_sequence()? {
            if self.warp.is_some_and(|warp| sequence >= warp) {
                self.warp = None;
                self.last = self.middle;
            }
            match event {
                Event::MotionNotify(motion) => {
                    let (x, y) =
                        std::mem::replace(&mut self.last, (motion.event_x, motion.event_y));
                    inputs.push(Input::Moved(
                        (motion.event_x - x).into(),
                        (motion.event_y - y).into(),
                    ));
                }
                Event::ButtonPress(press) => inputs.push(match press.detail {
                    4 => Input::Scrolled { notches: -1.0, millis: press.time },
                    5 => Input::Scrolled { notches: 1.0, millis: press.time },
                    button => Input::Pressed { button: button.into(), millis: press.time },
                }),
                Event::ButtonRelease(release) => {
                    let button = release.detail.into();
                    inputs.push(Input::Released { button, millis: release.time });
                }
                _ => {}
            }
        }
        if self.last != self.middle && self.warp.is_none() {
            let (x, y) = self.middle;
            self.warp = Some(
                self.connection
                    .warp_pointer(NONE, self.window, 0, 0, 0, 0, x, y)?
                    .sequence_number(),
            );
            self.connection.flush()?;
        }
        Ok(inputs)
    }
}
