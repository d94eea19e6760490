//! The game through the library's public interface, with no display.

mod automatic_moves;
mod board_text;
mod client;
mod fair_play;
mod imports;
mod model;
mod presenter;
mod random_commands;
mod replays;
mod rules;
mod seeds;
mod solving;
mod source_tree;
mod support;
