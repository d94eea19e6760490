//! Imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may name only those in the rows above its own.
const LAYERS: [&[&str]; 10] = [
    &["allocator", "engine", "folders"],
    &["i18n"],
    &["message"],
    &["solver", "formats"],
    &["coach", "storage"],
    &["lawn", "presenter"],
    &["text"],
    &["host", "sound"],
    &["cli", "ui"],
    &["lib", "main"],
];
/// Pairs that the rows would allow.
const KEPT_APART: [(&str, &str); 4] =
    [("presenter", "storage"), ("presenter", "formats"), ("storage", "solver"), ("lawn", "solver")];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flatten().flat_map(|entry| sources(&entry.path())).collect(),
        Err(_) => {
            Vec::from_iter((path.extension() == Some("rs".as_ref())).then(|| path.to_owned()))
        }
    }
}

#[test]
fn no_module_names_one_above_or_beside_it_and_only_the_window_names_gtk() {
    let layer = |module: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(&module))
            .unwrap_or_else(|| panic!("{module} has no layer"))
    };
    let mut names = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap().flatten() {
        let module = entry.path().file_stem().unwrap().to_string_lossy().into_owned();
        // These tests read board text, and the solver's check the sentences of its hints.
        let test_folders = ["solver/tests", "presenter/tests"];
        for file in sources(&entry.path()).into_iter().filter(|file| {
            !test_folders.iter().any(|tests| file.with_file_name("").ends_with(tests))
        }) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            for rest in code.split("crate::").skip(1) {
                let named = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                let is_allowed = named == module
                    || layer(named) < layer(&module) && !KEPT_APART.contains(&(&module, named));
                assert!(is_allowed, "{} names {named}", file.display());
                names += 1;
            }
            assert!(
                module != "engine" || !code.contains("gettext"),
                "{} has words for the screen",
                file.display()
            );
            for toolkit in ["gtk::", "adw::", "glib::", "gio::", "glow::"] {
                assert!(
                    module == "ui" || !code.contains(toolkit),
                    "{} names {toolkit}",
                    file.display()
                );
            }
        }
    }
    assert!(names > 300);
}
