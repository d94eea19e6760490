//! A player in front of the window.

use std::fs::{self, File};
use std::path::PathBuf;
use std::thread;

use crate::accessible::Node;
use crate::desktop::{Desktop, Process, WESTON, eventually};

pub(crate) const BOARD: &str = "4x3x2/*.../..../..*.";

/// What the program finds when it starts.
#[derive(Default)]
pub(crate) struct Setup<'a> {
    pub(crate) settings: &'a str,
    /// Paths in the home folder, and their contents.
    pub(crate) files: &'a [(&'a str, &'a str)],
    /// `HOME` in a value stands for that folder.
    pub(crate) variables: &'a [(&'a str, &'a str)],
    /// The first launch offers the Learn page, a moment after it starts.
    pub(crate) is_first_launch: bool,
    /// A player whose settings give the classic game has not been offered Fair yet.
    pub(crate) is_upgrade: bool,
    pub(crate) is_wayland: bool,
}

pub(crate) struct Player {
    pub(crate) program: Process,
    pub(crate) screen_reader: Node,
    window: String,
    /// A warning of GTK's that does not fail this test.
    pub(crate) expected_warning: Option<&'static str>,
    pub(crate) desktop: Desktop,
}

impl Player {
    pub(crate) fn start(arguments: &[&str]) -> Self {
        Self::with_settings("", arguments)
    }

    pub(crate) fn with_settings(settings: &str, arguments: &[&str]) -> Self {
        Self::set_up(&Setup { settings, ..Setup::default() }, arguments)
    }

    pub(crate) fn set_up(setup: &Setup, arguments: &[&str]) -> Self {
        let mut desktop = Desktop::start();
        if setup.is_wayland {
            desktop.start_weston();
        }
        let screen_reader = Node::desktop(&desktop.bus);
        let mut files = [setup.files, &[("settings.toml", setup.settings)]].concat();
        if !setup.is_first_launch {
            files.push((".local/state/sapper/path-declined", ""));
        }
        if !setup.is_upgrade {
            files.push((".local/state/sapper/fair-offered", ""));
        }
        for (name, content) in files {
            let path = desktop.home().join(name);
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(path, content))
                .expect("a file");
        }
        let program = launch(&desktop, setup.variables, arguments);
        let mut player =
            Self { program, screen_reader, window: String::new(), expected_warning: None, desktop };
        player.wait_for_window();
        if setup.variables.iter().all(|(name, _)| *name != "DBUS_SESSION_BUS_ADDRESS") {
            player.find_focused("");
        }
        player
    }

    /// Sends SIGKILL, and starts the program again in the same home.
    pub(crate) fn kill_and_start(&mut self, arguments: &[&str]) {
        self.program.0.kill().expect("the program runs");
        eventually(|| {
            self.desktop
                .xdotool("search --name ^Sapper$")
                .is_empty()
                .then_some(())
                .ok_or("still there")
        });
        self.program = launch(&self.desktop, &[], arguments);
        self.wait_for_window();
    }

    fn wait_for_window(&mut self) {
        self.window =
            eventually(|| match self.desktop.xdotool("getactivewindow getwindowname").as_str() {
                "Sapper" | WESTON => Ok(self.desktop.xdotool("getactivewindow")),
                other => Err(format!("the active window is “{other}”")),
            });
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.desktop.home().join("settings.toml")
    }

    pub(crate) fn errors(&self) -> String {
        fs::read_to_string(self.desktop.home().join("errors")).expect("a file")
    }

    /// Everything in the window that has a name.
    pub(crate) fn named(&self) -> Vec<(String, Node)> {
        let named = |node: Node| Some((node.name().filter(|name| !name.is_empty())?, node));
        self.screen_reader.tree().into_iter().filter_map(named).collect()
    }

    pub(crate) fn sees(&self, text: &str) -> bool {
        self.named().iter().any(|(name, _)| name.contains(text))
    }

    /// Waits for something whose name holds the text.
    #[track_caller]
    pub(crate) fn find(&self, text: &str) -> Node {
        self.find_where(text, |_| true)
    }

    #[track_caller]
    pub(crate) fn find_role(&self, role: &str, text: &str) -> Node {
        self.find_where(text, |node| node.role().is_some_and(|found| found.contains(role)))
    }

    #[track_caller]
    pub(crate) fn find_focused(&self, text: &str) -> Node {
        self.find_where(text, Node::is_focused)
    }

    /// The focus may be on a part of it, such as a spin button's text.
    #[track_caller]
    pub(crate) fn find_role_focused(&self, role: &str, text: &str) -> Node {
        self.find_where(text, |node| {
            node.role().is_some_and(|found| found.contains(role))
                && node.tree().iter().any(Node::is_focused)
        })
    }

    #[track_caller]
    pub(crate) fn find_where(&self, text: &str, fits: impl Fn(&Node) -> bool) -> Node {
        eventually(|| {
            let named = self.named();
            let found = named.iter().rfind(|(name, node)| name.contains(text) && fits(node));
            let seen = || {
                named
                    .iter()
                    .map(|(name, _)| name.clone())
                    .filter(|name| !name.starts_with("Row "))
                    .collect::<Vec<_>>()
            };
            found.map(|(_, node)| node.clone()).ok_or_else(|| (text, seen()))
        })
    }

    #[track_caller]
    pub(crate) fn wait_until_gone(&self, text: &str) {
        eventually(|| {
            if self.sees(text) { Err(format!("“{text}” is still there")) } else { Ok(()) }
        });
    }

    /// Waits for a dialog that holds the text to have the focus, and so to take keys.
    #[track_caller]
    pub(crate) fn find_dialog(&self, text: &str) -> Node {
        let holds_text = |node: &Node| node.name().is_some_and(|name| name.contains(text));
        eventually(|| {
            let is_dialog = |role: String| role.contains("dialog") || role.contains("alert");
            let mut dialogs = self.screen_reader.tree();
            dialogs.retain(|node| {
                node.role().is_some_and(is_dialog)
                    && node.tree().iter().any(holds_text)
                    && node.tree().iter().any(Node::is_focused)
            });
            // In libadwaita 1.5, one dialog is two such nodes.
            if dialogs.iter().any(Node::is_busy) { Err(text) } else { dialogs.pop().ok_or(text) }
        })
    }

    /// Opens the main menu, and waits until it takes keys.
    pub(crate) fn open_menu(&self) {
        self.act("key F10");
        eventually(|| self.menu_rows().iter().any(Node::is_focused).then_some(()).ok_or("no menu"));
    }

    /// Presses a row of the New Game popover.
    pub(crate) fn choose_game(&self, row: &str) {
        self.act("key ctrl+shift+n");
        assert!(self.find_role("button", row).activate());
    }

    pub(crate) fn menu_rows(&self) -> Vec<Node> {
        let is_row = |node: &Node| node.role().is_some_and(|role| role.contains("menu item"));
        self.screen_reader.tree().into_iter().filter(is_row).collect()
    }

    /// Waits for the window to have this width and height.
    #[track_caller]
    pub(crate) fn wait_for_size(&self, size: [i32; 2]) {
        eventually(|| Some(self.frame()).filter(|frame| frame[2..] == size).ok_or(self.frame()));
    }

    /// The cells that have buttons, in the symbols of board text.
    pub(crate) fn rows(&self) -> Vec<String> {
        let mut cells: Vec<_> =
            self.named().iter().filter_map(|(name, _)| read_cell(name)).collect();
        cells.sort_unstable();
        cells
            .chunk_by(|a, b| a.0 == b.0)
            .map(|row| row.iter().map(|cell| cell.2).collect())
            .collect()
    }

    #[track_caller]
    pub(crate) fn wait_for_rows(&self, expected: &[&str]) {
        eventually(|| Some(self.rows()).filter(|rows| rows != expected).map_or(Ok(()), Err));
    }

    /// The window's left, top, width and height on the screen.
    pub(crate) fn frame(&self) -> [i32; 4] {
        let geometry = self.desktop.xdotool(&format!("getwindowgeometry --shell {}", self.window));
        let numbers: Vec<i32> =
            geometry.lines().filter_map(|line| line.split_once('=')?.1.parse().ok()).collect();
        [numbers[1], numbers[2], numbers[3], numbers[4]]
    }

    /// The middle of a node on the screen, once it has stopped moving.
    pub(crate) fn middle(&self, node: &Node) -> (i32, i32) {
        let mut last = None;
        eventually(|| {
            let [left, top, ..] = self.frame();
            let (x, y, width, height) =
                node.extents().filter(|extents| extents.2 > 0).ok_or("no place")?;
            let middle = (left + x + width / 2, top + y + height / 2);
            (last.replace(middle) == Some(middle)).then_some(middle).ok_or("moving")
        })
    }

    pub(crate) fn place(&self, row: u16, column: u16) -> (i32, i32) {
        self.middle(&self.find(&format!("Row {row}, column {column}:")))
    }

    pub(crate) fn click(&self, node: &Node) {
        let (x, y) = self.middle(node);
        self.desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// Sends real events, in `xdotool`'s words. `@2,3` moves the pointer to row 2, column 3.
    pub(crate) fn act(&self, script: &str) {
        let word = |word: &str| match word.strip_prefix('@').and_then(|cell| cell.split_once(',')) {
            Some((row, column)) => {
                let (x, y) =
                    self.place(row.parse().expect("a row"), column.parse().expect("a column"));
                format!("mousemove {x} {y}")
            }
            None => word.to_owned(),
        };
        self.desktop.xdotool(&script.split_whitespace().map(word).collect::<Vec<_>>().join(" "));
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let errors = self.errors();
        if thread::panicking() {
            eprintln!("The program said:\n{errors}");
        } else {
            let complaints = ["CRITICAL", "Gtk-WARNING", "Adwaita-WARNING", "panicked"];
            let harmless = [Some("Unable to acquire session bus"), self.expected_warning];
            let is_harmless =
                |line: &str| harmless.iter().flatten().any(|text| line.contains(text));
            let mut lines = errors.lines().filter(|line| !is_harmless(line));
            assert!(
                !lines.any(|line| complaints.iter().any(|word| line.contains(word))),
                "{errors}"
            );
        }
    }
}

fn launch(desktop: &Desktop, variables: &[(&str, &str)], arguments: &[&str]) -> Process {
    let errors = File::options()
        .create(true)
        .append(true)
        .open(desktop.home().join("errors"))
        .expect("a file");
    // The install checks name their own copy.
    let program =
        std::env::var("SAPPER_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_sapper").into());
    let mut command = desktop.command(&program);
    command.args(["--config", "settings.toml"]).args(arguments);
    command.stdout(errors.try_clone().expect("a file")).stderr(errors);
    let home = desktop.home().to_string_lossy();
    command.envs(variables.iter().map(|(name, value)| (name, value.replace("HOME", &home))));
    Process(command.spawn().expect("the program starts"))
}

fn read_cell(name: &str) -> Option<(u16, u16, char)> {
    let (row, rest) = name.strip_prefix("Row ")?.split_once(", column ")?;
    let (column, content) = rest.split_once(": ")?;
    let (row, column) = (row.parse().ok()?, column.parse().ok()?);
    let symbol = match content {
        "closed" => '.',
        "flagged" => 'F',
        "question mark" => '?',
        "empty" => '0',
        "mine" => '*',
        "exploded mine" => 'X',
        "wrong flag" => '!',
        digit => digit.parse().ok().filter(|digit| ('1'..='8').contains(digit)).expect(name),
    };
    Some((row, column, symbol))
}

#[test]
fn the_text_of_a_loss_is_not_taken_for_a_cell() {
    assert_eq!(read_cell("Row 3, column 2: flagged"), Some((3, 2, 'F')));
    let loss = "Row 3, column 3 held a mine.\nA blunder: the numbers proved that mine.";
    assert_eq!(read_cell(loss), None);
}
