//! The library and `merels-engine`, tested in one program so that their slow tests overlap.

mod engine;
mod record;
mod rules;
mod shared;
mod study;
