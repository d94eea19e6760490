//! Where the clicks of a win went, in the panel: a button for each detour, and the best line.

use gtk::prelude::*;

use super::page::{column, label, link};
use crate::engine::GameRecord;
use crate::i18n::gettext;
use crate::presenter::{ClickReview, Command, ReplayCommand};
use crate::text::clicks;
use crate::ui::PresenterObject;

pub(super) fn new(
    presenter: &PresenterObject,
    review: &ClickReview,
    record: &GameRecord,
) -> gtk::Box {
    let column = column();
    column.append(&label(&clicks::summary(review), "caption"));
    if !review.detours.is_empty() {
        column.append(&label(&gettext("Costliest Places"), "caption-heading"));
    }
    for (nth, &detour) in review.detours.iter().enumerate() {
        column.append(&link(
            presenter,
            &clicks::detour(detour, record),
            ReplayCommand::Detour(nth),
        ));
    }
    let watch = gtk::Button::builder()
        .label(gettext("Watch the Best _Line"))
        .use_underline(true)
        .can_shrink(true)
        .focus_on_click(false)
        .margin_top(4)
        .build();
    let presenter = presenter.clone();
    watch.connect_clicked(move |_| presenter.send(Command::Replay(ReplayCommand::WatchBestLine)));
    column.append(&watch);
    column
}
