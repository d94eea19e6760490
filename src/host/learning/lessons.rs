//! The lessons that a teacher has written.

use std::path::Path;

use crate::coach::Lesson;
use crate::engine::Seed;
use crate::message;
use crate::presenter::{Command, Course, LessonCourse};
use crate::storage::lesson_files;

/// Those in the user's folder. Also returns a line for each file that is left out, which says why.
pub(crate) fn own_lessons(folder: Option<&Path>) -> (Vec<Lesson>, Vec<String>) {
    let mut lessons = Vec::new();
    let mut faults = Vec::new();
    let Some(folder) = folder else { return (lessons, faults) };
    let paths = lesson_files::list(folder).unwrap_or_else(|error| {
        faults.push(with_path(folder, &message::cause(&error)));
        Vec::new()
    });
    for path in paths {
        match read_lesson(&path) {
            Ok(lesson) => lessons.push(lesson),
            Err(fault) => faults.push(fault),
        }
    }
    (lessons, faults)
}

/// What shows the lesson in this file from its first page. `None` for another kind of file.
pub(crate) fn open_lesson(path: &Path) -> Option<Result<Command, String>> {
    let begin = |lesson| {
        Command::Learn(Box::new(Course::Lesson(LessonCourse::new(lesson, 0))), Seed::random())
    };
    lesson_files::is_lesson_file(path).then(|| read_lesson(path).map(begin))
}

/// The error names the file, the place in it and the cause.
pub(crate) fn read_lesson(path: &Path) -> Result<Lesson, String> {
    let text =
        lesson_files::read(path).map_err(|error| with_path(path, &message::cause(&error)))?;
    let id = format!("own/{}", path.file_stem().unwrap_or_default().to_string_lossy());
    Lesson::read(&id, &text).map_err(|cause| with_path(path, &cause))
}

fn with_path(path: &Path, cause: &str) -> String {
    format!("{}: {cause}", message::path(path))
}
