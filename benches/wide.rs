//! Every feature of the command line and the terminal, at its usual size and at ten times that.
//!
//! Each runs on a pseudo-terminal. The table gives the time that a person waits, and the longest
//! part of it in which the screen stood still. Words after `--` pick the rows that have them.

mod common;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use image::{Rgb, RgbImage};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use sapper::engine::Spec;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sapper");
const RUNS: usize = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Expert, and ten times its cells. They are `$BOARD` in the commands, and 1 and 10 are `$N`.
const SCALES: [(u32, [u32; 3]); 2] = [(1, [30, 16, 99]), (10, [96, 50, 990])];

/// Makes the files that the features need, but for those that `write_files` makes.
const PREPARE: &str = r#"
    sapper generate $BOARD --start 8,8 --seed 1 > layout.txt
    for shape in square hex wrapped; do
        sapper generate $BOARD --shape $shape --start 8,8 --seed 1 > mines.txt
        # The safe cells of the left half are opened.
        awk 'NR > 1 { for (c = 1; 2 * c < length($0); c++) if (substr($0, c, 1) == ".") print "open", NR - 1, c }' mines.txt |
            sapper play mines.txt | sapper convert - $shape.txt 2> /dev/null
    done
    tail -n +2 square.txt > no-total.txt
    sapper puzzle --json --seed 1 --count ${N}00 | cut -d '"' -f 4 > positions.txt
    for game in $(seq ${N}000); do printf 'new\nopen 1 1\nfinish\n'; done |
        XDG_DATA_HOME=$PWD/played sapper play --plain --level intermediate --guesses luck > /dev/null
    cp -r played studied
    XDG_DATA_HOME=$PWD/studied sapper stats > /dev/null
    printf 'open 8 8\nfinish\nundo\n' |
        XDG_DATA_HOME=$PWD/unfinished sapper play --plain $BOARD --no-guess --seed 1 > /dev/null
"#;

/// The name, the history to begin with, and the command.
const COMMANDS: &[(&str, &str, &str)] = &[
    ("generate 100 layouts", "", "sapper generate $BOARD --start 8,8 --count 100"),
    ("generate, no guess", "", "sapper generate $BOARD --start 8,8 --seed 1 --no-guess"),
    ("generate, evil", "", "sapper generate $BOARD --start 8,8 --seed 1 --grade evil"),
    (
        "generate, no guess, hex",
        "",
        "sapper generate $BOARD --start 8,8 --seed 1 --no-guess --shape hex",
    ),
    (
        "generate, no guess, wrapped",
        "",
        "sapper generate $BOARD --start 8,8 --seed 1 --no-guess --shape wrapped",
    ),
    ("analyze", "", "sapper analyze square.txt"),
    ("analyze, hex", "", "sapper analyze hex.txt"),
    ("analyze, wrapped", "", "sapper analyze wrapped.txt"),
    ("analyze, no total", "", "sapper analyze no-total.txt"),
    ("analyze, cut", "", "sapper analyze square.txt --cut top,left"),
    ("analyze, a picture", "", "sapper analyze picture.png"),
    ("analyze, 100 in a batch", "", "sapper analyze --batch < positions.txt"),
    ("fewest", "", "sapper fewest layout.txt"),
    ("autoplay, 20 games", "", "sapper autoplay $BOARD --seed 1 --games 20"),
    ("autoplay, 20 games, hex", "", "sapper autoplay $BOARD --seed 1 --games 20 --shape hex"),
    (
        "autoplay, 20 games, wrapped",
        "",
        "sapper autoplay $BOARD --seed 1 --games 20 --shape wrapped",
    ),
    ("puzzle, 6", "", "sapper puzzle --seed 1 --count $((N * 6))"),
    ("puzzle, 6 as a PDF", "", "sapper puzzle --seed 1 --count $((N * 6)) --output sheet.pdf"),
    ("lesson of 5 pages", "", "sapper lesson lesson.toml"),
    ("inspect a layout", "", "sapper inspect layout.txt"),
    ("inspect a replay", "", "sapper inspect replay.rawvf"),
    ("inspect a picture", "", "sapper inspect picture.png"),
    ("convert a replay", "", "sapper convert replay.rawvf replay.evf"),
    ("piped hint and odds", "", r"printf 'open 8 8\nhint\nodds\n' | sapper play $BOARD --seed 1"),
    (
        "piped Fair finish",
        "",
        r"printf 'open 8 8\nfinish\n' | sapper play $BOARD --seed 1 --guesses fair",
    ),
    ("stats of 1,000 new games", "played", "sapper stats"),
    ("stats of 1,000 games", "studied", "sapper stats"),
    ("stats of 1,000 games, CSV", "studied", "sapper stats --csv"),
    ("export of 1,000 games", "studied", "sapper stats --csv --export data/out"),
    ("import of 20 replays", "studied", "sapper stats --csv --import replays"),
];

/// Keys, and the text on the screen that ends the wait for them.
type Step = (&'static str, &'static str);

const START: Step = ("", "q quit");
/// The help page is drawn only once the keys before it have been dealt with.
const HELP: &str = "Move the Cursor";
const OPEN: Step = (" ", " 1 ");
const FINISH: Step = ("++a", "review the game");

/// The name, the history, the arguments of `play`, and the steps. The last step is timed.
const TERMINAL: &[(&str, &str, &str, &[Step])] = &[
    ("start", "", "$BOARD --seed 1", &[START]),
    ("start, 1,000 games stored", "played", "", &[START]),
    ("resume", "unfinished", "--resume", &[START]),
    ("first click", "", "$BOARD --seed 1", &[START, OPEN]),
    ("first click, no guess", "", "$BOARD --seed 1 --no-guess", &[START, OPEN]),
    ("first click, hex", "", "$BOARD --seed 1 --no-guess --shape hex", &[START, OPEN]),
    ("first click, wrapped", "", "$BOARD --seed 1 --no-guess --shape wrapped", &[START, OPEN]),
    ("hint", "", "$BOARD --seed 1", &[START, OPEN, ("h", "Press h")]),
    ("odds", "", "$BOARD --seed 1", &[START, OPEN, ("o", "## ")]),
    ("undo", "unfinished", "--resume", &[START, ("pu?", HELP)]),
    ("auto-play", "", "$BOARD --seed 1", &[START, OPEN, FINISH]),
    ("auto-play, 1,000 games stored", "played", "--seed 1", &[START, OPEN, FINISH]),
    (
        "review",
        "",
        "$BOARD --seed 1 --guesses luck --no-guess",
        &[START, OPEN, FINISH, ("v", "was safe")],
    ),
    ("daily board", "played", "", &[START, ("t", "safe start")]),
    ("path", "played", "", &[START, ("k", "Esc close")]),
    ("practice", "played", "", &[START, ("z", "Esc close")]),
    ("timed run", "played", "", &[START, ("x", "Esc close")]),
];

#[derive(Clone, Copy, Default)]
struct Wait {
    whole: Duration,
    /// The longest time without any output.
    still: Duration,
}

/// A folder with the files of one scale.
struct Workshop {
    folder: tempfile::TempDir,
    variables: Vec<(&'static str, String)>,
}

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [usual, large] = SCALES.map(Workshop::new);
    let (usual, large) = (usual?, large?);
    let commands = COMMANDS.iter().map(|&(name, history, command)| {
        (name.to_owned(), history, format!("{command} > /dev/null"), &[][..])
    });
    let games = TERMINAL.iter().map(|&(name, history, arguments, steps)| {
        (format!("terminal: {name}"), history, format!("exec sapper play {arguments}"), steps)
    });

    println!("| Feature | Usual, ms | Ten times, ms | Growth | Longest without progress, ms |");
    println!("| --- | --- | --- | --- | --- |");
    let mut has_failed = false;
    for (name, history, command, steps) in commands.chain(games) {
        if !wanted.iter().all(|word| name.contains(word)) {
            continue;
        }
        match [&usual, &large].map(|workshop| workshop.quickest(history, &command, steps)) {
            [Ok(one), Ok(ten)] => {
                let [first, second, still] = [one.whole, ten.whole, one.still.max(ten.still)]
                    .map(|time| time.as_secs_f64() * 1e3);
                let growth = second / first;
                println!("| {name} | {first:.0} | {second:.0} | {growth:.1} | {still:.0} |");
            }
            [Err(error), _] | [_, Err(error)] => {
                eprintln!("{name}: {error}");
                has_failed = true;
            }
        }
    }
    ensure!(!has_failed, "some features could not be timed");
    Ok(())
}

impl Workshop {
    fn new((times, [width, height, mines]): (u32, [u32; 3])) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let home = folder.path().display();
        let programs = Path::new(PROGRAM).with_file_name("");
        let variables = vec![
            ("PATH", format!("{}:/usr/bin:/bin", programs.display())),
            ("HOME", home.to_string()),
            ("XDG_DATA_HOME", format!("{home}/data")),
            ("TERM", "xterm-256color".to_owned()),
            ("LANG", "C.UTF-8".to_owned()),
            ("BOARD", format!("--size {width}x{height} --mines {mines}")),
            ("N", times.to_string()),
        ];
        write_files(folder.path(), times, Spec::new(width, height, mines)?)?;
        let workshop = Self { folder, variables };
        workshop.shell(PREPARE)?;
        Ok(workshop)
    }

    fn shell(&self, script: &str) -> Result<()> {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(&self.folder).env_clear();
        ensure!(shell.envs(self.variables.clone()).status()?.success(), "{script}");
        Ok(())
    }

    fn quickest(&self, history: &str, command: &str, steps: &[Step]) -> Result<Wait> {
        let mut waits = Vec::new();
        for _ in 0..RUNS {
            self.shell(&format!("rm -rf data; test -z '{history}' || cp -r '{history}' data"))?;
            waits.push(self.time(command, steps)?);
        }
        waits.into_iter().min_by_key(|wait| wait.whole).context("no runs")
    }

    /// Times the last step, or without steps the whole command.
    fn time(&self, command: &str, steps: &[Step]) -> Result<Wait> {
        let size = PtySize { rows: 60, cols: 200, ..PtySize::default() };
        let pty = native_pty_system().openpty(size)?;
        let mut shell = CommandBuilder::new("/bin/sh");
        shell.args(["-c", command]);
        shell.cwd(self.folder.path());
        shell.env_clear();
        for (name, value) in &self.variables {
            shell.env(name, value);
        }
        let began = Instant::now();
        let mut child = pty.slave.spawn_command(shell)?;
        drop(pty.slave);
        let mut screen = Screen::of(pty.master.try_clone_reader()?, size);
        let mut keyboard = pty.master.take_writer()?;

        if steps.is_empty() {
            let wait = screen.wait_for(None, began)?;
            ensure!(child.wait()?.success(), "{}", screen.contents());
            return Ok(wait);
        }
        let wait = steps.iter().try_fold(Wait::default(), |_, (keys, text)| {
            let began = if keys.is_empty() { began } else { Instant::now() };
            keyboard.write_all(keys.as_bytes())?;
            screen.wait_for(Some(text), began)
        });
        child.kill()?;
        child.wait()?;
        wait
    }
}

struct Screen {
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Screen {
    fn of(mut reader: Box<dyn Read + Send>, size: PtySize) -> Self {
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { output, parser: vt100::Parser::new(size.rows, size.cols, 0) }
    }

    fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    /// Without a text, it waits for the program's end.
    fn wait_for(&mut self, text: Option<&str>, began: Instant) -> Result<Wait> {
        let mut wait = Wait::default();
        loop {
            let received = self.output.recv_timeout(LONGEST_WAIT.saturating_sub(wait.whole));
            let whole = began.elapsed();
            wait = Wait { whole, still: wait.still.max(whole.saturating_sub(wait.whole)) };
            match received {
                Ok(bytes) => {
                    // Reading the screen is slow, so all that has come is taken first.
                    self.parser.process(&bytes);
                    self.output.try_iter().for_each(|bytes| self.parser.process(&bytes));
                }
                Err(RecvTimeoutError::Disconnected) if text.is_none() => return Ok(wait),
                Err(why) => bail!("no {text:?} ({why}):\n{}", self.contents()),
            }
            if text.is_some_and(|text| self.contents().contains(text)) {
                return Ok(wait);
            }
        }
    }
}

fn write_files(folder: &Path, times: u32, spec: Spec) -> Result<()> {
    fs::write(folder.join("replay.rawvf"), common::replay(spec, 0))?;
    fs::create_dir(folder.join("replays"))?;
    for seed in 0..20 * times {
        let replay = common::replay(Spec::new(30, 16, 99)?, seed.into());
        fs::write(folder.join(format!("replays/{seed}.rawvf")), replay)?;
    }
    let page = "[[page]]\ntext = 'Mark it.'\ntask = 'mark'\nboard = '. * s . */1 1 1 1 1'\n";
    let pages = page.repeat(5 * times as usize);
    fs::write(folder.join("lesson.toml"), format!("title = 'Long'\n{pages}"))?;
    Ok(screenshot(spec).save(folder.join("picture.png"))?)
}

/// A board in a frame. In its first nine rows and columns, eight 1s stand around each closed cell.
fn screenshot(spec: Spec) -> RgbImage {
    const PITCH: u32 = 24;
    let (columns, rows) = (u32::from(spec.size().width()), u32::from(spec.size().height()));
    RgbImage::from_fn((columns + 2) * PITCH, (rows + 2) * PITCH, |x, y| {
        let (column, row, x, y) = (x / PITCH, y / PITCH, x % PITCH, y % PITCH);
        let is_open = column.max(row) <= 9 && (column % 3, row % 3) != (2, 2);
        Rgb(match (is_open, x, y) {
            _ if !(1..=columns).contains(&column) || !(1..=rows).contains(&row) => [20; 3],
            (true, 11..13, 5..19) | (true, 9..11, 7..9) | (true, 9..15, 17..19) => [20, 30, 110],
            (true, 0, _) | (true, _, 0) | (false, 22.., 2..) | (false, 2.., 22..) => [125; 3],
            (false, ..2, _) | (false, _, ..2) => [250; 3],
            _ => [195; 3],
        })
    })
}
