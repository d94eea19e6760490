//! The picture that a position was read from, with the same cells marked as on the board.

use std::cell::RefCell;
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, graphene, gsk};

use super::super::card_panel::CardPanel;
use crate::engine::{BoardPicture, Cell, Size};
use crate::i18n::gettext;
use crate::presenter::{PositionScreen, Remark};
use crate::ui::Parts;
use crate::ui::art::palette;
use crate::ui::toolkit::set_class;

/// A picture with more columns gets a wider panel, so that its digits can be read.
const MOST_COLUMNS_IN_USUAL_PANEL: u16 = 16;

#[derive(PartialEq)]
struct MarkedPicture {
    picture: Arc<BoardPicture>,
    size: Size,
    marks: Vec<(Cell, Remark)>,
}

pub(super) fn build(parts: &Parts, panel: &CardPanel) -> gtk::Picture {
    let widget = gtk::Picture::builder()
        .alternative_text(gettext("The picture that was read"))
        .css_classes(["read-picture"])
        .build();
    let on_show = RefCell::new(None);
    let (presenter, split, panel) =
        (parts.presenter.clone(), parts.split.downgrade(), panel.downgrade());
    let show = move |widget: &gtk::Picture| {
        let marked = presenter.scene().position().and_then(MarkedPicture::of);
        widget.set_visible(marked.is_some());
        if *on_show.borrow() == marked {
            return;
        }
        widget.set_paintable(marked.as_ref().and_then(MarkedPicture::paintable).as_ref());
        if let Some((panel, split)) = panel.upgrade().zip(split.upgrade()) {
            let is_wide = marked
                .as_ref()
                .is_some_and(|marked| marked.size.width() > MOST_COLUMNS_IN_USUAL_PANEL);
            set_class(panel.upcast_ref::<gtk::Widget>(), "wide", is_wide);
            split.note_panel_changed();
        }
        on_show.replace(marked);
    };
    show(&widget);
    parts.presenter.connect_changed(&widget, show);
    widget
}

impl MarkedPicture {
    fn of(screen: &PositionScreen) -> Option<Self> {
        let picture = Arc::clone(screen.sketch().picture()?);
        let shown = screen.sketch().shown();
        let mark = |cell| Some((cell, screen.remark(shown.to_solver_cell(cell))?));
        Some(Self {
            picture,
            size: shown.size(),
            marks: shown.size().cells().filter_map(mark).collect(),
        })
    }

    fn paintable(&self) -> Option<gdk::Paintable> {
        let BoardPicture { width, height, ref rgba } = *self.picture;
        let texture = gdk::MemoryTexture::new(
            width as i32,
            height as i32,
            gdk::MemoryFormat::R8g8b8a8,
            &glib::Bytes::from(rgba),
            4 * width as usize,
        );
        let snapshot = gtk::Snapshot::new();
        let bounds = graphene::Rect::new(0.0, 0.0, width as f32, height as f32);
        snapshot.append_texture(&texture, &bounds);
        let across = bounds.width() / f32::from(self.size.width());
        let down = bounds.height() / f32::from(self.size.height());
        for &(cell, remark) in &self.marks {
            let place = graphene::Rect::new(
                f32::from(cell.column) * across,
                f32::from(cell.row) * down,
                across,
                down,
            );
            let colour = palette::remark(remark).rgba();
            snapshot.append_border(
                &gsk::RoundedRect::from_rect(place, 0.0),
                &[across / 8.0; 4],
                &[colour; 4],
            );
        }
        snapshot.to_paintable(Some(&graphene::Size::new(bounds.width(), bounds.height())))
    }
}
