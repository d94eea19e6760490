//! The program from the outside: arguments, pipes, the settings file and the terminal game.

mod bad_input;
mod bots;
mod daily;
mod export;
mod fair_play;
mod fewest;
mod files;
mod folders;
mod generate;
mod history;
mod history_file;
mod import;
mod learning;
mod limits;
#[path = "../common/locale.rs"]
mod locale;
mod monkey;
mod pasted;
mod piped;
mod replay_files;
mod settings;
mod shapes;
mod solver;
mod speed;
mod statistics;
mod support;
mod terminal;
mod terminal_help;
mod terminal_jobs;
mod translations;
