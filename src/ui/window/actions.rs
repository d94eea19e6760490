//! What each action does, and when it can be used.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Action, Window};
use crate::engine::{Level, Spec, Status, View};
use crate::formats::words::Word;
use crate::presenter::{AutoPlay, Command, Event, Transport};
use crate::storage::Setting;
use crate::ui::dialogs;
use crate::ui::lawn::Lawn;

impl Window {
    pub(super) fn add_actions(&self, application: &adw::Application) {
        self.imp().view_stack.add_controller(keys_for(Action::speaks));
        for action in Action::all() {
            // A plain letter works only in the game, and leaves the menu its mnemonics.
            if !action.speaks() {
                application.set_accels_for_action(&action.detailed_name(), action.keys());
            }
            if self.action(action).is_some() {
                continue;
            }
            let built = action.build();
            built.connect_activate(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_, target| match target.and_then(glib::Variant::str) {
                    Some(level) => window.run(Action::Level(Level::from_word(level).ok())),
                    None => window.run(action),
                }
            ));
            self.add_action(&built);
        }
    }

    pub(super) fn update_actions(&self, event: &Event) {
        let Event::State(state) = event else { return };
        let level = Level::of(state.next_spec).map_or("custom", Level::word);
        let states = [
            (Action::Level(None), level.into()),
            (Action::ShowMines, state.mines_shown.into()),
            (Action::ShowOdds, state.odds_shown.into()),
            (Action::Lawn, (state.view == View::Lawn).into()),
        ];
        for (action, state) in states {
            self.action(action).inspect(|action| action.set_state(&state));
        }
        for action in [Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit, Action::Flagging] {
            self.enable(action, state.view == View::Grid);
        }
        self.enable(Action::Story, state.view == View::Lawn);
        let is_live = state.replay.is_none();
        self.enable(Action::Pause, is_live && state.status == Status::Playing);
        self.enable(Action::Undo, state.can_undo);
        self.enable(Action::Review, is_live && state.status.is_over());
        for action in [Action::ShowMines, Action::ShowOdds, Action::Lawn] {
            self.enable(action, is_live);
        }
        for action in [Action::Hint, Action::Finish, Action::SafeMoves] {
            self.enable(action, is_live && !state.status.is_over() && !state.paused);
        }
    }

    pub(super) fn enable(&self, action: Action, is_enabled: bool) {
        self.action(action).inspect(|action| action.set_enabled(is_enabled));
    }

    fn action(&self, action: Action) -> Option<gio::SimpleAction> {
        self.lookup_action(action.name()).and_downcast()
    }

    fn run(&self, action: Action) {
        let is_replay = self.presenter().scene().state().replay.is_some();
        match action {
            Action::Stop if is_replay => self.presenter().send(Command::Replay(Transport::Close)),
            Action::Faster if is_replay => {
                self.presenter().send(Command::Replay(Transport::ChangeSpeed));
            }
            Action::Undo => self.presenter().send(Command::Undo),
            Action::Review => self.presenter().send(Command::Review),
            Action::Statistics => {
                self.show_dialog("statistics", || dialogs::statistics(self.presenter()));
            }
            Action::NewGame => self.presenter().send(Command::NewGame),
            Action::Restart => self.presenter().send(Command::Restart),
            Action::GoBack => self.switch_board(Command::GoBack),
            Action::Pause => self.presenter().send(Command::TogglePause),
            Action::ShowMines => self.presenter().send(Command::ToggleMines),
            Action::Hint => self.presenter().send(Command::Hint),
            Action::ShowOdds => self.presenter().send(Command::ToggleOdds),
            Action::Finish => self.presenter().send(Command::AutoPlay(AutoPlay::Finish)),
            Action::SafeMoves => self.presenter().send(Command::AutoPlay(AutoPlay::SafeMoves)),
            Action::Faster => self.change_pace(),
            Action::Stop => {
                // Escape also frees the mouse, and this action takes the key first.
                self.lawn().inspect(Lawn::let_go);
                self.presenter().send(Command::Stop);
            }
            Action::Lawn => self.presenter().send(Command::SetView(if self.lawn().is_some() {
                View::Grid
            } else {
                View::Lawn
            })),
            Action::Story => self.show_dialog("story", || dialogs::story(self.default_width())),
            Action::Level(Some(level)) => self.choose_board(level.spec()),
            Action::Level(None) => self.show_dialog("custom", || {
                let choose = glib::clone!(
                    #[weak(rename_to = window)]
                    self,
                    move |spec| window.choose_board(spec)
                );
                dialogs::custom_board(self.settings().get().spec, choose)
            }),
            Action::ZoomIn => self.imp().board.zoom_by(1.0),
            Action::ZoomOut => self.imp().board.zoom_by(-1.0),
            Action::ZoomToFit => self.imp().board.zoom_to_fit(),
            Action::Flagging => self.toggle_flagging(),
            Action::SayNeighbours => self.say_neighbours(),
            Action::SayStatus => self.say_status(),
            Action::Open => self.open_file(),
            Action::SaveAs => self.save_as(),
            Action::CopyCode => self.copy_code(),
            Action::Paste => self.paste(),
            Action::Preferences => {
                self.show_dialog("preferences", || dialogs::preferences(self.settings()));
            }
            Action::Shortcuts => self.show_dialog("shortcuts", dialogs::shortcuts),
            Action::Help => self.show_dialog("help", || dialogs::how_to_play(self)),
            Action::About => self.show_dialog("about", dialogs::about),
            Action::Fullscreen => self.set_fullscreened(!self.is_fullscreen()),
            Action::Close => self.destroy(),
        }
    }

    fn choose_board(&self, spec: Spec) {
        self.presenter().send(Command::NewBoard(spec));
        self.settings().change(Setting::Spec(spec));
    }

    /// Sends a command that brings a board of its own size, which holds for this launch only.
    pub(super) fn switch_board(&self, command: Command) {
        self.presenter().send(command);
        let spec = self.presenter().scene().state().next_spec;
        self.settings().pin(Setting::Spec(spec));
    }
}

/// A dialog shuts out the window's keys, but the one at a game's end must not slow a fast hand.
pub(super) fn keys_for_ending() -> gtk::ShortcutController {
    keys_for(|action| {
        matches!(
            action,
            Action::CopyCode
                | Action::Undo
                | Action::Review
                | Action::NewGame
                | Action::Restart
                | Action::Level(Some(_))
                | Action::Close
        )
    })
}

pub(super) fn keys_for(is_wanted: fn(Action) -> bool) -> gtk::ShortcutController {
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    for action in Action::all().filter(|&action| is_wanted(action)) {
        let run = gtk::CallbackAction::new(move |dialog, _| {
            dialog.root().and_downcast::<Window>().inspect(|window| window.run(action));
            glib::Propagation::Stop
        });
        let trigger = gtk::ShortcutTrigger::parse_string(&action.keys().join("|"));
        controller.add_shortcut(gtk::Shortcut::new(trigger, Some(run)));
    }
    controller
}
