//! Random keys, clicks and sizes in the terminal game. `scripts/monkey` runs it.

use std::env;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::Home;
use crate::terminal::Terminal;

/// Every key but those that quit or suspend. The arrows and Space come up the most.
const LETTERS: &str = "      \r\rfffhhhyynruvmpw,.oaslgeb12344tckxz+?";
const ESCAPES: [&str; 11] = ["A", "B", "C", "D", "1;2A", "1;2C", "H", "F", "5~", "6~", "27u"];

#[test]
#[ignore = "takes a while; scripts/monkey runs it"]
fn a_monkey_breaks_nothing_and_a_kill_damages_nothing() {
    let number = |name| env::var(name).expect(name).parse::<u64>().expect("a number");
    let mut random = ChaCha8Rng::seed_from_u64(number("SAPPER_MONKEY_SEED"));
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let home = Home::new();
    for round in 0..20 {
        let mut terminal = Terminal::start(&home, &["play", "--resume"], &[]);
        terminal.wait_for("quit");
        for _ in 0..number("SAPPER_MONKEY_STEPS") {
            match below(20) {
                0..9 => terminal.send(&LETTERS[below(LETTERS.len())..][..1]),
                9..15 => terminal.send(&format!("\x1b[{}", ESCAPES[below(ESCAPES.len())])),
                15 => terminal.resize(1 + below(50) as u16, 1 + below(150) as u16),
                _ => {
                    let click = format!("\x1b[<{};{};{}", below(3), 1 + below(80), 1 + below(24));
                    terminal.send(&format!("{click}M{click}m"));
                }
            }
        }
        terminal.resize(24, 80);
        if round % 2 == 0 {
            terminal.signal("KILL");
        } else {
            terminal.send("\x03");
            terminal.assert_ends_in_order();
        }
        let stats = home.run(&["stats", "--json"], "");
        assert_eq!((stats.status, stats.errors.as_str()), (Some(0), ""));
    }
}
