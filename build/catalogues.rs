//! Turns `assets/locales/*.po` into Rust, so that the app carries no parser.
//!
//! `en.po` defines the keys. A text that another catalogue lacks, or that translates an older
//! English text, falls back to English and is listed for the tests.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use polib::catalog::Catalog;
use polib::message::MessageView;

use crate::plural_rule;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn compile(folder: &Path) -> Result<String> {
    let mut codes = Vec::new();
    for entry in folder.read_dir()? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".po").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let read = |code: &str| {
        let path = folder.join(format!("{code}.po"));
        polib::po_file::parse(&path).map_err(|error| format!("{}: {error}", path.display()))
    };

    let english = read("en")?;
    // The web page's few words are no concern of the app.
    let in_app = |message: &&dyn MessageView| !key(*message).starts_with("page-");
    let sources: Vec<&dyn MessageView> = english.messages().filter(in_app).collect();
    let names: Vec<String> = sources.iter().map(|source| variant_name(key(*source))).collect();
    let mut rust = format!(
        "/// A text of the catalogues.\n#[derive(Clone, Copy, PartialEq, Eq)]\n\
         #[cfg_attr(test, derive(Debug))]\npub enum Key {{ {} }}\n\
         #[cfg(test)]\npub const KEYS: &[Key] = &[Key::{}];\n\
         pub static LANGUAGES: &[Language] = &[\n",
        names.join(", "),
        names.join(", Key::"),
    );
    for code in &codes {
        writeln!(rust, "{},", language(code, &read(code)?, &sources)?)?;
    }
    Ok(rust + "];\n")
}

fn key(message: &dyn MessageView) -> &str {
    message.msgctxt().unwrap_or_default()
}

fn variant_name(key: &str) -> String {
    key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn language(code: &str, catalogue: &Catalog, sources: &[&dyn MessageView]) -> Result<String> {
    let plural = &catalogue.metadata.plural_rules;
    // No language's rule tells n from n + 100, once n is 100 or more.
    let forms: Option<Vec<u32>> = (0..200).map(|n| plural_rule::form(&plural.expr, n)).collect();
    let forms = forms.ok_or(format!("{code}.po: cannot read the plural rule {}", plural.expr))?;

    let mut texts = String::new();
    let mut untranslated = Vec::new();
    for &source in sources {
        let translation = catalogue
            .find_message(source.msgctxt(), source.msgid(), source.msgid_plural().ok())
            .filter(|message| message.is_translated() && !message.is_fuzzy())
            .and_then(|message| match message.msgstr_plural() {
                Ok(forms) => (forms.len() == plural.nplurals).then(|| forms.join("\x01")),
                Err(_) => message.msgstr().ok().map(String::from),
            });
        if translation.is_none() {
            untranslated.push(key(source));
        }
        texts += &translation.unwrap_or(source.msgid_plural().unwrap_or(source.msgid()).into());
        texts.push('\0');
    }
    // Bytes, since the compiler refuses the direction marks of right-to-left text in a string.
    Ok(format!(
        "Language {{ code: {code:?}, plural_forms: &{forms:?}, \
         texts: match str::from_utf8(b\"{}\") {{ Ok(texts) => texts, Err(_) => \"\" }}, \
         #[cfg(test)] untranslated: &{untranslated:?} }}",
        texts.as_bytes().escape_ascii(),
    ))
}
