//! A private X display, with a window manager and a session bus, and on request a compositor.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

pub(crate) const SCREEN: (usize, usize) = (1600, 1000);
/// The title of the X window that is the compositor's screen.
pub(crate) const WESTON: &str = "Weston Compositor - screen0";

/// A process that ends with its owner.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb clears its lock file away.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("sh").args(["-c", "kill $0", &self.0.id().to_string()]).status();
        }
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    processes: Vec<Process>,
    window_manager: Option<Process>,
    display: String,
    is_wayland: bool,
    pub(crate) bus: String,
    home: TempDir,
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Openbox can miss a polite request that comes just as it goes to sleep, and never end.
        if let Some(Process(openbox)) = &mut self.window_manager {
            let _ = openbox.kill();
        }
    }
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let home = TempDir::new().expect("a folder");
        let mut desktop = Self {
            processes: Vec::new(),
            window_manager: None,
            display: String::new(),
            is_wayland: false,
            bus: "disabled:".into(),
            home,
        };
        let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
        let xvfb = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            &screen,
            "-nolisten",
            "tcp",
            "-noreset",
            "-fbdir",
            ".",
        ];
        desktop.display = format!(":{}", desktop.serve("Xvfb", &xvfb));
        // By default Openbox holds back each press for a moment, and xdotool's next move overtakes it.
        fs::write(desktop.home().join("rc.xml"), "<openbox_config><mouse/></openbox_config>")
            .expect("a file");
        desktop.serve("openbox", &["--config-file", "rc.xml", "--startup", "echo ready"]);
        desktop.window_manager = Some(desktop.processes.remove(0));
        desktop.bus = desktop.serve("dbus-daemon", &["--session", "--print-address"]);
        desktop
    }

    /// From now on, windows open on Wayland. Weston's screen is a window on the X display, which
    /// is how it gets real input.
    pub(crate) fn start_weston(&mut self) {
        let config = "[shell]\nstartup-animation=none\n[input-method]\npath=\n";
        fs::write(self.home().join("weston.ini"), config).expect("a file");
        let mut weston = self.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--width=1100", "--height=800"]);
        weston.args(["--socket=wayland", "--idle-time=0", "--log=weston.log"]);
        weston.arg(format!("--config={}/weston.ini", self.home().display()));
        let started = weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.processes.insert(0, Process(started.expect("scripts/test installs weston")));
        let log = || fs::read_to_string(self.home().join("weston.log"));
        eventually(|| self.home().join("wayland").exists().then_some(()).ok_or_else(log));
        self.is_wayland = true;
    }

    /// Starts a program, and returns the line that it prints when it is ready.
    fn serve(&mut self, program: &str, arguments: &[&str]) -> String {
        let started = self
            .command(program)
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child =
            started.unwrap_or_else(|error| panic!("{program}: {error}; scripts/test installs it"));
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().expect("a pipe"))
            .read_line(&mut line)
            .expect("a line");
        assert!(!line.is_empty(), "{program} did not start");
        self.processes.insert(0, Process(child));
        line.trim().to_owned()
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    /// A program on this desktop, which sees nothing of the user's own.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.home()).stdin(Stdio::null());
        command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.envs([("HOME", self.home()), ("XDG_RUNTIME_DIR", self.home())]);
        command.envs([
            ("DISPLAY", self.display.as_str()),
            ("DBUS_SESSION_BUS_ADDRESS", &self.bus),
            ("LANG", "C.UTF-8"),
            // GTK's default renderer leaves a window black under Xvfb.
            ("GSK_RENDERER", "cairo"),
            ("GDK_DEBUG", "no-portals"),
            ("ADW_DISABLE_PORTAL", "1"),
            ("GSETTINGS_BACKEND", "memory"),
            ("GIO_USE_VFS", "local"),
            ("G_DEBUG", "fatal-criticals"),
        ]);
        if self.is_wayland {
            command.envs([("WAYLAND_DISPLAY", "wayland"), ("GDK_BACKEND", "wayland")]);
        }
        command
    }

    /// Runs `xdotool` with these words, and returns what it prints.
    pub(crate) fn xdotool(&self, words: &str) -> String {
        let done = self
            .command("xdotool")
            .args(words.split_whitespace())
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&done.stdout).trim().to_owned()
    }

    /// The red, green and blue of a pixel, read from the file that Xvfb draws into.
    pub(crate) fn pixel(&self, (x, y): (i32, i32)) -> [u8; 3] {
        let screen = fs::File::open(self.home().join("Xvfb_screen0")).expect("the screen");
        let header = screen.metadata().expect("a size").len() as usize - SCREEN.0 * SCREEN.1 * 4;
        let mut pixel = [0; 3];
        let place = header + (y as usize * SCREEN.0 + x as usize) * 4;
        screen.read_exact_at(&mut pixel, place as u64).expect("a pixel");
        pixel.reverse();
        pixel
    }
}

/// Tries until there is an answer. The limit is generous, since it only matters to a failing test.
#[track_caller]
pub(crate) fn eventually<T, E: std::fmt::Debug>(mut attempt: impl FnMut() -> Result<T, E>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match attempt() {
            Ok(answer) => return answer,
            Err(seen) if Instant::now() > deadline => panic!("waited in vain: {seen:?}"),
            Err(_) => thread::sleep(Duration::from_millis(20)),
        }
    }
}
