//! Takes over the terminal, and gives it back in order however the game ends.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};
use rustix::process::{self, Signal};

use super::foreground;
use crate::cli::shared_session::QUIT_SIGNALS;

/// Who asks the game to suspend itself.
#[derive(Debug, Clone, Copy)]
pub(super) enum SuspendCause {
    CtrlZ,
    Signal,
}

pub(super) struct FullScreen {
    /// Never dropped: that shows the cursor, and panics if the terminal has been closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
    is_suspended: Arc<AtomicBool>,
}

impl FullScreen {
    pub(super) fn enter() -> io::Result<Self> {
        // Before the panic's message, which would otherwise vanish with the full screen.
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            print_panic(info);
        }));

        // A suspended game is saved already, and must not wait for the terminal in order to end.
        let is_suspended = Arc::new(AtomicBool::new(false));
        for signal in QUIT_SIGNALS {
            signal_hook::flag::register_conditional_shutdown(signal, 0, Arc::clone(&is_suspended))?;
        }

        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal), is_suspended };
        take_over()?;
        Ok(screen)
    }

    /// Stops the process, and returns when the shell gives it the terminal again.
    pub(super) fn suspend(&mut self, cause: SuspendCause) -> io::Result<()> {
        give_back();
        self.is_suspended.store(true, Ordering::SeqCst);
        match cause {
            // The whole job stops, with any script that started the game, or the shell would go on
            // waiting. We catch SIGTSTP, so SIGTTIN stands in for it. Unlike SIGSTOP, both do
            // nothing where there is no shell to bring the job back.
            SuspendCause::CtrlZ => process::kill_current_process_group(Signal::TTIN)?,
            SuspendCause::Signal => signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?,
        }
        foreground::wait();
        take_over()?;
        self.is_suspended.store(false, Ordering::SeqCst);
        // The screen is empty now. This forgets the last picture, so that all is drawn again.
        self.terminal.swap_buffers();
        Ok(())
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Whether the terminal's window has been closed, or its connection lost.
pub(super) fn is_closed() -> bool {
    !io::stdout().is_terminal()
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        EnableMouseCapture
    )
}

/// Only once: leaving the full screen again would move the cursor back over a panic's message.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // The shell may have taken the terminal already, as it does when it ends.
        foreground::without_stopping(|| {
            // A terminal that takes none of this is gone, and there is nobody left to tell.
            let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
            let _ = terminal::disable_raw_mode();
        });
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again on a terminal of its own, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        const INSIDE: &str = "SAPPER_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let mut screen = FullScreen::enter().unwrap();
            screen.draw(|frame| frame.render_widget("board", frame.area())).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize { rows: 60, ..PtySize::default() }).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::new(60, 80, 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&output).contains("board"));
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), modes);
    }
}
