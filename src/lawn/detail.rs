//! How much is drawn, and the governor that draws less where frames are slow.

use crate::storage::Detail;

/// Frames that take longer than this are too slow.
const SLOW_SECONDS: f32 = 1.0 / 22.0;
/// Frames this quick have time to spare for the next step up.
const QUICK_SECONDS: f32 = 1.0 / 42.0;
/// The median frame of at least this long and this many decides, so that a hitch costs no detail.
const SAMPLE_SECONDS: f32 = 1.0;
const FEWEST_FRAMES: usize = 5;
/// The machine may only have been busy, so detail comes back, but not so often that it flickers.
const MOST_RAISES: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Quality {
    pub(crate) name: &'static str,
    /// Blades on a tile at the player's feet.
    pub(crate) blades: u32,
    /// Past this the grass is only a colour.
    pub(super) grass_range: f32,
    /// Samples for anti-aliasing. With 0, a filter smooths the edges.
    pub(crate) samples: i32,
    /// The share of the window's width and height that is drawn.
    pub(crate) resolution: f32,
}

const QUALITIES: [Quality; 5] = [
    Quality { name: "high", blades: 320, grass_range: 30.0, samples: 4, resolution: 1.0 },
    Quality { name: "medium", blades: 130, grass_range: 20.0, samples: 0, resolution: 1.0 },
    Quality { name: "low", blades: 64, grass_range: 14.0, samples: 0, resolution: 1.0 },
    Quality { name: "lower", blades: 48, grass_range: 12.0, samples: 0, resolution: 0.75 },
    Quality { name: "lowest", blades: 32, grass_range: 10.0, samples: 0, resolution: 0.5 },
];

impl Quality {
    pub(crate) const MOST_BLADES: u32 = QUALITIES[0].blades;
}

#[derive(Debug)]
pub(crate) struct Governor {
    detail: Detail,
    step: usize,
    first_step: usize,
    raises_left: u8,
    frames: Vec<f32>,
}

impl Governor {
    /// Without a graphics card the highest step is not even tried.
    pub(crate) fn new(detail: Detail, is_software: bool) -> Self {
        let step = match detail {
            Detail::Auto => usize::from(is_software),
            Detail::High => 0,
            Detail::Medium => 1,
            Detail::Low => 2,
        };
        Self { detail, step, first_step: step, raises_left: MOST_RAISES, frames: Vec::new() }
    }

    pub(crate) fn detail(&self) -> Detail {
        self.detail
    }

    pub(crate) fn quality(&self) -> Quality {
        QUALITIES[self.step]
    }

    /// Takes the time between two frames that were drawn in a row.
    pub(crate) fn record_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < FEWEST_FRAMES || self.frames.iter().sum::<f32>() < SAMPLE_SECONDS {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let median = self.frames[self.frames.len() / 2];
        self.frames.clear();
        if self.detail == Detail::Auto && median > SLOW_SECONDS {
            self.step = (self.step + 1).min(QUALITIES.len() - 1);
        } else if median < QUICK_SECONDS && self.step > self.first_step && self.raises_left > 0 {
            self.step -= 1;
            self.raises_left -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detail_drops_for_slow_frames_but_not_for_a_hitch_or_against_the_setting() {
        let table: [(Detail, &[f32], &str); 5] = [
            (Detail::Auto, &[0.016, 0.016, 0.016, 0.9], "high"),
            (Detail::Auto, &[[0.3; 5].as_slice(), &[0.016; 95]].concat(), "high"),
            (Detail::Auto, &[0.2], "lowest"),
            (Detail::High, &[0.2], "high"),
            (Detail::Low, &[0.001], "low"),
        ];
        for (detail, frames, expected) in table {
            let mut governor = Governor::new(detail, false);
            frames.iter().cycle().take(100).for_each(|&seconds| governor.record_frame(seconds));
            assert_eq!(governor.quality().name, expected);
        }
    }
}
