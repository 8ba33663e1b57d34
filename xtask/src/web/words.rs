//! The page's own few words, from the language catalogues.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::catalogues::Catalogues;

const KEYS: [&str; 8] = [
    "app-name",
    "app-description",
    "graphics-refused",
    "loading",
    "page-no-webgl",
    "page-no-wasm",
    "page-load-failed",
    "page-no-script",
];

/// Texts by language code, then by key.
pub type Words = BTreeMap<String, BTreeMap<&'static str, String>>;

pub fn read(all: &Catalogues) -> Result<Words> {
    let mut words = Words::new();
    for catalogue in &all.0 {
        let texts = KEYS.into_iter().map(|key| Ok((key, all.text(catalogue, key)?)));
        words.insert(catalogue.code.clone(), texts.collect::<Result<_>>()?);
    }
    Ok(words)
}

/// The words without those that only the page's markup and the manifest hold.
pub fn for_scripts(words: &Words) -> Words {
    let mut words = words.clone();
    for texts in words.values_mut() {
        texts.retain(|key, _| !["app-description", "page-no-script"].contains(key));
    }
    words
}
