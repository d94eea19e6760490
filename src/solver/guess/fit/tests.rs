use std::collections::HashMap;
use std::fs;

use super::play_out::{PlayOuts, SampledLayout};
use super::{example, label, losses, train, worth};
use crate::engine::{Level, Seed};
use crate::solver::field::Known;
use crate::solver::guess::features::FEATURES;
use crate::solver::guess::network::{FILE, Network};
use crate::solver::guess::tests::small_positions;
use crate::solver::tests::oracle;

#[test]
fn play_outs_average_to_the_true_chance_to_win() {
    let (mut played, mut exact) = (0.0, 0.0);
    for (position, field, count) in small_positions(12_000) {
        let place = field.unknown_places().next().unwrap();
        let (size, layouts) = (position.size(), oracle::layouts(&position));
        let mut play_outs = PlayOuts::default();
        for &layout in &layouts {
            let mines = SampledLayout::new(field.table(|place| {
                field.known(place) != Known::OffBoard
                    && layout & oracle::bit(size, field.cell(place)) != 0
            }));
            let outcome = play_outs.after_guess(&field, &count, place, &mines);
            played += (1.0 - count.chance_at(place)) * f64::from(outcome.win);
        }
        exact +=
            oracle::wins_by_opening(size, &layouts, field.cell(place), &mut HashMap::new()) as f64;
    }
    assert!(exact > 500.0 && (played / exact - 1.0).abs() < 0.02, "{played} against {exact}");
}

#[test]
fn samples_are_written_learnt_from_and_reported_on() {
    let folder = tempfile::tempdir().unwrap();
    let written: usize =
        (0..2).map(|part| label::write_part(folder.path(), part, 20, 2).unwrap()).sum();
    let examples = example::read_all(folder.path()).unwrap();
    assert!(written > 10);
    assert_eq!(examples.len(), written);

    let error = |network: &Network| -> f32 {
        let of_one = |example| worth::squared_error(example, |features| network.value(&features));
        examples.iter().map(of_one).sum()
    };
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| train::train(&examples, 150, |_| ()))
    };
    let trained = on_threads(1);
    assert!(error(&trained) < 0.5 * error(&train::untrained(&mut Seed::new(1).rng())));
    assert_eq!(trained, on_threads(3));

    assert_eq!(worth::table(&examples[..3], &trained).lines().count(), 1 + FEATURES);
    let samples = label::read_all(folder.path(), |samples| samples).unwrap();
    let expert = samples.iter().filter(|sample| sample.level() == Level::Expert).count();
    let table = losses::table(&samples, &trained);
    let positions = table.lines().skip(1).map(|line| line[28..38].trim().parse::<usize>().unwrap());
    // Each is counted once by phase, and once by kind.
    assert_eq!(positions.sum::<usize>(), 2 * expert);
}

#[test]
fn a_folder_without_whole_parts_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let message = || example::read_all(folder.path()).err().unwrap().to_string();
    assert!(message().ends_with("holds no samples"));
    fs::write(folder.path().join("00000.samples"), [200, 1]).unwrap();
    assert!(message().ends_with("00000.samples is not a whole part"));
}

#[test]
fn the_network_file_is_as_the_fitter_writes_it() {
    assert_eq!(train::write(Network::fitted().clone()), FILE);
}
