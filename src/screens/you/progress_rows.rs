//! What a sheet shows while it works through many games.

use crate::ui::toolkit::page::Row;
use crate::ui::toolkit::text::{Key, Translations};

pub fn rows(done: usize, total: usize, words: &Translations) -> Vec<Row> {
    let count = [("n", &*words.number(done)), ("total", &*words.number(total))];
    // A screen reader says the first row whenever it changes, so the count comes second.
    vec![Row::Text(words.get(Key::TransferWait)), Row::Text(words.fill(Key::TransferCount, &count))]
}

/// A line for the first count, and for each other that is not zero.
pub fn counts(counts: &[(Key, usize)], words: &Translations) -> Row {
    let told = counts.iter().enumerate().filter(|&(index, count)| index == 0 || count.1 > 0);
    let lines: Vec<_> =
        told.map(|(_, &(key, count))| words.fill(key, &[("n", &words.number(count))])).collect();
    Row::Text(lines.join("\n"))
}
