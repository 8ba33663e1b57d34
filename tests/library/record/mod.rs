//! Records and links, through the public library.

mod collections;
mod encodings;
mod fuzz;
mod inference;
mod links;
mod positions;
mod posts;
mod reading;
mod refusals;
mod support;
mod talk;
mod writing;
