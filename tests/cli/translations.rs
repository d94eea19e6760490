//! The catalogues, and what must not change with the language.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use polib::catalog::Catalog;
use polib::message::MessageView;

use crate::locale::speaking;
use crate::support::{BOARD, Home};
use crate::terminal::Terminal;

const PO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/po");

fn catalogues() -> Vec<(String, Catalog)> {
    let languages = fs::read_to_string(format!("{PO}/LINGUAS")).expect("a list");
    let read = |language: &str| {
        polib::po_file::parse(Path::new(&format!("{PO}/{language}.po"))).expect("a catalogue")
    };
    languages.lines().map(|language| (language.to_owned(), read(language))).collect()
}

fn forms(message: &dyn MessageView) -> Vec<String> {
    message
        .msgstr_plural()
        .cloned()
        .unwrap_or_else(|_| message.msgstr().into_iter().map(str::to_owned).collect())
}

/// The placeholders, and the marks for a mnemonic.
fn parts(text: &str) -> (BTreeSet<&str>, usize) {
    (
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap_or(rest)).collect(),
        text.matches('_').count(),
    )
}

#[test]
fn every_message_is_translated_with_its_placeholders() {
    let template = fs::read_to_string(format!("{PO}/sapper.pot")).unwrap();
    for (language, catalogue) in catalogues() {
        assert_eq!(
            catalogue.count(),
            template.matches("\nmsgid ").count(),
            "{language} is stale; run scripts/translations"
        );
        for message in catalogue.messages() {
            assert!(
                message.is_translated() && !message.is_fuzzy(),
                "{language}: {}",
                message.msgid()
            );
            // The last form is the plural, also in a language that has only one.
            let plural = message.msgid_plural().unwrap_or(message.msgid());
            for (form, english) in forms(message).iter().rev().zip([plural, message.msgid()]) {
                assert_eq!(parts(form), parts(english), "{language}: {form}");
            }
        }
    }
}

/// Other words for the terms in `docs/contributing/translating.md`, which are easily slipped into.
#[test]
fn each_term_has_one_word() {
    let synonyms = [
        ("de", &["Flagge", "Öffnung", "Zelle", "Brett", "Hinweis"][..]),
        ("es", &["celda", "apuesta", "sin azar", "asistida"]),
        ("nl", &["rooster", "speelbord", "geholpen"]),
        ("zh_CN", &["方格", "地雷", "旗子", "双击", "雷局", "回放", "您"]),
    ];
    for (language, catalogue) in catalogues() {
        let Some((_, words)) = synonyms.iter().find(|(code, _)| *code == language) else {
            continue;
        };
        // The launcher's search words should have them all.
        let messages = catalogue.messages().filter(|message| !message.msgid().ends_with(';'));
        for form in messages.flat_map(forms) {
            assert!(!words.iter().any(|word| form.contains(word)), "{language}: {form}");
        }
    }
}

#[test]
fn each_language_is_spoken_with_no_install_step() {
    for (language, word) in
        [("de", "Leertaste"), ("es", "Espacio"), ("nl", "Spatie"), ("zh_CN", "空格")]
    {
        let home = Home::new();
        let variables = speaking(language, home.0.path());
        Terminal::start(
            &home,
            &["play"],
            &variables.each_ref().map(|(name, value)| (*name, value.as_str())),
        )
        .wait_for(word);
    }
}

#[test]
fn what_scripts_read_is_the_same_in_every_language() {
    let table: [(&[&str], &str); 5] = [
        (&["play", BOARD], "open 1 4\nhint\nfinish"),
        (&["play", "--json", BOARD], "open 9 9\nopen 1 4\nhint"),
        (&["analyze", "--batch"], "3x1x1/2..\n4x3x2/F100/.211/...."),
        (&["analyze", "--json"], "4x3x2/F100/.211/...."),
        (&["generate", "--seed", "1", "--start", "1,1"], ""),
    ];
    let home = Home::new();
    for (arguments, input) in table {
        let mut german = assert_cmd::Command::from_std(home.command(arguments));
        german
            .envs(speaking("de", home.0.path()))
            .write_stdin(input)
            .assert()
            .success()
            .stdout(home.run(arguments, input).output);
    }
}
