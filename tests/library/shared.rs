//! Access to the outside test data in `../shared`.

use std::path::{Path, PathBuf};

/// The path of a file of outside test data. Where it is absent the test is skipped, except in a
/// CI that has not set `MERELS_WITHOUT_SHARED`.
pub fn shared_path(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if path.exists() {
        return Some(path);
    }
    let [in_ci, excused] = ["CI", "MERELS_WITHOUT_SHARED"].map(|it| std::env::var_os(it).is_some());
    assert!(!in_ci || excused, "CI needs ../shared/{name}");
    // Written directly, since the test runner hides what `eprintln!` prints.
    let notice = format!("skipped: ../shared/{name} is absent\n");
    std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    None
}

/// The rows of a tab-separated file of outside test data, without its header.
pub fn shared_table(name: &str) -> Option<Vec<Vec<String>>> {
    let text = std::fs::read_to_string(shared_path(name)?).unwrap();
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    Some(rows)
}
