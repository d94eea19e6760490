//! Finds the translations. gettext reads them only from a folder, and `cargo install` copies only
//! the program, so the program carries them and unpacks the user's into the cache folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::DOMAIN;
use crate::folders::{self, Base};

/// Each language of `po/LINGUAS`, with its compiled catalogue.
const CATALOGUES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The folder to read them from. A user of English gets none, and nothing is written.
pub(super) fn folder(installed: Option<&str>) -> Option<PathBuf> {
    let locales = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        .map(|name| env::var(name).unwrap_or_default())
        .join(":");
    let is_wanted =
        |language: &str| locales.split(':').any(|locale| locale.get(..2) == language.get(..2));
    let wanted: Vec<_> = CATALOGUES.iter().filter(|(language, _)| is_wanted(language)).collect();
    let (first, _) = wanted.first()?;
    let file = |folder: &Path, language| folder.join(format!("{language}/LC_MESSAGES/{DOMAIN}.mo"));

    if let Some(installed) = installed
        && file(Path::new(installed), first).exists()
    {
        return Some(installed.into());
    }
    let cache = Base::Cache.own()?.join("locale");
    for (language, catalogue) in wanted {
        let path = file(&cache, language);
        if fs::read(&path).ok().as_deref() != Some(catalogue) {
            // Under another name first, since a second Sapper may be reading it.
            folders::create(path.parent()?).ok()?;
            let unpacked = tempfile::NamedTempFile::new_in(&cache).ok()?;
            fs::write(&unpacked, catalogue).ok()?;
            unpacked.persist(path).ok()?;
        }
    }
    Some(cache)
}
