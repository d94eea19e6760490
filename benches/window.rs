//! The real window from outside, in CPU time and memory, beside GNOME Mines 48.
//!
//! `GNOME_MINES` names the peer's program, if that is not `gnome-mines`. Any arguments choose among
//! the parts: `peer`, `features`, `large`, `path`, `motion`, `sound`, `rest` and `statistics`.

mod common;
#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod desktop;
#[path = "../tests/window/sound_server.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod sound_server;

use std::io::{BufWriter, Read, Seek, SeekFrom, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result};
use common::{add_100_000_games, cpu, main_thread_cpu, median, megabytes, sleeps};
use desktop::{Desktop, Process, eventually};
use sound_server::SoundServer;

const RUNS: usize = 15;
const SAPPER: &str = env!("CARGO_BIN_EXE_sapper");

fn main() -> Result<()> {
    let parts: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|other| other == part);
    let desktop = Desktop::start();
    let state = desktop.home().join(".local/state/sapper");
    fs::create_dir_all(&state)?;
    fs::write(state.join("lawn-story-told"), "")?;
    fs::write(state.join("path-declined"), "")?;

    // A first start fills the system's caches, and is not counted.
    Program::start(&desktop, SAPPER, "--level expert")?.click();
    if is_wanted("peer") {
        beside_the_peer(&desktop)?;
    }
    if is_wanted("features") {
        features(&desktop)?;
    }
    if is_wanted("large") {
        write_settings(&desktop, "")?;
        large_boards(&desktop)?;
        all_on_the_largest_board(&desktop)?;
    }
    if is_wanted("path") {
        longest_path(&desktop)?;
    }
    if is_wanted("motion") {
        motion(&desktop)?;
    }
    if is_wanted("sound") {
        sound(&desktop)?;
    }
    if is_wanted("rest") {
        write_settings(&desktop, "")?;
        at_rest(&desktop)?;
    }
    if is_wanted("statistics") {
        statistics(&desktop)?;
    }
    Ok(())
}

/// With no text there is no file, and so every setting has its default.
fn write_settings(desktop: &Desktop, text: &str) -> Result<()> {
    let folder = desktop.home().join(".config/sapper");
    fs::create_dir_all(&folder)?;
    let file = folder.join("settings.toml");
    fs::write(&file, text)?;
    if text.is_empty() {
        fs::remove_file(file)?;
    }
    Ok(())
}

/// A dialog's own motion and its blinking cursor would count as work.
fn set_toolkit_motion(desktop: &Desktop, is_on: bool) -> Result<()> {
    let folder = desktop.home().join(".config/gtk-4.0");
    fs::create_dir_all(&folder)?;
    Ok(fs::write(
        folder.join("settings.ini"),
        format!("[Settings]\ngtk-enable-animations={is_on}\ngtk-cursor-blink={is_on}\n"),
    )?)
}

fn beside_the_peer(desktop: &Desktop) -> Result<()> {
    let peer = env::var("GNOME_MINES").unwrap_or_else(|_| "gnome-mines".into());
    let settings = desktop.home().join(".config/glib-2.0/settings");
    fs::create_dir_all(&settings)?;
    fs::write(settings.join("keyfile"), "[org/gnome/Mines]\nxsize=100\nysize=100\nnmines=100\n")?;
    println!("Medians of {RUNS}: start, first click, memory, and the part of it that is no file");
    for (name, settings, own, peers) in [
        ("Expert", "", "--level expert", "--big"),
        ("Expert, without motion", "animations = false", "--level expert", "--big"),
        ("100×100, 100", "", "--size 100x100 --mines 100", ""),
    ] {
        write_settings(desktop, settings)?;
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for ((program, arguments), runs) in
                [(SAPPER, own), (&peer, peers)].into_iter().zip(&mut runs)
            {
                let program = Program::start(desktop, program, arguments)?;
                if arguments.is_empty() {
                    // Its menu leads to the custom board.
                    program.act("key 4 sleep 0.5 key alt+p");
                }
                let (start, click) = (cpu(program.id), program.click());
                let [memory, own] = ["VmRSS:", "RssAnon:"].map(|key| megabytes(program.id, key));
                runs.push([start, click, memory, own]);
            }
        }
        let [own, peers] =
            runs.map(|runs| [0, 1, 2, 3].map(|figure| median(runs.iter().map(|run| run[figure]))));
        println!(
            "  {name}: Sapper {own:.1?}, GNOME Mines {peers:.1?} (ms, ms, MB, MB): {:.2?}",
            [0, 1, 2, 3].map(|figure| own[figure] / peers[figure])
        );
    }
    Ok(())
}

/// What each step is called, and its keys. They follow each other in one game.
const FEATURES: [(&str, &str); 30] = [
    ("first click", "space"),
    ("a cursor key", "Right"),
    ("zoom in", "ctrl+plus"),
    ("zoom to fit", "ctrl+0"),
    ("pause", "ctrl+p"),
    ("resume", "ctrl+p"),
    ("a hint", "ctrl+h"),
    ("the odds", "ctrl+d"),
    ("", "ctrl+d Escape"),
    ("show mines", "ctrl+m"),
    ("copy the position", "ctrl+c"),
    ("the figures", "ctrl+j"),
    ("undo", "ctrl+z"),
    ("", "ctrl+m ctrl+f ctrl+period ctrl+period sleep 3"),
    ("the review", "ctrl+e"),
    ("a step back in it", "Left"),
    ("to its start", "Home"),
    ("its path", "ctrl+shift+j"),
    ("the editor", "ctrl+b"),
    ("a mine in it", "f"),
    ("new game", "ctrl+n"),
    ("the New Game popover", "ctrl+shift+n"),
    ("the menu", "F10"),
    ("Preferences", "ctrl+comma"),
    ("Keyboard Shortcuts", "ctrl+question"),
    ("How to Play", "F1"),
    ("Statistics", "ctrl+t"),
    ("Learn", "ctrl+k"),
    ("a lesson", "ctrl+Return"),
    ("", "ctrl+j"),
];
/// From here on, each opens something that Escape closes.
const FIRST_TO_CLOSE: usize = 21;

fn features(desktop: &Desktop) -> Result<()> {
    set_toolkit_motion(desktop, false)?;
    let boards = [
        "--level expert",
        "--size 96x50 --mines 700",
        "--size 96x50 --mines 700 --shape hex",
        "--size 96x50 --mines 700 --shape wrapped",
    ];
    let mut columns = Vec::new();
    for board in boards {
        write_settings(desktop, "end-dialog = false\nguesses = \"fair\"")?;
        let program = Program::start(desktop, SAPPER, &format!("{board} --seed 1"))?;
        let mut times = Vec::new();
        for (index, (_, keys)) in FEATURES.iter().enumerate() {
            let before = main_thread_cpu(program.id);
            program.act(&format!("key {keys}"));
            times.push(main_thread_cpu(program.id) - before);
            if index >= FIRST_TO_CLOSE {
                program.act("key Escape");
            }
        }
        columns.push(times);
    }
    println!("The window's own thread, in ms: Expert; ten times its cells; as hexagons; wrapped");
    for (index, (name, _)) in FEATURES.iter().enumerate().filter(|(_, (name, _))| !name.is_empty())
    {
        let times: Vec<f64> = columns.iter().map(|times| times[index]).collect();
        println!("  {name:22}{times:5.0?}");
    }
    set_toolkit_motion(desktop, true)
}

fn large_boards(desktop: &Desktop) -> Result<()> {
    println!("Medians of 3: start, first click, a scroll step, peak memory");
    for board in ["--level expert", "--size 100x100 --mines 100", "--size 2000x2000 --mines 40000"]
    {
        let mut runs = Vec::new();
        for _ in 0..3 {
            let program = Program::start(desktop, SAPPER, board)?;
            let (start, click) = (cpu(program.id), program.click());
            let scroll = program.act(&"click 5 sleep 0.3 click 4 sleep 0.3 ".repeat(3)) / 6.0;
            runs.push([start, click, scroll, megabytes(program.id, "VmHWM:")]);
        }
        println!(
            "  {board}: {:.0?} (ms, ms, ms, MB)",
            [0, 1, 2, 3].map(|figure| median(runs.iter().map(|run| run[figure])))
        );
    }
    Ok(())
}

fn all_on_the_largest_board(desktop: &Desktop) -> Result<()> {
    let program = Program::with_opengl(desktop, "--size 2000x2000 --mines 40000 --seed 1")?;
    for (view, key) in [("grid", "Escape"), ("lawn", "ctrl+l")] {
        for key in [key, "space", "ctrl+z", "space", "ctrl+h", "ctrl+d", "ctrl+d", "ctrl+z"] {
            desktop.xdotool(&format!("key {key} sleep 3"));
        }
        println!(
            "Flood, undo, hint and odds on the {view}: at most {:.0} MB",
            megabytes(program.id, "VmHWM:")
        );
    }
    Ok(())
}

/// A replay with almost the most events that a file may have. Its pointer never rests.
fn longest_path(desktop: &Desktop) -> Result<()> {
    let mut file = BufWriter::new(fs::File::create(desktop.home().join("long.rawvf"))?);
    writeln!(file, "Width: 30\nHeight: 16\nMines: 16\nBoard:")?;
    for _ in 0..16 {
        writeln!(file, "{}*{}", "0".repeat(15), "0".repeat(14))?;
    }
    writeln!(file, "Events:\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)")?;
    for nth in 1..999_000 {
        let time = f64::from(nth) * 0.013;
        let (x, y) =
            ((240.0 + 230.0 * time.sin()) as u32, (128.0 + 120.0 * (time * 1.37).cos()) as u32);
        writeln!(file, "{time:.3} mv {} {} ({x} {y})", x / 16 + 1, y / 16 + 1)?;
    }
    file.flush()?;
    let program = Program::start(desktop, SAPPER, "long.rawvf")?;
    let time = program.act("key ctrl+shift+j");
    println!(
        "The path of a million events: {time:.0} ms, at most {:.0} MB",
        megabytes(program.id, "VmHWM:")
    );
    Ok(())
}

fn motion(desktop: &Desktop) -> Result<()> {
    println!("Medians of 7: Expert's first click, and a flag");
    for settings in ["animations = false", "animations = true"] {
        write_settings(desktop, settings)?;
        let mut runs = Vec::new();
        for _ in 0..7 {
            let program = Program::start(desktop, SAPPER, "--level expert --seed 1")?;
            let click = program.click();
            program.act("getactivewindow mousemove --window %1 30 80");
            runs.push([click, program.act(&"click 3 sleep 0.25 ".repeat(4)) / 4.0]);
        }
        let figures = [0, 1].map(|figure| median(runs.iter().map(|run| run[figure])));
        println!("  {settings}: {figures:.1?} ms");
    }
    Ok(())
}

/// From pressing the button until the sound server has recorded the flag's sound.
fn sound(desktop: &Desktop) -> Result<()> {
    write_settings(desktop, "sound = \"all\"")?;
    let _server = SoundServer::start(desktop);
    let program = Program::start(desktop, SAPPER, "--level expert")?;
    program.act("getactivewindow mousemove --window %1 30 80");
    // One that runs already takes no time to start.
    let mut xdotool = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn()?);
    let mut mouse = xdotool.0.stdin.take().context("no pipe")?;
    let mut recording = fs::File::open(desktop.home().join("recording"))?;
    for (name, pause) in [("after a silence", 4000), ("in play", 400)] {
        let mut delays = Vec::new();
        for _ in 0..RUNS {
            thread::sleep(Duration::from_millis(pause));
            let end = recording.metadata()?.len();
            recording.seek(SeekFrom::Start(end))?;
            let pressed = Instant::now();
            writeln!(mouse, "mousedown 3 mouseup 3")?;
            let mut bytes = Vec::new();
            while bytes.iter().all(|&byte| byte == 0) && pressed.elapsed().as_secs() < 1 {
                thread::sleep(Duration::from_micros(500));
                recording.read_to_end(&mut bytes)?;
            }
            delays.push(pressed.elapsed().as_secs_f64() * 1000.0);
        }
        let slowest = delays.iter().copied().fold(0.0, f64::max);
        let median = median(delays);
        println!("A sound {name}: median {median:.0} ms, slowest {slowest:.0} ms");
    }
    Ok(())
}

fn at_rest(desktop: &Desktop) -> Result<()> {
    let lawn = Program::with_opengl(desktop, "--level expert --view lawn")?;
    lawn.rest("on an untouched lawn", "sleep 0");
    lawn.rest("in play on the lawn", "key space");
    drop(lawn);
    let program = Program::start(desktop, SAPPER, "--level expert")?;
    program.click();
    program.rest("in play", "sleep 0");
    program.rest("paused", "key ctrl+p");
    for games in [50, 500] {
        program.act(&"key ctrl+n mousedown 1 mouseup 1 sleep 0.05 ".repeat(games));
        println!("After {games} more games: {:.1} MB", megabytes(program.id, "VmRSS:"));
    }
    Ok(())
}

fn statistics(desktop: &Desktop) -> Result<()> {
    write_settings(desktop, "animations = false")?;
    set_toolkit_motion(desktop, false)?;
    println!("Medians of 7, by the clock: the statistics, and then their list of games");
    for history in ["a few games", "100,000 games"] {
        if history == "100,000 games" {
            add_100_000_games(&desktop.home().join(".local/share"))?;
        }
        let mut runs = Vec::new();
        for _ in 0..7 {
            let program = Program::start(desktop, SAPPER, "--level expert")?;
            program.click();
            program.act("key ctrl+n");
            runs.push(["key ctrl+t", "key alt+g"].map(|keys| program.busy_after(keys)));
        }
        let figures = [0, 1].map(|figure| median(runs.iter().map(|run| run[figure])));
        println!("  {history}: {figures:.0?} ms");
    }
    Ok(())
}

struct Program<'a> {
    desktop: &'a Desktop,
    /// The process that has the window, which may be a child of the one that was started.
    id: u32,
    started: Process,
}

impl<'a> Program<'a> {
    /// The cairo renderer has no use for OpenGL, but GTK would load Mesa wherever it finds it.
    fn start(desktop: &'a Desktop, program: &str, arguments: &str) -> Result<Self> {
        Self::without("gl", desktop, program, arguments)
    }

    fn with_opengl(desktop: &'a Desktop, arguments: &str) -> Result<Self> {
        Self::without("", desktop, SAPPER, arguments)
    }

    fn without(
        feature: &str,
        desktop: &'a Desktop,
        program: &str,
        arguments: &str,
    ) -> Result<Self> {
        desktop.xdotool("mousemove 0 0");
        let mut command = desktop.command(program);
        command.args(arguments.split_whitespace()).envs([
            ("GTK_A11Y", "none"),
            ("GSETTINGS_BACKEND", "keyfile"),
            ("GDK_DISABLE", feature),
        ]);
        let started = Process(command.spawn().with_context(|| format!("{program} cannot be run"))?);
        let id = eventually(|| {
            desktop.xdotool("search --onlyvisible --name ^(Sapper|Mines)$ getwindowpid").parse()
        });
        let program = Self { desktop, id, started };
        program.act("sleep 0.3");
        Ok(program)
    }

    fn click(&self) -> f64 {
        self.act("getactivewindow mousemove --window %1 --polar 45 30");
        self.act("click 1")
    }

    fn rest(&self, state: &str, keys: &str) {
        self.act(&format!("{keys} sleep 20"));
        let before = (sleeps(self.id), cpu(self.id));
        thread::sleep(Duration::from_secs(10));
        println!(
            "Ten seconds {state}: {} wake-ups, {:.0} ms",
            sleeps(self.id) - before.0,
            cpu(self.id) - before.1
        );
    }

    /// Sends events, and returns the milliseconds from the program's first work to its last.
    fn busy_after(&self, words: &str) -> f64 {
        thread::scope(|scope| {
            let mut used = cpu(self.id);
            scope.spawn(|| self.desktop.xdotool(words));
            let mut first_work = None;
            let mut last_work = Instant::now();
            while last_work.elapsed() < Duration::from_millis(400) {
                let began = Instant::now();
                thread::sleep(Duration::from_millis(5));
                let now = cpu(self.id);
                if now - std::mem::replace(&mut used, now) > 1.0 {
                    first_work.get_or_insert(began);
                    last_work = Instant::now();
                }
            }
            first_work.map_or(f64::NAN, |first| (last_work - first).as_secs_f64() * 1000.0)
        })
    }

    /// Sends events, waits until the program is quiet, and returns the CPU time that they took.
    fn act(&self, words: &str) -> f64 {
        let before = cpu(self.id);
        self.desktop.xdotool(words);
        let mut last = before;
        loop {
            thread::sleep(Duration::from_millis(300));
            let now = cpu(self.id);
            if now - std::mem::replace(&mut last, now) < 15.0 {
                return now - before;
            }
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        let _ =
            std::process::Command::new("sh").args(["-c", "kill $0", &self.id.to_string()]).status();
        let _ = self.started.0.wait();
    }
}
