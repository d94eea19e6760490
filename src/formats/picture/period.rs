//! Finds how often the edges in a profile repeat, and where.

use std::f32::consts::TAU;

/// The sizes of a cell that are looked for, in pixels.
const SMALLEST_PITCH: f32 = 10.0;
const LARGEST_PITCH: f32 = 450.0;
/// In a huge picture, cells so small that more of them would fit along a side are not looked for.
const MOST_CELLS_ALONG: f32 = 400.0;

/// The pitches to try along and across, likeliest first.
pub(super) fn likely_pitches(profiles: &[Vec<f32>; 2]) -> Vec<[f32; 2]> {
    const SQUARE_CANDIDATES: usize = 8;
    let largest = LARGEST_PITCH.min(profiles[0].len().min(profiles[1].len()) as f32 / 3.0);
    let smallest =
        SMALLEST_PITCH.max(profiles[0].len().max(profiles[1].len()) as f32 / MOST_CELLS_ALONG);
    let pitches = std::iter::successors(Some(smallest), |pitch| Some(pitch * 1.002));
    let pitches: Vec<f32> = pitches.take_while(|&pitch| pitch < largest).collect();
    let [across, down] = profiles.each_ref().map(|profile| {
        let echoes = Echoes::of(profile, 4 * largest as usize + 6);
        // Twice the pitch repeats as well as the pitch does, so the smaller one is favoured.
        let score = |&pitch: &f32| echoes.at_multiples(pitch, 4).max(0.0) / pitch.sqrt();
        pitches.iter().map(score).collect::<Vec<f32>>()
    });
    let both: Vec<f32> = across.iter().zip(&down).map(|(across, down)| across * down).collect();
    let square = best_pitches(&pitches, &both, SQUARE_CANDIDATES);
    let mut likely: Vec<[f32; 2]> = square.into_iter().map(|pitch| [pitch; 2]).collect();
    for width in best_pitches(&pitches, &across, 4) {
        for height in best_pitches(&pitches, &down, 4) {
            if (1.02..1.45).contains(&(width.max(height) / width.min(height))) {
                likely.push([width, height]);
            }
        }
    }
    likely
}

/// The pitches with the highest scores, each clearly different from the others.
fn best_pitches(pitches: &[f32], scores: &[f32], count: usize) -> Vec<f32> {
    let is_peak = |&nth: &usize| scores[nth] > scores[nth - 1] && scores[nth] >= scores[nth + 1];
    let mut order: Vec<usize> = (1..pitches.len().saturating_sub(1)).filter(is_peak).collect();
    order.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
    let mut best: Vec<f32> = Vec::new();
    for pitch in order.into_iter().map(|nth| pitches[nth]) {
        if best.len() < count && best.iter().all(|other| (pitch / other - 1.0).abs() > 0.04) {
            best.push(pitch);
        }
    }
    best
}

/// The pitch near `rough` that fits best over this many cells.
pub(super) fn exact_pitch(profile: &[f32], rough: f32, multiples: usize) -> f32 {
    const STEPS: i16 = 100;
    let echoes = Echoes::of(profile, (1.02 * rough * multiples as f32) as usize + 2);
    let pitches =
        (-STEPS..=STEPS).map(|step| rough * (1.0 + 0.015 * f32::from(step) / f32::from(STEPS)));
    let scored = pitches.map(|pitch| (pitch, echoes.at_multiples(pitch, multiples)));
    scored.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(rough, |(pitch, _)| pitch)
}

/// Only those edges that come again one and two pitches on, unlike a window's border.
pub(super) fn repeating(profile: &[f32], pitch: f32) -> Vec<f32> {
    let near = |x: f32| {
        let pixels = profile.iter().skip(x as usize).take(2);
        pixels.copied().fold(0.0, f32::max)
    };
    let weakest =
        |(x, own): (usize, &f32)| own.min(near(x as f32 + pitch)).min(near(x as f32 + 2.0 * pitch));
    profile.iter().enumerate().map(weakest).collect()
}

/// Where in each period the strongest edge lies, and a rival if two boards are out of step.
pub(super) fn strongest_phases(profile: &[f32], pitch: f32) -> Vec<f32> {
    let total = |phase: f32| {
        let places = (0..).map(|nth| (phase + nth as f32 * pitch) as usize);
        places.map_while(|x| profile.get(x)).sum::<f32>()
    };
    let phases = (0..pitch.ceil() as usize).map(|pixel| pixel as f32 + 0.5);
    let mut phases: Vec<(f32, f32)> = phases.map(|phase| (phase, total(phase))).collect();
    phases.sort_by(|one, other| other.1.total_cmp(&one.1));
    let (best, most) = phases[0];
    let is_rival = |&(phase, total): &(f32, f32)| {
        (0.25..0.75).contains(&((phase - best).abs() / pitch)) && total > 0.6 * most
    };
    let rival = phases.into_iter().find(is_rival).map(|(phase, _)| phase);
    // A gap has two edges, and the border is between them.
    let centred = |phase: f32| {
        let shifts = (-5..=5_i8).map(|step| 0.05 * pitch * f32::from(step));
        let weight = |shift: f32| total((phase + shift).rem_euclid(pitch)).powi(2);
        let moment: f32 = shifts.clone().map(|shift| shift * weight(shift)).sum();
        (phase + moment / (shifts.map(weight).sum::<f32>() + f32::EPSILON)).rem_euclid(pitch)
    };
    [best].into_iter().chain(rival).map(centred).collect()
}

/// The middle of the edges in each period, such as the two of a gap: their mean on a circle.
pub(super) fn middle_phase(profile: &[f32], pitch: f32) -> f32 {
    let (mut sine, mut cosine) = (0.0, 0.0);
    for (x, amount) in profile.iter().enumerate() {
        let angle = TAU * (x as f32 + 0.5) / pitch;
        // Squared, a border that runs the whole way outweighs the strokes of many digits.
        sine += amount * amount * angle.sin();
        cosine += amount * amount * angle.cos();
    }
    f32::atan2(sine, cosine) / TAU * pitch
}

/// How far to move a border towards the edges near it. Some toolkits make the first cells of a
/// row one pixel wider than the last.
pub(super) fn pull(profile: &[f32], border: f32, pitch: f32) -> f32 {
    let (slack, most) = ((0.03 * pitch).max(0.8), 0.04 * pitch);
    let (mut moment, mut mass) = (0.0, 1.0);
    let near = (border - 0.25 * pitch) as usize..(border + 0.25 * pitch).ceil() as usize;
    for (x, amount) in profile.iter().enumerate().take(near.end).skip(near.start) {
        moment += amount * amount * (x as f32 + 0.5 - border);
        mass += amount * amount;
    }
    let offset = moment / mass;
    (offset.abs() - slack).clamp(0.0, most).copysign(offset)
}

/// A profile's autocorrelation: how well its peaks match themselves at each distance.
struct Echoes(Vec<f32>);

impl Echoes {
    fn of(profile: &[f32], distances: usize) -> Self {
        const RADIUS: usize = 6;
        // The root keeps a few long lines from drowning a small board.
        let roots: Vec<f32> = profile.iter().map(|amount| amount.sqrt()).collect();
        let peak = |x: usize| {
            let near = &roots[x.saturating_sub(RADIUS)..roots.len().min(x + RADIUS + 1)];
            let mean = near.iter().sum::<f32>() / near.len() as f32;
            // Whole numbers add up many times faster, and these are too small to overflow.
            (8.0 * (roots[x] - mean)).clamp(-250.0, 250.0) as i16
        };
        let peaks: Vec<i16> = (0..roots.len()).map(peak).collect();
        let echo = |distance: usize| {
            let pairs = peaks.iter().zip(&peaks[distance..]);
            pairs.map(|(&one, &other)| i32::from(one) * i32::from(other)).sum::<i32>() as f32
        };
        Self((0..distances.min(peaks.len())).map(echo).collect())
    }

    fn at_multiples(&self, pitch: f32, count: usize) -> f32 {
        let at = |distance: f32| {
            let pair = self.0.get(distance as usize..distance as usize + 2)?;
            Some(pair[0] + (pair[1] - pair[0]) * distance.fract())
        };
        (1..=count).filter_map(|nth| at(nth as f32 * pitch)).sum()
    }
}
