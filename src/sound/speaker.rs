//! Plays sounds on a thread of its own, so that the game never waits for a sound server.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use pulseaudio::protocol::ProtocolError;

use super::mixer::{Mixer, MixerRequest};
use super::server::Stream;
use super::{Cue, RATE};

/// The stream stays open through this many samples of silence, to be ready for the next move.
const LINGER: usize = 3 * RATE as usize;
/// How long a server that has failed is left alone.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// It starts silent. Until its first sound it has no thread and no connection.
#[derive(Default)]
pub(crate) struct Speaker {
    thread: Option<Sender<MixerRequest>>,
    volume: u32,
    strain: Option<f32>,
}

impl Speaker {
    /// In percent. At 0 nothing is played at all.
    pub(crate) fn set_volume(&mut self, volume: u32) {
        if volume != self.volume {
            self.volume = volume;
            self.send(MixerRequest::Gain(self.gain()));
            self.send_engine();
        }
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        if self.volume > 0 {
            self.start_thread();
            self.send(MixerRequest::Play(cue));
        }
    }

    /// `None` stops the mower's engine. A strain goes from 0, which idles, to 1.
    pub(crate) fn set_engine(&mut self, strain: Option<f32>) {
        let strain = strain.map(|strain| strain.clamp(0.0, 1.0));
        if strain != self.strain {
            self.strain = strain;
            self.send_engine();
        }
    }

    fn send_engine(&mut self) {
        let strain = if self.volume > 0 { self.strain } else { None };
        if strain.is_some() {
            self.start_thread();
        }
        self.send(MixerRequest::Engine(strain));
    }

    /// Squaring the volume makes equal steps of it sound equally large.
    fn gain(&self) -> f32 {
        (self.volume as f32 / 100.0).powi(2)
    }

    fn start_thread(&mut self) {
        if self.thread.is_some() {
            return;
        }
        let (sender, requests) = mpsc::channel();
        if thread::Builder::new().name("sound".into()).spawn(move || serve(&requests)).is_ok() {
            self.thread = Some(sender);
            self.send(MixerRequest::Gain(self.gain()));
        }
    }

    fn send(&self, request: MixerRequest) {
        if let Some(thread) = &self.thread {
            // Should the thread be gone, the game goes on in silence.
            let _ = thread.send(request);
        }
    }
}

/// Sleeps until there is something to play.
fn serve(requests: &Receiver<MixerRequest>) {
    let mut mixer = Mixer::default();
    for request in requests {
        mixer.take(request);
        if !mixer.is_silent() && play_until_silent(&mut mixer, requests).is_err() {
            wait_after_failure(&mut mixer, requests);
        }
    }
}

fn play_until_silent(
    mixer: &mut Mixer,
    requests: &Receiver<MixerRequest>,
) -> Result<(), ProtocolError> {
    let mut stream = Stream::open()?;
    let mut silent_samples = 0;
    while silent_samples < LINGER {
        let count = stream.wait_for_room()?;
        for request in requests.try_iter() {
            mixer.take(request);
        }
        silent_samples = if mixer.is_silent() { silent_samples + count } else { 0 };
        stream.write(&mixer.mix(count))?;
    }
    Ok(())
}

/// The cues that come meanwhile are dropped, since they would be heard too late.
fn wait_after_failure(mixer: &mut Mixer, requests: &Receiver<MixerRequest>) {
    let end = Instant::now() + PAUSE_AFTER_FAILURE;
    while let Ok(request) = requests.recv_timeout(end.saturating_duration_since(Instant::now())) {
        mixer.take(request);
    }
    mixer.drop_cues();
}
