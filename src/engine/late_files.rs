//! The tables and networks that levels 1 to 7 do without.
//!
//! They are embedded, unless the build has `--cfg merels_late_files`. The browser's has, and is
//! handed them as one download when it first needs them.

use std::sync::OnceLock;

macro_rules! files {
    ($($name:literal),*) => {
        /// Each file's name and length, in the order of the download.
        const FILES: &[(&str, usize)] = &[$(($name, files!(bytes $name).len())),*];
        #[cfg(not(merels_late_files))]
        static EMBEDDED: &[&[u8]] = &[$(files!(bytes $name)),*];
        #[cfg(merels_late_files)]
        static EMBEDDED: &[&[u8]] = &[];
    };
    (bytes $name:literal) => {
        include_bytes!(concat!("../../assets/engine/", $name))
    };
}

files!(
    "endgames.bin",
    "three.tables",
    "six.tables",
    "nine.tables",
    "nine.packed",
    "nine-0.net",
    "nine-1.net",
    "nine-2.net",
    "nine-3.net",
    "nine-4.net",
    "nine-5.net",
    "nine-6.net"
);

static SUPPLIED: OnceLock<Vec<&[u8]>> = OnceLock::new();

/// Whether the files are here, so that the top level may search.
pub fn are_present() -> bool {
    !EMBEDDED.is_empty() || SUPPLIED.get().is_some()
}

/// The bytes of a file. They must be present.
pub(super) fn get(name: &str) -> &'static [u8] {
    let nth = FILES.iter().position(|file| file.0 == name).expect("the name is listed");
    SUPPLIED.get().map_or(EMBEDDED, Vec::as_slice)[nth]
}

/// The download, for a build that embeds the files to hand to one that does not.
pub fn bundle() -> Vec<u8> {
    EMBEDDED.concat()
}

/// Takes the files from what [`bundle`] gave.
pub fn supply(mut bundle: &'static [u8]) -> Result<(), String> {
    let (length, expected) = (bundle.len(), FILES.iter().map(|file| file.1).sum::<usize>());
    if length != expected {
        return Err(format!("the engine's tables have {length} bytes, not {expected}"));
    }
    SUPPLIED.get_or_init(|| FILES.iter().filter_map(|file| bundle.split_off(..file.1)).collect());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_gives_each_file_back_and_a_cut_one_is_refused() {
        let bundle = &*bundle().leak();
        assert!(supply(&bundle[..9]).unwrap_err().contains("have 9 bytes, not"));
        supply(bundle).unwrap();
        assert!(SUPPLIED.get().unwrap() == EMBEDDED);
    }
}
