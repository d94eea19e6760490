//! Random keys and clicks in every mode, and a kill in each. Meanwhile accessibility clients
//! keep connecting. `scripts/monkey` runs it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::accessible::Node;
use crate::player::Player;

/// The keys that lead into each mode from a new game.
const MODES: [(&str, &str); 13] = [
    ("a game", "ctrl+2 space"),
    ("fair play", "ctrl+shift+n sleep 1 key alt+f alt+b space"),
    ("the daily board", "ctrl+shift+n sleep 1 key alt+t"),
    ("a hint", "ctrl+3 space ctrl+h"),
    ("auto-play", "ctrl+3 ctrl+f"),
    ("a review", "ctrl+1 space Home space Up space Up space Down Down Down space ctrl+e"),
    ("a lesson", "ctrl+k sleep 1 key Return"),
    ("a board of the path", "ctrl+Return sleep 1 key alt+k"),
    ("a puzzle", "ctrl+k sleep 1 key alt+r Tab Return"),
    ("the editor", "ctrl+b f Right space"),
    ("a position", "ctrl+b f Right space alt+i"),
    ("the statistics", "ctrl+t"),
    ("the lawn", "ctrl+l w"),
];

/// These are pressed the most, so that a mode is played and not only left.
const PLAYING_KEYS: &str = "Left Right Up Down space Return f Home End Tab ctrl+h shift+Left w";
const OTHER_KEYS: &str = "Escape ctrl+n ctrl+shift+n ctrl+1 ctrl+3 alt+c alt+f \
    ctrl+r ctrl+z ctrl+e ctrl+t ctrl+k ctrl+b ctrl+shift+b alt+Left ctrl+p ctrl+m ctrl+l shift+F1 \
    ctrl+shift+h ctrl+y ctrl+d ctrl+f ctrl+shift+f ctrl+period ctrl+i ctrl+j ctrl+shift+j \
    ctrl+plus ctrl+minus ctrl+0 ctrl+g n m g q e F6 ctrl+c ctrl+v ctrl+u ctrl+comma F1 F10 F11 \
    alt+n alt+p alt+a alt+s alt+t alt+b alt+e alt+g p shift+p ctrl+shift+y 1 3";

struct Monkey {
    random: ChaCha8Rng,
    player: Player,
}

#[test]
#[ignore = "takes minutes; scripts/monkey runs it"]
fn a_monkey_breaks_no_mode() {
    let number = |name| env::var(name).expect(name).parse::<u64>().expect("a number");
    let mut monkey = Monkey {
        random: ChaCha8Rng::seed_from_u64(number("SAPPER_MONKEY_SEED")),
        player: Player::start(&[]),
    };
    let bus = monkey.player.desktop.bus.clone();
    let is_done = Arc::new(AtomicBool::new(false));
    let clients = thread::spawn({
        let is_done = Arc::clone(&is_done);
        move || {
            let mut answers = 0;
            while !is_done.load(Ordering::Relaxed) {
                answers += Node::desktop(&bus).explore();
            }
            answers
        }
    });
    for (name, keys) in MODES {
        println!("In {name}");
        monkey.player.act(&format!("key {keys}"));
        for _ in 0..number("SAPPER_MONKEY_STEPS") {
            monkey.step();
        }
        monkey.restart();

        monkey.player.act(&format!("key {keys}"));
        monkey.restart();
    }
    is_done.store(true, Ordering::Relaxed);
    assert!(clients.join().expect("the clients ran") > 0);
    assert!(!monkey.player.errors().contains("damaged"), "{}", monkey.player.errors());
}

impl Monkey {
    fn below(&mut self, bound: i32) -> i32 {
        (self.random.next_u32() % bound as u32) as i32
    }

    fn key_of(&mut self, keys: &str) -> String {
        let keys: Vec<&str> = keys.split_whitespace().collect();
        format!("key {}", keys[self.below(keys.len() as i32) as usize])
    }

    /// The program has to be alive, or to have been closed in good order.
    fn has_quit(&mut self) -> bool {
        let status = self.player.program.0.try_wait().expect("a status");
        assert!(status.is_none_or(|status| status.success()), "it ended with {status:?}");
        status.is_some()
    }

    /// Kills the program once it has answered, which shows that it does not hang.
    fn restart(&mut self) {
        if !self.has_quit() {
            self.player.find("Sapper");
            self.has_quit();
        }
        self.player.kill_and_start(&["--view", "grid"]);
        self.player.find_focused("");
    }

    fn step(&mut self) {
        if self.has_quit() {
            self.restart();
        }
        // A file dialog is closed at once, so that nothing outside the scratch folder is touched.
        if self.player.desktop.xdotool("getactivewindow getwindowname") != "Sapper" {
            self.player.act("key Escape");
            return;
        }
        let action = match self.below(40) {
            0..20 => self.key_of(PLAYING_KEYS),
            20..25 => self.key_of(OTHER_KEYS),
            25 => {
                let (width, height) = (360 + self.below(1000), 400 + self.below(500));
                format!("getactivewindow windowsize {width} {height}")
            }
            _ => self.click(),
        };
        println!("    {action}");
        self.player.act(&action);
    }

    /// Anywhere under the header bar, whose Close button would end the run.
    fn click(&mut self) -> String {
        let size = self.player.desktop.xdotool("getactivewindow getwindowgeometry --shell");
        let side = |name| size.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        let (width, height) = (side("WIDTH=").unwrap_or(360), side("HEIGHT=").unwrap_or(400));
        let (x, y) = (10 + self.below(width - 20), 60 + self.below(height - 70));
        let button = [1, 1, 1, 2, 3, 3, 4, 5][self.below(8) as usize];
        format!("getactivewindow mousemove --window %1 {x} {y} click --delay 1 {button}")
    }
}
