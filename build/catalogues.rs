//! Turns the catalogues into Rust, so that the app carries no parser.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use crate::plural_rule;
use crate::translations::{Catalogue, Catalogues, key};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// With `only_english`, the other languages are listed without their texts.
pub fn compile(folder: &Path, only_english: bool) -> Result<String> {
    let all = Catalogues::read(folder)?;
    let names: Vec<String> = all.in_app().map(|source| variant_name(key(source))).collect();
    let mut rust = format!(
        "/// A text of the catalogues.\n#[derive(Clone, Copy, PartialEq, Eq)]\n\
         #[cfg_attr(test, derive(Debug))]\npub enum Key {{ {} }}\n\
         #[cfg(test)]\npub const KEYS: &[Key] = &[Key::{}];\n\
         pub static LANGUAGES: &[Language] = &[\n",
        names.join(", "),
        names.join(", Key::"),
    );
    for catalogue in &all.0 {
        writeln!(rust, "{},", language(&all, catalogue, catalogue.code == "en" || !only_english)?)?;
    }
    Ok(rust + "];\n")
}

fn variant_name(key: &str) -> String {
    key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn language(all: &Catalogues, catalogue: &Catalogue, has_texts: bool) -> Result<String> {
    let (code, plural) = (&catalogue.code, &catalogue.file.metadata.plural_rules);
    // 200 entries are enough, since from 100 on every language's rule repeats each 100 numbers.
    let forms: Option<Vec<u32>> = (0..200).map(|n| plural_rule::form(&plural.expr, n)).collect();
    let forms = forms.ok_or(format!("{code}.po: cannot read the plural rule {}", plural.expr))?;
    let name = all.text(catalogue, "language-name")?;
    let texts = if has_texts { all.packed(catalogue) } else { String::new() };
    let untranslated = all.in_app().filter(|&source| catalogue.translation(source).is_none());
    // The texts are written as bytes, since the compiler refuses direction marks in a string.
    Ok(format!(
        "Language {{ code: {code:?}, name: {name:?}, plural_forms: &{forms:?}, \
         texts: match str::from_utf8(b\"{}\") {{ Ok(texts) => texts, Err(_) => \"\" }}, \
         #[cfg(test)] untranslated: &{:?} }}",
        texts.as_bytes().escape_ascii(),
        untranslated.map(key).collect::<Vec<_>>(),
    ))
}
