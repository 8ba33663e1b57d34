//! Puts into words why a record is refused, and what the reader had to decide.

use crate::record::{NotationError, Note, RecordError};
use crate::rules::{SetupError, Side, Turn, Variant};
use crate::study::analysis::tree::MOST_TURNS;
use crate::ui::toolkit::text::{Key, Translations, isolated};

/// How many notes one message gives.
const MOST_NOTES: usize = 6;

impl Translations {
    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::TooLarge => self.get(Key::RecordTooLarge),
            RecordError::NotText => self.get(Key::RecordNotText),
            RecordError::NoTurns | RecordError::NotALink => self.get(Key::RecordNoTurns),
            RecordError::Unreadable { line, word } => {
                self.at_line(Key::RecordUnreadable, *line, word)
            }
            RecordError::Unclosed { line, bracket } => {
                self.at_line(Key::RecordUnclosed, *line, &bracket.to_string())
            }
            RecordError::Misnumbered { line, number } => {
                self.at_line(Key::RecordMisnumbered, *line, &self.number(number))
            }
            RecordError::SecondGame { line } => self.at_line(Key::RecordSecondGame, *line, ""),
            RecordError::IllegalTurn { number, side, text, reason } => {
                let key = if *side == Side::White {
                    Key::RecordIllegalWhite
                } else {
                    Key::RecordIllegalBlack
                };
                let values = [("n", &*self.number(number)), ("text", &*self.quoted(text))];
                format!("{} {}", self.fill(key, &values), self.illegal(*reason))
            }
            RecordError::UnknownRules(rules) => self.with_detail(Key::RecordUnknownRules, rules),
            RecordError::StartPosition(cause) => {
                format!("{}\n{}", self.get(Key::RecordStartPosition), self.position_error(cause))
            }
            RecordError::WrongResult => self.get(Key::RecordWrongResult),
            RecordError::DamagedLink => self.get(Key::RecordDamagedLink),
            RecordError::NewerLink => self.get(Key::RecordNewerLink),
            RecordError::AmbiguousVariant(variants) => {
                self.fill(Key::RecordAmbiguous, &[("games", &self.variants(variants))])
            }
            RecordError::CaptureOwed => self.get(Key::RecordCaptureOwed),
        }
    }

    /// Explains why a position cannot be read, or breaks the rules.
    pub fn position_error(&self, error: &NotationError) -> String {
        match error {
            NotationError::Rows(text) => self.with_detail(Key::RecordBadRows, text),
            NotationError::Fen(text) => self.with_detail(Key::RecordBadFen, text),
            NotationError::Setup(SetupError::TooManyMen(side)) => {
                self.by_side(*side, Key::RecordTooManyWhite, Key::RecordTooManyBlack)
            }
            NotationError::Setup(SetupError::AlreadyLost(_)) => self.get(Key::RecordAlreadyLost),
            NotationError::Setup(SetupError::BarWithoutRule) => self.get(Key::RecordBadBar),
            NotationError::Setup(SetupError::OffBoard(point) | SetupError::SharedPoint(point)) => {
                self.with_detail(Key::RecordBadPoint, &point.to_string())
            }
            NotationError::Point(text) => self.with_detail(Key::RecordBadPoint, text),
            NotationError::Fields(text)
            | NotationError::Turn(text)
            | NotationError::Variant(text)
            | NotationError::HouseRule(text)
            | NotationError::TagName(text) => self.with_detail(Key::RecordBadFields, text),
        }
    }

    /// One paragraph for each note.
    pub fn record_notes(&self, notes: &[Note]) -> Vec<String> {
        let mut texts: Vec<_> =
            notes.iter().take(MOST_NOTES).map(|it| self.record_note(it)).collect();
        let more = notes.len() - texts.len();
        texts.extend((more > 0).then(|| self.and_more(more)));
        texts
    }

    pub fn variation_skipped(&self, illegal: Turn) -> String {
        self.fill(Key::VariationSkipped, &[("turn", &illegal.to_string())])
    }

    pub fn tree_too_large(&self) -> String {
        let limit = self.count(Key::AnalysisTooLarge, MOST_TURNS);
        format!("{limit} {}", self.get(Key::AnnotationsLeftOut))
    }

    pub fn and_more(&self, count: usize) -> String {
        self.fill(Key::RecordAndMore, &[("n", &self.number(count))])
    }

    fn record_note(&self, note: &Note) -> String {
        match note {
            Note::Inferred { variant, others } => {
                let taken = self.fill(Key::RecordInferred, &[("game", &self.variant(*variant).0)]);
                let also = self.fill(Key::RecordAlsoFits, &[("games", &self.variants(others))]);
                if others.is_empty() { taken } else { format!("{taken} {also}") }
            }
            Note::Skipped { line, text } => self.at_line(Key::RecordSkipped, *line, text),
            Note::Played { line, text } => self.at_line(Key::RecordPlayed, *line, text),
            Note::StartsAfterCapture(point) => {
                self.fill(Key::RecordAfterCapture, &[("point", &point.to_string())])
            }
            Note::HalfTurn(text) => self.fill(Key::RecordHalfTurn, &[("text", &self.quoted(text))]),
            Note::BarredPoints => self.get(Key::RecordBarredPoints),
            Note::NotUtf8 { line } => self.at_line(Key::RecordNotUtf8, *line, ""),
        }
    }

    fn variants(&self, variants: &[Variant]) -> String {
        self.list(&variants.iter().map(|&variant| self.variant(variant).0).collect::<Vec<_>>())
    }

    fn at_line(&self, key: Key, line: usize, text: &str) -> String {
        self.fill(key, &[("line", &self.number(line)), ("text", &self.quoted(text))])
    }

    /// Isolates text from a record, so that it keeps its order in a right-to-left sentence.
    fn quoted(&self, text: &str) -> String {
        if self.right_to_left() { isolated(text) } else { text.into() }
    }
}

#[test]
fn a_file_that_is_not_utf8_gets_a_note_with_its_line() {
    let reading = crate::record::Record::read_all(b"d6\nf4 {Zo\xEB}").unwrap().next().unwrap();
    let notes = Translations::english().record_notes(&reading.notes);
    assert!(notes.len() == 1 && notes[0].starts_with("Line 2: the text is not UTF-8"), "{notes:?}");
}
