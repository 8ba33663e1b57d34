//! Reads `assets/locales/*.po`, for the build script and for the tasks that build the site and the APK.
//!
//! `en.po` defines the keys. A text that another catalogue lacks, or that translates an older
//! English text, falls back to English.

use std::io::{Error, Result};
use std::path::Path;

use polib::catalog::Catalog;
use polib::message::MessageView;

pub struct Catalogue {
    pub code: String,
    pub file: Catalog,
}

/// Every catalogue, English first.
pub struct Catalogues(pub Vec<Catalogue>);

pub fn key(message: &dyn MessageView) -> &str {
    message.msgctxt().unwrap_or_default()
}

impl Catalogue {
    /// The translated text, with `\x01` between its plural forms.
    pub fn translation(&self, source: &dyn MessageView) -> Option<String> {
        let message =
            self.file.find_message(source.msgctxt(), source.msgid(), source.msgid_plural().ok());
        let message = message.filter(|message| message.is_translated() && !message.is_fuzzy())?;
        match message.msgstr_plural() {
            Ok(forms) => (forms.len() == self.file.metadata.plural_rules.nplurals)
                .then(|| forms.join("\x01")),
            Err(_) => message.msgstr().ok().map(String::from),
        }
    }

    fn text_for(&self, source: &dyn MessageView) -> String {
        self.translation(source).unwrap_or(source.msgid_plural().unwrap_or(source.msgid()).into())
    }
}

impl Catalogues {
    pub fn read(folder: &Path) -> Result<Catalogues> {
        let mut all = Vec::new();
        let entries = folder
            .read_dir()
            .map_err(|error| Error::other(format!("{}: {error}", folder.display())))?;
        for path in entries.flatten().map(|entry| entry.path()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(code) = name.strip_suffix(".po") else { continue };
            let file = polib::po_file::parse(&path)
                .map_err(|error| Error::other(format!("{}: {error}", path.display())))?;
            all.push(Catalogue { code: code.into(), file });
        }
        all.sort_by_key(|catalogue| (catalogue.code != "en", catalogue.code.clone()));
        match all.first() {
            Some(first) if first.code == "en" => Ok(Catalogues(all)),
            _ => Err(Error::other(format!("{} has no en.po", folder.display()))),
        }
    }

    /// The English texts that the app shows, without those of the web page and the store.
    pub fn in_app(&self) -> impl Iterator<Item = &dyn MessageView> {
        let is_elsewhere = |key: &str| {
            key.starts_with("page-") || key.starts_with("store-") || key == "language-name"
        };
        self.0[0].file.messages().filter(move |message| !is_elsewhere(key(*message)))
    }

    pub fn text(&self, catalogue: &Catalogue, wanted: &str) -> Result<String> {
        let source = self.0[0].file.messages().find(|message| key(*message) == wanted);
        let missing = || Error::other(format!("en.po has no text with the key {wanted}"));
        Ok(catalogue.text_for(source.ok_or_else(missing)?))
    }

    /// The app's texts in their order, each ended by `\0`.
    pub fn packed(&self, catalogue: &Catalogue) -> String {
        self.in_app().map(|source| catalogue.text_for(source) + "\0").collect()
    }
}
