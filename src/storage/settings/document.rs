//! The settings file's text: reading values out of it, and putting values into it.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TomlError};

use super::values::SPEC_KEYS;
use super::{KEYS, Setting, Settings, rankings};
use crate::engine::{Shape, Size, Spec, SpecError};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// Something wrong in the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SettingsError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

/// What a file says: each setting that it validly gives or leaves to its default, and its faults.
#[derive(Debug, Default)]
pub(crate) struct ParsedSettings {
    pub(crate) settings: Vec<Setting>,
    pub(crate) faults: Vec<SettingsError>,
    /// Whether the size, the shape or the mines are a fallback for a wrong value.
    pub(crate) spec_is_fallback: bool,
}

/// The file that is written at first start.
pub(super) fn template(settings: Settings) -> String {
    let most = [("most", &Size::LONGEST_SIDE as _)];
    let spec_comments = [
        gettext_f("The number of columns, from 1 to {most}.", &most),
        gettext_f("The number of rows, from 1 to {most}.", &most),
        gettext("The number of mines: at least 1, and fewer than there are cells."),
        // Translators: the words in quotes are values in the settings file. Keep them in English.
        gettext(
            "\"square\", \"hex\" for hexagons, or \"wrapped\" for squares where each edge touches the opposite one.",
        ),
    ];
    let spec = Setting::Spec(settings.spec).to_toml().into_iter().zip(spec_comments);
    let others = KEYS
        .iter()
        .flat_map(|key| (key.value_in)(settings).to_toml().into_iter().zip([(key.comment)()]));

    let as_comment = |text: String| format!("# {}\n", text.replace('\n', "\n# "));
    let mut text =
        as_comment(gettext("Sapper's settings. An edit takes effect as soon as you save."));
    for ((name, value), comment) in spec.chain(others) {
        text.extend(["\n", &as_comment(comment), name, " = ", &value.to_string(), "\n"]);
    }
    text
}

/// TOML knows no line that ends in a carriage return alone.
pub(crate) fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with one setting changed, and everything else as it was.
pub(crate) fn edited(text: &str, setting: Setting) -> Result<String, SettingsError> {
    let mut document: DocumentMut = text.parse().map_err(|error| not_toml(text, &error))?;
    for (name, value) in setting.to_toml() {
        let mut is_present = false;
        for (_, item) in document.iter_mut().filter(|(key, _)| canonical(key.get()) == name) {
            let mut value = value.clone();
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
            is_present = true;
        }
        if !is_present {
            document.insert(name, Item::Value(value));
        }
    }
    Ok(document.to_string())
}

/// Reads a file. The error is for one that is not TOML at all.
pub(crate) fn read(text: &str) -> Result<ParsedSettings, SettingsError> {
    let document = Document::parse(text).map_err(|error| not_toml(text, &error))?;
    let mut parsed = ParsedSettings::default();
    let entries = entries(&document, &mut parsed.faults);
    let entry = |name: &str| entries.iter().rfind(|entry| entry.name == name);

    for key in KEYS {
        match entry(key.name)
            .map(|entry| (key.read)(&entry.value).map_err(|allowed| entry.fault(&allowed)))
        {
            None => parsed.settings.push((key.value_in)(Settings::default())),
            Some(Ok(setting)) => parsed.settings.push(setting),
            Some(Err(fault)) => parsed.faults.push(fault),
        }
    }

    // In a file without this key, the rankings' rules are on if its other keys spell them out.
    if entry("rankings-rules").is_none() {
        let are_met = rankings::are_met(Settings::default().with(parsed.settings.clone()));
        parsed.settings.retain(|setting| !matches!(setting, Setting::RankingsRules(_)));
        parsed.settings.push(Setting::RankingsRules(are_met));
    }

    let faults_before = parsed.faults.len();
    let spec = read_spec(SPEC_KEYS.map(entry), &mut parsed.faults);
    parsed.settings.push(Setting::Spec(spec));
    parsed.spec_is_fallback = parsed.faults.len() > faults_before;
    parsed.faults.sort_by_key(|fault| fault.line);
    Ok(parsed)
}

/// One `key = value` of the file.
struct Assignment {
    name: String,
    value: String,
    line: usize,
}

impl Assignment {
    fn fault(&self, allowed: &str) -> SettingsError {
        let cause = message::wrong_value(&self.name, &self.value, &allowed);
        SettingsError { line: self.line, cause }
    }
}

fn entries(document: &Document<&str>, faults: &mut Vec<SettingsError>) -> Vec<Assignment> {
    let text = document.raw();
    let known: Vec<&str> = SPEC_KEYS.into_iter().chain(KEYS.iter().map(|key| key.name)).collect();
    let mut entries: Vec<Assignment> = Vec::new();
    for (key, item) in document.iter() {
        let line = || line_of(text, document.key(key).and_then(toml_edit::Key::span));
        let name = canonical(key);
        if !known.contains(&name.as_str()) {
            if faults.len() < MOST_UNKNOWN_KEYS {
                let values = [("key", &message::value(key) as _), ("keys", &known.join(", ") as _)];
                let cause =
                    gettext_f("“{key}” is not a setting; the settings are: {keys}", &values);
                faults.push(SettingsError { line: line(), cause });
            }
            continue;
        }
        if let Some(first) = entries.iter().find(|entry| entry.name == name) {
            let values = [("key", &name as _), ("line", &first.line as _)];
            let cause =
                gettext_f("{key} is also set on line {line}; the last value counts", &values);
            faults.push(SettingsError { line: line(), cause });
        }
        // Quotes around a number, or around true, do no harm.
        let value = match (item.as_str(), item.as_integer()) {
            (Some(word), _) => word.to_owned(),
            (_, Some(number)) => number.to_string(),
            _ => item.span().and_then(|span| text.get(span)).unwrap_or_default().to_owned(),
        };
        entries.push(Assignment { name, value, line: line() });
    }
    entries
}

/// Some other program's file, given by mistake, should not fill the terminal.
const MOST_UNKNOWN_KEYS: usize = 20;

/// Keeps as much of the board as is valid, with a fault for each part that is not.
fn read_spec(
    [width, height, mines, shape]: [Option<&Assignment>; 4],
    faults: &mut Vec<SettingsError>,
) -> Spec {
    let default = Settings::default().spec;
    let mut read_side = |entry: Option<&Assignment>, default: u16, error: SpecError| match entry {
        Some(entry) if Size::new(words::count(&entry.value), 2).is_ok() => {
            words::count(&entry.value)
        }
        Some(entry) => {
            faults.push(entry.fault(&error.to_string()));
            default.into()
        }
        None => default.into(),
    };
    let columns = read_side(width, default.size().width(), SpecError::Width);
    let rows = read_side(height, default.size().height(), SpecError::Height);
    let size = Size::new(columns, rows).unwrap_or_else(|error| {
        faults.extend(height.map(|entry| entry.fault(&error.to_string())));
        default.size()
    });
    let with_shape = |entry: &Assignment| {
        let shape = Shape::from_word(&entry.value).map_err(|allowed| entry.fault(&allowed))?;
        size.with_shape(shape).map_err(|error| entry.fault(&error.to_string()))
    };
    let size = shape.map_or(Ok(size), with_shape).unwrap_or_else(|fault| {
        faults.push(fault);
        size
    });

    let fallback =
        Spec::with_size(size, default.mines()).unwrap_or_else(|_| Spec::with_usual_mines(size));
    let Some(mines) = mines else { return fallback };
    Spec::with_size(size, words::count(&mines.value)).unwrap_or_else(|error| {
        faults.push(mines.fault(&error.to_string()));
        fallback
    })
}

fn canonical(key: &str) -> String {
    key.to_ascii_lowercase().replace('_', "-").replace("-color", "-colour")
}

fn not_toml(text: &str, error: &TomlError) -> SettingsError {
    let line = line_of(text, error.span());
    if let Some(cause) = message::lookalike_in_toml(text) {
        let cause = gettext_f("{cause}; using the default settings", &[("cause", &cause)]);
        return SettingsError { line, cause };
    }
    let spelled = message::value(text.lines().nth(line - 1).unwrap_or_default().trim());
    let detail = message::printable(&error.message().trim().replace('\n', "; "));
    let cause = gettext_f(
        "“{text}” is not valid TOML ({detail}; a word needs quotes); using the default settings",
        &[("text", &spelled), ("detail", &detail)],
    );
    SettingsError { line, cause }
}

fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let before = span.and_then(|span| text.get(..span.start)).unwrap_or_default();
    before.matches('\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FirstClick, View, WinRule};
    use crate::storage::settings::values::{Detail, SkyColour};

    #[test]
    fn every_key_of_the_first_format_is_still_read() {
        let parsed = read(include_str!("../../../tests/fixtures/settings-1.toml")).unwrap();
        let expected = [
            Setting::Spec(Spec::new(3, 1, 2).unwrap()),
            Setting::FirstClick(FirstClick::Safe),
            Setting::NoGuess(false),
            Setting::WinRule(WinRule::Both),
            Setting::QuestionMarks(true),
            Setting::EndDialog(false),
            Setting::ShowMines(true),
            Setting::View(View::Lawn),
            Setting::FieldOfView(90),
            Setting::MouseSensitivity(150),
            Setting::InvertLook(true),
            Setting::WalkingSpeed(6),
            Setting::SkyColour(SkyColour([0xff, 0xa0, 0x50])),
            Setting::Detail(Detail::Low),
        ];
        assert_eq!(parsed.faults, []);
        assert_eq!(Settings::default().with(parsed.settings), Settings::default().with(expected));
    }
}
