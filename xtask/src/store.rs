//! The store listing, in the layout of fastlane that F-Droid and Google Play read.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::icons::{self, Shape};
use crate::task::{Task, no_arguments};
use crate::{catalogues, files, pictures, shell};

pub const TASKS: &[Task] = &[Task {
    name: "store",
    help: "Write the store listing from the catalogues, and draw its pictures and the README's",
    run: write,
}];

/// The languages that Google Play names with a region. The others go by their codes.
const LOCALES: &str =
    "de-DE en-US es-ES fr-FR hi-IN hu-HU it-IT ja-JP ko-KR nl-NL pl-PL pt-BR ru-RU tr-TR zh-CN";

fn folder() -> PathBuf {
    shell::root().join("fastlane/metadata/android")
}

/// The texts of the listing, by their path within [`folder`].
fn texts() -> Result<BTreeMap<String, String>> {
    let (all, mut files) = (catalogues::read()?, BTreeMap::new());
    for catalogue in &all.0 {
        let code = &*catalogue.code;
        let locale =
            LOCALES.split(' ').find(|it| it.split('-').next() == Some(code)).unwrap_or(code);
        let text = |key| all.text(catalogue, key);
        let (name, game) = (text("app-name")?, text("variant-nine")?);
        // People search for the board game's usual name, so the title must hold it.
        let title = if name == "Merels" { format!("{name}: {game}") } else { game };
        let parts = ["store-play", "store-learn", "store-variants", "privacy-statement"].map(text);
        let description = parts.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n\n");
        for (file, text, limit) in [
            ("title", title, 30),
            ("short_description", text("store-summary")?, 80),
            ("full_description", description, 4000),
        ] {
            ensure!(
                text.chars().count() <= limit,
                "{locale}: {file} is over {limit} letters: {text}"
            );
            files.insert(format!("{locale}/{file}.txt"), text + "\n");
        }
    }
    Ok(files)
}

fn write(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    for (name, text) in texts()? {
        files::write(&folder().join(name), text)?;
    }
    files::write(&folder().join("en-US/images/icon.png"), icons::png(512, Shape::Square)?)?;
    pictures::draw("draw_store_pictures", &[])
}

#[cfg(test)]
mod tests {
    /// If this fails, run `cargo xtask store`.
    #[test]
    fn the_listing_says_what_the_catalogues_say() {
        let texts = super::texts().unwrap();
        assert!(
            texts["de-DE/title.txt"] == "Merels: Mühle\n" && texts.contains_key("fa/title.txt")
        );
        for (name, text) in texts {
            assert_eq!(
                std::fs::read_to_string(super::folder().join(&name)).unwrap(),
                text,
                "{name}"
            );
        }
    }
}
