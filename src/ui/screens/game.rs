//! The game's screen: its panel, and the dialogs that come unasked.
//!
//! The panel opens only when the player asks for something, and it stays until it is closed or
//! another game begins. So it never comes or goes under a playing hand. With the figures switched
//! on, it shows those whenever it has nothing else.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::panel::Panel;
use super::{saving, shared_actions};
use crate::host::Session;
use crate::i18n::gettext;
use crate::presenter::Event;
use crate::solver::Hint;
use crate::text::explain::{self, Voice};
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::board::{self, Board};
use crate::ui::timer::Timer;
use crate::ui::{Action, Parts, dialogs};

/// Long enough to see how a game on the grid ended, before the dialog comes.
const GRID_DELAY: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum PanelContent {
    #[default]
    Nothing,
    Figures,
    Hint,
    Warnings,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct GamePanel {
        pub(super) parts: OnceCell<Parts>,
        /// Made when it first opens.
        pub(super) panel: OnceCell<Panel>,
        pub(super) content: Cell<PanelContent>,
        pub(super) ending_timer: Timer,
        pub(super) ending_dialog: glib::WeakRef<adw::Dialog>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GamePanel {
        const NAME: &str = "SapperGamePanel";
        type Type = super::GamePanel;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for GamePanel {}
    impl WidgetImpl for GamePanel {}
    impl BinImpl for GamePanel {}
}

glib::wrapper! {
    pub(crate) struct GamePanel(ObjectSubclass<imp::GamePanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    let screen: GamePanel = glib::Object::builder().property("visible", false).build();
    screen.imp().parts.get_or_init(|| parts.clone());
    screen.add_actions(actions);
    parts.presenter.connect_event(&screen, GamePanel::hear);
    parts.presenter.connect_changed_or_ticked(&screen, GamePanel::show_scene);
    screen.show_scene();
    screen.upcast()
}

impl GamePanel {
    fn add_actions(&self, actions: &Actions) {
        use Action::{Finish, QuickStart, Restart, SafeMoves, ShowMines, ShowOdds, Undo};
        actions.add_commands(&[QuickStart, Restart, Undo, ShowMines, ShowOdds, Finish, SafeMoves]);
        actions.add_commands(&[Action::IsAnythingSafe]);
        shared_actions::add_hints(actions);
        saving::add_record_actions(actions);
        shared_actions::add_lawn(actions, |_| true);
        actions.add_if(
            Action::Faster,
            |session| session.scene().plays_by_itself(),
            |parts| parts.presenter.request(Session::change_speed),
        );

        let screen = self.downgrade();
        let can_stop = move |session: &Session| {
            let is_at_work = session.scene().plays_by_itself() || session.has_jobs();
            is_at_work
                || screen.upgrade().is_some_and(|screen| {
                    screen.can_close() || screen.parts().stage.board().is_asking()
                })
        };
        actions.add_if(
            Action::Stop,
            can_stop,
            glib::clone!(
                #[weak(rename_to = screen)]
                self,
                move |parts| {
                    if shared_actions::stop(parts) {
                        screen.close();
                    }
                }
            ),
        );
        shared_actions::add_details(
            actions,
            self.parts(),
            glib::clone!(
                #[weak(rename_to = screen)]
                self,
                move |_, warnings| {
                    screen.show_words(&gettext("Warnings"), warnings, false);
                    screen.set_content(PanelContent::Warnings);
                }
            ),
        );
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("set by `build`")
    }

    fn panel(&self) -> &Panel {
        self.imp().panel.get_or_init(|| {
            let panel = Panel::new(&self.parts().settings);
            self.set_child(Some(&panel));
            panel
        })
    }

    fn hear(&self, event: &Event) {
        let imp = self.imp();
        let parts = self.parts();
        match event {
            Event::NewBoard => {
                imp.ending_timer.stop();
                if let Some(dialog) = imp.ending_dialog.upgrade() {
                    dialog.force_close();
                }
            }
            Event::Began { .. } => self.close(),
            Event::Hint => self.set_content(PanelContent::Hint),
            Event::Ended if parts.settings.get().end_dialog => {
                let has_motion = board::is_motion_wanted(parts.settings.get());
                let grid_delay = if has_motion { Board::ENDING_TIME } else { GRID_DELAY };
                // The lawn knows how long its ending takes only once it has heard of it too.
                imp.ending_timer.start(Duration::ZERO, self, move |screen| {
                    let delay =
                        screen.parts().stage.lawn().map_or(grid_delay, |lawn| lawn.ending_time());
                    screen.imp().ending_timer.start(delay, screen, Self::present_ending);
                });
            }
            Event::NoBoardFound(failure) => {
                let presenter = parts.presenter.clone();
                parts.present(&dialogs::no_board(failure, move |command| presenter.send(command)));
            }
            _ => {}
        }
    }

    fn show_scene(&self) {
        let scene = self.parts().presenter.scene();
        if scene.game().is_none() {
            return;
        }
        match (self.imp().content.get(), scene.hint()) {
            (PanelContent::Hint, Some(hint)) => self.show_hint(hint),
            (PanelContent::Hint, None) if !self.wants_figures() => {
                self.show_words(&gettext("Hint"), &gettext("The next hint will be here."), true);
                self.panel().step_bar().show(false, false, true);
            }
            (PanelContent::Warnings, _) => {}
            _ => self.close(),
        }
        if self.imp().content.get() == PanelContent::Figures {
            let place = match scene.ending() {
                Some(ending) if ending.was_paused => phrases::was_paused(),
                Some(_) => String::new(),
                // Translators: under the heading "Figures", where most rows show a dash. Keep it short.
                None => gettext("Most come at the game’s end"),
            };
            self.panel().show_heading(&gettext("Figures"), &place);
            self.panel().show_figures(true, Duration::ZERO);
        }
    }

    fn show_hint(&self, hint: &Hint) {
        let panel = self.panel();
        panel.show_heading(&explain::heading(hint), &explain::progress(hint));
        panel.show_text(
            &explain::stage(hint, Voice::Marks),
            &explain::stage(hint, Voice::Places),
            false,
        );
        panel.show_legend(Some(hint), None);
        panel.step_bar().show(hint.has_previous_stage(), hint.has_next_stage(), true);
    }

    fn show_words(&self, heading: &str, text: &str, is_dim: bool) {
        self.panel().show_heading(heading, "");
        self.panel().show_text(text, text, is_dim);
        self.panel().show_legend(None, None);
    }

    fn wants_figures(&self) -> bool {
        self.parts().settings.get().figures
    }

    /// The figures stay until they are switched off.
    fn can_close(&self) -> bool {
        matches!(self.imp().content.get(), PanelContent::Hint | PanelContent::Warnings)
    }

    fn close(&self) {
        self.set_content(if self.wants_figures() {
            PanelContent::Figures
        } else {
            PanelContent::Nothing
        });
    }

    fn set_content(&self, content: PanelContent) {
        if self.imp().content.replace(content) == content {
            return;
        }
        let panel = self.panel();
        let is_figures = content == PanelContent::Figures;
        if is_figures {
            self.show_words(&gettext("Figures"), "", false);
        }
        panel.show_figures(is_figures, Duration::ZERO);
        panel.step_bar().widget.set_visible(content == PanelContent::Hint);
        let closer = if is_figures { Action::Figures } else { Action::Stop };
        panel.set_close_button(closer, &gettext("Close the Panel"));
        self.set_visible(content != PanelContent::Nothing);
        self.parts().split.note_panel_changed();
        // Escape may have something to close now.
        self.parts().presenter.redraw();
    }

    fn present_ending(&self) {
        let parts = self.parts();
        let lawn = parts.stage.lawn();
        // The player has gone on to something else, and the status line has the result.
        if parts.presenter.open_dialog().is_some() {
            if let Some(lawn) = lawn {
                lawn.forgo_ending_dialog();
            }
            return;
        }
        let Some(ending) = parts.presenter.scene().ending().copied() else { return };
        let dialog = dialogs::ending(&parts.presenter, &ending);
        match lawn {
            Some(lawn) => lawn.host_ending(&dialog),
            None => dialog.add_controller(parts.stage.board().new_game_key()),
        }
        dialog.connect_closed(glib::clone!(
            #[weak(rename_to = screen)]
            self,
            move |_| screen.imp().ending_dialog.set(None)
        ));
        self.imp().ending_dialog.set(Some(&dialog));
        parts.present(&dialog);
    }
}
