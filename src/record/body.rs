//! Finds the tags, turns and result in the lines of one game, and skips the talk around them.

use super::error::excerpt;
use super::replay::Move;
use super::results::{self, Statement};
use super::scan::Line;
use super::semicolons::{self, Count, Tail};
use super::tags::{self, Tag};
use super::words::{self, Kind, Word};
use super::{Note, RecordError, characters, prose};
use crate::rules::{Side, Turn, Variant};

#[derive(Default)]
pub(super) struct Body<'a> {
    pub tags: Vec<&'a Tag>,
    /// The variant that a title names.
    pub titled: Option<Variant>,
    /// The result that a title gives, with the note for leaving it out.
    pub headline: Option<(Statement, Note)>,
    pub moves: Vec<Move<'a>>,
    /// The winner that the record states, or `Some(None)` for a draw.
    pub result: Option<Option<Side>>,
    pub is_on_time: bool,
    /// Whether the text is an engine's log, which may stop in the middle of a turn.
    pub is_log: bool,
    pub notes: Vec<Note>,
    /// Whether a result or `*` follows the last turn.
    is_closed: bool,
    /// The move number that waits for its turn, and whether dots follow it.
    number: Option<(usize, bool)>,
    count: Count,
    /// Whether points are PlayOK's numbers.
    pub numbered_points: bool,
}

/// A line with its words, and with what the lines after it show.
struct WordLine<'a> {
    line: &'a Line,
    words: Vec<Word<'a>>,
    holds_turns: bool,
    /// The move number with which the next line of turns opens.
    next_number: Option<usize>,
    /// Whether only talk follows it.
    is_last: bool,
}

impl WordLine<'_> {
    fn ends_in_sentence(&self, words: &[Word]) -> bool {
        prose::is_sentence(&self.line.text, words, self.line.follows_blank)
    }
}

impl<'a> Body<'a> {
    pub fn read(lines: &'a [Line]) -> Result<Body<'a>, RecordError> {
        // Each command of a log repeats the game so far.
        let command = lines.iter().rposition(|line| line.is_command);
        let (earlier, lines) = lines.split_at(command.unwrap_or(0));
        let checked = if command.is_some() { &lines[..1] } else { lines };
        checked.iter().find_map(Line::fault).map_or(Ok(()), Err)?;

        let mut body = Body { is_log: command.is_some(), ..Body::default() };
        body.tags.extend(earlier.iter().flat_map(|line| &line.tags).filter(|tag| !tag.is_start()));
        body.tags.extend(lines.iter().flat_map(|line| &line.tags));
        let (bracketed, labelled): (Vec<_>, Vec<_>) =
            body.tags.iter().partition(|it| it.is_bracketed);
        body.tags = [bracketed, labelled].concat();
        body.titled = earlier.iter().find_map(|line| tags::variant_titled(&line.text));
        let rows = body.rows(lines);
        for (index, row) in rows.iter().enumerate() {
            body.read_row(row, rows.get(index + 1))?;
        }
        body.finish()
    }

    /// Decides how the record writes its points, and reads its words so.
    fn rows(&mut self, lines: &'a [Line]) -> Vec<WordLine<'a>> {
        let row = |line: &'a Line| {
            let words = line.words();
            let holds_turns = prose::holds_turns(&words);
            WordLine { line, holds_turns, words, next_number: None, is_last: true }
        };
        let mut rows: Vec<WordLine> =
            lines.iter().map(row).filter(|it| !it.words.is_empty()).collect();
        let count = |test: fn(Kind) -> bool| {
            let played = rows.iter().filter(|row| row.holds_turns);
            played.flat_map(|row| &row.words).filter(|word| test(word.kind)).count()
        };
        let rings = count(|kind| matches!(kind, Kind::Rings(_)));
        let numbers = count(|kind| matches!(kind, Kind::Bare(_) | Kind::Numbered(_)));
        let names = count(|kind| matches!(kind, Kind::Named(_)));
        let has_rings = rings > 0 && (self.is_log || rings >= numbers && names == 0);
        for row in &mut rows {
            // Beside other turns, two numbers in brackets are a remark.
            row.words.retain(|word| has_rings || !matches!(word.kind, Kind::Rings(_)));
            for word in &mut row.words {
                if let Kind::Rings(turn) = word.kind {
                    word.kind = turn.map_or(Kind::Junk, Kind::Named);
                }
            }
        }
        let has_named_turn = |row: &WordLine| {
            row.words.iter().any(|word| matches!(word.kind, Kind::Named(_)))
                && (row.holds_turns || numbers == 0 && !prose::is_title(&row.words, false))
        };
        self.numbered_points = !has_rings && !self.is_log && !rows.iter().any(has_named_turn);
        let counts_rows =
            self.numbered_points && prose::counts_rows(rows.iter().map(|row| &row.words[..]));
        let (mut next_number, mut is_last) = (None, true);
        for row in rows.iter_mut().rev() {
            if let [Word { kind: Kind::Bare(number), .. }, second, ..] = row.words[..]
                && (counts_rows || !self.numbered_points && second.is_step())
            {
                row.words[0].kind = Kind::Number(number);
            }
            (row.next_number, row.is_last) = (next_number, is_last);
            if row.holds_turns {
                is_last &= row.ends_in_sentence(&row.words);
                next_number = prose::move_number(&row.words);
            }
        }
        rows
    }

    fn read_row(&mut self, row: &WordLine<'a>, next: Option<&WordLine>) -> Result<(), RecordError> {
        let (line, mut words) = (row.line, &row.words[..]);
        // A log's line may go on after the turns, as with the next command.
        let is_over = |word: &Word| word.text == "go" || prose::is_prose(word);
        if let Some(end) = words.iter().position(is_over).filter(|_| line.is_command) {
            self.notes.push(Note::skipped(line.number, &line.text[words[end].at..]));
            words = &words[..end];
        }
        if self.is_log && !line.is_command && !self.goes_on_with_log(row) {
            return if results::statement(&line.text, false).is_some() {
                self.read_words(row, words)
            } else {
                self.skip(line, words);
                Ok(())
            };
        }
        if self.moves.is_empty() && !line.is_command && self.is_title(row, next) {
            self.titled = self.titled.or(tags::variant_titled(&line.text));
            let note = Note::skipped(line.number, &line.text);
            match results::in_title(line).filter(|_| self.headline.is_none()) {
                Some(statement) => self.headline = Some((statement, note)),
                None => self.notes.extend(words.iter().any(results::is_result).then_some(note)),
            }
            return Ok(());
        }
        // Talk is safe to skip after the end, or if the next move number shows that no turn is
        // missing.
        let is_checked = self.is_closed || semicolons::leaves_no_room(self.count, row.next_number);
        let is_talk = words.first().is_some_and(prose::is_prose) && is_checked
            || self.is_closed && prose::is_mostly_talk(words)
            || self.is_about_earlier_turn(row)
            || prose::is_remark(words, self.numbered_points);
        if is_talk && !line.is_command && results::statement(&line.text, false).is_none() {
            self.skip(line, words);
            return Ok(());
        }
        let Some(at) = line.semicolon else { return self.read_words(row, words) };
        let (head, tail) = words.split_at(words.partition_point(|word| word.at < at));
        let count = head.iter().fold(self.count, semicolons::count_on);
        let text = &line.text[at + 1..];
        match semicolons::judge(&line.text, at, tail, count, row.next_number) {
            Tail::Comment => return self.read_words(row, head),
            Tail::LikelyComment => {
                self.notes.push(Note::skipped(line.number, text));
                return self.read_words(row, head);
            }
            Tail::LikelyTurns => {
                self.notes.push(Note::Played { line: line.number, text: excerpt(text.trim()) })
            }
            Tail::Turns => {}
        }
        self.read_words(row, words)
    }

    /// Whether a line below the game only opens with a turn, as `a1 loses, no?` does.
    fn is_about_earlier_turn(&self, row: &WordLine) -> bool {
        let is_due = match (prose::move_number(&row.words), self.count) {
            (Some(number), Some((last, turns))) => number >= last + turns / 2,
            (None, Some((_, 2))) => false,
            _ => !row.line.follows_blank,
        };
        row.is_last
            && !is_due
            && !self.moves.is_empty()
            && prose::opens_with_mention(&row.line.text, &row.words, row.line.follows_blank)
    }

    /// Whether a line after a command has more of its turns, as when a long one was wrapped.
    fn goes_on_with_log(&self, row: &WordLine) -> bool {
        let last = self.moves.last().map(|last| last.word.line);
        let last = last.or(self.tags.iter().rfind(|tag| tag.is_start()).map(|tag| tag.line));
        let follows = last.is_some_and(|last| last + 1 >= row.line.number);
        words::opens_with_turn(&row.line.text)
            && (follows || prose::move_number(&row.words).is_some())
    }

    fn is_title(&self, row: &WordLine, next: Option<&WordLine>) -> bool {
        let words = &row.words[..];
        if results::statement(&row.line.text, false).is_some() && results::is_result(&words[0]) {
            // Above a position's turns, "White wins" is the task.
            return !results::is_score(&words[0]) && self.tags.iter().any(|tag| tag.is_start());
        }
        let opens_game =
            row.next_number == Some(1) && (!row.holds_turns || prose::is_number_alone(words));
        let follows = next.filter(|next| next.line.number == row.line.number + 1);
        let is_named = |word: &Word| matches!(word.kind, Kind::Named(_));
        let may_hold_first_turn = words.iter().any(is_named)
            && follows
                .is_some_and(|next| words::split(0, &next.line.text).first().is_some_and(is_named));
        let names_turn =
            words.iter().any(|word| prose::looks_like_turn(word, self.numbered_points));
        opens_game
            || !names_turn && results::in_title(row.line).is_some()
            || prose::is_title(words, self.numbered_points) && !may_hold_first_turn
    }

    /// Passes over talk, with a note if it speaks of a turn or a result.
    fn skip(&mut self, line: &Line, words: &[Word]) {
        let matters = |word: &Word| {
            results::is_result(word) || matches!(word.kind, Kind::Named(_) | Kind::Numbered(_))
        };
        if words.iter().any(matters) {
            self.notes.push(Note::skipped(line.number, &line.text[words[0].at..]));
        }
    }

    fn read_words(&mut self, row: &WordLine, words: &[Word<'a>]) -> Result<(), RecordError> {
        for (index, &word) in words.iter().enumerate() {
            let unreadable = || RecordError::unreadable(word.line, word.text);
            self.count = semicolons::count_on(self.count, &word);
            let rest = &words[index..];
            if let Some(turn) = word.turn(self.numbered_points) {
                self.push(row.line, word, turn)?;
                continue;
            }
            match word.kind {
                Kind::Bare(_) if self.numbered_points => return Err(unreadable()),
                Kind::Number(number) | Kind::Bare(number) => {
                    self.number = Some((number, word.has_dots))
                }
                Kind::Result(winner) if rest.get(1).is_some_and(Word::is_part_of_move) => {
                    self.state_result(winner)?;
                    self.is_closed = true;
                }
                Kind::Result(_) | Kind::Junk if self.may_be_ending(rest) => {
                    return self.read_ending(row, rest, index > 0);
                }
                Kind::Unfinished => self.is_closed = true,
                Kind::Junk
                    if row.is_last
                        && !prose::looks_like_turn(&word, false)
                        && row.ends_in_sentence(rest) =>
                {
                    self.notes.push(Note::skipped(word.line, &row.line.text[word.at..]));
                    break;
                }
                _ => return Err(unreadable()),
            }
        }
        Ok(())
    }

    /// Whether the rest of a line speaks of a result, and hides no more of the game.
    fn may_be_ending(&self, words: &[Word]) -> bool {
        let is_move = |two: &[Word]| matches!(two[0].kind, Kind::Number(_)) && two[1].is_step();
        let is_like_turn = |word: &Word| prose::looks_like_turn(word, self.numbered_points);
        let lead = words.iter().position(results::is_result).map(|result| &words[..result]);
        lead.is_some_and(|lead| !lead.iter().any(is_like_turn)) && !words.windows(2).any(is_move)
    }

    fn read_ending(
        &mut self,
        row: &WordLine,
        words: &[Word],
        follows_turn: bool,
    ) -> Result<(), RecordError> {
        let (line, at) = (row.line, words[0].at);
        // If the words after a semicolon were dropped as a comment, the text stops there too.
        let end = line
            .semicolon
            .filter(|_| words.last().map(|it| it.at) != row.words.last().map(|it| it.at));
        let text = &line.text[at..end.unwrap_or(line.text.len())];
        let is_played_on = row.next_number > Some(1) && !words.iter().any(results::is_score);
        let is_talk = is_played_on || results::is_hedged(line, words);
        let Some(statement) = results::statement(text, follows_turn).filter(|_| !is_talk) else {
            self.notes.push(Note::skipped(line.number, text));
            return Ok(());
        };
        self.state(&statement)?;
        self.is_closed = true;
        let last_turn_end = line.text[..at].trim_end().len();
        for (place, aside) in &line.asides {
            let is_after = *place > at;
            // Before the result, a bracket may be about the last turn.
            let restates = || {
                let stated = results::statement(aside, false).map(|it| it.winners[0]);
                stated == self.result && *place >= last_turn_end
            };
            if results::is_ending(aside) && (is_after || restates()) {
                self.is_on_time |= results::is_on_time(aside);
            } else if is_after && !words::opens_with_turn(aside) {
                self.notes.push(Note::skipped(line.number, aside));
            }
        }
        Ok(())
    }

    fn push(&mut self, line: &Line, word: Word<'a>, turn: Turn) -> Result<(), RecordError> {
        let (number, is_reply) = self.number.take().unzip();
        let restarts = number == Some(1) && self.moves.len() > 2;
        if self.is_closed && !self.moves.is_empty() && (self.result.is_some() || restarts) {
            return Err(RecordError::SecondGame { line: word.line });
        }
        self.is_closed = false;
        let (is_reply, offset) = (is_reply == Some(true), line.offset);
        self.moves.push(Move { word, number, is_reply, turn, offset });
        Ok(())
    }

    fn state(&mut self, statement: &Statement) -> Result<(), RecordError> {
        self.is_on_time |= statement.is_on_time;
        statement.winners.iter().try_for_each(|&winner| self.state_result(winner))
    }

    fn state_result(&mut self, winner: Option<Side>) -> Result<(), RecordError> {
        let agrees = *self.result.get_or_insert(winner) == winner;
        if agrees { Ok(()) } else { Err(RecordError::WrongResult) }
    }

    fn finish(mut self) -> Result<Body<'a>, RecordError> {
        if let [first, .., last] = self.moves[..] {
            let is_among_turns =
                |tag: &Tag| first.word.line < tag.line && tag.line < last.word.line;
            // Between turns, a line such as "White: oops" is chat and not a tag.
            let is_chat = |tag: &Tag| !tag.is_bracketed && !tags::is_derived(&tag.name);
            self.tags.retain(|tag| !(is_among_turns(tag) && is_chat(tag)));
            if let Some(tag) = self.tags.iter().find(|tag| is_among_turns(tag)) {
                return Err(RecordError::SecondGame { line: tag.line });
            }
        }
        let is_game = |tag: &&Tag| tag.is_start() || tag.is("result") && self.is_closed;
        if self.moves.is_empty() && !self.tags.iter().any(is_game) {
            return Err(RecordError::NoTurns);
        }
        for tag in self.tags.clone().into_iter().filter(|tag| tag.is("result")) {
            let value = characters::folded(&tag.value).replace(['(', ')'], " ");
            match words::split(tag.line, &value).first() {
                None | Some(Word { kind: Kind::Unfinished, .. }) => {}
                Some(&Word { kind: Kind::Result(winner), .. }) => {
                    self.state_result(winner)?;
                    self.is_on_time |= results::is_on_time(&value);
                }
                _ => return Err(RecordError::unreadable(tag.line, &tag.value)),
            }
        }
        Ok(self)
    }
}
