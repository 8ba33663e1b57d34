//! The text of the field that is being typed in.

use unicode_segmentation::UnicodeSegmentation;

use super::action::Action;
use super::events::{Direction, KeyPress};

#[derive(Clone, Copy)]
pub struct TextLimits {
    /// A letter counts once, however many accents and joined parts it has.
    pub letters: usize,
    pub is_multiline: bool,
}

/// For the name of something that the player has made.
pub const TITLE_LIMITS: TextLimits = TextLimits { letters: 40, is_multiline: false };

#[derive(Clone)]
pub struct Typing {
    pub action: Action,
    pub text: String,
    pub limits: TextLimits,
    /// Whether a field of the system's lies over ours, and draws the text.
    pub is_native: bool,
    /// How often the system's field has held more than is allowed, and has had to be corrected.
    pub corrections: u32,
    /// Whether the clipboard has been asked for. Any other text that arrives is a game to open.
    pub awaits_paste: bool,
    /// In bytes.
    caret: usize,
}

pub fn count_letters(text: &str) -> usize {
    text.graphemes(true).count()
}

/// At most `count` letters of `text`. It ends before a letter of more parts than any script has.
pub fn first_letters(text: &str, count: usize) -> &str {
    const LONGEST_LETTER_BYTES: usize = 48;
    let letters = text.graphemes(true).take(count).map(str::len);
    &text[..letters.take_while(|&bytes| bytes <= LONGEST_LETTER_BYTES).sum()]
}

impl Typing {
    pub fn new(action: Action, text: &str, limits: TextLimits, is_native: bool) -> Typing {
        // A longer text that came from a record can still be changed.
        let limits = TextLimits { letters: limits.letters.max(count_letters(text)), ..limits };
        Typing {
            action,
            text: text.into(),
            limits,
            is_native,
            corrections: 0,
            awaits_paste: false,
            caret: text.len(),
        }
    }

    pub fn text_with_caret(&self) -> String {
        [&self.text[..self.caret], "|", &self.text[self.caret..]].concat()
    }

    /// Puts as much of `typed` at the caret as there is room for.
    pub fn insert(&mut self, typed: &str) {
        let line_end = if self.limits.is_multiline { "\n" } else { " " };
        let mut typed = typed.replace("\r\n", "\n").replace('\t', " ").replace('\n', line_end);
        typed.retain(|letter| letter == '\n' || !letter.is_control());
        let (before, after) = self.text.split_at(self.caret);
        let (start, room) =
            ([before, &typed].concat(), self.limits.letters.saturating_sub(count_letters(after)));
        let kept = first_letters(&start, room).to_owned();
        if kept.len() > before.len() {
            (self.caret, self.text) = (kept.len(), kept + after);
        }
    }

    /// Takes the whole text of the system's field. If it is too long, its new part is cut.
    pub fn replace(&mut self, text: &str) {
        let pairs = self.text.graphemes(true).rev().zip(text.graphemes(true).rev());
        let same_end: usize = pairs.take_while(|(old, new)| old == new).map(|it| it.0.len()).sum();
        let (changed, end) = text.split_at(text.len() - same_end);
        (self.text, self.caret) = (end.into(), 0);
        self.insert(changed);
        self.corrections += u32::from(self.text != text);
    }

    /// Returns whether the typing goes on.
    pub fn handle_key(&mut self, key: KeyPress) -> bool {
        let (before, after) = self.text.split_at(self.caret);
        let previous = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.caret + after.graphemes(true).next().map_or(0, str::len);
        match key {
            KeyPress::Paste => self.awaits_paste = true,
            KeyPress::Backspace => {
                self.text.replace_range(previous..self.caret, "");
                self.caret = previous;
            }
            KeyPress::Arrow(way) if way.y == 0.0 => {
                self.caret = if way.x < 0.0 { previous } else { next }
            }
            KeyPress::End(Direction::Backward) => self.caret = 0,
            KeyPress::End(Direction::Forward) => self.caret = self.text.len(),
            KeyPress::Enter if self.limits.is_multiline => self.insert("\n"),
            KeyPress::Enter | KeyPress::Escape | KeyPress::Tab(_) | KeyPress::Arrow(_) => {
                return false;
            }
            _ => {}
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typing(text: &str) -> Typing {
        Typing::new(Action::new(()), text, TextLimits { letters: 4, is_multiline: false }, false)
    }

    #[test]
    fn a_letter_counts_once_and_is_erased_whole() {
        let (family, flag) = ("👩\u{200d}👩\u{200d}👧", "🇮🇷");
        let mut field = typing("");
        for typed in ["कि", family, flag, "e", "\u{301}", "x"] {
            field.insert(typed);
        }
        assert_eq!(field.text, format!("कि{family}{flag}e\u{301}"));
        (0..3).for_each(|_| assert!(field.handle_key(KeyPress::Backspace)));
        assert_eq!(field.text, "कि");
    }

    #[test]
    fn an_endless_letter_is_left_out() {
        assert_eq!(first_letters(&format!("ab{}", "\u{1100}".repeat(100_000)), 4), "ab");
    }

    #[test]
    fn at_the_limit_the_new_part_is_cut_and_the_old_stays() {
        for (typed, kept, corrections) in
            [("abXYc", "abXc", 1), ("abcXY", "abcX", 1), ("a\nc", "a c", 1), ("ac", "ac", 0)]
        {
            let mut field = typing("abc");
            field.replace(typed);
            assert_eq!((&*field.text, field.corrections), (kept, corrections));
        }
    }
}
