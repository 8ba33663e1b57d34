//! Makes scripts and styles smaller without parsing them.

/// `source` without indentation, blank lines and the comments that start a line.
///
/// Line breaks stay, so this is safe for any script in which no string spans lines.
pub fn trimmed(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let after = |end: &str| rest.split_once(end).map_or("", |(_, after)| after);
        if rest.starts_with("/*") {
            rest = after("*/").trim_start();
            continue;
        }
        if !rest.starts_with("//") {
            kept.extend([rest.lines().next().unwrap_or_default().trim_end(), "\n"]);
        }
        rest = after("\n").trim_start();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::trimmed;

    #[test]
    fn drops_only_comments_that_start_a_line() {
        let source = "// a\n\n/**\n * b\n */\nf(\r\n  /** c */ (x) * 2,\n  \"http://d/*\", // e\n)";
        assert_eq!(trimmed(source), "f(\n(x) * 2,\n\"http://d/*\", // e\n)\n");
    }
}
