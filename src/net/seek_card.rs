//! What a seeker shows in the lobby, and the cards that others have shown.

use super::crypto::digest;
use super::event::Event;
use super::messages::Signer;
use super::relay::{LOBBY, MOST_SEEKS};

/// A card that has not been renewed for so many seconds is stale.
const LIFE: f64 = 50.0;
const LONGEST_CARD: usize = 256;

/// Each seek has a random number.
pub type SeekId = u64;

/// The name of a seek's event, and the tag of events that are meant for it.
pub fn name_of(seek: SeekId) -> String {
    format!("{LOBBY}/{seek:x}")
}

/// Who an author of the lobby is to the app.
pub fn player_of(author: &str) -> Signer {
    Signer(digest(author.as_bytes()))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Open,
    /// It will play that seek if that agrees, and agrees to no other meanwhile.
    Asks(SeekId),
    /// It has agreed to play that seek, for good.
    Takes(SeekId),
    Gone,
}

/// The content of a seek's event.
pub struct Card {
    /// It rises with each new card of a seek.
    pub serial: u64,
    pub stance: Stance,
    /// The relays that its owner listens to.
    pub listened: u64,
    pub terms: String,
}

impl Card {
    pub fn to_text(&self) -> String {
        let (word, other) = match self.stance {
            Stance::Open => ("open", 0),
            Stance::Asks(other) => ("asks", other),
            Stance::Takes(other) => ("takes", other),
            Stance::Gone => ("gone", 0),
        };
        format!("{:x} {word} {other:x} {:x} {}", self.serial, self.listened, self.terms)
    }

    fn parse(text: &str) -> Option<Card> {
        let mut words = text.splitn(5, ' ');
        let (serial, word) = (number(words.next()?)?, words.next()?);
        let stance = match (word, number(words.next()?)?) {
            ("open", _) => Stance::Open,
            ("asks", other) => Stance::Asks(other),
            ("takes", other) => Stance::Takes(other),
            ("gone", _) => Stance::Gone,
            _ => return None,
        };
        Some(Card { serial, stance, listened: number(words.next()?)?, terms: words.next()?.into() })
    }
}

fn number(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}

/// A seek is known by its player too, so that nobody can speak for another's.
pub type Seeker = (Signer, SeekId);

/// Somebody's card, as one relay has brought it.
pub struct Shown {
    pub seeker: Seeker,
    pub card: Card,
    pub event: Event,
    /// When it was posted, on our steady clock.
    pub time: f64,
    relay: String,
    is_checked: bool,
}

/// The latest card of each seek at each relay.
///
/// A signature is checked only when its card is used, so a busy lobby costs little. A relay that
/// has brought a forged card is not believed again.
#[derive(Default)]
pub struct Cards {
    shown: Vec<Shown>,
    forgers: Vec<String>,
}

impl Cards {
    pub fn add(&mut self, relay: &str, event: Event, time: f64) -> Option<()> {
        let is_believed = self.forgers.iter().all(|forger| forger != relay);
        (is_believed && event.content.len() <= LONGEST_CARD).then_some(())?;
        let seek = number(event.name().strip_prefix(LOBBY)?.strip_prefix('/')?)?;
        let (seeker, card) = ((player_of(&event.author), seek), Card::parse(&event.content)?);
        let from_relay = || self.shown.iter().enumerate().filter(|(_, old)| old.relay == relay);
        let replaced = match from_relay().find(|(_, old)| old.seeker == seeker) {
            Some((_, old)) if old.card.serial >= card.serial => return None,
            Some(old) => Some(old),
            None => from_relay().next().filter(|_| from_relay().count() >= MOST_SEEKS),
        };
        replaced.map(|(index, _)| index).map(|index| self.shown.remove(index));
        self.shown.push(Shown {
            seeker,
            card,
            event,
            time,
            relay: relay.into(),
            is_checked: false,
        });
        Some(())
    }

    pub fn drop_stale(&mut self, now: f64) {
        self.shown.retain(|shown| now - shown.time < LIFE);
    }

    /// Forgets a seek until it shows a new card.
    pub fn forget(&mut self, seeker: Seeker) {
        self.shown.retain(|shown| shown.seeker != seeker);
    }

    /// The seeks with a card that `fits`, which may be forged or outdated.
    pub fn seekers(&self, fits: impl Fn(&Shown) -> bool) -> Vec<Seeker> {
        self.shown.iter().filter(|shown| fits(shown)).map(|shown| shown.seeker).collect()
    }

    /// The latest genuine card of a seek.
    pub fn latest(&mut self, seeker: Seeker) -> Option<&Shown> {
        loop {
            let own = self.shown.iter().enumerate().filter(|(_, shown)| shown.seeker == seeker);
            let (index, _) = own.max_by_key(|(_, shown)| (shown.card.serial, shown.is_checked))?;
            let shown = &mut self.shown[index];
            if shown.is_checked || shown.event.is_genuine() {
                shown.is_checked = true;
                return self.shown.get(index);
            }
            let forger = shown.relay.clone();
            self.shown.retain(|shown| shown.relay != forger);
            self.forgers.push(forger);
        }
    }
}
