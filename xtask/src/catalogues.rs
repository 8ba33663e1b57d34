//! The language catalogues, read as the build script reads them.

#[path = "../../build/translations.rs"]
mod translations;

use anyhow::Result;
pub use translations::Catalogues;

use crate::shell;

pub fn read() -> Result<Catalogues> {
    Ok(Catalogues::read(&shell::root().join("assets/locales"))?)
}
