//! Plays by keys, from what a real Orca says. `scripts/check-orca` runs these.

use std::io::{BufRead, BufReader};
use std::iter;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{PtyPair, PtySize, native_pty_system};

use crate::accessible::Node;
use crate::desktop::{Process, eventually};
use crate::player::{BOARD, Player, Setup};

const PATIENCE: Duration = Duration::from_secs(30);
const NO_KEY_ECHO: &str = r#"{
    "general": {"enableKeyEcho": false},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {}
}"#;

/// Someone who has the keys and the speech, and no screen.
struct Listener {
    orca: Process,
    speech: Receiver<String>,
    _log: PtyPair,
    player: Player,
}

impl Listener {
    fn start(arguments: &[&str]) -> Self {
        let files = [
            (".local/state/sapper/cost-of-help-told", ""),
            (".local/share/orca/user-settings.conf", NO_KEY_ECHO),
        ];
        let mut player = Player::set_up(&Setup { files: &files, ..Setup::default() }, arguments);
        // Orca holds back what it logs to a file, but not what it logs to a terminal.
        let log = native_pty_system().openpty(PtySize::default()).expect("a terminal");
        let mut command = player.desktop.command("orca");
        command.arg("--debug-file").arg(log.master.tty_name().expect("a name"));
        // Without a speech server it only logs.
        command.env("SPEECHD_CMD", "/bin/false").stderr(Stdio::null());
        let orca = Process(command.spawn().expect("Orca is installed"));

        let lines = BufReader::new(log.master.try_clone_reader().expect("a reader")).lines();
        let (sender, speech) = mpsc::channel();
        thread::spawn(move || {
            for words in lines.map_while(Result::ok).filter_map(|line| spoken_words(&line)) {
                let _ = sender.send(words);
            }
        });
        // Orca follows the focus only some time after it has first named it. The program starts
        // again once it does, as it would on a desktop where Orca always runs.
        let has_named_cell = |words: String| words.starts_with("Row ");
        let mut heard = iter::from_fn(|| speech.recv_timeout(PATIENCE).ok());
        assert!(heard.any(has_named_cell), "Orca says nothing");
        let mut arrows = ["key Up", "key Down"].into_iter().cycle();
        eventually(|| {
            player.act(arrows.next().expect("it cycles"));
            speech.recv_timeout(Duration::from_secs(1))
        });
        player.kill_and_start(arguments);
        let listener = Self { orca, speech, _log: log, player };
        // GTK 4.18 drops its events between joining the accessibility bus and learning who listens
        // there. The first focus may fall into that gap, so the focus moves once more after it.
        listener.player.find_focused("");
        listener.all_after("Up Down", "Row ");
        listener
    }

    /// Presses keys, and returns all that is said until `wanted` is.
    #[track_caller]
    fn ask(&self, keys: &str, wanted: &str) -> String {
        self.ask_for_any(keys, &[wanted])
    }

    #[track_caller]
    fn ask_for_any(&self, keys: &str, wanted: &[&str]) -> String {
        println!("{keys}");
        self.player.act(&format!("key {keys}"));
        self.hear(wanted)
    }

    #[track_caller]
    fn hear(&self, wanted: &[&str]) -> String {
        let mut heard = String::new();
        while !wanted.iter().any(|words| heard.contains(words)) {
            let Ok(words) = self.speech.recv_timeout(PATIENCE) else {
                panic!("Orca did not say any of {wanted:?}, but only: {heard}");
            };
            println!("    “{words}”");
            heard += &words;
            heard += "\n";
        }
        heard
    }

    /// All that is said before the answer to M, which shows that nothing more is on its way.
    fn all_after(&self, keys: &str, wanted: &str) -> String {
        self.ask(keys, wanted) + &self.ask("m", "Time played")
    }

    /// Presses Tab until something of this name has the focus, and waits until that is said.
    #[track_caller]
    fn tab_to(&self, name: &str) {
        let focus = || eventually(|| self.focus().ok_or("no focus"));
        for _ in 0..40 {
            let before = focus();
            if before.name().is_some_and(|found| found.contains(name)) {
                self.hear(&[name]);
                return;
            }
            println!("Tab");
            self.player.act("key Tab");
            eventually(|| if before.is_focused() { Err("Tab is stuck") } else { Ok(()) });
        }
        panic!("Tab does not reach “{name}”");
    }

    fn focus(&self) -> Option<Node> {
        self.player.screen_reader.tree().into_iter().rfind(Node::is_focused)
    }

    /// Asks for the hint until it says what to do, and does that in the first cell that it names.
    fn follow_hint(&self) -> String {
        let mut hint = String::new();
        while !hint.contains("You can") {
            hint = self.ask_for_any("ctrl+h", &["row ", "Where can", "You can"]);
        }
        // The cells follow the advice, unless the step before it has named them.
        let (reason, advice) = hint.split_once("You can ").expect("some advice");
        let places = advice.split_once("See row ").or(reason.rsplit_once("See row "));
        let (_, places) = places.expect("a hint names its cells");
        let mut numbers =
            places.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
        let mut steps = |key: &str| key.repeat(numbers.next().unwrap_or(1) - 1);
        let way = format!("ctrl+Home {}{}", steps("Down "), steps("Right "));
        let key = if advice.starts_with("flag") { "f" } else { "space" };
        self.all_after(&format!("{way}{key}"), "Row ")
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.orca.0.kill();
    }
}

/// The words in a line such as `12:00:00 - SPEECH OUTPUT: 'Paused' {'established': False}`.
fn spoken_words(line: &str) -> Option<String> {
    let (_, quoted) = line.split_once("SPEECH OUTPUT: '")?;
    let before_voice = quoted.split_once('{').map_or(quoted, |(words, _)| words);
    Some(before_voice.rsplit_once('\'')?.0.to_owned())
}

#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn a_game_is_won_by_its_hints() {
    let listener = Listener::start(&["--level", "beginner", "--no-guess", "--seed", "3"]);
    listener.ask("space", "Opened");
    assert!((0..81).any(|_| listener.follow_hint().contains("You won")));
}

#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn each_move_and_switch_is_said_once() {
    let listener = Listener::start(&[BOARD]);
    listener.ask("Up space", "Opened 6 cells");
    listener.ask("Down Down", "Row 3, column 3: closed");
    let flagged = listener.all_after("f", "1 mine left");
    assert_eq!(flagged.matches("Row 3, column 3: flagged").count(), 1, "{flagged}");
    for (keys, words) in [
        ("ctrl+z", "Move taken back"),
        ("ctrl+p", "Paused"),
        ("ctrl+p", "Resumed"),
        ("ctrl+g", "Click flags"),
        ("ctrl+g", "Click opens"),
        ("ctrl+m", "Mines shown"),
        ("ctrl+m", "Mines hidden"),
        ("ctrl+d", "Odds shown"),
        ("ctrl+d", "Odds hidden"),
        ("ctrl+n", "New game"),
        ("alt+Left", "Back at the game that was set aside"),
        ("ctrl+r", "Restarted on the same mines"),
    ] {
        listener.ask(keys, words);
    }
}

#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn auto_play_does_not_name_its_cells() {
    let listener = Listener::start(&["--level", "beginner", "--no-guess", "--seed", "3"]);
    let heard = listener.ask("ctrl+f", "Auto-play won");
    assert!(heard.contains("Finishing") && heard.matches("Row ").count() <= 1, "{heard}");
}

#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn a_loss_is_reviewed_and_its_board_explored() {
    let listener = Listener::start(&[BOARD]);
    listener.ask("Up space", "Opened 6 cells");
    listener.ask("Home space", "You Lost");
    let review = listener.all_after("ctrl+e", "Ctrl+H tells more");
    assert_eq!(review.matches("It opens row 1, column 1").count(), 1, "{review}");
    listener.ask("ctrl+h", "Here is why another cell was safe");
    listener.ask("shift+Right", "Row 1, column 2: 1");
    listener.ask("n", "Below: 2");
    listener.ask("Left", "It opens row 1, column 3");
    listener.ask("Escape", "Back at your game");

    listener.ask("ctrl+t", "Statistics");
    listener.tab_to("Games: 1");
    listener.tab_to("Win Rate: 0");
}

#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn a_lesson_and_a_puzzle_are_solved() {
    let listener = Listener::start(&[]);
    listener.ask("ctrl+k", "Continue");
    listener.ask("Tab", "Numbers");
    listener.ask("Down", "Flags");
    listener.ask("Return", "Circled: Row 4, column 3: 1");
    listener.ask("Down Left", "Row 4, column 3: 1");
    listener.ask("n", "Above right: closed");
    listener.ask("Up Right space", "That cell is a mine");
    listener.ask("f", "Solved");
    listener.ask("Return", "Page 2 of 3");

    listener.ask("ctrl+k", "Continue");
    listener.ask("alt+r", "Practice");
    listener.ask("Tab", "Practice");
    listener.ask("Return", "Mark all that can be proved");
    assert!((0..20).any(|_| listener.follow_hint().contains("Solved")));
}

/// These need no announcement, so they pass under an older Orca too.
#[test]
#[ignore = "needs Orca; scripts/check-orca runs it"]
fn the_focus_reaches_the_last_message_a_hint_and_how_to_play() {
    let listener = Listener::start(&[BOARD]);
    let announced = listener.player.screen_reader.listen();
    listener.ask("Up space", "Row 1, column 3: empty");
    announced.recv_timeout(PATIENCE).expect("a message");
    // A newer Orca speaks the message too, in the same words. It puts a new focus first, but keeps
    // messages and new names in order. So once it has named this opened cell, the message is past.
    listener.ask("Down Home", "Row 2, column 1: closed");
    listener.ask("space", "Row 2, column 1: 1");
    listener.ask("F6", "Opened 6 cells");
    listener.ask("F6", "Row 2, column 1: 1");
    listener.ask("ctrl+h", "Row ");
    listener.tab_to("Look at");

    let opening = listener.ask("F1", "How to Play");
    listener.ask("Tab", "A number tells how many");
    assert!(!opening.contains("Resume"), "{opening}");
}
