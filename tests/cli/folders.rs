//! The folders that the program makes in the user's home.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::locale::speaking;
use crate::support::{BOARD, Home};

#[test]
fn new_folders_are_private_and_old_ones_are_left_alone() {
    let home = Home::new();
    let config = home.0.path().join(".config");
    fs::create_dir(&config).unwrap();
    fs::set_permissions(&config, Permissions::from_mode(0o755)).unwrap();
    let mut german = assert_cmd::Command::from_std(home.command(&["play", "--plain", BOARD]));
    german.envs(speaking("de", home.0.path())).write_stdin("open 1 4").assert().success();

    let mode =
        |folder| fs::metadata(home.0.path().join(folder)).expect(folder).permissions().mode();
    for folder in [".config/sapper", ".local/share/sapper", ".cache/sapper"] {
        assert_eq!(mode(folder) & 0o777, 0o700, "{folder}");
    }
    assert_eq!(mode(".config") & 0o777, 0o755);
}
