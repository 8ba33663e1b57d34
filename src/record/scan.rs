//! Takes the tags out of a record, and drops its comments and variations.

use super::RecordError;
use super::encoding::{fold, folded};
use super::prose::LABELS;
use super::tags::{self, Tag};
use super::words::{self, Kind};

/// The tags of a record, and what remains of each line, folded to ASCII where possible.
#[derive(Default)]
pub(super) struct Scan {
    pub tags: Vec<Tag>,
    pub lines: Vec<(usize, String)>,
    /// The line of the `{` that is open.
    comment: Option<usize>,
    /// The line of each `(` that is open.
    variations: Vec<usize>,
}

pub(super) fn scan(text: &str) -> Result<Scan, RecordError> {
    let mut scan = Scan::default();
    for (index, line) in text.split('\n').enumerate() {
        scan.read_line(index + 1, line)?;
    }
    match (scan.comment, scan.variations.first()) {
        (Some(line), _) => Err(RecordError::Unclosed { line, bracket: '{' }),
        (None, Some(&line)) => Err(RecordError::Unclosed { line, bracket: '(' }),
        (None, None) => Ok(scan),
    }
}

impl Scan {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), RecordError> {
        let mut kept = String::new();
        let mut letters = text.chars();
        let mut semicolons_separate = false;
        let mut previous = None;
        while let Some(raw) = letters.next() {
            let Some(letter) = fold(raw) else { continue };
            let rest = letters.as_str();
            let starts_word = matches!(previous, None | Some(' '));
            let starts_line = previous.is_none();
            previous = Some(letter).filter(|_| letter != ' ' || !starts_line);
            match letter {
                '}' if self.comment.is_some() => self.comment = None,
                _ if self.comment.is_some() => continue,
                '{' => self.comment = Some(line),
                ';' if semicolons_separate => kept.push(','),
                ';' if !starts_line && is_list_of_turns(rest, starts_word) => {
                    semicolons_separate = true;
                    kept.push(',');
                }
                ';' => break,
                '%' | '#' if starts_line => break,
                '#' if starts_word && !words::opens_with_turn(rest) => break,
                '/' if starts_word && rest.starts_with('/') => break,
                '(' => self.variations.push(line),
                ')' if !self.variations.is_empty() => drop(self.variations.pop()),
                _ if !self.variations.is_empty() => continue,
                '[' if opens_tag(rest) => {
                    let unclosed = RecordError::Unclosed { line, bracket: '[' };
                    let (tag, after) = read_tag(line, rest).ok_or(unclosed)?;
                    self.tags.push(tag);
                    letters = after.chars();
                }
                _ => {
                    kept.push(letter);
                    continue;
                }
            }
            kept.push(' ');
        }
        if !kept.trim().is_empty() {
            self.lines.push((line, kept));
        }
        Ok(())
    }
}

/// Whether the text after a semicolon goes on with the game. In PGN it is a comment, but people
/// also type `d6; f4`, and dropping those turns would go unnoticed.
fn is_list_of_turns(rest: &str, after_space: bool) -> bool {
    let rest = folded(rest);
    let words = words::split(0, &rest);
    let junk = words.iter().filter(|word| word.kind == Kind::Junk).count();
    let opens_with_turn = words.first().is_some_and(|word| word.kind != Kind::Junk);
    opens_with_turn && (junk == 0 || !after_space || junk * 2 < words.len())
}

fn is_space(letter: char) -> bool {
    matches!(fold(letter), None | Some(' '))
}

pub(super) fn is_tag(line: &str) -> bool {
    line.trim_start().strip_prefix('[').is_some_and(opens_tag)
}

fn opens_tag(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let (name, rest) = text.split_at(tags::name_length(text));
    let next = rest.trim_start_matches(is_space).chars().next().and_then(fold);
    let is_known =
        tags::is_derived(name) || LABELS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    !name.is_empty() && (next == Some('"') || is_known)
}

/// Reads what follows a tag's `[`, and returns the text after its `]`.
fn read_tag(line: usize, text: &str) -> Option<(Tag, &str)> {
    let text = text.trim_start_matches(is_space);
    let (name, rest) = text.split_at(tags::name_length(text));
    let rest = rest.trim_start_matches(|letter| is_space(letter) || matches!(letter, ':' | '='));
    let tag = |value: &str| Tag { line, name: name.into(), value: tags::on_one_line(value) };
    let mut letters = rest.chars();
    let opening = letters.next()?;
    if fold(opening) != Some('"') {
        let (value, after) = rest.split_once(']')?;
        return Some((tag(value.trim().trim_matches('\'')), after));
    }
    // After a straight quote, curly ones belong to the value.
    let closes = |letter| letter == '"' || opening != '"' && fold(letter) == Some('"');
    let mut value = String::new();
    loop {
        let letter = letters.next()?;
        if letter == '\\' && letters.as_str().starts_with(['"', '\\']) {
            value.extend(letters.next());
            continue;
        }
        if closes(letter)
            && let Some(after) = letters.as_str().trim_start_matches(is_space).strip_prefix(']')
        {
            return Some((tag(&value), after));
        }
        value.push(letter);
    }
}
