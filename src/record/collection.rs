//! Splits a text into its games, without playing them.

use std::collections::HashSet;

use super::reader::GameText;
use super::scan::{self, Line};
use super::tags::{SETTING, Tag};
use super::words::{Kind, Word};
use super::{MAX_RECORD_BYTES, Reading, Record, RecordError, characters, prose, results};
use crate::decode::decode;
use crate::rules::Rules;

/// A list with no move numbers, tags or result needs this many turns to count as its own game.
const SHORTEST_UNMARKED: usize = 6;

/// One game has no more placements than this, except in Dooz.
const MOST_PLACEMENTS: usize = 24;

/// About how many bytes are split at a time, which takes a small part of a frame.
const BATCH_BYTES: usize = 16_000;

impl Record {
    /// Reads a record as this or another program writes it, or as people type it, or a link.
    ///
    /// The bytes are UTF-8, or UTF-16 with a byte order mark. Other bytes are read as U+FFFD.
    ///
    /// A position alone gives a game without turns. A text with several games is refused with
    /// [`RecordError::SecondGame`]. [`Record::read_all`] reads those, and also tells what was
    /// inferred, skipped or not UTF-8.
    pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
        let mut games = Batches::new(bytes)?.flatten();
        let record = games.next().ok_or(RecordError::NoTurns)?.read(None).record?;
        games.next().map_or(Ok(record), |second| Err(RecordError::SecondGame { line: second.line }))
    }

    /// Reads each game of a text, as the iterator reaches it. There is at least one item, and a
    /// game that is refused costs no other.
    ///
    /// ```
    /// # use merels::record::Record;
    /// let games: Vec<_> = Record::read_all(b"1. d6 d6 \n 1. a7 d1 2. b6 d2 3. c5xd1")?.collect();
    /// assert!(games[0].record.is_err() && games[1].record.is_ok());
    /// assert!(games[1].notes[0].to_string().contains("inferred: Twelve Men's Morris"));
    /// # Ok::<(), merels::record::RecordError>(())
    /// ```
    pub fn read_all(
        bytes: &[u8],
    ) -> Result<impl ExactSizeIterator<Item = Reading> + use<>, RecordError> {
        let games: Vec<_> = Batches::new(bytes)?.flatten().collect();
        Ok(games.into_iter().map(|game| game.read(None)))
    }
}

/// The games of a text, in batches. None is empty and there is at least one, but a game may prove
/// to be none when it is read.
pub(crate) struct Batches {
    text: String,
    has_bad_bytes: bool,
    /// The offset and the line at which the next game starts.
    next: Option<(usize, usize)>,
    log_rules: Option<Result<Rules, RecordError>>,
}

impl Batches {
    pub fn new(bytes: &[u8]) -> Result<Batches, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let (text, has_bad_bytes) = decode(bytes);
        // A browser has replaced the bad bytes before we see them.
        let has_bad_bytes = has_bad_bytes || cfg!(target_arch = "wasm32");
        let text = characters::cleaned(&text)?;
        Ok(Batches { text, has_bad_bytes, next: Some((0, 1)), log_rules: None })
    }

    #[cfg(feature = "gui")]
    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }
}

impl Iterator for Batches {
    type Item = Vec<GameText>;

    fn next(&mut self) -> Option<Vec<GameText>> {
        let (offset, first_line) = self.next.take()?;
        let (text, has_bad_bytes) = (&self.text[offset..], self.has_bad_bytes);
        let mut length = BATCH_BYTES;
        loop {
            let (lines, _) = scan::scan(text, first_line, length);
            let (games, game, lines) = (Vec::new(), OpenGame::default(), &lines[..]);
            let log_rules = &mut self.log_rules;
            let mut splitter =
                Splitter { text, has_bad_bytes, first_line, lines, games, game, log_rules };
            (0..lines.len()).for_each(|index| splitter.read_line(index));
            if length >= text.len() {
                splitter.close(lines.len());
                return Some(splitter.games);
            }
            // The last game may go on, so the next batch starts with it.
            if !splitter.games.is_empty() {
                let last = &lines[splitter.game.first];
                self.next = Some((offset + last.offset, last.number));
                return Some(splitter.games);
            }
            length *= 8;
        }
    }
}

struct Splitter<'a> {
    text: &'a str,
    has_bad_bytes: bool,
    first_line: usize,
    lines: &'a [Line],
    games: Vec<GameText>,
    game: OpenGame,
    /// The rules of the last game, if a log or settings gave them and they are not the standard ones.
    log_rules: &'a mut Option<Result<Rules, RecordError>>,
}

/// What is known so far of the game that is being split off. Lines are given by their index.
#[derive(Default)]
struct OpenGame {
    first: usize,
    /// The line after the last that is surely its own. The gap to the next game starts there.
    end: usize,
    /// The names of its tags, in lower case.
    tags: HashSet<String>,
    has_start: bool,
    turns: usize,
    placements: usize,
    is_closed: bool,
    /// The line of its last `position` command.
    command: Option<usize>,
    gap: Gap,
    /// The lines where another game of unnumbered turns might start, and whether a blank comes
    /// first.
    seams: Vec<(usize, bool)>,
}

#[derive(Default)]
struct Gap {
    /// The first line after a blank one, unless a tag comes before it.
    blank: Option<usize>,
    has_blank: bool,
    tags: HashSet<String>,
    has_bracketed_tag: bool,
    has_heading: bool,
}

impl OpenGame {
    fn is_played(&self) -> bool {
        self.turns > 0 || self.is_closed
    }

    /// Where the next game would start.
    fn cut(&self) -> usize {
        self.gap.blank.unwrap_or(self.end)
    }

    fn extend_over(&mut self, index: usize) {
        self.tags.extend(std::mem::take(&mut self.gap).tags);
        self.end = index + 1;
    }
}

impl Splitter<'_> {
    fn read_line(&mut self, index: usize) {
        let (line, gap) = (&self.lines[index], &mut self.game.gap);
        if line.follows_blank {
            gap.has_blank = true;
            gap.blank = gap.blank.or(gap.tags.is_empty().then_some(index));
        }
        let repeats = self.repeats_command(line);
        if !repeats && line.tags.iter().any(|tag| self.is_of_next_game(tag)) {
            self.start_game();
        }
        line.tags.iter().for_each(|tag| self.add_tag(index, tag));
        if line.is_command {
            self.game.command = Some(index);
        }
        let words = line.words();
        self.game.gap.has_heading |= prose::is_game_heading(&line.text);
        let game = &self.game;
        let is_talk = prose::is_number_alone(&words) && (game.turns == 0 || game.is_closed)
            || game.is_closed && prose::is_mostly_talk(&words)
            || self.asks_about_first_move(index, &words);
        if prose::holds_turns(&words) && !is_talk {
            self.add_turns(index, &words);
        } else if is_closing(line, &words) {
            self.add_result(index);
        } else if game.command.is_some() && !game.gap.has_blank && game.gap.tags.is_empty() {
            // The engine's answer belongs to the command before it.
            self.game.end = index + 1;
        }
    }

    /// Whether a line is talk such as `1. d6 was bad, no?`, and not the start of another game.
    fn asks_about_first_move(&self, index: usize, words: &[Word]) -> bool {
        let line = &self.lines[index];
        self.game.turns > 1
            && prose::move_number(words) == Some(1)
            && prose::opens_with_mention(&line.text, words, line.follows_blank)
    }

    /// Whether `line` is the last command again, perhaps with more turns.
    fn repeats_command(&self, line: &Line) -> bool {
        let start = |line: &Line| line.tags.last().map(|tag| tag.value.clone());
        self.game.command.map(|index| &self.lines[index]).is_some_and(|last| {
            line.is_command
                && start(last) == start(line)
                && line.text.trim().starts_with(last.text.trim())
        })
    }

    fn is_of_next_game(&self, tag: &Tag) -> bool {
        let (game, name) = (&self.game, tag.name.to_ascii_lowercase());
        if tag.is_start() {
            let may_trail = tag.is_bracketed && tag.is("position") && game.gap.tags.is_empty();
            return game.has_start || game.is_played() && (game.is_closed || !may_trail);
        }
        // Between turns, a line such as "White: oops" may be chat, so the turns after it decide.
        if !tag.is_bracketed && game.turns > 0 {
            return false;
        }
        // A game that was forfeited may have only tags.
        let has_only_tags = game.gap.has_blank && tag.is_bracketed && game.tags.contains("result");
        let is_apart = game.is_played() || game.has_start || has_only_tags;
        game.gap.tags.contains(&name) && tag.is_bracketed
            || game.tags.contains(&name) && is_apart && !is_about_end(tag)
    }

    fn add_tag(&mut self, index: usize, tag: &Tag) {
        let (game, name) = (&mut self.game, tag.name.to_ascii_lowercase());
        let ends_paragraph = self.lines[index].text.trim().is_empty()
            && self.lines.get(index + 1).is_none_or(|next| next.follows_blank);
        let is_footer = is_about_end(tag)
            && game.gap.tags.is_empty()
            && match tag.is_bracketed {
                true => {
                    ends_paragraph
                        && !game.is_closed
                        && !game.gap.has_blank
                        && !game.tags.contains(&name)
                }
                false => !game.is_closed || !game.gap.has_blank && !game.gap.has_heading,
            };
        let is_header = !(game.is_played() || game.has_start && game.gap.has_blank);
        game.gap.tags.insert(name);
        game.gap.has_bracketed_tag |= tag.is_bracketed;
        if is_header || is_footer || tag.is_start() && !tag.is_bracketed {
            game.is_closed |= is_footer && game.turns > 0;
            game.has_start |= tag.is_start();
            game.extend_over(index);
        }
    }

    fn add_turns(&mut self, index: usize, words: &[Word]) {
        let (line, game) = (&self.lines[index], &self.game);
        let steps = words.iter().filter(|word| word.is_step());
        let (turns, number) = (steps.clone().count(), prose::move_number(words));
        let is_reply = words[0].has_dots || game.turns == 1 && turns == 1 && !game.gap.has_blank;
        let is_new = match number {
            _ if line.is_command => false,
            Some(2..) if !game.is_closed && !game.gap.has_bracketed_tag => false,
            _ if game.is_played() && !game.gap.tags.is_empty() => true,
            _ if game.turns == 0 => false,
            Some(1) => game.is_closed || !is_reply,
            Some(_) => false,
            None => game.command.is_none() && (game.is_closed || game.gap.has_heading),
        };
        if is_new {
            self.start_game();
        }
        let game = &mut self.game;
        if game.turns > 0 && number.is_none() && !game.has_start {
            game.seams.push((game.cut(), game.gap.has_blank));
        }
        let is_placement = |word: &&Word| !word.text.contains('-');
        game.placements += steps.filter(is_placement).count();
        game.turns += turns.max(1);
        let ending = words.iter().rposition(Word::is_step).map_or(0, |last| last + 1);
        game.is_closed = is_closing(line, &words[ending..]);
        game.extend_over(index);
    }

    fn add_result(&mut self, index: usize) {
        if self.game.is_played() && !self.game.gap.tags.is_empty() && self.game.is_closed {
            self.start_game();
        }
        let game = &mut self.game;
        let has_game = game.turns > 0 || !game.tags.is_empty();
        if has_game && !(game.is_closed && game.gap.has_blank) {
            game.is_closed = true;
            game.extend_over(index);
        }
    }

    /// Ends the game in the gap after its last turn, and starts a new one there.
    fn start_game(&mut self) {
        let first = self.game.cut();
        if first > self.game.first {
            self.close(first);
        }
        let tags = std::mem::take(&mut self.game.gap.tags);
        let has_start = tags.contains("position");
        self.game = OpenGame { first, end: first, tags, has_start, ..OpenGame::default() };
    }

    fn close(&mut self, end: usize) {
        let mut whole = self.game_text(self.game.first, end);
        let earlier = self.log_rules.take();
        let is_setting = |name: &String| name.starts_with(SETTING);
        let is_untagged = self.game.tags.iter().all(|name| name == "position");
        if self.game.command.is_some()
            || self.game.tags.iter().any(is_setting)
            || earlier.is_some() && is_untagged
        {
            whole.log_rules = earlier.clone();
            *self.log_rules = match whole.read(None).record {
                Ok(record) => {
                    Some(*record.game.rules()).filter(|it| *it != Rules::default()).map(Ok)
                }
                Err(error @ RecordError::UnknownRules(_)) => Some(Err(error)),
                Err(_) => earlier,
            };
        }
        match self.unmarked_games(&whole, end) {
            Some(games) => self.games.extend(games),
            None => self.games.push(whole),
        }
    }

    /// The paragraphs or lines of `whole`, if they are games and it is not one.
    fn unmarked_games(&self, whole: &GameText, end: usize) -> Option<Vec<GameText>> {
        let OpenGame { first, ref seams, placements, .. } = self.game;
        let has_paragraphs = seams.iter().any(|&(_, is_blank)| is_blank);
        (has_paragraphs || !seams.is_empty() && placements > MOST_PLACEMENTS).then_some(())?;
        matches!(whole.read(None).record, Err(RecordError::IllegalTurn { .. })).then_some(())?;
        let cuts = seams.iter().filter(|seam| seam.1 == has_paragraphs).map(|seam| seam.0);
        let cuts: Vec<usize> = [first].into_iter().chain(cuts).chain([end]).collect();
        let games: Vec<_> = cuts.windows(2).map(|two| self.game_text(two[0], two[1])).collect();
        let is_game = |game: &&GameText| {
            game.read(None).record.is_ok_and(|it| it.game.turns().len() >= SHORTEST_UNMARKED)
        };
        // A sample will do, since this must be quick however many there are.
        let sample = &games[..games.len().min(20)];
        (sample.iter().filter(is_game).count() * 2 > sample.len()).then_some(games)
    }

    fn game_text(&self, first: usize, end: usize) -> GameText {
        let offset = |index: usize| self.lines.get(index).map_or(self.text.len(), |it| it.offset);
        let (line, start) = if first == 0 {
            (self.first_line, 0)
        } else {
            (self.lines[first].number, offset(first))
        };
        let text = self.text[start..offset(end)].into();
        GameText { line, text, has_bad_bytes: self.has_bad_bytes, log_rules: None }
    }
}

fn is_about_end(tag: &Tag) -> bool {
    tag.is("result") || tag.is("termination")
}

/// Whether `words`, with which `line` ends, state a result or are the `*` of an unfinished game.
fn is_closing(line: &Line, words: &[Word]) -> bool {
    let Some(first) = words.first() else { return false };
    let (before, rest) = line.text.split_at(first.at);
    match first.kind {
        // A `*` that touches a word is emphasis, or part of a line across the page.
        Kind::Unfinished => before.is_empty() || before.ends_with(' '),
        _ => {
            words.iter().any(results::is_result)
                && !results::is_hedged(line, words)
                && results::statement(rest, !before.trim().is_empty()).is_some()
        }
    }
}
