use std::sync::Arc;
use std::time::Instant;

use strum::IntoEnumIterator;

use super::mixer::{Mixer, MixerRequest};
use super::{Cue, RATE, cue_for};
use crate::engine::{Cell, GameOptions, Level, Rules, View};
use crate::formats::read_layout;
use crate::presenter::BoardCommand::{Flag, Open, Undo};
use crate::presenter::{Command, NoStore, Presenter};

const MILLISECOND: usize = RATE as usize / 1000;

fn at_full_volume() -> Mixer {
    let mut mixer = Mixer::default();
    mixer.take(MixerRequest::Gain(1.0));
    mixer
}

fn until_silent(mixer: &mut Mixer) -> Vec<f32> {
    let mut samples = Vec::new();
    while !mixer.is_silent() {
        samples.extend(mixer.mix(MILLISECOND));
        assert!(samples.len() < 2000 * MILLISECOND, "it does not end");
    }
    samples
}

fn samples_of(cue: Cue) -> Vec<f32> {
    let mut mixer = at_full_volume();
    mixer.take(MixerRequest::Play(cue));
    until_silent(&mut mixer)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn every_cue_is_heard_at_once_and_begins_and_ends_without_a_click() {
    for cue in Cue::iter() {
        let samples = samples_of(cue);
        assert!(samples.iter().all(|sample| sample.is_finite()), "{cue:?}");
        assert!((0.05..0.8).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
        assert!(peak(&samples[..20 * MILLISECOND]) > 0.001, "{cue:?} starts late");
        assert!(peak(&samples[..3]) < 0.001, "{cue:?} starts with a jump");
        assert!(peak(&samples[samples.len() - MILLISECOND..]) < 0.001, "{cue:?} is cut off");
    }
}

#[test]
fn the_cues_of_plain_moves_are_short_and_soft() {
    for cue in [Cue::Open, Cue::Mow, Cue::Flag, Cue::TakeBack] {
        let samples = samples_of(cue);
        assert!(samples.len() <= 200 * MILLISECOND, "{cue:?}");
        assert!(peak(&samples) < 0.3, "{cue:?}: {}", peak(&samples));
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = at_full_volume();
    mixer.take(MixerRequest::Engine(Some(1.0)));
    for _ in 0..10 {
        Cue::iter().for_each(|cue| mixer.take(MixerRequest::Play(cue)));
        assert!((0.5..1.0).contains(&peak(&mixer.mix(40 * MILLISECOND))));
    }
}

#[test]
fn a_cue_that_comes_many_times_at_once_is_played_once() {
    let mut mixer = at_full_volume();
    for _ in 0..50 {
        mixer.take(MixerRequest::Play(Cue::Open));
    }
    assert_eq!(until_silent(&mut mixer), samples_of(Cue::Open));
}

#[test]
fn the_engine_is_louder_under_strain_and_runs_down_to_silence() {
    let mut mixer = at_full_volume();
    let mut energy_at = |strain| {
        mixer.take(MixerRequest::Engine(Some(strain)));
        let samples = mixer.mix(1000 * MILLISECOND);
        samples[500 * MILLISECOND..].iter().map(|sample| sample * sample).sum::<f32>()
    };
    let idling = energy_at(0.0);
    assert!(idling > 1.0 && energy_at(1.0) > 2.0 * idling);
    mixer.take(MixerRequest::Engine(None));
    let samples = until_silent(&mut mixer);
    assert!(peak(&samples[..50 * MILLISECOND]) > 0.02);
    assert!(peak(&samples[samples.len() - MILLISECOND..]) < 0.001);
}

fn cues_of(layout: &str, view: View, moves: &[Command]) -> Vec<Cue> {
    let mut presenter =
        Presenter::new(GameOptions::new(Level::Beginner.spec(), Rules::default()), None);
    let layout = Arc::new(read_layout(layout.as_bytes()).unwrap());
    let mut cues = Vec::new();
    for command in [Command::SetView(view), Command::Load(layout)].iter().chain(moves) {
        let events = presenter.apply(command.clone(), Instant::now(), &mut NoStore);
        cues.extend(events.iter().filter_map(|event| cue_for(event, presenter.scene())));
    }
    cues
}

#[test]
fn each_move_gets_one_cue_and_a_click_that_changes_nothing_gets_none() {
    let layout = "*..../...../...../...../*.*..";
    let moves = [
        Command::Board(Open(Cell::new(1, 0))),
        Command::Board(Open(Cell::new(1, 0))),
        Command::Board(Open(Cell::new(0, 4))),
        Command::Board(Flag(Cell::new(0, 0))),
        Command::Board(Flag(Cell::new(0, 0))),
        Command::Board(Open(Cell::new(0, 0))),
        Command::Board(Undo),
        Command::Board(Open(Cell::new(4, 1))),
    ];
    let rest = [Cue::Flag, Cue::TakeBack, Cue::Explosion, Cue::TakeBack];
    let on_grid = [&[Cue::Open, Cue::OpenArea][..], &rest, &[Cue::Win]].concat();
    assert_eq!(cues_of(layout, View::Grid, &moves), on_grid);
    // The lawn wants its mines flagged before it is won.
    let on_lawn = [&[Cue::Mow, Cue::MowArea][..], &rest, &[Cue::Mow]].concat();
    assert_eq!(cues_of(layout, View::Lawn, &moves), on_lawn);
}

#[test]
fn a_flag_sounds_the_same_on_a_mine_and_beside_it() {
    let moves = [Command::Board(Open(Cell::new(1, 1))), Command::Board(Flag(Cell::new(0, 0)))];
    for layout in ["*../.../...", "..*/.../..."] {
        assert_eq!(cues_of(layout, View::Grid, &moves), [Cue::Open, Cue::Flag]);
    }
}
