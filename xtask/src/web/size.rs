//! How much a first visit downloads, and how much it may.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use fs_err as fs;

use crate::files::{descendants, name_of};

/// The limit for what English needs before the first move, which is all that is not under `late/`.
const MAX_ENGLISH_BYTES: usize = 700_000;
/// The limit for the same together with the texts and the font of any one language.
const MAX_LANGUAGE_BYTES: usize = 800_000;

/// Compresses at the level that hosts use by default.
pub fn gzip(content: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content)?;
    encoder.finish()
}

/// The language that needs this late file before the first move.
fn language_of(name: &str) -> Option<&str> {
    let between = |start: &str, end: &str| name.strip_prefix(start)?.strip_suffix(end);
    between("words-", ".txt").or(between("font-", ".woff2"))
}

/// Prints the sizes, and fails if a first visit would download too much.
pub fn check(site: &Path) -> Result<()> {
    let name = site.display();
    ensure!(site.join("index.html").is_file(), "{name} holds no site: run `cargo xtask web`");
    let files = descendants(site)?;
    let (mut english, mut late, mut languages) = (0, 0, BTreeMap::<&str, usize>::new());
    println!("{:>9} {:>9}", "bytes", "gzipped");
    for file in files.iter().filter(|file| file.is_file()) {
        let (path, content) = (file.strip_prefix(site)?, fs::read(file)?);
        let gzipped = gzip(&content)?.len();
        println!("{:>9} {gzipped:>9}  {}", content.len(), path.display());
        if !path.starts_with("late/") {
            english += gzipped;
            continue;
        }
        late += gzipped;
        if let Some(code) = language_of(name_of(path)) {
            *languages.entry(code).or_default() += gzipped;
        }
    }
    let heaviest = languages.into_iter().max_by_key(|&(_, bytes)| bytes);
    let other = heaviest.map(|(code, bytes)| (code, english + bytes, MAX_LANGUAGE_BYTES));
    let mut excesses = Vec::new();
    println!();
    for (code, bytes, allowed) in [("en", english, MAX_ENGLISH_BYTES)].into_iter().chain(other) {
        println!("Before the first move, in {code}: {bytes} bytes gzipped, of {allowed} allowed");
        if bytes > allowed {
            excesses.push(format!("in {code} is {bytes} bytes, over {allowed}"));
        }
    }
    println!("Under late/: {late} bytes gzipped\n");
    ensure!(excesses.is_empty(), "the first download {}", excesses.join(", and "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bytes that gzip to just this size.
    fn noise(gzipped: usize) -> Vec<u8> {
        let mut bytes = vec![0; gzipped];
        fastrand::Rng::with_seed(1).fill(&mut bytes);
        let overhead = gzip(&bytes).unwrap().len() - gzipped;
        bytes.truncate(gzipped - overhead);
        assert_eq!(gzip(&bytes).unwrap().len(), gzipped);
        bytes
    }

    fn verdict(files: &[(&str, usize)]) -> Result<(), String> {
        let site = tempfile::tempdir().unwrap();
        for &(name, gzipped) in [("index.html", 10_000)].iter().chain(files) {
            crate::files::write(&site.path().join(name), noise(gzipped)).unwrap();
        }
        check(site.path()).map_err(|error| error.to_string())
    }

    #[test]
    fn english_may_not_be_a_byte_over() {
        let with_app = |bytes| verdict(&[("app/1/a.wasm", bytes), ("late/1/b.wasm", 700_000)]);
        assert_eq!(with_app(690_000), Ok(()));
        assert_eq!(
            with_app(690_001).unwrap_err(),
            "the first download in en is 700001 bytes, over 700000"
        );
    }

    #[test]
    fn a_language_counts_with_its_own_texts_and_font() {
        let with_font = |bytes| {
            verdict(&[
                ("app/1/a.wasm", 600_000),
                ("late/1/words-de.txt", 150_000),
                ("late/1/words-zh-Hans.txt", 20_000),
                ("late/1/font-zh-Hans.woff2", bytes),
            ])
        };
        assert_eq!(with_font(170_000), Ok(()));
        let error = with_font(170_500).unwrap_err();
        assert_eq!(error, "the first download in zh-Hans is 800500 bytes, over 800000");
    }

    #[test]
    fn a_site_that_is_not_built_does_not_pass() {
        let error = check(tempfile::tempdir().unwrap().path()).unwrap_err();
        assert!(error.to_string().ends_with("holds no site: run `cargo xtask web`"));
    }
}
