//! What a sheet shows while it works through many games.

use crate::ui::toolkit::page::Row;
use crate::ui::toolkit::text::{Key, Translations};

pub fn rows(done: usize, total: usize, words: &Translations) -> Vec<Row> {
    let count = [("n", &*words.number(done)), ("total", &*words.number(total))];
    // A screen reader says the first row whenever it changes, so the count comes second.
    vec![Row::Text(words.get(Key::TransferWait)), Row::Text(words.fill(Key::TransferCount, &count))]
}
