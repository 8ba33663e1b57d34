//! A game in base 62, for the fragment of a web address.
//!
//! Chat apps leave only letters and digits alone. People keep links, so any change to this layout,
//! or to which turns are legal, needs a new version.

use super::names::{CAUSES, VARIANTS};
use super::{RecordError, rows, sorted_turns};
use crate::rules::{Game, MillCapture, Outcome, Point, Position, Rules, Side, Turn};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PREFIX: &str = "m1";
const CHECKSUM_DIGITS: usize = 4;
const CHECKSUMS: usize = 62usize.pow(CHECKSUM_DIGITS as u32);
const SHORTEST: usize = PREFIX.len() + 2 + CHECKSUM_DIGITS;

const MILL_CAPTURES: [MillCapture; 3] =
    [MillCapture::WhenAllInMills, MillCapture::Always, MillCapture::Never];
const OWNERS: [Option<Side>; 3] = [None, Some(Side::White), Some(Side::Black)];

/// The link in `text`: the fragment of an address, or the whole text.
pub(super) fn find(text: &str) -> Option<&str> {
    fn link_at(text: &str) -> Option<&str> {
        let length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
        matches!(text.as_bytes(), [b'm' | b'M', b'1'..=b'9', ..]).then(|| &text[..length])
    }
    let in_address = text.split('#').skip(1).chain(text.split("%23").skip(1)).find_map(link_at);
    let text = text.trim();
    in_address.or_else(|| link_at(text).filter(|link| link.len() == text.len()))
}

pub(super) fn write(game: &Game) -> String {
    let (rules, start) = (game.rules(), &game.positions()[0]);
    let has_house_rules = *rules != Rules::new(rules.variant());
    let is_set_up = *start != Position::new(*rules);
    let variant = place(VARIANTS.map(|(variant, _)| variant), rules.variant());

    let mut link = LinkWriter(PREFIX.into());
    link.put(variant * 4 + usize::from(has_house_rules) * 2 + usize::from(is_set_up), 62);
    if has_house_rules {
        let switches = usize::from(rules.flying) * 4
            + usize::from(rules.double_capture) * 2
            + rules.first as usize;
        link.put(place(MILL_CAPTURES, rules.mill_capture) * 8 + switches, 24);
        link.put(rules.draw_limit.into(), 1 << 16);
    }
    if is_set_up {
        link.put_position(start);
    }
    let ending = game.declared().map_or(0, |Outcome { winner, cause }| {
        1 + place(CAUSES.map(|(cause, _)| cause), cause) * 3 + place(OWNERS, winner)
    });
    link.put(ending, 62);
    for (position, &turn) in game.positions().iter().zip(game.turns()) {
        link.put_turn(position, turn);
    }
    link.finish()
}

/// Reads a link that [`find`] found.
pub(super) fn read(link: &str) -> Result<Game, RecordError> {
    if link.len() < SHORTEST {
        return Err(RecordError::DamagedLink);
    }
    if link.starts_with('m') && !link.starts_with(PREFIX) {
        return Err(RecordError::NewerLink);
    }
    let game = LinkReader::checked(link, PREFIX).and_then(|mut reader| reader.take_game());
    game.ok_or(RecordError::DamagedLink)
}

fn place<T: PartialEq>(list: impl IntoIterator<Item = T>, item: T) -> usize {
    list.into_iter().take_while(|other| *other != item).count()
}

/// FNV-1a, cut to the digits that a link has for it.
fn checksum(text: &str) -> usize {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811C_9DC5, mix) as usize % CHECKSUMS
}

/// The weights of the digits that a number below `bound` takes, lowest first. At least one.
fn weights(bound: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(1), move |weight| Some(weight * 62).filter(|&next| next < bound))
}

pub(super) struct LinkWriter(pub String);

impl LinkWriter {
    pub fn put(&mut self, value: usize, bound: usize) {
        self.0.extend(weights(bound).map(|weight| char::from(DIGITS[value / weight % 62])));
    }

    pub fn put_turn(&mut self, position: &Position, turn: Turn) {
        let turns = sorted_turns(position);
        self.put(place(turns.iter().copied(), turn), turns.len());
    }

    /// Adds the checksum.
    pub fn finish(mut self) -> String {
        self.put(checksum(&self.0), CHECKSUMS);
        self.0
    }

    fn put_position(&mut self, position: &Position) {
        let points = rows(position.rules().board()).concat();
        for three in points.chunks(3) {
            let owners = three.iter().rev().map(|&point| place(OWNERS, position.owner(point)));
            self.put(owners.fold(0, |sum, owner| sum * 3 + owner), 27);
        }
        self.put(position.side_to_move() as usize, 2);
        for side in Side::BOTH {
            let barred = position.barred(side);
            self.put(usize::from(position.in_hand(side)) * 2 + usize::from(barred.is_some()), 62);
            for point in barred.into_iter().flat_map(<[Point; 2]>::from) {
                self.put(usize::from(point.file() * 7 + point.rank()), 49);
            }
        }
    }
}

pub(super) struct LinkReader<'a>(pub &'a [u8]);

impl LinkReader<'_> {
    /// Reads what lies between `prefix` and the checksum, if that is right. `link` is ASCII.
    pub fn checked<'a>(link: &'a str, prefix: &str) -> Option<LinkReader<'a>> {
        let (body, stated) = link.split_at(link.len().checked_sub(CHECKSUM_DIGITS)?);
        (LinkReader(stated.as_bytes()).take(CHECKSUMS) == Some(checksum(body))).then_some(())?;
        Some(LinkReader(body.strip_prefix(prefix)?.as_bytes()))
    }

    pub fn take_turn(&mut self, position: &Position) -> Option<Turn> {
        let turns = sorted_turns(position);
        Some(turns[self.take(turns.len())?])
    }

    pub fn take(&mut self, bound: usize) -> Option<usize> {
        let mut value = 0;
        for weight in weights(bound) {
            let letter = self.0.split_off_first()?;
            value += weight * DIGITS.iter().position(|digit| digit == letter)?;
        }
        (value < bound).then_some(value)
    }

    fn take_game(&mut self) -> Option<Game> {
        let header = self.take(62)?;
        let mut rules = Rules::new(VARIANTS.get(header / 4)?.0);
        if header & 2 != 0 {
            let switches = self.take(24)?;
            rules.mill_capture = MILL_CAPTURES[switches / 8];
            rules.flying = switches & 4 != 0;
            rules.double_capture = switches & 2 != 0;
            rules.first = Side::BOTH[switches & 1];
            rules.draw_limit = self.take(1 << 16)? as u16;
        }
        let start = if header & 1 != 0 { self.take_position(rules)? } else { Position::new(rules) };
        let ending = self.take(62)?;
        let mut game = Game::from_position(start);
        while !self.0.is_empty() {
            game.try_play_on(self.take_turn(game.position())?).ok()?;
        }
        if let Some(ending) = ending.checked_sub(1) {
            game.declare(Outcome { winner: OWNERS[ending % 3], cause: CAUSES.get(ending / 3)?.0 });
        }
        Some(game)
    }

    fn take_position(&mut self, rules: Rules) -> Option<Position> {
        let mut setup = Position::new(rules).setup();
        for three in rows(rules.board()).concat().chunks(3) {
            let mut owners = self.take(27)?;
            for &point in three {
                if let Some(side) = OWNERS[owners % 3] {
                    setup.men[side as usize] |= point;
                }
                owners /= 3;
            }
        }
        setup.side_to_move = Side::BOTH[self.take(2)?];
        for side in 0..2 {
            let hand = self.take(62)?;
            setup.hands[side] = hand as u8 / 2;
            if hand & 1 != 0 {
                setup.barred[side] = Some((self.take_point()?, self.take_point()?));
            }
        }
        setup.validate().ok()
    }

    fn take_point(&mut self) -> Option<Point> {
        let square = self.take(49)? as u8;
        Point::at(square / 7, square % 7)
    }
}
