//! The tables and networks that levels 1 to 7 do without, in `assets/engine/late`.
//!
//! They are embedded, unless the build has `--cfg merels_late_files`. The browser's has, and
//! downloads each file when a search first needs it.

#[cfg(merels_late_files)]
use std::sync::OnceLock;

macro_rules! files {
    ($($plain:literal),*; $(nine-N.$kind:ident: $($number:literal)*;)*) => {
        files!($($plain,)* $($(concat!("nine-", $number, ".", stringify!($kind)),)*)*);
    };
    ($($name:expr,)*) => {
        #[cfg(not(merels_late_files))]
        static FILES: &[(&str, &[u8])] = &[$(($name, files!(@bytes $name))),*];
        /// Each file's name and length.
        #[cfg(merels_late_files)]
        static FILES: &[(&str, usize)] = &[$(($name, files!(@bytes $name).len())),*];
    };
    (@bytes $name:expr) => {
        include_bytes!(concat!("../../assets/engine/late/", $name))
    };
}

files!(
    "endgames.bin", "three.tables", "six.tables", "nine.tables";
    nine-N.packed: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15;
    nine-N.net: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23;
);

/// Fills a buffer with the file of a name, or never returns. It must be set before any search.
#[cfg(merels_late_files)]
pub static LOADER: OnceLock<fn(&str, &mut [u8])> = OnceLock::new();

/// The bytes of a file. The caller keeps them, since each call may load them again.
pub(super) fn get(name: &str) -> &'static [u8] {
    let (_, file) = *FILES.iter().find(|file| file.0 == name).expect("the name is listed");
    #[cfg(merels_late_files)]
    let file = {
        let bytes = vec![0; file].leak();
        LOADER.get().expect("the loader is set")(name, bytes);
        bytes
    };
    file
}
