//! A stream to the sound server. It speaks the PulseAudio protocol, which PipeWire speaks too.

use std::fs;
use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{RATE, address};

const BYTES_A_SAMPLE: u32 = 4;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * BYTES_A_SAMPLE;
/// How far the samples are made ahead of being heard, in milliseconds.
const LATENCY: u32 = 30;
/// A server that says nothing for this long counts as gone.
const PATIENCE: Duration = Duration::from_secs(5);
/// A server refuses a cookie of any other length, even from a user who needs none.
const COOKIE_LENGTH: usize = 256;

/// A connection to the sound server. Dropping it closes the connection.
pub(super) struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// The bytes that the server has asked for and not yet got.
    wanted: u32,
}

impl Stream {
    pub(super) fn open() -> Result<Self, ProtocolError> {
        let socket = address::sockets().into_iter().find_map(|path| UnixStream::connect(path).ok());
        let socket = socket.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let socket = BufReader::new(socket);
        let mut stream = Self { socket, version: protocol::MAX_VERSION, channel: 0, wanted: 0 };

        let server: AuthReply = stream.ask(&Command::Auth(credentials()))?;
        stream.version = stream.version.min(server.version);
        stream.ask::<SetClientNameReply>(&Command::SetClientName(client_name()))?;
        let created: CreatePlaybackStreamReply =
            stream.ask(&Command::CreatePlaybackStream(stream_format()))?;
        stream.channel = created.channel;
        stream.wanted = created.requested_bytes;
        Ok(stream)
    }

    /// Waits until the server wants samples, and returns how many.
    pub(super) fn wait_for_room(&mut self) -> Result<usize, ProtocolError> {
        while self.wanted < BYTES_A_SAMPLE {
            match protocol::read_command_message(&mut self.socket, self.version)? {
                (_, Command::Request(request)) => self.wanted += request.length,
                (_, Command::PlaybackStreamKilled(_)) => {
                    return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
                }
                _ => {}
            }
        }
        Ok((self.wanted / BYTES_A_SAMPLE).min(RATE) as usize)
    }

    pub(super) fn write(&mut self, samples: &[f32]) -> Result<(), ProtocolError> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        self.wanted = self.wanted.saturating_sub(bytes.len() as u32);
        protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        // Only one request is open at a time, so all can use the same sequence number.
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}

fn credentials() -> AuthParams {
    let mut cookie = match pulseaudio::cookie_path_from_env() {
        Some(path) => fs::read(path).unwrap_or_default(),
        None => Vec::new(),
    };
    cookie.resize(COOKIE_LENGTH, 0);
    AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie,
    }
}

/// What the desktop's volume control lists.
fn client_name() -> Props {
    let mut props = Props::new();
    props.set(Prop::ApplicationName, c"Sapper");
    props.set(Prop::ApplicationIconName, c"io.github.sapper_game.Sapper");
    props
}

fn stream_format() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sapper");
    props.set(Prop::MediaRole, c"game");
    let left_to_server = u32::MAX;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            max_length: left_to_server,
            target_length: LATENCY * BYTES_A_MILLISECOND,
            pre_buffering: left_to_server,
            minimum_request_length: LATENCY / 6 * BYTES_A_MILLISECOND,
            fragment_size: left_to_server,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}
