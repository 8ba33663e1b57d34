//! The rules and their notation, through the public library.

mod endings;
mod house_rules;
mod notation;
mod properties;
mod reference;
mod setup;
mod standard;
mod support;
mod variants;
