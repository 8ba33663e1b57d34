//! Records and links, through the public library.

#[path = "../common/mod.rs"]
mod common;
mod fuzz;
mod links;
mod reading;
mod refusals;
mod support;
mod writing;
