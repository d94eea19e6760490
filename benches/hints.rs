//! Measures hints.

fn main() {}
