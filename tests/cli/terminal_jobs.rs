//! The terminal game under a shell: Ctrl+Z, and a terminal that is closed.

use std::fs;
use std::io::{Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};

use crate::support::{BOARD, Home, PROGRAM};
use crate::terminal::{self, Terminal};

const CTRL_Z: &str = "\x1a";
const PLAY: &str = r#""$GAME" play "$BOARD""#;
const KILL: &str = "id=$(jobs -p); kill %1; while kill -0 $id; do :; done; echo gone$?\r";

/// Types `line` into a shell, and waits for the game.
fn game_under_shell(home: &Home, line: &str) -> Terminal {
    let variables = [("GAME", PROGRAM), ("BOARD", BOARD)];
    let mut shell = Terminal::run(terminal::command(home, "/bin/bash", &["--norc"], &variables));
    shell.send(&format!("{line}\r"));
    shell.wait_for("q quit");
    shell
}

/// The same, and then opens a cell and suspends the game.
fn suspended_game(home: &Home, line: &str) -> Terminal {
    let mut shell = game_under_shell(home, line);
    shell.send(&[" ", CTRL_Z].concat());
    shell.wait_for("Stopped");
    assert!(!shell.contents().contains("q quit"));
    shell
}

/// It comes back paused, and takes keys again.
fn assert_fg_brings_the_game_back(shell: &mut Terminal) {
    shell.send("fg\r");
    shell.wait_for("Paused");
    shell.wait_for("q quit");
    shell.send("p");
    shell.wait_for("[1]");
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_to_the_paused_game() {
    // In the second, a script stands between the shell and the game.
    for line in [PLAY, r#"("$GAME" play "$BOARD"; true)"#] {
        let home = Home::new();
        assert_fg_brings_the_game_back(&mut suspended_game(&home, line));
    }
}

#[test]
fn a_suspended_game_can_be_killed_and_resumed() {
    // A line that is typed ahead lies on the terminal, where the game sees it too.
    for typed in [KILL.to_owned(), format!("{KILL}true\r"), format!("bg\r{KILL}true\r")] {
        let home = Home::new();
        let mut shell = suspended_game(&home, PLAY);
        shell.send(&typed);
        shell.wait_for("gone0");
        Terminal::play(&home, &["--resume"]).wait_for("Paused");
    }
}

#[test]
fn a_game_that_has_lost_the_terminal_without_notice_can_be_killed() {
    let home = Home::new();
    let mut shell = game_under_shell(&home, PLAY);
    shell.signal("STOP");
    shell.wait_for("Stopped");
    shell.send(KILL);
    shell.wait_for("gone0");
}

#[test]
fn in_the_background_the_game_waits_for_fg_and_leaves_the_keys_to_the_shell() {
    let home = Home::new();
    let mut shell = suspended_game(&home, PLAY);
    // Waits until no thread of the game is running, while the second line lies on the terminal.
    shell.send("bg; while grep -q ') R' /proc/$!/task/*/stat; do :; done\rjobs; echo listed$?\r");
    shell.wait_for("listed0");
    assert!(shell.contents().contains("Running"), "{}", shell.contents());
    assert_fg_brings_the_game_back(&mut shell);
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_only_pauses() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send(&[" ", CTRL_Z].concat());
    terminal.wait_for("Paused");
}

#[test]
fn closing_the_terminal_ends_the_game_quietly_and_saves_it() {
    let play = r#""$0" play "$1" 2>errors"#;
    // In the second, the shell lives on and sends the game no signal.
    for script in [format!("exec {play}"), format!("trap '' HUP; {play}; exit $?")] {
        let home = Home::new();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command =
            terminal::command(&home, "/bin/sh", &["-c", &script, PROGRAM, BOARD], &[]);
        command.cwd(home.0.path());
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut screen = pty.master.try_clone_reader().unwrap();
        let mut wait_for = |text: &str| {
            let mut seen = Vec::new();
            while !seen.ends_with(text.as_bytes()) {
                let mut byte = [0];
                screen.read_exact(&mut byte).unwrap();
                seen.extend(byte);
            }
        };
        wait_for("quit");
        // The pty's own writer types Ctrl+D when it is dropped, so this borrows the descriptor.
        let descriptor = pty.master.as_raw_fd().unwrap();
        let mut keyboard = filedescriptor::FileDescriptor::dup(&descriptor).unwrap();
        // A paused game draws nothing, so no failed drawing tells it of the end.
        keyboard.write_all(b" p").unwrap();
        wait_for("Paused");
        drop((keyboard, screen, pty.master));

        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait().unwrap()));
        let status = ended.recv_timeout(Duration::from_secs(20)).expect("an ending");
        let errors = fs::read_to_string(home.0.path().join("errors")).unwrap();
        assert!(status.success() && errors.is_empty(), "{script}: {status} {errors}");
        Terminal::play(&home, &["--resume"]).wait_for("Paused");
    }
}
