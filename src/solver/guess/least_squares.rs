//! Least squares over more observations than memory could hold: it keeps only their sums.

#[derive(Debug, Clone)]
pub(super) struct Equations {
    /// The lower half of the matrix, row by row.
    products: Vec<Vec<f64>>,
    targets: Vec<f64>,
    observations: f64,
}

impl Equations {
    pub(super) fn new(unknowns: usize) -> Self {
        Self {
            products: (1..=unknowns).map(|length| vec![0.0; length]).collect(),
            targets: vec![0.0; unknowns],
            observations: 0.0,
        }
    }

    pub(super) fn add(&mut self, terms: &[f64], target: f64) {
        for (row, &term) in terms.iter().enumerate().filter(|&(_, &term)| term != 0.0) {
            for (sum, other) in self.products[row].iter_mut().zip(terms) {
                *sum += term * other;
            }
            self.targets[row] += term * target;
        }
        self.observations += 1.0;
    }

    pub(super) fn join(mut self, other: &Self) -> Self {
        let sums = self.products.iter_mut().flatten().chain(&mut self.targets);
        for (sum, more) in sums.zip(other.products.iter().flatten().chain(&other.targets)) {
            *sum += more;
        }
        Self { observations: self.observations + other.observations, ..self }
    }

    pub(super) fn mean_square(&self, term: usize) -> f64 {
        self.products[term][term] / self.observations
    }

    /// Puts a penalty on the difference between two unknowns, of which `first` is the lower.
    pub(super) fn pull_together(&mut self, first: usize, second: usize, strength: f64) {
        self.products[first][first] += strength;
        self.products[second][second] += strength;
        self.products[second][first] -= strength;
    }

    /// By Cholesky's method. `damping` keeps unknowns that nearly repeat each other small.
    pub(super) fn solve(self, damping: f64) -> Vec<f64> {
        let Self { products: mut lower, targets: mut solved, .. } = self;
        for row in 0..lower.len() {
            lower[row][row] = lower[row][row] * (1.0 + damping) + 1e-6;
            for column in 0..=row {
                let rest = lower[row][column]
                    - (0..column).map(|term| lower[row][term] * lower[column][term]).sum::<f64>();
                lower[row][column] =
                    if column == row { rest.sqrt() } else { rest / lower[column][column] };
            }
            solved[row] = (solved[row]
                - (0..row).map(|term| lower[row][term] * solved[term]).sum::<f64>())
                / lower[row][row];
        }
        for row in (0..lower.len()).rev() {
            let later: f64 =
                (row + 1..lower.len()).map(|term| lower[term][row] * solved[term]).sum();
            solved[row] = (solved[row] - later) / lower[row][row];
        }
        solved
    }
}

#[test]
fn a_line_is_found_again() {
    let mut equations = Equations::new(3);
    for x in (0..9).map(f64::from) {
        equations.add(&[1.0, x, x * x], 2.0 - 3.0 * x);
    }
    assert_eq!(
        equations.solve(0.0).iter().map(|weight| (weight * 1e3).round() as i32).collect::<Vec<_>>(),
        [2000, -3000, 0]
    );
}
