//! The lesson files that a teacher has added.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::formats::file::{self, Limit};
use crate::formats::text;

pub(crate) const EXTENSION: &str = "toml";

pub(crate) fn is_lesson_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
}

/// The `.toml` files in the folder, by their names. A folder that is not there has none.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry?;
        let path = entry.path();
        // Editors and other systems leave hidden files beside the real ones.
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_lesson_file(&path) && !is_hidden && path.is_file() {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

pub(crate) fn read(path: &Path) -> io::Result<String> {
    let bytes = file::read(path, Limit::Lesson)?;
    Ok(text::decode(&bytes).into_owned())
}
