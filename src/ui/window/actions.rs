//! What each action does, and when it can be used.

use adw::prelude::*;
use adw::subclass::prelude::*;
use strum::IntoEnumIterator;

use super::{Action, Window};
use crate::engine::{Guesses, View};
use crate::host::{self, Key, Session, Update};
use crate::i18n::gettext;
use crate::presenter::{Activity, Command, Event};
use crate::storage::Setting;
use crate::ui::{dialogs, speech};

impl Window {
    pub(super) fn add_actions(&self, application: &adw::Application) {
        for action in Action::iter() {
            let entry = if action.is_switch() {
                gio::SimpleAction::new_stateful(action.name(), None, &false.into())
            } else {
                gio::SimpleAction::new(action.name(), None)
            };
            entry.connect_activate(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _| window.run(action)
            ));
            self.add_action(&entry);
            if !action.has_letter_key() {
                application.set_accels_for_action(&action.detailed_name(), action.keys());
            }
        }
        self.imp().view_stack.add_controller(shortcuts(Action::has_letter_key));

        self.presenter().connect_update(self, |window, update| {
            // Cells come with a state or a move, and are the most frequent of all.
            if !matches!(update, Update::Game(Event::Cells(_)) | Update::Cursor(_)) {
                window.update_actions();
            }
        });
        self.imp().panel.connect_content_changed(self, Self::update_actions);
    }

    pub(super) fn update_actions(&self) {
        let state = self.presenter().scene().state();
        for action in Action::iter() {
            let entry = self.lookup_action(action.name()).and_downcast::<gio::SimpleAction>();
            let Some(entry) = entry else { continue };
            entry.set_enabled(self.dialogs_allow(action) && self.game_allows(action));
            match action {
                Action::ShowMines => entry.set_state(&state.mines_shown.into()),
                Action::ShowOdds => entry.set_state(&state.odds_shown.into()),
                Action::Figures => {
                    entry.set_state(&self.settings().get().figures.into());
                }
                Action::ShowPath => {
                    entry.set_state(&state.replay.is_some_and(|head| head.shows_path).into());
                }
                Action::Lawn => entry.set_state(&(state.view == View::Lawn).into()),
                _ => {}
            }
        }
    }

    /// The presenter decides for all that is a command. The rest is up to the window.
    fn game_allows(&self, action: Action) -> bool {
        let imp = self.imp();
        let session = self.presenter().session();
        if let Some(command) = action.command() {
            return session.allows(&command);
        }
        let state = session.scene().state();
        let is_paced = state.auto_play.is_some() || state.replay.is_some();
        let is_covered = state.is_game_covered();
        match action {
            Action::ZoomIn | Action::ZoomOut | Action::ZoomToFit | Action::Flagging => {
                state.view == View::Grid
            }
            Action::Why => session.allows(&Command::Why(session.cursor())),
            Action::ResizeBoard => state.activity == Some(Activity::Editor),
            Action::SaveAs | Action::CopyCode => state.activity.is_none() || self.shows_sketch(),
            Action::Story => state.view == View::Lawn,
            // A replay or a lesson is always shown on the grid, and needs the panel.
            Action::Lawn => !is_covered,
            Action::Details => imp.status_line.has_warnings(),
            Action::Faster => is_paced,
            Action::Stop => {
                let is_at_work = is_paced || session.has_jobs() || imp.board.is_asking();
                is_at_work || is_covered || imp.panel.can_close()
            }
            _ => true,
        }
    }

    fn show_warnings(&self) {
        let warnings = self.imp().status_line.take_warnings();
        if self.presenter().scene().state().is_game_covered() {
            // The panel is taken by the replay or the card.
            dialogs::message(&gettext("Warnings"), &warnings.join("\n\n")).present(Some(self));
        } else {
            self.imp().panel.show_warnings(&warnings);
        }
    }

    fn run(&self, action: Action) {
        let imp = self.imp();
        let presenter = self.presenter();
        match action {
            Action::ChooseGame => imp.header.open_new_game_popover(),
            Action::CustomBoard => self.ask_for_custom_board(),
            Action::Daily => presenter.request(|session| session.play_daily(host::today())),
            Action::Calendar => dialogs::calendar(presenter).present(Some(self)),
            Action::PlayFair => presenter.request(|session| session.play_with(Guesses::Fair)),
            Action::Statistics => self.open_statistics(),
            Action::Learn => self.open_learn_page(),
            Action::Lawn => {
                let view = if self.lawn().is_some() { View::Grid } else { View::Lawn };
                presenter.send(Command::SetView(view));
            }
            Action::Story => dialogs::story(self.width()).present(Some(self)),
            Action::Faster => presenter.request(Session::change_speed),
            Action::Stop => self.stop(),
            Action::Details => self.show_warnings(),
            Action::Figures => {
                self.settings().change(Setting::Figures(!self.settings().get().figures));
            }
            Action::ZoomIn => imp.board.zoom_by(1.0),
            Action::ZoomOut => imp.board.zoom_by(-1.0),
            Action::ZoomToFit => imp.board.zoom_to_fit(),
            Action::Flagging => imp.touch_switch.set_flagging(!imp.touch_switch.flagging()),
            Action::Why => self.ask_why_here(),
            Action::ResizeBoard => self.ask_for_size(),
            Action::SayNeighbours => self.say_neighbours(),
            Action::SayStatus => speech::say(self, &speech::status(&presenter.session())),
            Action::LastMessage => self.toggle_status_focus(),
            Action::Open => self.open_file(),
            Action::SaveAs if self.shows_sketch() => self.save_sketch(),
            Action::CopyCode if self.shows_sketch() => self.copy_sketch(),
            Action::SaveAs => self.save_as(),
            Action::CopyCode => self.copy_code(),
            Action::Paste => self.paste(),
            Action::Mute => self.toggle_mute(),
            Action::Preferences => dialogs::preferences(self.settings()).present(Some(self)),
            Action::Shortcuts => {
                dialogs::shortcuts(self.settings().get()).present(Some(self));
            }
            Action::Help => {
                dialogs::how_to_play(self, self.settings().get().theme).present(Some(self));
            }
            Action::About => dialogs::about().present(Some(self)),
            Action::Fullscreen => self.set_fullscreened(!self.is_fullscreen()),
            Action::Close => self.destroy(),
            Action::NewGame
            | Action::Beginner
            | Action::Intermediate
            | Action::Expert
            | Action::SmallBoard
            | Action::LargeBoard
            | Action::Restart
            | Action::Undo
            | Action::Review
            | Action::Edit
            | Action::GoBack
            | Action::Pause
            | Action::ShowMines
            | Action::Hint
            | Action::HintBack
            | Action::ShowOdds
            | Action::ShowPath
            | Action::Finish
            | Action::SafeMoves => {
                if let Some(command) = action.command() {
                    self.send_or_ask(command);
                }
            }
        }
    }

    /// Escape also frees the lawn's mouse, since this action takes the key first.
    fn stop(&self) {
        if self.stop_asking() {
            return;
        }
        if let Some(lawn) = self.lawn() {
            lawn.release_input();
        }
        self.presenter().request(|session| session.press(Key::Escape));
        self.imp().panel.close();
    }

    fn toggle_mute(&self) {
        let is_muted = !self.settings().get().mute;
        self.settings().change(Setting::Mute(is_muted));
        let news = if is_muted { gettext("Sound muted") } else { gettext("Sound no longer muted") };
        self.imp().status_line.tell(news);
    }

    fn ask_for_custom_board(&self) {
        let presenter = self.presenter().clone();
        let choose = move |spec| presenter.send(Command::NewBoard(spec));
        dialogs::custom_board(self.settings().get().spec, choose).present(Some(self));
    }
}

/// The keys of some actions, for one widget. The key of an action that is disabled goes on its way.
pub(super) fn shortcuts(is_wanted: impl Fn(Action) -> bool) -> gtk::ShortcutController {
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    for action in Action::iter().filter(|&action| is_wanted(action)) {
        let trigger = gtk::ShortcutTrigger::parse_string(&action.keys().join("|"));
        let run = gtk::NamedAction::new(&action.detailed_name());
        controller.add_shortcut(gtk::Shortcut::new(trigger, Some(run)));
    }
    controller
}
