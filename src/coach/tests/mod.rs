mod brute_force;
mod learner;
mod lessons;
mod mistakes;
mod path;
mod puzzles;
mod repeats;
