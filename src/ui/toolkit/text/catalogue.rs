//! The texts of `assets/locales`, which the build script compiles in.

use super::line::Writing;
use super::typesetter::Typesetter;

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// Codes that some systems still give for Indonesian, Moldova's Romanian and Afghanistan's Persian.
const OLD_CODES: [(&str, &str); 3] = [("in", "id"), ("mo", "ro"), ("prs", "fa")];

pub struct Language {
    pub code: &'static str,
    /// What the language calls itself.
    pub name: &'static str,
    /// The index of the plural form for each count below 200.
    plural_forms: &'static [u8; 200],
    /// In the order of [`Key`], each ended by `\0`, with `\x01` between plural forms. In a
    /// browser this is empty for every language but English, and the texts are fetched.
    texts: &'static str,
    #[cfg(test)]
    pub untranslated: &'static [&'static str],
}

impl Language {
    /// The first of the wanted languages that we have, or else English. A tag that we lack loses
    /// its last part until one fits, so `zh-Hans-SG` is tried as `zh-Hans` and then as `zh`.
    pub fn best_for<'a>(wanted: impl IntoIterator<Item = &'a String>) -> &'static Language {
        let with_code = |code: &str| {
            let code = OLD_CODES.iter().find(|old| old.0 == code).map_or(code, |old| old.1);
            LANGUAGES.iter().find(|it| it.code.replace('_', "-").eq_ignore_ascii_case(code))
        };
        let for_tag = |tag: &String| {
            let tag = tag.replace('_', "-");
            let ends = tag.rmatch_indices(['-', '.', '@']).map(|(at, _)| at);
            [tag.len()].into_iter().chain(ends).find_map(|end| with_code(&tag[..end]))
        };
        wanted.into_iter().find_map(for_tag).unwrap_or(&LANGUAGES[0])
    }
}

/// One language, ready for look-up.
pub struct Translations {
    pub language: &'static Language,
    pub typesetter: Typesetter,
    texts: Vec<String>,
}

impl Translations {
    pub fn english() -> Translations {
        Translations::unpack(&LANGUAGES[0], LANGUAGES[0].texts)
    }

    /// `None` while a browser is still fetching the texts, or if it got something else.
    pub fn load(language: &'static Language) -> Option<Translations> {
        #[cfg(target_arch = "wasm32")]
        if language.texts.is_empty() {
            let fetched = crate::platform::fetched_texts(language.code)?;
            let is_whole = fetched.split('\0').count() == LANGUAGES[0].texts.split('\0').count();
            return is_whole.then(|| Translations::unpack(language, &fetched));
        }
        Some(Translations::unpack(language, language.texts))
    }

    fn unpack(language: &'static Language, texts: &str) -> Translations {
        let texts: Vec<String> = texts.split('\0').map(String::from).collect();
        let right_to_left = texts[Key::LanguageDirection as usize] == "rtl";
        let writing = Writing { language: language.code, right_to_left };
        let digits = &texts[Key::LanguageDigits as usize];
        Translations {
            language,
            typesetter: Typesetter::new(writing, language.name, digits),
            texts,
        }
    }

    pub fn get(&self, key: Key) -> String {
        self.texts[key as usize].clone()
    }

    pub fn right_to_left(&self) -> bool {
        self.typesetter.writing.right_to_left
    }

    /// Returns a player's name ready to show, or `None` if it is empty or no font has its letters.
    pub fn name(&self, name: &str) -> Option<String> {
        (!name.is_empty() && self.typesetter.can_draw(name)).then(|| isolated(name))
    }

    /// The text with each `{name}` replaced by its value.
    pub fn fill(&self, key: Key, values: &[(&str, &str)]) -> String {
        fill(&self.texts[key as usize], values)
    }

    /// The plural form for `count`, with `{n}` replaced.
    pub fn count(&self, key: Key, count: usize) -> String {
        let form = self.language.plural_forms[if count < 100 { count } else { 100 + count % 100 }];
        let forms = self.texts[key as usize].split('\x01');
        let text = forms.take(usize::from(form) + 1).last().unwrap_or_default();
        fill(text, &[("n", &self.number(count))])
    }

    pub fn number(&self, number: impl ToString) -> String {
        self.with_own_digits(&number.to_string())
    }

    fn with_own_digits(&self, text: &str) -> String {
        let digits = &self.texts[Key::LanguageDigits as usize];
        let own = |c: char| c.to_digit(10).and_then(|digit| digits.chars().nth(digit as usize));
        text.chars().map(|c| own(c).unwrap_or(c)).collect()
    }

    /// A text, then on a line of its own something that no catalogue translates.
    pub fn with_detail(&self, key: Key, detail: &str) -> String {
        // Each line is isolated, so that a path keeps its order in a right-to-left paragraph.
        let lines = detail.lines().map(|line| format!("\n\u{2066}{line}\u{2069}"));
        self.get(key) + &lines.collect::<String>()
    }

    /// Joins texts as sentences. A screen reader pauses only at a full stop.
    pub fn sentences<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> String {
        let ended = |text: &str| match text
            .ends_with(['.', '!', '?', '؟', '…', '。', '！', '？', '।'])
        {
            true => text.to_owned(),
            false => text.to_owned() + &self.texts[Key::FullStop as usize],
        };
        texts.into_iter().filter(|text| !text.is_empty()).map(ended).collect::<Vec<_>>().join(" ")
    }

    /// Joins short facts on one line, with the language's separator.
    pub fn list(&self, facts: &[String]) -> String {
        facts.join(&self.texts[Key::ListSeparator as usize])
    }
}

/// Fills the text in one pass, so that braces inside a value are left alone.
fn fill(text: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        match values.iter().find(|value| value.0 == name) {
            Some((_, value)) => filled.extend([value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// Isolates a player's own text, so that its direction cannot reorder the sentence around it.
pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}
