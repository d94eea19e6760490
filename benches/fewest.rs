//! The CPU time of `sapper fewest --batch` on fresh Expert boards, and how many are exact.
//!
//! Arguments: the number of boards, and the path of a peer to time on the same ones. The peer reads
//! one-line layouts, and prints a line for each, with the fewest clicks as its second word.

mod common;

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const SAPPER: &str = env!("CARGO_BIN_EXE_sapper");

fn main() -> Result<()> {
    let count: u32 = env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    let peer = env::args().skip(1).find(|word| word.contains('/'));
    let flags = "generate --level expert --first-click safe --start 1,1 --one-line --count";
    let boards = Command::new(SAPPER).args(flags.split(' ')).arg(count.to_string()).output()?;
    let boards = String::from_utf8(boards.stdout)?;

    let (lines, millis) = ask(Command::new(SAPPER).args(["fewest", "--batch"]), &boards)?;
    let answers: Vec<Value> = lines.iter().map(|line| line.parse()).collect::<Result<_, _>>()?;
    let exact = answers.iter().filter(|answer| answer["exact"] == true).count();
    println!("Sapper: {millis:.2} ms a board, and {exact} of {count} are exact");

    if let Some(peer) = peer {
        let (lines, peers_millis) = ask(&mut Command::new(peer), &boards)?;
        for (line, answer) in lines.iter().zip(&answers) {
            let clicks = line.split_whitespace().nth(1).and_then(|word| word.parse().ok());
            ensure!(
                clicks == answer["clicks"].as_u64(),
                "the peer says {line}, and Sapper {answer}"
            );
        }
        let ratio = peers_millis / millis;
        println!(
            "The peer: {peers_millis:.2} ms, or {ratio:.1} times as long, with the same values"
        );
    }
    Ok(())
}

/// The answers, and the mean CPU time of one.
fn ask(command: &mut Command, boards: &str) -> Result<(Vec<String>, f64)> {
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) =
        program.stdin.take().zip(program.stdout.take()).context("no pipes")?;
    let mut output = BufReader::new(output).lines();
    let mut answers = Vec::new();
    for board in boards.lines() {
        input.write_all(format!("{board}\n").as_bytes())?;
        answers.push(output.next().context("no answer")??);
    }
    let millis = common::cpu(program.id()) / answers.len() as f64;
    drop(input);
    program.wait()?;
    Ok((answers, millis))
}
