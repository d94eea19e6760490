//! The sizes that the player gave the window, one for each board.
//!
//! The file has a line such as `30x16 1200x700` or `9x9 640x560 hex` for each, and a line `maximized` if it was that.

use std::fmt::Write;
use std::path::PathBuf;

use crate::engine::{Shape, Size};
use crate::folders::{self, Base};
use crate::formats::words::Word;
use crate::formats::{atomic, file, unusual_shape};

const MOST_BOARDS: usize = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct WindowSizes {
    /// The latest first.
    sizes: Vec<(Size, (i32, i32))>,
    pub(crate) is_maximized: bool,
}

impl WindowSizes {
    /// A line that cannot be read is skipped, since only a window size is lost.
    pub(crate) fn read() -> Self {
        let bytes = path()
            .and_then(|path| file::read(&path, file::Limit::Settings).ok())
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        Self {
            sizes: text.lines().filter_map(read_line).collect(),
            is_maximized: text.lines().any(|line| line == "maximized"),
        }
    }

    pub(crate) fn write(&self) {
        let mut text = String::from(if self.is_maximized { "maximized\n" } else { "" });
        for (board, (width, height)) in self.sizes.iter().take(MOST_BOARDS) {
            let shape = unusual_shape(*board).map(|word| format!(" {word}")).unwrap_or_default();
            let _ = writeln!(text, "{}x{} {width}x{height}{shape}", board.width(), board.height());
        }
        if *self != Self::read()
            && let Some(path) = path()
        {
            let _ = folders::create(&path.with_file_name(""))
                .and_then(|()| atomic::replace(&path, text.as_bytes()));
        }
    }

    pub(crate) fn of(&self, board: Size) -> Option<(i32, i32)> {
        self.sizes.iter().find(|(other, _)| *other == board).map(|&(_, size)| size)
    }

    pub(crate) fn set(&mut self, board: Size, size: (i32, i32)) {
        self.sizes.retain(|(other, _)| *other != board);
        self.sizes.insert(0, (board, size));
    }
}

fn read_line(line: &str) -> Option<(Size, (i32, i32))> {
    let mut words = line.split(' ');
    let mut pair = || -> Option<(u16, u16)> {
        let (first, second) = words.next()?.split_once('x')?;
        first.parse().ok().zip(second.parse().ok())
    };
    let ((columns, rows), (width, height)) = (pair()?, pair()?);
    let shape = words.next().map_or(Ok(Shape::Square), Shape::from_word).ok()?;
    Some((Size::shaped(shape, columns.into(), rows.into()).ok()?, (width.into(), height.into())))
}

fn path() -> Option<PathBuf> {
    Some(Base::State.own()?.join("window-sizes"))
}
