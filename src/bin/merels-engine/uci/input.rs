//! Lines of input, of which no more than a limit is ever held.

use std::io::{self, BufRead, Read};

/// Room for a game of over ten thousand turns.
pub const LONGEST_LINE: usize = 100_000;

pub enum Line {
    Whole(String),
    /// The start of a line that is over the limit. The rest is skipped.
    TooLong(String),
}

pub struct Lines<R> {
    input: R,
    /// A long line is refused before its end has come, so its rest is still to be skipped.
    within_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input, within_long_line: false }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        if self.within_long_line {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let length =
            (&mut self.input).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.within_long_line = length > LONGEST_LINE && !bytes.ends_with(b"\n");
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        let line = if self.within_long_line { Line::TooLong(text) } else { Line::Whole(text) };
        Ok((length > 0).then_some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        self.read().transpose()
    }
}
