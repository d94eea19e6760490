//! Runs the program as a user with an empty home folder and no display.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_sapper");
pub(crate) const BOARD: &str = "4x3x2/*.../..../..*.";
/// A script reads the settings only if it names them.
pub(crate) const CONFIG: [&str; 2] = ["--config", ".config/sapper/settings.toml"];

pub(crate) struct Home(pub(crate) TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Outcome {
    pub(crate) fn answers(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().expect("a folder"))
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.0.path().join(".config/sapper/settings.toml")
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.0.path().join(".local/share/sapper/history.sqlite")
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.with_file_name("")).expect("a folder");
        fs::write(path, content).expect("a file");
    }

    pub(crate) fn write_settings(&self, content: impl AsRef<[u8]>) {
        self.write(".config/sapper/settings.toml", content);
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments).current_dir(self.0.path());
        command.env_clear().env("HOME", self.0.path()).env("LANG", "C.UTF-8").env("TZ", "UTC0");
        command
    }

    pub(crate) fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let done = command.write_stdin(input).output().expect("the program starts");
        let text = |bytes| String::from_utf8(bytes).expect("text");
        Outcome { status: done.status.code(), output: text(done.stdout), errors: text(done.stderr) }
    }

    pub(crate) fn converse(&self, arguments: &[&str]) -> Conversation {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the program starts");
        Conversation { answers: BufReader::new(child.stdout.take().expect("a pipe")), child }
    }
}

/// A program that is asked one line at a time.
pub(crate) struct Conversation {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Conversation {
    pub(crate) fn ask(&mut self, line: &str) -> Value {
        let answer = self.ask_until(line, "\n");
        serde_json::from_str(&answer).expect(&answer)
    }

    /// For a game without `--json`, whose answers end in a blank line.
    pub(crate) fn ask_plain(&mut self, line: &str) -> String {
        self.ask_until(line, "\n\n")
    }

    fn ask_until(&mut self, line: &str, end: &str) -> String {
        writeln!(self.child.stdin.as_ref().expect("a pipe"), "{line}")
            .expect("the program listens");
        let mut answer = String::new();
        while !answer.ends_with(end) {
            assert!(self.answers.read_line(&mut answer).expect("an answer") > 0, "{answer}");
        }
        answer
    }

    /// Sends the signal, such as `TERM`, and waits until the program has died of it.
    pub(crate) fn end_by(mut self, signal: &str) {
        let _input = self.child.stdin.take();
        let id = self.child.id().to_string();
        let sent = Command::new("sh").args(["-c", "kill -s $0 $1", signal, &id]).status();
        assert!(sent.expect("a shell").success());
        assert_eq!(self.child.wait().expect("an ending").code(), None);
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The width, height and mines left of an answer's board.
pub(crate) fn shape(answer: &Value) -> (usize, usize, i64) {
    let rows = answer["rows"].as_array().expect("rows");
    (
        rows[0].as_str().expect("a row").len(),
        rows.len(),
        answer["mines_left"].as_i64().expect("a count"),
    )
}

/// Other programs' files, which are not part of the project. Says so where they are absent.
pub(crate) fn samples() -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/samples");
    if !folder.exists() {
        // Past the test runner, which would swallow it.
        let _ = writeln!(std::io::stderr(), "skipped: the outside samples are absent");
    }
    Some(folder).filter(|folder| folder.exists())
}
