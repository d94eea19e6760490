//! The list of lessons, with how far each has come.

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;

use super::{LearnPage, column, group, icon, plain_row};
use crate::coach::Suggestion;
use crate::host::learning::Overview;
use crate::i18n::gettext;
use crate::text::coaching;

/// Also returns the row of the lesson to take next.
pub(super) fn page(
    page: &Rc<LearnPage>,
    overview: &Overview,
) -> (gtk::ScrolledWindow, Option<adw::ActionRow>) {
    let list = group(&gettext("Lessons"));
    list.set_description(Some(&gettext("A few minutes each. A wrong click costs nothing.")));
    let mut rows = Vec::new();
    for (index, lesson) in overview.lessons.iter().enumerate() {
        let bookmark = overview.progress.bookmarks[index];
        let mut subtitle = lesson.summary.clone();
        if bookmark.page > 0 {
            subtitle = coaching::page_of(bookmark.page, lesson.pages.len());
        }
        let row = page.row_for(overview, Suggestion::Lesson(index), &lesson.title, &subtitle);
        row.add_prefix(&badge(index, bookmark.is_done));
        if bookmark.is_done {
            let row = row.upcast_ref::<gtk::Widget>();
            // Translators: said of a lesson.
            row.update_property(&[Property::Description(&gettext("Finished"))]);
            row.reset_relation(gtk::AccessibleRelation::DescribedBy);
        }
        list.add(&row);
        rows.push(row);
    }

    let mut groups = vec![list];
    if !overview.faults.is_empty() {
        let faults = group(&gettext("Could Not Be Read"));
        for fault in &overview.faults {
            faults.add(&plain_row(fault, ""));
        }
        // Above the lessons, where the writer of the file will see it.
        groups.insert(0, faults);
        return (column(&groups), None);
    }
    let next = overview.progress.next_lesson().unwrap_or(0);
    (column(&groups), rows.get(next).cloned())
}

/// The lesson's number, or a tick once it is done.
fn badge(index: usize, is_done: bool) -> gtk::Widget {
    let badge: gtk::Widget = if is_done {
        icon("sapper-check-symbolic").upcast()
    } else {
        gtk::Label::new(Some(&(index + 1).to_string())).upcast()
    };
    badge.set_valign(gtk::Align::Center);
    badge.add_css_class("lesson-badge");
    badge.add_css_class(if is_done { "success" } else { "numeric" });
    badge
}
