//! Takes the tags and positions out of a text, and sets its comments and variations apart.

use std::ops::Range;

use super::characters::{fold, folded};
use super::prose::{self, LABELS};
use super::tags::{self, Tag};
use super::words::{self, Kind, Place, Word};
use super::{RecordError, settings, start};

/// The longest bracket, in bytes, that may be read with a result beside it.
const LONGEST_ASIDE: usize = 60;

/// A line, or a part of one where a game may start in its middle.
#[derive(Default)]
pub(super) struct Line {
    pub number: usize,
    /// Where it starts in the text, in bytes. That is never inside a bracket.
    pub offset: usize,
    pub follows_blank: bool,
    pub tags: Vec<Tag>,
    /// What remains, folded to ASCII where possible.
    pub text: String,
    /// Where in `text` a comment may start, which was kept because it looks like more turns.
    pub semicolon: Option<usize>,
    /// What short brackets held, each with its place in `text`.
    pub asides: Vec<(usize, String)>,
    /// Whether it is an engine's `position` command, of which `text` has the turns.
    pub is_command: bool,
    /// A bracket that it opens and that is never closed, with the number of its line.
    pub unclosed: Option<(usize, char)>,
}

impl Line {
    /// Its words, without a label such as `Moves:`.
    pub fn words(&self) -> Vec<Word<'_>> {
        let label = self.text.len() - prose::without_label(&self.text).len();
        let mut words = words::split(self.number, &self.text[label..]);
        words.iter_mut().for_each(|word| word.at += label);
        words
    }

    pub fn fault(&self) -> Option<RecordError> {
        self.unclosed.map(|(line, bracket)| RecordError::Unclosed { line, bracket })
    }
}

/// A piece of text that is not part of the main line.
pub(super) struct Mark {
    pub place: Place,
    pub kind: MarkKind,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MarkKind {
    Comment,
    /// The rest of a line, which is a comment unless its turns were played.
    Doubtful,
    Open,
    /// Text in a variation, up to the next bracket.
    Turns,
    Close,
    /// A point's name with a sign such as `!` or `?!` after it.
    Sign,
}

struct Scan<'a> {
    text: &'a str,
    lines: Vec<Line>,
    /// The line that is being read.
    line: Line,
    marks: Vec<Mark>,
    /// Where the text of the next mark starts.
    unmarked: usize,
    /// The line of the `{` that is open, and whether that is the ASCII one.
    comment: Option<(usize, bool)>,
    /// The line of each `(` that is open.
    variations: Vec<usize>,
    /// The places of the next `{`, `}`, `(` and `)`, and of the next ASCII brace. They are
    /// remembered so that reading stays linear.
    found: [usize; 5],
}

/// The lines that start in the first `length` bytes of `text`, numbered from `first`. Empty ones
/// are left out. Their comments and variations come beside them.
pub(super) fn scan(text: &str, first: usize, length: usize) -> (Vec<Line>, Vec<Mark>) {
    let mut scan = Scan {
        text,
        lines: Vec::new(),
        line: Line::default(),
        comment: None,
        variations: Vec::new(),
        found: [0; 5],
        marks: Vec::new(),
        unmarked: 0,
    };
    let (mut offset, mut follows_blank) = (0, false);
    for (number, line) in (first..).zip(text.split('\n')) {
        if offset > length {
            break;
        }
        let is_blank = line.chars().all(is_space);
        if !is_blank {
            if scan.is_in_bracket() && scan.is_left_open(offset, line, follows_blank) {
                scan.give_up_brackets();
            }
            let follows_blank = follows_blank && !scan.is_in_bracket();
            scan.line = Line { number, offset, follows_blank, ..Line::default() };
            let command = command_in(line).filter(|_| !scan.is_in_bracket());
            let part = command.unwrap_or(0..line.len());
            scan.read_line(offset + part.end, &line[part]);
            scan.break_at(offset + line.len());
        }
        (offset, follows_blank) = (offset + line.len() + 1, is_blank);
    }
    scan.give_up_brackets();
    (scan.lines, scan.marks)
}

impl Scan<'_> {
    fn is_in_bracket(&self) -> bool {
        self.comment.is_some() || !self.variations.is_empty()
    }

    /// Whether a game starts in `line`, which the open bracket must not be allowed to swallow.
    fn is_left_open(&mut self, offset: usize, line: &str, follows_blank: bool) -> bool {
        let is_head = is_tag(line) || line.contains("position fen");
        if !is_head && !opens_game(line) {
            return false;
        }
        let kind = if self.comment.is_some() { 0 } else { 2 };
        let [opens, closes] = [kind, kind + 1].map(|index| {
            self.find(index, offset, |letter| fold(letter) == Some(['{', '}', '(', ')'][index]))
        });
        closes == usize::MAX || (is_head || follows_blank) && opens < closes
    }

    fn find(&mut self, index: usize, offset: usize, is_it: impl Fn(char) -> bool) -> usize {
        if self.found[index] < offset {
            self.found[index] =
                self.text[offset..].find(is_it).map_or(usize::MAX, |at| offset + at);
        }
        self.found[index]
    }

    /// Whether the brace at `offset` ends a comment. In `{a｛b｝c}` the full-width ones are text.
    fn ends_comment(&mut self, offset: usize) -> bool {
        let next = self.find(4, offset, |letter| matches!(letter, '{' | '}'));
        let has_own_end = next > offset && self.text.as_bytes().get(next) == Some(&b'}');
        self.comment.is_some_and(|(_, is_ascii)| !(is_ascii && has_own_end))
    }

    fn mark(&mut self, kind: MarkKind, range: Range<usize>) {
        self.marks.push(Mark { place: (self.line.offset, self.line.text.len()), kind, range });
    }

    /// Marks the text of an open comment or variation up to `sign`, after which more may follow.
    fn mark_up_to(&mut self, sign: Range<usize>) {
        if self.is_in_bracket() {
            let kind = if self.comment.is_some() { MarkKind::Comment } else { MarkKind::Turns };
            self.mark(kind, self.unmarked..sign.start);
        }
        self.unmarked = sign.end;
    }

    fn give_up_brackets(&mut self) {
        let variation = std::mem::take(&mut self.variations).first().map(|&line| (line, '('));
        let unclosed = self.comment.take().map(|(line, _)| (line, '{')).or(variation);
        if let Some(last) = self.lines.last_mut() {
            last.unclosed = last.unclosed.or(unclosed);
        }
    }

    /// Ends the line that is being read, and starts another at `offset`.
    fn break_at(&mut self, offset: usize) {
        let next = Line { number: self.line.number, offset, ..Line::default() };
        let mut line = std::mem::replace(&mut self.line, next);
        if let Some(tag) = prose::labelled_tag(line.number, &line.text) {
            let asides = line.asides.drain(..).filter(|_| tag.is("result"));
            let value =
                asides.fold(tag.value.clone(), |value, (_, aside)| format!("{value} {aside}"));
            line.tags.push(Tag { value, ..tag });
            line.text.clear();
        }
        let settings = settings::tags(line.number, &line.text);
        if !settings.is_empty() {
            line.tags.extend(settings);
            line.text.clear();
        }
        let holds_something =
            !line.text.trim().is_empty() || !line.tags.is_empty() || line.unclosed.is_some();
        if holds_something || line.follows_blank || self.lines.is_empty() {
            self.lines.push(line);
        }
    }

    /// Reads `text`, which ends at the offset `end`.
    fn read_line(&mut self, end: usize, text: &str) {
        let number = self.line.number;
        let mut letters = text.chars();
        let mut semicolons_separate = false;
        let mut previous = None;
        // Where the outermost bracket opened, if it did so in this line.
        let mut opened = None;
        loop {
            let here = letters.as_str();
            let Some(raw) = letters.next() else { break };
            let Some(letter) = fold(raw) else { continue };
            let (rest, at) = (letters.as_str(), end - here.len());
            let starts_word = matches!(previous, None | Some(' '));
            let starts_value =
                starts_word || matches!(previous, Some(':' | '=' | '>' | '"' | '\'' | '`'));
            let starts_line = previous.is_none();
            previous = Some(letter).filter(|_| letter != ' ' || !starts_line);
            let was_in_bracket = self.is_in_bracket();
            if !was_in_bracket
                && starts_value
                && letter != ' '
                && let Some(length) = self.take_position(at, here)
            {
                letters = here[length..].chars();
                continue;
            }
            let after = end - rest.len();
            match letter {
                '}' if self.ends_comment(at) => {
                    self.mark_up_to(at..after);
                    self.comment = None;
                }
                _ if self.comment.is_some() => continue,
                '{' => {
                    self.mark_up_to(at..after);
                    self.comment = Some((number, raw == '{'));
                }
                ';' if semicolons_separate => self.keep_doubtful(';', after..end),
                ';' if !starts_line && is_list_of_turns(rest, starts_word) => {
                    semicolons_separate = true;
                    self.keep_doubtful(';', after..end);
                }
                ';' => return self.comment_to_end(at, after..end),
                '%' | '#' if starts_line => return self.mark_up_to(at..end),
                '#' if starts_word && !words::opens_with_turn(rest) => {
                    return self.comment_to_end(at, after..end);
                }
                '#' if starts_word => self.keep_doubtful('#', after..end),
                '/' if starts_word && rest.starts_with('/') => {
                    return self.comment_to_end(at, after + 1..end);
                }
                '(' => match ring_coordinates(rest) {
                    Some((point, after)) => {
                        self.line.text.extend((!was_in_bracket).then_some(point));
                        letters = after.chars();
                    }
                    None => {
                        self.mark_up_to(at..after);
                        self.mark(MarkKind::Open, at..at);
                        self.variations.push(number);
                    }
                },
                '!' | '?' if let Some(sign) = sign_at(self.text, at) => {
                    self.mark_up_to(at..at);
                    self.mark(MarkKind::Sign, sign);
                    self.line.text.extend((!was_in_bracket).then_some(letter));
                }
                ')' if was_in_bracket => {
                    self.mark_up_to(at..after);
                    self.mark(MarkKind::Close, at..at);
                    self.variations.pop();
                }
                _ if was_in_bracket => continue,
                '[' if opens_tag(rest) => {
                    self.break_at_content(at);
                    let Some((tag, after)) = read_tag(number, rest) else {
                        self.line.unclosed = Some((number, '['));
                        break;
                    };
                    self.line.tags.push(tag);
                    letters = after.chars();
                }
                '1' if starts_word && ends_game(&self.line.text) && opens_game(here) => {
                    self.break_at(at);
                    self.line.text.push(letter);
                }
                '.' if raw == '…' => self.line.text += "...",
                _ => self.line.text.push(letter),
            }
            match (was_in_bracket, self.is_in_bracket()) {
                (false, true) => opened = Some(after),
                (true, false) => self.close_bracket(opened.take(), at, after),
                _ => {}
            }
        }
    }

    /// Takes the rest of a line as a comment, whose sign is at `at`.
    fn comment_to_end(&mut self, at: usize, comment: Range<usize>) {
        self.mark_up_to(at..comment.end);
        self.mark(MarkKind::Comment, comment);
    }

    fn keep_doubtful(&mut self, sign: char, rest: Range<usize>) {
        if !self.is_in_bracket() {
            if self.line.semicolon.is_none() {
                self.line.semicolon = Some(self.line.text.len());
                self.mark(MarkKind::Doubtful, rest);
            }
            self.line.text.push(sign);
        }
    }

    /// Ends a bracket whose content runs from `opened` to `closed`. The text goes on at `after`.
    fn close_bracket(&mut self, opened: Option<usize>, closed: usize, after: usize) {
        let Some(opened) = opened else { return self.break_at(after) };
        if closed - opened <= LONGEST_ASIDE {
            self.line.asides.push((self.line.text.len(), folded(&self.text[opened..closed])));
        }
        self.line.text.push(' ');
    }

    fn break_at_content(&mut self, offset: usize) {
        if !self.line.text.trim_end().is_empty() {
            self.break_at(offset);
        }
        self.clear_text();
    }

    fn clear_text(&mut self) {
        let start = (self.line.offset, 0);
        let in_text = self.marks.iter_mut().rev().take_while(|mark| mark.place > start);
        in_text.for_each(|mark| mark.place = start);
        self.line.text.clear();
        (self.line.asides, self.line.semicolon) = (Vec::new(), None);
    }

    /// Makes a tag of the position with which `text` starts, if any, and returns its length.
    fn take_position(&mut self, offset: usize, text: &str) -> Option<usize> {
        let before = self.line.text.as_str();
        let after = |word| before.strip_suffix(' ').is_some_and(|it| it.ends_with(word));
        let found = start::find(text, after("position"))?;
        let is_command = found.has_moves || found.position.is_empty() || after("position fen");
        // What stands before it is a caption, or the prefix of a log's line.
        let title = tags::variant_titled(before).map(|variant| variant.to_string());
        if words::opens_with_turn(before) && !is_command || self.line.tags.iter().any(Tag::is_start)
        {
            self.break_at(offset);
        }
        let line = self.line.number;
        self.line.tags.extend(title.map(|title| Tag::bare(line, "Variant", &title)));
        self.line.tags.push(Tag::bare(line, "Position", &found.position));
        self.clear_text();
        self.line.is_command = is_command;
        Some(found.length)
    }
}

/// The point that ends at `at` in `text`, with the one or two signs that follow it.
fn sign_at(text: &str, at: usize) -> Option<Range<usize>> {
    let (before, after) = text.as_bytes().split_at(at);
    let length = after.iter().take(2).take_while(|sign| b"!?".contains(sign)).count();
    let follows_point = matches!(before, [.., b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7']);
    (follows_point && length > 0).then(|| at - 2..at + length)
}

/// The `position` command in a line of a log, unless it stands in a comment or a tag.
fn command_in(line: &str) -> Option<Range<usize>> {
    let start = line.find("position fen ").or_else(|| line.find("position startpos"))?;
    let prefix = line[..start].trim();
    let is_comment = ["#", "%", ";", "//"].contains(&prefix.split(' ').next()?)
        || prefix.ends_with('(')
        || prefix.rfind('{') > prefix.rfind('}') && !prefix.starts_with("{\"");
    let end = line[start..].find('"').map_or(line.len(), |quote| start + quote);
    (!is_comment && !is_tag(line) && !words::opens_with_turn(prefix)).then_some(start..end)
}

/// Whether `text` starts with move number 1 and a turn.
fn opens_game(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("1.") && !text.starts_with("1..") && words::opens_with_turn(text)
}

fn ends_game(text: &str) -> bool {
    let text = text.strip_suffix(' ').unwrap_or(text);
    [" 1-0", " 0-1", "-1/2", "-½", " *"].iter().any(|result| text.ends_with(result))
        && words::opens_with_turn(text)
}

/// After a `(`, two numbers and a `)` as a word without spaces, and the text that follows.
fn ring_coordinates(text: &str) -> Option<(String, &str)> {
    let (end, bracket) = text.char_indices().take(8).find(|it| fold(it.1) == Some(')'))?;
    let inside = folded(&text[..end]).replace(' ', "");
    let (ring, place) = inside.split_once(',')?;
    let are_numbers = ring.parse::<u8>().is_ok() && place.parse::<u8>().is_ok();
    are_numbers.then(|| (format!("({inside})"), &text[end + bracket.len_utf8()..]))
}

/// Whether the text after a semicolon may go on with the game. In PGN it is a comment, but people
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
    let tag = |value: &str| Tag {
        line,
        name: name.into(),
        value: tags::on_one_line(value),
        is_bracketed: true,
    };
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
