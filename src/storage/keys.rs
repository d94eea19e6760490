//! The keys of the settings file: how each is read, spelled and explained.

use strum::EnumCount;
use toml_edit::Value;

use super::{
    HandKey, LawnSettings, PlayerName, Setting, Settings, SkyColour, SoundSettings, SpeedSettings,
};
use crate::engine::Figure;
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};

/// A key that holds one setting.
pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) default: fn(Settings) -> Setting,
    pub(super) read: fn(&str) -> Result<Setting, String>,
    pub(super) comment: fn() -> String,
}

/// One for each setting but `Spec`, which has [`SPEC_KEYS`]. A new setting without a key does not
/// compile.
pub(super) const KEYS: [Key; Setting::COUNT - 1] = [
    Key {
        name: "first-click",
        default: |settings| Setting::FirstClick(settings.rules.first_click),
        read: |text| Word::from_word(text).map(Setting::FirstClick),
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: || {
            gettext(
                "\"safe\": the first cell is never a mine. \"opening\": nor are its neighbours.",
            )
        },
    },
    Key {
        name: "no-guess",
        default: |settings| Setting::NoGuess(settings.no_guess),
        read: |text| words::boolean(text).map(Setting::NoGuess),
        comment: || gettext("Whether every board can be finished by logic alone: true or false."),
    },
    Key {
        name: "grade",
        default: |settings| Setting::Grade(settings.grade),
        read: |text| Word::from_word(text).map(Setting::Grade),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext(
                "\"easy\", \"medium\", \"hard\" or \"evil\": a no-guess board of that grade. \"any\": no grade is asked for.",
            )
        },
    },
    Key {
        name: "guesses",
        default: |settings| Setting::Guesses(settings.rules.guesses),
        read: |text| Word::from_word(text).map(Setting::Guesses),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext(
                "\"luck\": any guess may lose. \"fair\": a forced guess never loses.\n\
                 \"strict\": a forced guess never loses, and a needless one always does.",
            )
        },
    },
    Key {
        name: "win-rule",
        default: |settings| Setting::WinRule(settings.rules.win_rule),
        read: |text| Word::from_word(text).map(Setting::WinRule),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext(
                "\"reveal\": open every safe cell. \"flag\": that, or flag exactly the mines.\n\
                 \"both\": open every safe cell and flag every mine. \"auto\": \"both\" on the lawn, else \"reveal\".",
            )
        },
    },
    Key {
        name: "question-marks",
        default: |settings| Setting::QuestionMarks(settings.rules.question_marks),
        read: |text| words::boolean(text).map(Setting::QuestionMarks),
        comment: || {
            gettext("Whether flagging a flag turns it into a question mark: true or false.")
        },
    },
    Key {
        name: "auto-flag",
        default: |settings| Setting::AutoFlag(settings.auto_flag),
        read: |text| words::boolean(text).map(Setting::AutoFlag),
        comment: || {
            gettext(
                "Whether the mines that a number plainly shows are flagged for you: true or false.",
            )
        },
    },
    Key {
        name: "auto-open",
        default: |settings| Setting::AutoOpen(settings.auto_open),
        read: |text| words::boolean(text).map(Setting::AutoOpen),
        comment: || {
            gettext("Whether a number’s last flag opens the cells around it: true or false.")
        },
    },
    Key {
        name: "theme",
        default: |settings| Setting::Theme(settings.theme),
        read: |text| Word::from_word(text).map(Setting::Theme),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext("The look of the grid: \"standard\", \"classic\" or \"garden\".")
        },
    },
    Key {
        name: "animations",
        default: |settings| Setting::Animations(settings.animations),
        read: |text| words::boolean(text).map(Setting::Animations),
        comment: || gettext("Whether moves and endings on the grid are animated: true or false."),
    },
    Key {
        name: "end-dialog",
        default: |settings| Setting::EndDialog(settings.end_dialog),
        read: |text| words::boolean(text).map(Setting::EndDialog),
        comment: || {
            gettext("Whether a win or a loss shows a dialog (true) or only a short notice (false).")
        },
    },
    Key {
        name: "dim-finished-numbers",
        default: |settings| Setting::DimFinished(settings.aids.dim_finished),
        read: |text| words::boolean(text).map(Setting::DimFinished),
        comment: || {
            gettext("Whether a number fades once all around it is open or flagged: true or false.")
        },
    },
    Key {
        name: "mark-excess-flags",
        default: |settings| Setting::MarkExcess(settings.aids.mark_excess),
        read: |text| words::boolean(text).map(Setting::MarkExcess),
        comment: || {
            gettext("Whether a number with too many flags around it is marked: true or false.")
        },
    },
    Key {
        name: "sound",
        default: |settings| Setting::Sound(settings.sound.scope),
        read: |text| Word::from_word(text).map(Setting::Sound),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext("\"lawn\": only the lawn has sound. \"all\": the grid has too. \"off\": none.")
        },
    },
    Key {
        name: "volume",
        default: |settings| Setting::Volume(settings.sound.volume),
        read: |text| words::within(text, &SoundSettings::VOLUMES).map(Setting::Volume),
        comment: || gettext("How loud the sound is, from 0 to 100 percent."),
    },
    Key {
        name: "mute",
        default: |settings| Setting::Mute(settings.sound.is_muted),
        read: |text| words::boolean(text).map(Setting::Mute),
        comment: || gettext("Whether the sound is muted: true or false."),
    },
    Key {
        name: "figures",
        default: |settings| Setting::Figures(settings.speed.shows_figures),
        read: |text| words::boolean(text).map(Setting::Figures),
        comment: || gettext("Whether the panel shows the figures of a game: true or false."),
    },
    Key {
        name: "figure-rows",
        default: |settings| Setting::FigureRows(settings.speed.figure_rows),
        read: |text| SpeedSettings::read_figure_rows(text).map(Setting::FigureRows),
        comment: || {
            gettext_f(
                "Which figures to show, of: {figures}.",
                &[("figures", &Figure::WORDS.join(", "))],
            )
        },
    },
    Key {
        name: "player",
        default: |settings| Setting::Player(settings.speed.player),
        read: |text| PlayerName::parse(text).map(Setting::Player),
        comment: || gettext("Your name, for the replays that you save."),
    },
    Key {
        name: "left-click-chords",
        default: |settings| Setting::LeftClickChords(settings.speed.left_click_chords),
        read: |text| words::boolean(text).map(Setting::LeftClickChords),
        comment: || gettext("Whether the left button alone chords on a number: true or false."),
    },
    Key {
        name: "least-3bv",
        default: |settings| Setting::LeastThreeBv(settings.speed.has_least_three_bv),
        read: |text| words::boolean(text).map(Setting::LeastThreeBv),
        comment: || {
            gettext("Whether the three levels have a 3BV of at least 2, 30 and 100: true or false.")
        },
    },
    Key {
        name: "cell-size",
        default: |settings| Setting::CellSize(settings.speed.cell_size),
        read: |text| SpeedSettings::read_cell_size(text).map(Setting::CellSize),
        comment: || {
            gettext_f(
                "A cell’s side, from {least} to {most} pixels, or 0 to fit the window.",
                &[
                    ("least", SpeedSettings::CELL_SIZES.start()),
                    ("most", SpeedSettings::CELL_SIZES.end()),
                ],
            )
        },
    },
    Key {
        name: "open-key",
        default: |settings| Setting::OpenKey(settings.speed.open_key),
        read: |text| HandKey::parse(text).map(Setting::OpenKey),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext(
                "The key that opens the cell under the pointer: a letter, a digit, \"space\" or \"none\".",
            )
        },
    },
    Key {
        name: "flag-key",
        default: |settings| Setting::FlagKey(settings.speed.flag_key),
        read: |text| HandKey::parse(text).map(Setting::FlagKey),
        comment: || gettext("The key that flags the cell under the pointer."),
    },
    Key {
        name: "chord-key",
        default: |settings| Setting::ChordKey(settings.speed.chord_key),
        read: |text| HandKey::parse(text).map(Setting::ChordKey),
        comment: || gettext("The key that chords on the number under the pointer."),
    },
    Key {
        name: "new-game-key",
        default: |settings| Setting::NewGameKey(settings.speed.new_game_key),
        read: |text| HandKey::parse(text).map(Setting::NewGameKey),
        comment: || gettext("The key that starts a new game on the grid."),
    },
    Key {
        name: "show-mines",
        default: |settings| Setting::ShowMines(settings.show_mines),
        read: |text| words::boolean(text).map(Setting::ShowMines),
        comment: || {
            gettext("Whether Sapper starts with the mines on show, for teaching: true or false.")
        },
    },
    Key {
        name: "view",
        default: |settings| Setting::View(settings.view),
        read: |text| Word::from_word(text).map(Setting::View),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext("The view that Sapper starts in: \"grid\" or \"lawn\".")
        },
    },
    Key {
        name: "field-of-view",
        default: |settings| Setting::FieldOfView(settings.lawn.field_of_view),
        read: |text| words::within(text, &LawnSettings::FIELDS_OF_VIEW).map(Setting::FieldOfView),
        comment: || {
            gettext_f(
                "The lawn's field of view, from {least} to {most} degrees.",
                &[
                    ("least", LawnSettings::FIELDS_OF_VIEW.start()),
                    ("most", LawnSettings::FIELDS_OF_VIEW.end()),
                ],
            )
        },
    },
    Key {
        name: "mouse-sensitivity",
        default: |settings| Setting::MouseSensitivity(settings.lawn.mouse_sensitivity),
        read: |text| {
            words::within(text, &LawnSettings::SENSITIVITIES).map(Setting::MouseSensitivity)
        },
        comment: || {
            gettext_f(
                "How fast the mouse looks around the lawn, from {least} to {most} percent.",
                &[
                    ("least", LawnSettings::SENSITIVITIES.start()),
                    ("most", LawnSettings::SENSITIVITIES.end()),
                ],
            )
        },
    },
    Key {
        name: "invert-look",
        default: |settings| Setting::InvertLook(settings.lawn.invert_look),
        read: |text| words::boolean(text).map(Setting::InvertLook),
        comment: || gettext("Whether moving the mouse up looks down: true or false."),
    },
    Key {
        name: "walking-speed",
        default: |settings| Setting::WalkingSpeed(settings.lawn.walking_speed),
        read: |text| words::within(text, &LawnSettings::WALKING_SPEEDS).map(Setting::WalkingSpeed),
        comment: || {
            gettext_f(
                "How fast you walk on the lawn, from {least} to {most} tiles a second.",
                &[
                    ("least", LawnSettings::WALKING_SPEEDS.start()),
                    ("most", LawnSettings::WALKING_SPEEDS.end()),
                ],
            )
        },
    },
    Key {
        name: "sky-colour",
        default: |settings| Setting::SkyColour(settings.lawn.sky_colour),
        read: |text| SkyColour::parse(text).map(Setting::SkyColour),
        comment: || gettext("The colour of the sky over the lawn."),
    },
    Key {
        name: "detail",
        default: |settings| Setting::Detail(settings.lawn.detail),
        read: |text| Word::from_word(text).map(Setting::Detail),
        comment: || {
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            gettext(
                "The lawn’s detail: \"low\", \"medium\", \"high\", or \"auto\" for as much as stays smooth.",
            )
        },
    },
];

pub(super) const SPEC_KEYS: [&str; 3] = ["width", "height", "mines"];

/// The keys and values that a setting is written as.
pub(super) fn to_toml(setting: Setting) -> Vec<(&'static str, Value)> {
    let value = match setting {
        Setting::Spec(spec) => {
            let numbers = [spec.size().width().into(), spec.size().height().into(), spec.mines()];
            return SPEC_KEYS.into_iter().zip(numbers.map(|n| Value::from(i64::from(n)))).collect();
        }
        Setting::FirstClick(choice) => Value::from(choice.word()),
        Setting::Grade(grade) => Value::from(grade.word()),
        Setting::Guesses(guesses) => Value::from(guesses.word()),
        Setting::WinRule(rule) => Value::from(rule.word()),
        Setting::Theme(theme) => Value::from(theme.word()),
        Setting::Sound(scope) => Value::from(scope.word()),
        Setting::View(view) => Value::from(view.word()),
        Setting::Detail(detail) => Value::from(detail.word()),
        Setting::SkyColour(colour) => Value::from(colour.to_string()),
        Setting::FigureRows(rows) => rows.iter().map(Figure::word).collect(),
        Setting::Player(name) => Value::from(name.as_str()),
        Setting::CellSize(size) => Value::from(i64::from(size.unwrap_or(0))),
        Setting::OpenKey(key)
        | Setting::FlagKey(key)
        | Setting::ChordKey(key)
        | Setting::NewGameKey(key) => Value::from(key.to_string()),
        Setting::Volume(number)
        | Setting::FieldOfView(number)
        | Setting::MouseSensitivity(number)
        | Setting::WalkingSpeed(number) => Value::from(i64::from(number)),
        Setting::InvertLook(on)
        | Setting::NoGuess(on)
        | Setting::QuestionMarks(on)
        | Setting::AutoFlag(on)
        | Setting::AutoOpen(on)
        | Setting::Animations(on)
        | Setting::EndDialog(on)
        | Setting::DimFinished(on)
        | Setting::MarkExcess(on)
        | Setting::Mute(on)
        | Setting::Figures(on)
        | Setting::LeftClickChords(on)
        | Setting::LeastThreeBv(on)
        | Setting::ShowMines(on) => Value::from(on),
    };
    let key = KEYS.iter().find(|key| (key.default)(Settings::default()).is_same_key(setting));
    key.map(|key| (key.name, value)).into_iter().collect()
}
