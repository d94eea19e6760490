//! Where the sound server's socket may be. These are the places that `pactl` tries, in its order.

use std::path::PathBuf;
use std::{env, fs};

use crate::folders::Base;

const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

pub(super) fn sockets() -> Vec<PathBuf> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER").or_else(configured_servers) {
        return local_sockets(&servers);
    }
    let own = variable("PULSE_RUNTIME_PATH").map(|folder| format!("{folder}/native"));
    let usual = variable("XDG_RUNTIME_DIR").map(|folder| format!("{folder}/pulse/native"));
    [own, usual, Some(SYSTEM_SOCKET.to_owned())].into_iter().flatten().map(PathBuf::from).collect()
}

/// Only the first `client.conf` that is found counts.
fn configured_servers() -> Option<String> {
    let files = [
        env::var_os("PULSE_CLIENTCONFIG").map(PathBuf::from),
        Base::Config.path().map(|folder| folder.join("pulse/client.conf")),
        Some("/etc/pulse/client.conf".into()),
    ];
    let text = files.into_iter().flatten().find_map(|file| fs::read_to_string(file).ok())?;
    default_server(&text).map(str::to_owned)
}

fn default_server(configuration: &str) -> Option<&str> {
    let lines = configuration.lines().filter_map(|line| line.split(['#', ';']).next());
    let mut entries = lines.filter_map(|line| line.split_once('='));
    let (_, servers) = entries.rfind(|(key, _)| key.trim() == "default-server")?;
    Some(servers.trim()).filter(|servers| !servers.is_empty())
}

/// From a list such as `{machine}unix:/run/a /run/b tcp:host`. A server on the network is left out.
fn local_sockets(servers: &str) -> Vec<PathBuf> {
    let mut sockets = Vec::new();
    for server in servers.split_whitespace() {
        let server = server.split_once('}').map_or(server, |(_machine, rest)| rest);
        let path = server.strip_prefix("unix:").or(server.starts_with('/').then_some(server));
        sockets.extend(path.map(PathBuf::from));
    }
    sockets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_local_server_is_read() {
        let servers = "tcp:host:4713 {1f2e}unix:/run/a /run/b unix:c host";
        assert_eq!(local_sockets(servers), ["/run/a", "/run/b", "c"].map(PathBuf::from));
        assert_eq!(default_server("; default-server = /a\ndefault-server =\n"), None);
        assert_eq!(default_server("autospawn = no\n default-server=/a # mine\n"), Some("/a"));
    }
}
