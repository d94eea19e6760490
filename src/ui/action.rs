//! All that the menu, the buttons and the shortcut keys can ask for.

use crate::engine::{Level, Shape, Spec, View};
use crate::host::Session;
use crate::presenter::{
    AutoPlay, BoardCommand, Command, GameCommand, GameScreen, PencilCommand, ReplayCommand,
};

/// The `.ui` files spell `NewGame` as `win.new-game`, and `Hint` as `screen.hint`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Action {
    NewGame,
    /// New Game by the middle button or by the key for the other hand.
    QuickStart,
    ChooseGame,
    Beginner,
    Intermediate,
    Expert,
    CustomBoard,
    SmallBoard,
    LargeBoard,
    Daily,
    Calendar,
    PlayFair,
    Restart,
    Undo,
    Review,
    Statistics,
    Learn,
    ContinuePath,
    Practice,
    DismissInvitation,
    CopyResult,
    Edit,
    ResizeBoard,
    GoBack,
    Pause,
    ShowMines,
    Lawn,
    Story,
    Hint,
    HintBack,
    Why,
    IsAnythingSafe,
    Pencil,
    WipePencil,
    ShowOdds,
    Finish,
    SafeMoves,
    Faster,
    Stop,
    Details,
    Figures,
    ShowPath,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Flagging,
    SayNeighbours,
    SayStatus,
    LastMessage,
    Open,
    SaveAs,
    Copy,
    CopyCode,
    Paste,
    Print,
    SavePicture,
    CopyLessonPage,
    Worksheet,
    Mute,
    Preferences,
    Help,
    Shortcuts,
    About,
    Fullscreen,
    Close,
}

impl Action {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn detailed_name(self) -> String {
        format!("{}.{}", if self.is_of_screen() { "screen" } else { "win" }, self.name())
    }

    /// Whether it is up to the screen on show. On one that does not have it, GTK disables it.
    fn is_of_screen(self) -> bool {
        matches!(
            self,
            Self::QuickStart
                | Self::Restart
                | Self::Undo
                | Self::ResizeBoard
                | Self::ShowMines
                | Self::Lawn
                | Self::Story
                | Self::Hint
                | Self::HintBack
                | Self::Why
                | Self::IsAnythingSafe
                | Self::ShowOdds
                | Self::Finish
                | Self::SafeMoves
                | Self::Faster
                | Self::Stop
                | Self::Details
                | Self::ShowPath
                | Self::SaveAs
                | Self::Copy
                | Self::CopyCode
        )
    }

    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::NewGame => &["<Control>n", "F2"],
            Self::ChooseGame => &["<Control><Shift>n"],
            Self::Beginner => &["<Control>1"],
            Self::Intermediate => &["<Control>2"],
            Self::Expert => &["<Control>3"],
            Self::Restart => &["<Control>r"],
            Self::Undo => &["<Control>z"],
            Self::Review => &["<Control>e"],
            Self::Statistics => &["<Control>t"],
            Self::Learn => &["<Control>k"],
            Self::ContinuePath => &["<Control>Return"],
            Self::CopyResult => &["<Control><Shift>r"],
            Self::Edit => &["<Control>b"],
            Self::ResizeBoard => &["<Control><Shift>b"],
            Self::GoBack => &["<Alt>Left"],
            Self::Pause => &["<Control>p", "Pause"],
            Self::ShowMines => &["<Control>m"],
            Self::Lawn => &["<Control>l"],
            Self::Story => &["<Shift>F1"],
            Self::Hint => &["<Control>h"],
            Self::HintBack => &["<Control><Shift>h"],
            Self::Why => &["<Control>y"],
            Self::IsAnythingSafe => &["<Control><Shift>y"],
            Self::Pencil => &["p"],
            Self::WipePencil => &["<Shift>p"],
            Self::ShowOdds => &["<Control>d"],
            Self::Finish => &["<Control>f"],
            Self::SafeMoves => &["<Control><Shift>f"],
            Self::Faster => &["<Control>period"],
            Self::Stop => &["Escape"],
            Self::Details => &["<Control>i"],
            Self::Figures => &["<Control>j"],
            Self::ShowPath => &["<Control><Shift>j"],
            Self::ZoomIn => &["<Control>plus", "<Control>equal", "<Control>KP_Add"],
            Self::ZoomOut => &["<Control>minus", "<Control>KP_Subtract"],
            Self::ZoomToFit => &["<Control>0", "<Control>KP_0"],
            Self::Flagging => &["<Control>g"],
            Self::SayNeighbours => &["n"],
            Self::SayStatus => &["m"],
            Self::LastMessage => &["F6"],
            Self::Open => &["<Control>o"],
            Self::SaveAs => &["<Control>s"],
            Self::Copy => &["<Control>c"],
            Self::CopyCode => &["<Control><Shift>c"],
            Self::Paste => &["<Control>v"],
            Self::Print => &["<Control><Shift>p"],
            Self::SavePicture => &["<Control><Shift>s"],
            Self::CopyLessonPage => &["<Control><Shift>l"],
            Self::Worksheet => &["<Control><Shift>k"],
            Self::Mute => &["<Control>u"],
            Self::Preferences => &["<Control>comma"],
            Self::Help => &["F1"],
            Self::Shortcuts => &["<Control>question"],
            Self::About
            | Self::QuickStart
            | Self::CustomBoard
            | Self::SmallBoard
            | Self::LargeBoard
            | Self::Daily
            | Self::Calendar
            | Self::Practice
            | Self::DismissInvitation
            | Self::PlayFair => &[],
            Self::Fullscreen => &["F11"],
            Self::Close => &["<Control>w", "<Control>q"],
        }
    }

    /// The board that it starts a game on, in this shape.
    pub(super) fn board(self, shape: Shape) -> Option<Spec> {
        let spec = match self {
            Self::SmallBoard => Spec::SMALL,
            Self::Beginner => Level::Beginner.spec(),
            Self::Intermediate => Level::Intermediate.spec(),
            Self::Expert => Level::Expert.spec(),
            Self::LargeBoard => Spec::large(shape),
            _ => return None,
        };
        spec.with_shape(shape).ok()
    }

    /// The command, for an action that does no more than send one.
    pub(super) fn command(self, session: &Session) -> Option<Command> {
        if let Some(spec) = self.board(session.scene().next_options().spec.shape()) {
            return Some(Command::NewBoard(spec));
        }
        Some(match self {
            Self::NewGame | Self::QuickStart => Command::NewGame,
            Self::Restart => Command::Board(BoardCommand::Restart),
            Self::Undo => Command::Board(BoardCommand::Undo),
            Self::Review => Command::Review,
            Self::Edit => Command::Edit,
            Self::GoBack => Command::GoBack,
            Self::Pause => Command::TogglePause,
            Self::ShowMines => Command::Game(GameCommand::ToggleMines),
            Self::Hint => Command::Board(BoardCommand::Hint),
            Self::IsAnythingSafe => Command::Board(BoardCommand::IsAnythingSafe),
            Self::WipePencil => Command::Pencil(PencilCommand::Wipe),
            Self::HintBack => Command::Board(BoardCommand::HintStep(-1)),
            Self::ShowOdds => Command::Board(BoardCommand::ToggleOdds),
            Self::ShowPath => Command::Replay(ReplayCommand::TogglePath),
            Self::Finish => Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)),
            Self::SafeMoves => Command::Game(GameCommand::AutoPlay(AutoPlay::SafeMoves)),
            _ => return None,
        })
    }

    /// For a switch, whether it is on. A menu shows that with a tick.
    pub(super) fn is_on(self, session: &Session) -> Option<bool> {
        let scene = session.scene();
        Some(match self {
            Self::Lawn => scene.view() == View::Lawn,
            Self::ShowMines => scene.game().is_some_and(GameScreen::shows_mines),
            Self::ShowOdds => scene.shows_odds(),
            Self::ShowPath => scene.replay().is_some_and(|replay| replay.shows_path),
            Self::Figures => session.settings().settings().figures,
            _ => return None,
        })
    }

    /// Whether its key is a plain letter, which must leave the menu its mnemonics.
    pub(super) fn has_letter_key(self) -> bool {
        matches!(self, Self::SayNeighbours | Self::SayStatus | Self::Pencil | Self::WipePencil)
    }

    /// The dialog at a game's end must not slow a fast hand, so it lets these through.
    pub(super) fn works_at_ending(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::QuickStart
                | Self::Beginner
                | Self::Intermediate
                | Self::Expert
                | Self::PlayFair
                | Self::Restart
                | Self::Undo
                | Self::Review
                | Self::Copy
                | Self::CopyCode
                | Self::CopyResult
                | Self::Figures
                | Self::Mute
        )
    }
}
