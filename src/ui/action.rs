//! All that the menu, the buttons and the shortcut keys can ask for, with each action's name and keys.

use crate::engine::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    NewGame,
    Restart,
    Undo,
    Review,
    Statistics,
    GoBack,
    Pause,
    ShowMines,
    Lawn,
    Story,
    Hint,
    ShowOdds,
    Finish,
    SafeMoves,
    Faster,
    Stop,
    /// `None` asks for a custom board.
    Level(Option<Level>),
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Flagging,
    SayNeighbours,
    SayStatus,
    Open,
    SaveAs,
    CopyCode,
    Paste,
    Preferences,
    Help,
    Shortcuts,
    About,
    Fullscreen,
    Close,
}

/// Each action's name, as the `.ui` files spell it, and its keys.
const ACTIONS: &[(Action, &str, &[&str])] = &[
    (Action::NewGame, "new-game", &["<Control>n", "F2"]),
    (Action::Restart, "restart", &["<Control>r"]),
    (Action::Undo, "undo", &["<Control>z"]),
    (Action::Review, "review", &["<Control>e"]),
    (Action::Statistics, "statistics", &["<Control>t"]),
    (Action::GoBack, "go-back", &["<Alt>Left"]),
    (Action::Pause, "pause", &["<Control>p", "Pause"]),
    (Action::ShowMines, "show-mines", &["<Control>m"]),
    (Action::Level(Some(Level::Beginner)), "level::beginner", &["<Control>1"]),
    (Action::Level(Some(Level::Intermediate)), "level::intermediate", &["<Control>2"]),
    (Action::Level(Some(Level::Expert)), "level::expert", &["<Control>3"]),
    (Action::Level(None), "level::custom", &["<Control>4"]),
    (Action::Hint, "hint", &["<Control>h"]),
    (Action::ShowOdds, "show-odds", &["<Control>d"]),
    (Action::Finish, "finish", &["<Control>f"]),
    (Action::SafeMoves, "safe-moves", &["<Control><Shift>f"]),
    (Action::Faster, "faster", &["<Control>period"]),
    (Action::Stop, "stop", &["Escape"]),
    (Action::Lawn, "lawn", &["<Control>l"]),
    (Action::Story, "story", &["<Shift>F1"]),
    (Action::ZoomIn, "zoom-in", &["<Control>plus", "<Control>equal", "<Control>KP_Add"]),
    (Action::ZoomOut, "zoom-out", &["<Control>minus", "<Control>KP_Subtract"]),
    (Action::ZoomToFit, "zoom-to-fit", &["<Control>0", "<Control>KP_0"]),
    (Action::Flagging, "flagging", &["<Control>g"]),
    (Action::SayNeighbours, "say-neighbours", &["n"]),
    (Action::SayStatus, "say-status", &["m"]),
    (Action::Open, "open", &["<Control>o"]),
    (Action::SaveAs, "save-as", &["<Control>s"]),
    (Action::CopyCode, "copy-code", &["<Control>c"]),
    (Action::Paste, "paste", &["<Control>v"]),
    (Action::Preferences, "preferences", &["<Control>comma"]),
    (Action::Shortcuts, "shortcuts", &["<Control>question"]),
    (Action::Help, "help", &["F1"]),
    (Action::About, "about", &[]),
    (Action::Fullscreen, "fullscreen", &["F11"]),
    (Action::Close, "close", &["<Control>w", "<Control>q"]),
];

impl Action {
    pub(super) fn keys(self) -> &'static [&'static str] {
        self.row().2
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        ACTIONS.iter().map(|&(action, ..)| action)
    }

    pub(super) fn speaks(self) -> bool {
        matches!(self, Self::SayNeighbours | Self::SayStatus)
    }

    pub(super) fn detailed_name(self) -> String {
        format!("win.{}", self.row().1)
    }

    /// The levels are one action with four targets, so that the menu shows them as a choice.
    pub(super) fn name(self) -> &'static str {
        self.row().1.split("::").next().unwrap_or_default()
    }

    fn row(self) -> &'static (Self, &'static str, &'static [&'static str]) {
        ACTIONS.iter().find(|(action, ..)| *action == self).expect("the table has every action")
    }

    pub(super) fn build(self) -> gio::SimpleAction {
        match self {
            Self::Level(_) => gio::SimpleAction::new_stateful(
                self.name(),
                Some(glib::VariantTy::STRING),
                &"".into(),
            ),
            Self::Lawn | Self::ShowMines | Self::ShowOdds => {
                gio::SimpleAction::new_stateful(self.name(), None, &false.into())
            }
            _ => gio::SimpleAction::new(self.name(), None),
        }
    }
}
