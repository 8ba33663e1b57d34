//! The texts of a language, which `web/src/app/words.js` fetches when they are first needed.

use super::page::{self, text};

/// Returns `None` until the texts have arrived. Their arrival triggers a new frame.
pub fn fetched_texts(code: &str) -> Option<String> {
    page::words(&text(code)).then(page::reply_text)
}
