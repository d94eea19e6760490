mod brute_force;
mod learner;
mod lessons;
mod mistakes;
mod puzzles;
