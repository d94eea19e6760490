//! A command that is misspelled or stands after its flags, which clap would take for a file.

use std::ffi::OsString;
use std::path::Path;

use super::WrongArgument;
use crate::formats;
use crate::i18n::gettext_f;
use crate::message;

/// How alike two words must be, where 1 is the same. One typo in `play` leaves 0.75.
const LEAST_LIKENESS: f64 = 0.7;

/// `words` are the arguments after the program's name. The error says what to type.
pub(super) fn check(grammar: &clap::Command, words: &[OsString]) -> Result<(), WrongArgument> {
    let Some(index) = first_positional(grammar, words) else { return Ok(()) };
    let Some(word) = words[index].to_str() else { return Ok(()) };
    let is_command = word == "help" || grammar.find_subcommand(word).is_some();
    if is_command && index == 0 || Path::new(word).exists() || formats::is_code(word) {
        return Ok(());
    }
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&word.to_lowercase(), name);
    let names = grammar.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let Some(command) = names.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) else {
        return Ok(());
    };
    if word.contains(['.', '/']) {
        return Ok(());
    }
    if likeness(command) < LEAST_LIKENESS {
        // A single unknown word is taken for a missing file. Two cannot both be files.
        if first_positional(grammar, &words[index + 1..]).is_none() {
            return Ok(());
        }
        let names: Vec<&str> = grammar.get_subcommands().map(clap::Command::get_name).collect();
        let values = [("word", &message::value(word) as _), ("commands", &names.join(", ") as _)];
        return Err(WrongArgument(gettext_f(
            "“{word}” is no command; the commands are: {commands}",
            &values,
        )));
    }

    let mut line = vec!["sapper".to_owned(), command.to_owned()];
    for other in words[..index].iter().chain(&words[index + 1..]) {
        line.push(message::value(&other.to_string_lossy()));
    }
    let values = [("word", &message::value(word) as _), ("line", &line.join(" ") as _)];
    Err(WrongArgument(if is_command {
        gettext_f("the command comes before its flags: “{line}”", &values)
    } else {
        gettext_f("“{word}” is no command and no file; did you mean “{line}”?", &values)
    }))
}

/// The place of the first word that is no flag, and no flag's value.
fn first_positional(grammar: &clap::Command, words: &[OsString]) -> Option<usize> {
    let flags = || {
        grammar
            .get_arguments()
            .chain(grammar.get_subcommands().flat_map(clap::Command::get_arguments))
    };
    let takes_value = |name: &str| {
        flags().any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
    };
    let mut index = 0;
    loop {
        let word = words.get(index)?.to_string_lossy();
        if !word.starts_with('-') {
            return Some(index);
        }
        index += if word.strip_prefix("--").is_some_and(takes_value) { 2 } else { 1 };
    }
}
