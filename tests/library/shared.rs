//! The outside test data in `../shared`. A test that reads it is marked `#[ignore]`, so that it
//! shows as skipped wherever nobody asks for it.

use std::path::{Path, PathBuf};

pub fn shared_path(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    assert!(path.exists(), "../shared/{name} is absent");
    path
}

/// The rows of a tab-separated file, without its header.
pub fn shared_table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(shared_path(name)).unwrap();
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}
