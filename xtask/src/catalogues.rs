//! The language catalogues, read as the build script reads them.

#[path = "../../build/translations.rs"]
mod translations;

use anyhow::{Error, Result};

use crate::shell;
pub use translations::Catalogues;

pub fn read() -> Result<Catalogues> {
    Catalogues::read(&shell::root().join("assets/locales")).map_err(Error::msg)
}
