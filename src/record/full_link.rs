//! A link with more than the game: names, variations, comments and the position on the board.
//!
//! It is the game's own link, a hyphen, and a second part in the same digits. People keep links, so
//! a change to that part needs another letter at its start.

use super::annotations::Annotations;
use super::error::{MAX_RECORD_BYTES, RecordError};
use super::game_record::Record;
use super::link::{self, LinkReader, LinkWriter};

const PREFIX: &str = "x";
/// Earlier releases wrote this in place of the second part.
const ANALYSIS_SUFFIX: &str = "analysis";
/// The tags that a link keeps.
const TAGS: [&str; 5] = ["White", "Black", "MerelsWhite", "MerelsBlack", NAME_TAG];
/// This tag holds the name of an analysis.
pub(crate) const NAME_TAG: &str = "StudyName";
/// Counts and the numbers of positions are below this, which takes two digits.
const COUNTS: usize = 62 * 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpensAs {
    /// An unfinished game can be played on by links.
    Game,
    Review,
    Analysis,
}

const KINDS: [OpensAs; 3] = [OpensAs::Game, OpensAs::Review, OpensAs::Analysis];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FullLink {
    pub record: Record,
    pub opens_as: OpensAs,
    pub annotations: Annotations,
    /// The position on the board, as [`Annotations`] numbers it.
    pub shown: usize,
}

impl FullLink {
    /// The link of `record` at its last position.
    pub fn new(record: Record, opens_as: OpensAs) -> FullLink {
        FullLink {
            shown: record.game.turns().len(),
            record,
            opens_as,
            annotations: Annotations::default(),
        }
    }

    /// The fragment, unless it would be longer than `longest`, which must be below [`COUNTS`].
    pub fn write(&self, longest: usize) -> Option<String> {
        let FullLink { record, annotations, .. } = self;
        let tags = (0..).zip(TAGS).filter_map(|(nth, name)| Some((nth, record.tag(name)?.into())));
        let tags: Vec<(usize, String)> = tags.collect();
        if tags.is_empty() && *self == FullLink::new(record.clone(), OpensAs::Game) {
            return Some(record.to_link());
        }
        let mut link = LinkWriter(PREFIX.into());
        link.put(self.opens_as as usize, 62);
        link.put(annotations.variations.len(), COUNTS);
        let mut positions = record.game.positions().to_vec();
        for &(from, turn) in &annotations.variations {
            link.put(from, COUNTS);
            link.put_turn(&positions[from], turn);
            positions.push(positions[from].play_unchecked(turn));
        }
        link.put(self.shown, COUNTS);
        [&tags, &annotations.comments, &annotations.signs]
            .into_iter()
            .for_each(|it| put_texts(&mut link, it));
        Some(format!("{}-{}", record.to_link(), link.finish())).filter(|link| link.len() <= longest)
    }

    /// Reads the link in an address or a fragment. A game's own link is one too.
    pub fn read(text: &str) -> Result<FullLink, RecordError> {
        let in_address = text.split('#').skip(1).chain(text.split("%23").skip(1));
        let mut places = in_address.chain([text.trim()]).filter(|_| text.len() <= MAX_RECORD_BYTES);
        let parts = places.find_map(|place| {
            let (game, rest) = place.split_once('-')?;
            let second = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
            let is_ours = second.starts_with(PREFIX) || second == ANALYSIS_SUFFIX;
            (is_ours && link::find(game) == Some(game)).then_some((game, second))
        });
        let Some((game, second)) = parts else {
            return Ok(FullLink::new(Record::from_link(text)?, OpensAs::Game));
        };
        let plain = FullLink::new(Record::from_link(game)?, OpensAs::Analysis);
        match second {
            ANALYSIS_SUFFIX => Ok(plain),
            _ => plain.completed(second).ok_or(RecordError::DamagedLink),
        }
    }

    fn completed(mut self, second: &str) -> Option<FullLink> {
        let mut link = LinkReader::checked(second, PREFIX)?;
        self.opens_as = KINDS[link.take(KINDS.len())?];
        let mut positions = self.record.game.positions().to_vec();
        for _ in 0..link.take(COUNTS)? {
            let from = link.take(COUNTS)?;
            let turn = link.take_turn(positions.get(from)?)?;
            positions.push(positions[from].play_unchecked(turn));
            self.annotations.variations.push((from, turn));
        }
        self.shown = link.take(COUNTS).filter(|&shown| shown < positions.len())?;
        for (nth, value) in take_texts(&mut link, TAGS.len())? {
            self.record.set_tag(TAGS[nth], &value).ok()?;
        }
        self.annotations.comments = take_texts(&mut link, positions.len())?;
        self.annotations.signs = take_texts(&mut link, positions.len())?;
        let is_sign = |sign: &str| sign.len() <= 2 && sign.bytes().all(|it| b"!?".contains(&it));
        self.annotations.signs.iter().all(|it| is_sign(&it.1)).then_some(self)
    }
}

/// Each text follows its number and its length. Two bytes of UTF-8 take three digits.
fn put_texts(link: &mut LinkWriter, texts: &[(usize, String)]) {
    link.put(texts.len(), COUNTS);
    for (number, text) in texts {
        link.put(*number, COUNTS);
        link.put(text.len(), COUNTS);
        for pair in text.as_bytes().chunks(2) {
            link.put(pair.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte)), 1 << 16);
        }
    }
}

fn take_texts(link: &mut LinkReader, numbers: usize) -> Option<Vec<(usize, String)>> {
    let mut texts = Vec::new();
    for _ in 0..link.take(COUNTS)? {
        let (number, length) = (link.take(COUNTS).filter(|&it| it < numbers)?, link.take(COUNTS)?);
        let mut bytes = Vec::new();
        while bytes.len() < length {
            bytes.extend((link.take(1 << 16)? as u16).to_le_bytes());
        }
        bytes.truncate(length);
        texts.push((number, String::from_utf8(bytes).ok()?));
    }
    Some(texts)
}
