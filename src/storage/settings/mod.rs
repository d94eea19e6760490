//! The settings. Each is declared once, in the table below.

pub(super) mod document;
mod rankings;
pub(crate) mod rows;
pub(super) mod store;
mod table;
pub(super) mod values;

use std::ops::RangeInclusive;

use crate::engine::{
    Aids, Automation, Figure, FigureSet, FirstClick, GameOptions, Grade, Guesses, Level,
    NumberStyle, Rules, Spec, View, WinRule,
};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};
use rows::RowGroup;
// xgettext skips a macro that is called by its path.
use table::settings;
use values::{Detail, HandKey, PlayerName, SkyColour, SoundScope, Theme, ToToml};

const CELL_SIZES: RangeInclusive<u32> = 16..=160;
const USUAL_CELL_SIZE: u32 = 32;
const VOLUMES: RangeInclusive<u32> = 0..=100;
const FIELDS_OF_VIEW: RangeInclusive<u32> = 40..=110;
const SENSITIVITIES: RangeInclusive<u32> = 10..=500;
const WALKING_SPEEDS: RangeInclusive<u32> = 1..=30;

// An entry is `"key" => Variant(field: Type = default)`. Then come the function that reads its
// value, its comment in the file, and its row in Preferences, if it has a plain one.
settings! {
    "first-click" => FirstClick(first_click: FirstClick = FirstClick::Opening) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("\"safe\": the first cell is never a mine. \"opening\": nor are its neighbours."),
        row: list(RowGroup::Rules, gettext("_First Click"), [
            (FirstClick::Opening,
                // Translators: an opening is an area without mines that opens by itself.
                gettext("Opening"),
                gettext("No mine lies in or next to the first cell")),
            (FirstClick::Safe, gettext("Safe"), gettext("No mine lies in the first cell")),
        ]),
    }
    "no-guess" => NoGuess(no_guess: bool = false) {
        read: words::boolean,
        comment: gettext("Whether every board can be finished by logic alone: true or false."),
    }
    "grade" => Grade(grade: Grade = Grade::Any) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("\"easy\", \"medium\", \"hard\" or \"evil\": a no-guess board of that grade. \"any\": no grade is asked for."),
    }
    "guesses" => Guesses(guesses: Guesses = Guesses::Luck) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("\"luck\": any guess may lose. \"fair\": a forced guess never loses.\n\
            \"strict\": a forced guess never loses, and a needless one always does."),
    }
    "win-rule" => WinRule(win_rule: WinRule = WinRule::Auto) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("\"reveal\": open every safe cell. \"flag\": that, or flag exactly the mines.\n\
            \"both\": open every safe cell and flag every mine. \"auto\": \"both\" on the lawn, else \"reveal\"."),
        row: list(RowGroup::Rules, gettext("Win _Rule"), [
            (WinRule::Auto, gettext("Automatic"),
                gettext("Open every safe cell; on the lawn, also flag every mine")),
            // Translators: this and the next two are names of win rules.
            (WinRule::Reveal, gettext("Reveal"), gettext("Open every safe cell")),
            (WinRule::Flag, gettext("Flag"),
                gettext("Open every safe cell; in a Classic game, exact flags win too")),
            (WinRule::Both, gettext("Both"), gettext("Open every safe cell and flag every mine")),
        ]),
    }
    "question-marks" => QuestionMarks(question_marks: bool = false) {
        read: words::boolean,
        comment: gettext("Whether flagging a flag turns it into a question mark: true or false."),
        row: switch(RowGroup::Rules, gettext("_Question Marks"),
            gettext("Flagging a flag turns it into a question mark")),
    }
    "auto-flag" => AutoFlag(auto_flag: bool = false) {
        read: words::boolean,
        comment: gettext("Whether the mines that a number plainly shows are flagged for you: true or false."),
        row: switch(RowGroup::AutomaticMoves, gettext("_Auto-Flag"),
            gettext("Flags the mines that a number plainly shows")),
    }
    "auto-open" => AutoOpen(auto_open: bool = false) {
        read: words::boolean,
        comment: gettext("Whether a number’s last flag opens the cells around it: true or false."),
        row: switch(RowGroup::AutomaticMoves, gettext("Auto-O_pen"),
            gettext("Opens around a number as its last flag is placed")),
    }
    "theme" => Theme(theme: Theme = Theme::Standard) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("The look of the grid: \"standard\", \"classic\" or \"garden\"."),
    }
    /// The system's settings must allow motion too.
    "animations" => Animations(animations: bool = true) {
        read: words::boolean,
        comment: gettext("Whether moves and endings on the grid are animated: true or false."),
        row: switch(RowGroup::Display, gettext("_Animations"),
            gettext("Openings ripple, and endings sweep the board")),
    }
    "end-dialog" => EndDialog(end_dialog: bool = true) {
        read: words::boolean,
        comment: gettext("Whether a win or a loss shows a dialog (true) or only a short notice (false)."),
        row: switch(RowGroup::Display, gettext("_Dialog After a Game"),
            gettext("Without it, a short notice gives the result")),
    }
    "dim-finished-numbers" => Numbers(numbers: NumberStyle = NumberStyle::Plain) {
        read: values::read_number_style,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("Whether a number fades once all around it is open or flagged: true or false.\n\
            \"count-down\": it also shows how many flags it still lacks."),
        row: list(RowGroup::Display, gettext("N_umbers"), [
            // Translators: this and the next two are ways to show the numbers on the board.
            (NumberStyle::Plain, gettext("Plain"), gettext("A number always looks the same")),
            (NumberStyle::Dimmed, gettext("Dimmed"), gettext("A number fades once all around it is open or flagged")),
            (NumberStyle::CountDown, gettext("Counting Down"), gettext("A number shows how many flags it still lacks")),
        ]),
    }
    "mark-excess-flags" => MarkExcess(mark_excess_flags: bool = false) {
        read: words::boolean,
        comment: gettext("Whether a number with too many flags around it is marked: true or false."),
        row: switch(RowGroup::Display, gettext("_Mark Too Many Flags"),
            gettext("A number with more flags than mines gets a red disc")),
    }
    "sound" => Sound(sound: SoundScope = SoundScope::Lawn) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("\"lawn\": only the lawn has sound. \"all\": the grid has too. \"off\": none."),
        row: list(RowGroup::Sound, gettext("Play S_ounds"), [
            (SoundScope::Lawn, gettext("On the Lawn"), gettext("The grid stays silent")),
            (SoundScope::All, gettext("Everywhere"), gettext("On the lawn and on the grid")),
            // Translators: when sounds are played.
            (SoundScope::Off, gettext("Never"), gettext("Sapper stays silent")),
        ]),
    }
    "volume" => Volume(volume: u32 = 70) {
        read: within(VOLUMES),
        comment: gettext("How loud the sound is, from 0 to 100 percent."),
        row: slider(RowGroup::Sound, gettext("_Volume"), gettext("Percent"), VOLUMES),
    }
    "mute" => Mute(mute: bool = false) {
        read: words::boolean,
        comment: gettext("Whether the sound is muted: true or false."),
    }
    "figures" => Figures(figures: bool = false) {
        read: words::boolean,
        comment: gettext("Whether the panel shows the figures of a game: true or false."),
    }
    "figure-rows" => FigureRows(figure_rows: FigureSet = Figure::usual()) {
        read: values::read_figure_rows,
        comment: gettext_f("Which figures to show, of: {figures}.",
            &[("figures", &Figure::WORDS.join(", "))]),
    }
    "player" => Player(player: PlayerName = PlayerName::default()) {
        read: PlayerName::parse,
        comment: gettext("Your name, for the replays that you save."),
    }
    "rankings-rules" => RankingsRules(rankings_rules: bool = false) {
        read: words::boolean,
        comment: gettext("Whether games follow the rankings’ rules: true or false. A paused game then sets no record.\n\
            While it is true, those rules replace the ones that this file gives."),
        row: switch(RowGroup::Rules, gettext("Ran_kings’ Rules"),
            gettext("The classic game, as speed players play it. A paused game sets no record")),
    }
    "left-click-chords" => LeftClickChords(left_click_chords: bool = true) {
        read: words::boolean,
        comment: gettext("Whether the left button alone chords on a number: true or false."),
        row: switch(RowGroup::Rules, gettext("Left Button _Chords"),
            gettext("A click on a number with all its flags opens around it")),
    }
    "least-3bv" => LeastThreeBv(least_3bv: bool = false) {
        read: words::boolean,
        comment: gettext("Whether the three levels have a 3BV of at least 2, 30 and 100: true or false."),
    }
    /// `None` for as large as fits.
    "cell-size" => CellSize(cell_size: Option<u32> = None) {
        read: values::read_cell_size,
        comment: gettext_f("A cell’s side, from {least} to {most} pixels, or 0 to fit the window.",
            &[("least", CELL_SIZES.start()), ("most", CELL_SIZES.end())]),
    }
    "open-key" => OpenKey(open_key: HandKey = HandKey(None)) {
        read: HandKey::parse,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("The key that opens the cell under the pointer: a letter, a digit, \"space\" or \"none\"."),
    }
    "flag-key" => FlagKey(flag_key: HandKey = HandKey(None)) {
        read: HandKey::parse,
        comment: gettext("The key that flags the cell under the pointer."),
    }
    "chord-key" => ChordKey(chord_key: HandKey = HandKey(None)) {
        read: HandKey::parse,
        comment: gettext("The key that chords on the number under the pointer."),
    }
    "new-game-key" => NewGameKey(new_game_key: HandKey = HandKey(Some('g'))) {
        read: HandKey::parse,
        comment: gettext("The key that starts a new game on the grid."),
    }
    "show-mines" => ShowMines(show_mines: bool = false) {
        read: words::boolean,
        comment: gettext("Whether Sapper starts with the mines on show, for teaching: true or false."),
    }
    "mouse-sensitivity" => MouseSensitivity(mouse_sensitivity: u32 = 100) {
        read: within(SENSITIVITIES),
        comment: gettext_f("How fast the mouse looks around the lawn, from {least} to {most} percent.",
            &[("least", SENSITIVITIES.start()), ("most", SENSITIVITIES.end())]),
        row: slider(RowGroup::Lawn, gettext("_Mouse Sensitivity"), gettext("Percent"),
            SENSITIVITIES),
    }
    "walking-speed" => WalkingSpeed(walking_speed: u32 = 4) {
        read: within(WALKING_SPEEDS),
        comment: gettext_f("How fast you walk on the lawn, from {least} to {most} tiles a second.",
            &[("least", WALKING_SPEEDS.start()), ("most", WALKING_SPEEDS.end())]),
    }
    "invert-look" => InvertLook(invert_look: bool = false) {
        read: words::boolean,
        comment: gettext("Whether moving the mouse up looks down: true or false."),
        row: switch(RowGroup::Lawn, gettext("_Invert Look"),
            gettext("Moving the mouse up looks down")),
    }
    "view" => View(view: View = View::Grid) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("The view that Sapper starts in: \"grid\" or \"lawn\"."),
        row: switch_between(RowGroup::Lawn, gettext("_Start on the Lawn"),
            gettext("Otherwise Sapper starts on the grid"), [View::Grid, View::Lawn]),
    }
    /// Along the window's shorter side.
    "field-of-view" => FieldOfView(field_of_view: u32 = 70) {
        read: within(FIELDS_OF_VIEW),
        comment: gettext_f("The lawn's field of view, from {least} to {most} degrees.",
            &[("least", FIELDS_OF_VIEW.start()), ("most", FIELDS_OF_VIEW.end())]),
        row: slider(RowGroup::Lawn, gettext("_Field of View"), gettext("Degrees"),
            FIELDS_OF_VIEW),
    }
    "detail" => Detail(detail: Detail = Detail::Auto) {
        read: Word::from_word,
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        comment: gettext("The lawn’s detail: \"low\", \"medium\", \"high\", or \"auto\" for as much as stays smooth."),
        row: list(RowGroup::Lawn, gettext("_Detail"), [
            (Detail::Auto, gettext("Automatic"), gettext("As much as stays smooth")),
            (Detail::Low, gettext("Low"), gettext("Sparse grass")),
            (Detail::Medium, gettext("Medium"), gettext("Thicker grass")),
            (Detail::High, gettext("High"), gettext("Thick grass and the smoothest edges")),
        ]),
    }
    "sky-colour" => SkyColour(sky_colour: SkyColour = SkyColour([0x5c, 0xa4, 0xf0])) {
        read: SkyColour::parse,
        comment: gettext("The colour of the sky over the lawn."),
    }
}

/// A key of the file.
struct SettingKey {
    name: &'static str,
    value_in: fn(Settings) -> Setting,
    /// The error says what is allowed.
    read: fn(&str) -> Result<Setting, String>,
    comment: fn() -> String,
}

/// A reader for a whole number in this range.
fn within(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> {
    move |text| words::within(text, &range)
}

impl Settings {
    /// What a person starts with. The table's defaults are what a file means by a missing key.
    pub(crate) fn fresh() -> Self {
        Self { guesses: Guesses::Fair, new_game_key: HandKey(None), ..Self::default() }
    }

    /// Whether the setting has this value already.
    pub(crate) fn has(self, setting: Setting) -> bool {
        self.with([setting]) == self
    }

    pub(crate) fn rules(self) -> Rules {
        let Self { first_click, win_rule, question_marks, guesses, .. } = self;
        Rules { first_click, win_rule, question_marks, guesses }
    }

    /// The grade, if boards are to need no guess.
    pub(crate) fn no_guess_grade(self) -> Option<Grade> {
        self.grade.if_no_guess(self.no_guess)
    }

    /// What new games are made from.
    pub(crate) fn game_options(self) -> GameOptions {
        GameOptions {
            spec: self.spec,
            rules: self.rules(),
            no_guess: self.no_guess_grade(),
            automation: Automation { flags: self.auto_flag, opens: self.auto_open },
            has_least_three_bv: self.least_3bv,
            is_ranked: self.rankings_rules,
        }
    }

    pub(crate) fn aids(self) -> Aids {
        Aids { numbers: self.numbers, mark_excess: self.mark_excess_flags }
    }
}
