//! Printing that cannot panic, and that quotes no more of a bad input than a reader needs.

use std::fmt::Display;
use std::io::{self, Write};

/// A long message keeps this many letters of its start, which says where the fault is, and of its
/// end, which says what it is.
const KEPT_LETTERS: usize = 120;

/// Prints `text` and a line break. If that fails, the program ends: its work would be lost.
pub fn say(text: impl Display) {
    match writeln!(io::stdout().lock(), "{text}") {
        Ok(()) => {}
        // The reader has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            warn(format_args!("error: cannot write the output: {error}\n"));
            std::process::exit(1);
        }
    }
}

/// Prints `text` on standard error, if it can.
pub fn warn(text: impl Display) {
    let _ = write!(io::stderr().lock(), "{text}");
}

/// The UCI line that reports `error`.
pub fn error_line(error: impl Display) -> String {
    format!("info string error {}", brief(error))
}

/// `message` as one short line, whatever input it quotes.
pub fn brief(message: impl Display) -> String {
    let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
    let mut letters: Vec<char> = message.to_string().chars().map(printable).collect();
    if letters.len() > 2 * KEPT_LETTERS {
        letters.splice(KEPT_LETTERS..letters.len() - KEPT_LETTERS, ['…']);
    }
    letters.into_iter().collect()
}
