//! Imports run one way: between the top modules, and between the files of each folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::source_tree::{Segments, SourceTree};

/// A module may name only those in the rows above its own.
const LAYERS: [&[&str]; 11] = [
    &["allocator", "engine", "folders"],
    &["i18n"],
    &["message"],
    &["solver"],
    &["formats"],
    &["coach", "storage"],
    &["lawn", "presenter"],
    &["text"],
    &["host", "paper", "sound"],
    &["cli", "ui"],
    &["lib", "main"],
];
/// Pairs that the rows would allow.
const KEPT_APART: [(&str, &str); 4] =
    [("presenter", "storage"), ("presenter", "formats"), ("storage", "solver"), ("lawn", "solver")];
/// These read board text, and the solver's check the sentences of its hints.
const TESTS_ACROSS_LAYERS: [&str; 2] = ["solver/tests/", "presenter/tests/"];
/// The crates that only `ui` may name.
const TOOLKIT: &str = "adw cairo gdk gdk4_wayland gdk4_x11 gdk_pixbuf gio glib glow graphene gsk gtk \
                       pango wayland_client wayland_protocols x11rb";

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("{module} has no layer"))
}

/// Each file that names a module or a crate that it must not.
fn forbidden_names(tree: &SourceTree) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for mention in &tree.mentions {
        let file = &tree.files[&mention.file];
        let module = mention.file[0].as_str();
        let top_module = tree.absolute(mention).and_then(|path| path.first().cloned());
        let named = top_module.as_ref().unwrap_or(&mention.path[0]).as_str();
        let is_allowed = if top_module.is_some() {
            let is_below = layer(named) < layer(module) && !KEPT_APART.contains(&(module, named));
            let is_test = TESTS_ACROSS_LAYERS.iter().any(|tests| file.starts_with(tests));
            named == module || is_below || is_test
        } else if named == "gettextrs" {
            module == "i18n"
        } else {
            module == "ui" || !TOOLKIT.split(' ').any(|name| name == named)
        };
        if !is_allowed {
            faults.insert(format!("{file} names {named}"));
        }
    }
    faults
}

/// Each import that is part of a cycle between the files and subfolders of one folder.
///
/// A folder's `mod.rs` is in no cycle: it and its children may use each other's items. An item
/// that it only re-exports counts as the child's that defines it. Tests are left out.
fn cycles(tree: &SourceTree) -> BTreeSet<String> {
    let mut imports = BTreeMap::<(Segments, Segments), BTreeSet<String>>::new();
    for mention in tree.mentions.iter().filter(|mention| !mention.scope.contains(&"tests".into())) {
        let Some(to) = tree.definition(mention) else { continue };
        let from = &mention.file;
        if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
            let siblings = (from[..=fork].to_vec(), to[..=fork].to_vec());
            imports.entry(siblings).or_default().extend(mention.path.last().cloned());
        }
    }
    let leads_to = |start: &Segments, goal: &Segments| {
        let mut reached = vec![start];
        let mut next = 0;
        while let Some(&module) = reached.get(next) {
            for (from, to) in imports.keys() {
                if from == module && !reached.contains(&to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached.contains(&goal)
    };
    let in_cycles = imports.iter().filter(|((from, to), _)| leads_to(to, from));
    in_cycles
        .map(|((from, to), items)| {
            let items = items.iter().cloned().collect::<Vec<_>>().join(", ");
            format!("{} uses {}: {items}", from.join("/"), to.join("/"))
        })
        .collect()
}

fn sapper() -> SourceTree {
    let tree = SourceTree::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(tree.mentions.iter().filter_map(|mention| tree.absolute(mention)).count() > 1000);
    tree
}

fn example(files: &[(&str, &str)]) -> SourceTree {
    let mut tree = SourceTree::default();
    for (name, source) in files {
        tree.add(name, source);
    }
    tree
}

#[test]
fn no_module_names_one_above_or_beside_it_and_only_the_window_names_gtk() {
    let faults = forbidden_names(&sapper());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_files_of_a_folder_make_no_cycle() {
    let faults = cycles(&sapper());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_forbidden_name_is_found_however_it_is_written() {
    for (source, named) in [
        ("use crate::ui::Window;", Some("ui")),
        ("use crate::{engine::Cell, host::Session};", Some("host")),
        ("use crate::storage::Settings;", Some("storage")),
        ("use super::super::ui::Window;", Some("ui")),
        ("fn f() { vec![super::super::text::hint()]; }", Some("text")),
        ("mod inner { use super::super::super::cli; }", Some("cli")),
        ("fn f(key: gdk::Key) {}", Some("gdk")),
        ("use gtk as toolkit;", Some("gtk")),
        ("use super::super::engine::Cell; // Not crate::ui::Window.", None),
        ("mod inner { use super::super::Command; }", None),
    ] {
        let faults = forbidden_names(&example(&[("presenter/round.rs", source)]));
        let expected = named.map(|named| format!("presenter/round.rs names {named}"));
        assert_eq!(faults, BTreeSet::from_iter(expected), "{source}");
    }
    assert_eq!(forbidden_names(&example(&[("engine/mod.rs", "use gettextrs::gettext;")])).len(), 1);
}

#[test]
fn a_cycle_is_found_however_it_is_closed() {
    for (source, imports_in_cycle) in [
        ("use super::super::a::A;", 3),
        ("use crate::engine::{Parent, Renamed};", 3),
        ("fn f() { crate::engine::b::B::new(); }", 2),
        ("use crate::engine::Parent;", 0),
        ("mod tests { use crate::engine::a::A; }", 0),
    ] {
        let tree = example(&[
            ("engine/mod.rs", "pub use a::A as Renamed; pub struct Parent(c::C);"),
            ("engine/a.rs", "use super::b::{self, B};"),
            ("engine/b.rs", "use super::c::C;"),
            ("engine/c/mod.rs", "pub use inner::C;"),
            ("engine/c/inner.rs", source),
        ]);
        assert_eq!(cycles(&tree).len(), imports_in_cycle, "{source}");
    }
}
