//! Fits the network with which the solver guesses. docs/contributing/solver.md says how to run it.

fn main() -> anyhow::Result<()> {
    sapper::solver::fit()
}
