//! The Adam method, with weight decay: each weight moves by the mean of its gradients over their usual size.

use crate::solver::guess::network::Network;

/// How much of each running mean one step keeps.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.995;
/// Pulls every weight toward zero, so that the network does not learn the noise.
const DECAY: f32 = 0.2;
/// Keeps the means away from zero, near which floats are very slow.
const TINY: f32 = 1e-12;

pub(super) struct Adam {
    means: Network,
    squares: Network,
    /// The share of `squares` that still comes from its initial zeros, for Adam's bias correction.
    unfilled: f32,
}

impl Adam {
    pub(super) fn new() -> Self {
        Self { means: Network::ZERO, squares: Network::ZERO, unfilled: 1.0 }
    }

    pub(super) fn step(&mut self, network: &mut Network, downhill: &mut Network, rate: f32) {
        self.unfilled = (self.unfilled * SQUARE_KEPT).max(TINY);
        let filled = 1.0 - self.unfilled;
        let running = self.means.rows_mut().zip(self.squares.rows_mut());
        for ((weights, slopes), (means, squares)) in
            network.rows_mut().zip(downhill.rows_mut()).zip(running)
        {
            for nth in 0..weights.len() {
                let slope = slopes[nth];
                means[nth] = MEAN_KEPT * means[nth] + (1.0 - MEAN_KEPT) * (slope + TINY);
                squares[nth] =
                    SQUARE_KEPT * squares[nth] + (1.0 - SQUARE_KEPT) * (slope * slope + TINY);
                weights[nth] +=
                    rate * (means[nth] / (squares[nth] / filled).sqrt() - DECAY * weights[nth]);
            }
        }
    }
}
