//! The page's own few words, from the language catalogues.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use polib::catalog::Catalog;

use crate::shell;

const KEYS: [&str; 7] = [
    "app-name",
    "app-description",
    "page-loading",
    "page-no-webgl",
    "page-no-wasm",
    "page-load-failed",
    "page-no-script",
];

/// Texts by language code, then by key.
pub type Words = BTreeMap<String, BTreeMap<&'static str, String>>;

fn parse(path: &Path) -> Result<Catalog> {
    polib::po_file::parse(path).map_err(|error| anyhow!("{}: {error}", path.display()))
}

/// The text of `key`, in English if `catalogue` has no translation of today's English.
fn text(english: &Catalog, catalogue: &Catalog, key: &str) -> Result<String> {
    let source = english.messages().find(|message| message.msgctxt() == Some(key));
    let source = source.with_context(|| format!("en.po has no text with the key {key}"))?.msgid();
    let translation = catalogue
        .find_message(Some(key), source, None)
        .filter(|message| message.is_translated() && !message.is_fuzzy())
        .and_then(|message| message.msgstr().ok());
    Ok(translation.unwrap_or(source).to_owned())
}

pub fn read() -> Result<Words> {
    let folder = shell::root().join("assets/locales");
    let english = parse(&folder.join("en.po"))?;
    let mut words = Words::new();
    for path in super::site::files_in(&folder)? {
        let Some(code) = super::site::name_of(&path).strip_suffix(".po") else { continue };
        let catalogue = parse(&path)?;
        let texts = KEYS.into_iter().map(|key| Ok((key, text(&english, &catalogue, key)?)));
        words.insert(code.to_owned(), texts.collect::<Result<_>>()?);
    }
    Ok(words)
}
