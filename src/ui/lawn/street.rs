//! Passes on the noise of the engine and the street: as sound, as a bubble, and to a screen reader.

use glam::Vec2;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Lawn, words};
use crate::i18n::gettext_f;
use crate::lawn::{Bubble, BubbleRoom, Mood, StreetSound};
use crate::sound;
use crate::ui::speech;
use crate::ui::toolkit::set_class;

impl Lawn {
    pub(super) fn follow_street(&self) {
        let imp = self.imp();
        let sounds = imp.sounds.borrow();
        sounds.set_engine(imp.world.borrow().engine());
        let cues = imp.world.borrow_mut().take_cues();
        for cue in cues {
            sounds.play(sound_of(cue));
            if let StreetSound::Remark(remark) = cue {
                let line = words::remark(remark);
                imp.bubble.set_label(&line);
                speech::say(self, &gettext_f("A neighbour: {line}", &[("line", &line)]));
            }
        }
        self.show_bubble();
    }

    fn show_bubble(&self) {
        let imp = self.imp();
        let has_remark = imp.world.borrow().remark().is_some() && !self.awaits_dialogs_place();
        imp.bubble_layer.set_visible(has_remark);
        if !has_remark {
            return;
        }
        let bubble = imp.world.borrow_mut().place_bubble(&self.screen());
        imp.bubble.set_child_visible(bubble.is_some());
        if let Some(Bubble { corner, is_on_left }) = bubble {
            imp.bubble_layer.move_(&*imp.bubble, corner.x.round().into(), corner.y.round().into());
            set_class(&*imp.bubble, "on-left", is_on_left);
        }
    }

    fn screen(&self) -> BubbleRoom {
        let imp = self.imp();
        let (_, bubble) = imp.bubble.preferred_size();
        let taken = [imp.status.get(), imp.maps.get()]
            .into_iter()
            .chain(self.ending_sheet())
            .filter(WidgetExt::is_visible)
            .filter_map(|widget| widget.compute_bounds(self))
            .map(|rect| (Vec2::new(rect.x(), rect.y()), Vec2::new(rect.width(), rect.height())))
            .collect();
        BubbleRoom {
            size: self.picture_size(),
            bubble: Vec2::new(bubble.width() as f32, bubble.height() as f32),
            taken,
        }
    }
}

fn sound_of(cue: StreetSound) -> sound::Cue {
    match cue {
        StreetSound::Shutter => sound::Cue::Shutter,
        StreetSound::Bark => sound::Cue::Bark,
        StreetSound::Remark(remark) => match remark.mood {
            Mood::Grumbling => sound::Cue::Grumble,
            Mood::Cheering => sound::Cue::Cheer,
            Mood::Sulking => sound::Cue::Sulk,
        },
    }
}
