//! The rules and their notation, through the public library.

#[path = "../common/mod.rs"]
mod common;
mod reference;
