//! A real sound server on a private desktop.

use std::fs::{self, File};
use std::process::Stdio;

use crate::desktop::{Desktop, Process, eventually};

/// PulseAudio with no hardware, and a recording of all that it plays.
pub(crate) struct SoundServer {
    _recorder: Process,
    pub(crate) process: Process,
}

impl SoundServer {
    pub(crate) fn start(desktop: &Desktop) -> Self {
        let process = desktop
            .command("pulseaudio")
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["-L", "module-null-sink rate=48000 channels=1 format=float32le"])
            .args(["-L", "module-native-protocol-unix"])
            .stderr(Stdio::null())
            .spawn();
        let process = Process(process.expect("scripts/test installs pulseaudio"));
        // Told where the server is, these tools start none of their own.
        let server = format!("--server=unix:{}/pulse/native", desktop.home().display());
        eventually(|| {
            let answer = desktop.command("pactl").args([&server, "info"]).output().expect("pactl");
            answer.status.success().then_some(()).ok_or("no server")
        });
        let recorder = desktop
            .command("parec")
            .args([&server, "--device=null.monitor", "--latency-msec=5"])
            .args(["--rate=48000", "--channels=1", "--format=float32le"])
            .stdout(File::create(desktop.home().join("recording")).expect("a file"))
            .stderr(Stdio::null())
            .spawn();
        let server = Self { _recorder: Process(recorder.expect("parec")), process };
        eventually(|| if recording(desktop).is_empty() { Err("no recording") } else { Ok(()) });
        server
    }
}

pub(crate) fn recording(desktop: &Desktop) -> Vec<f32> {
    let bytes = fs::read(desktop.home().join("recording")).expect("a file");
    bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
}
