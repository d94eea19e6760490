//! The path: one Continue button, the chapters, and a teacher's own lessons.

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;

use super::{LearnPage, Shelf, column, group, icon, plain_row};
use crate::coach::{
    CHAPTERS, Chapter, LAST_PAIR_PATTERNS, Lesson, PathProgress, SIDE_CHAPTERS, Stars,
};
use crate::host::learning::{Activity, Overview};
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Course, LessonCourse};
use crate::text::coaching;

/// Also returns the Continue button.
pub(super) fn page(page: &Rc<LearnPage>, shelf: &Shelf) -> (gtk::ScrolledWindow, gtk::Button) {
    let path = &shelf.overview.path;
    let lessons: Vec<Lesson> = CHAPTERS.iter().map(Chapter::lesson).collect();
    let (next, button) = next_step(page, path, &lessons);
    let mut groups = vec![next];

    // Above the chapters, where the writer of the file will see it.
    if !shelf.faults.is_empty() {
        let faults = group(&gettext("Could Not Be Read"));
        for fault in &shelf.faults {
            faults.add(&plain_row(fault, ""));
        }
        groups.push(faults);
    }
    let chapters = group("");
    let shapes = group(&gettext("Other Shapes"));
    for (index, lesson) in lessons.iter().enumerate() {
        let group = if SIDE_CHAPTERS.contains(&index) { &shapes } else { &chapters };
        group.add(&chapter_row(page, path, index, lesson));
    }
    if !path.are_side_chapters_open() {
        let number = [("number", &(LAST_PAIR_PATTERNS + 1) as _)];
        shapes.set_description(Some(&gettext_f("These open after chapter {number}.", &number)));
    }
    groups.extend([chapters, shapes]);
    if !shelf.own_lessons.is_empty() {
        let own = group(&gettext("Lessons"));
        for (index, lesson) in shelf.own_lessons.iter().enumerate() {
            own.add(&own_lesson_row(page, &shelf.overview, index, lesson));
        }
        groups.push(own);
    }
    (column(&groups), button)
}

fn next_step(
    page: &Rc<LearnPage>,
    path: &PathProgress,
    lessons: &[Lesson],
) -> (adw::PreferencesGroup, gtk::Button) {
    let (title, place) = match path.next_step() {
        Some(step) => {
            let place = match step.board {
                Some(board) => coaching::board_of(board, CHAPTERS[step.chapter].boards.len()),
                None => gettext("Lesson"),
            };
            (lessons[step.chapter].title.clone(), place)
        }
        None => (gettext("Practice"), gettext("You have finished the path")),
    };
    let button = gtk::Button::builder()
        .label(gettext("C_ontinue"))
        .use_underline(true)
        .halign(gtk::Align::Center)
        .css_classes(["pill", "suggested-action"])
        .build();
    button.update_property(&[Property::Description(&format!("{title}. {place}"))]);
    let weak_page = Rc::downgrade(page);
    button.connect_clicked(move |_| {
        if let Some(page) = weak_page.upgrade() {
            page.begin(Activity::Path);
        }
    });

    let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
    content.add_css_class("next-step");
    for (text, class) in [(title, "title-2"), (place, "dim-label")] {
        let label = gtk::Label::builder().label(text).wrap(true).css_classes([class]);
        content.append(&label.justify(gtk::Justification::Center).build());
    }
    content.append(&button);
    let group = group("");
    group.add(&content);
    (group, button)
}

fn chapter_row(
    page: &Rc<LearnPage>,
    path: &PathProgress,
    index: usize,
    lesson: &Lesson,
) -> adw::ActionRow {
    let progress = &path.0[index];
    let mut subtitle = lesson.summary.clone();
    if progress.star_count() > 0 {
        subtitle = coaching::stars(progress.star_count(), Stars::MOST * progress.stars.len());
    }
    let row =
        page.row_for(&lesson.title, &subtitle, move |page| page.begin(Activity::Chapter(index)));
    let side_index = index.checked_sub(SIDE_CHAPTERS.start);
    row.set_sensitive(side_index.is_none() || path.are_side_chapters_open());
    add_badge(&row, side_index.unwrap_or(index), path.is_passed(index) && progress.is_taught());
    row
}

fn own_lesson_row(
    page: &Rc<LearnPage>,
    overview: &Overview,
    index: usize,
    lesson: &Lesson,
) -> adw::ActionRow {
    let bookmark = overview.bookmark(&lesson.id);
    let course = LessonCourse::new(lesson.clone(), bookmark.page);
    let mut subtitle = lesson.summary.clone();
    if course.page_index > 0 {
        subtitle = coaching::page_of(course.page_index, lesson.pages.len());
    }
    let row = page.row_for(&lesson.title, &subtitle, move |page| {
        let course = Course::Lesson(course.clone());
        page.close();
        page.presenter.request(move |session| session.learn(course));
    });
    add_badge(&row, index, bookmark.is_done);
    row
}

/// The row's number, or a tick once it is done.
fn add_badge(row: &adw::ActionRow, index: usize, is_done: bool) {
    let badge: gtk::Widget = if is_done {
        // Translators: said of a lesson.
        let words = format!("{}. {}", gettext("Finished"), row.subtitle().unwrap_or_default());
        let row = row.upcast_ref::<gtk::Widget>();
        row.update_property(&[Property::Description(&words)]);
        row.reset_relation(gtk::AccessibleRelation::DescribedBy);
        icon("sapper-check-symbolic").upcast()
    } else {
        gtk::Label::new(Some(&(index + 1).to_string())).upcast()
    };
    badge.set_valign(gtk::Align::Center);
    badge.add_css_class("lesson-badge");
    badge.add_css_class(if is_done { "success" } else { "numeric" });
    row.add_prefix(&badge);
}
