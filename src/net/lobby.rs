//! One seek for an opponent, from its first look at the lobby to a pairing.
//!
//! A seeker asks one other at a time, and takes nobody while it waits for the answer. Taking is
//! final. So no seek is paired twice. A seeker that others can see asks only lower numbers, so
//! nobody waits in a circle.

use super::crypto::{self, Random, random_bytes};
use super::event::{Event, key_of, tag};
use super::messages::{Channel, LobbyNews, LobbyView, Pairing, RelayStatus, Seek};
use super::post::Post;
use super::relay::{LOBBY, Relay, Time};
use super::seek_card::{Card, Cards, SeekId, Seeker, Shown, Stance, name_of, player_of};

// These times are in seconds.
/// This is long, so that a relay takes the seek of a device whose clock is an hour behind.
const LIFE: u64 = 2 * 3600;
const RENEWAL: f64 = 20.0;
/// An asker waits so long for the answer, and is answered only while it surely still waits.
const ASKER_WAITS: f64 = 8.0;
const ANSWER_WITHIN: f64 = 4.0;
/// A seek that has ended gets so long to say so. Its connections may then serve the game.
const FAREWELL: f64 = 5.0;
const VIEW_GAP: f64 = 1.0;

const COPIES: usize = 2;
const MOST_LISTED: usize = 12;
/// How many seeks are looked into at one time, so that a flood cannot hold up the app.
const MOST_TRIED: usize = 32;

pub struct Lobby {
    pub seek: Seek,
    pub news: Vec<LobbyNews>,
    id: SeekId,
    random: Random,
    /// Its versions are the serials of our cards.
    post: Post<u64>,
    cards: Cards,
    serial: u64,
    stance: Stance,
    /// When the stance was taken, or the card renewed.
    since: f64,
    asked: Option<Seeker>,
    /// Whether others can have seen this seek.
    is_shown: bool,
    ended: Option<f64>,
    view: Option<LobbyView>,
    viewed: f64,
}

impl Lobby {
    pub fn new(seek: Seek, random: Random) -> Lobby {
        let id = u64::from_be_bytes(random_bytes(random));
        Lobby {
            post: Post::new(crypto::author_key(seek.key), name_of(id), LIFE),
            seek,
            news: Vec::new(),
            id,
            random,
            cards: Cards::default(),
            serial: 0,
            stance: Stance::Gone,
            since: 0.0,
            asked: None,
            is_shown: false,
            ended: None,
            view: None,
            viewed: f64::MIN,
        }
    }

    pub fn tags(&self) -> [String; 2] {
        [LOBBY.into(), self.post.name.clone()]
    }

    /// Takes the seek off the lobby until the next [`Lobby::settle`].
    pub fn step_out(&mut self, relays: &mut [Relay], time: Time) {
        if matches!(self.stance, Stance::Open | Stance::Asks(_)) {
            self.show(Stance::Gone, time.steady);
            self.publish(relays, time);
        }
    }

    pub fn end(&mut self, relays: &mut [Relay], time: Time) {
        self.step_out(relays, time);
        self.ended.get_or_insert(time.steady);
    }

    pub fn is_done(&self, now: f64) -> bool {
        self.ended.is_some_and(|ended| now - ended > FAREWELL)
    }

    pub fn note_answer(&mut self, address: &str, id: &str, is_accepted: bool) {
        self.post.note_answer(address, id, is_accepted);
    }

    /// A live event is new whatever its date says, since its author's clock may be wrong.
    pub fn receive(&mut self, relay: &Relay, event: &Event, is_live: bool, time: Time) {
        let is_unwanted = self.ended.is_some()
            || event.author == self.post.author
            || self.seek.blocked.contains(&player_of(&event.author));
        if !is_unwanted {
            let age = if is_live { 0 } else { relay.date(time).abs_diff(event.date) };
            self.cards.add(&relay.address, event.clone(), time.steady - age as f64);
        }
    }

    pub fn settle(&mut self, relays: &mut [Relay], time: Time) {
        let now = time.steady;
        self.post.follow(&self.seek.relays, relays, now);
        self.cards.drop_stale(now);
        if self.ended.is_none() && self.post.listened(relays) != 0 {
            self.look_for_partner(now);
        }
        self.publish(relays, time);
        let status = self.post.status(relays);
        let is_due = now - self.viewed >= VIEW_GAP
            || self.view.as_ref().is_some_and(|it| it.status != status);
        if self.ended.is_none() && is_due {
            self.report_view(status, now);
        }
    }

    fn look_for_partner(&mut self, now: f64) {
        let (id, terms) = (self.id, self.seek.terms.clone());
        if let (Stance::Asks(_), Some(asked)) = (self.stance, self.asked) {
            match self.cards.latest(asked).map(|shown| shown.card.stance) {
                Some(stance) if stance == Stance::Takes(id) => {
                    return self.pair(asked, Stance::Gone, now);
                }
                Some(Stance::Open | Stance::Asks(_)) if now - self.since < ASKER_WAITS => return,
                // After a dead seek we let others find us, since there may be many more such.
                Some(Stance::Open) => {
                    self.cards.forget(asked);
                    return self.show(Stance::Open, now);
                }
                _ => {}
            }
        }
        let is_asking = |shown: &Shown| {
            shown.card.stance == Stance::Asks(id) && now - shown.time < ANSWER_WITHIN
        };
        if let Some(asker) = self.find(|it| it.card.terms == terms && is_asking(it)) {
            return self.pair(asker, Stance::Takes(asker.1), now);
        }
        let highest = if self.is_shown { id } else { SeekId::MAX };
        let is_open = |shown: &Shown| shown.card.stance == Stance::Open && shown.seeker.1 < highest;
        let suits = |it: &Shown| it.card.terms == terms && is_open(it);
        if let Some(found) = self.find(suits) {
            // A player who has reloaded the page has left a dead seek behind.
            let time = self.cards.latest(found).map_or(now, |it| it.time);
            let other = self
                .find(|it| suits(it) && it.seeker.0 == found.0 && it.time > time)
                .unwrap_or(found);
            self.asked = Some(other);
            self.show(Stance::Asks(other.1), now);
        } else if self.stance != Stance::Open || now - self.since >= RENEWAL {
            self.show(Stance::Open, now);
        }
    }

    /// A seek whose latest card `fits`. It is a random one, so that a crowd spreads out.
    fn find(&mut self, fits: impl Fn(&Shown) -> bool) -> Option<Seeker> {
        let mut seekers = self.cards.seekers(&fits);
        fastrand::Rng::with_seed(u64::from_be_bytes(random_bytes(self.random)))
            .shuffle(&mut seekers);
        seekers.into_iter().take(MOST_TRIED).find(|&seeker| {
            let latest = self.cards.latest(seeker).filter(|shown| fits(shown));
            latest.inspect(|shown| self.post.listeners = shown.card.listened).is_some()
        })
    }

    /// Both sides work the game's secret out from their keys, so it never lies in the lobby.
    fn pair(&mut self, other: Seeker, stance: Stance, now: f64) {
        let Some(key) = self.cards.latest(other).and_then(|it| key_of(&it.event.author)) else {
            return;
        };
        let ids = [self.id.min(other.1), self.id.max(other.1)].map(u64::to_be_bytes);
        let secret = crypto::agreed_secret(&self.post.key, &key, ids.as_flattened());
        let (channel, is_host) = (Channel { secret, round: 0 }, stance != Stance::Gone);
        self.news.push(LobbyNews::Paired(Pairing { channel, is_host, stranger: other.0 }));
        self.ended = Some(now);
        // The one who has taken us needs no answer here.
        if is_host || self.is_shown {
            self.show(stance, now);
        }
    }

    fn show(&mut self, stance: Stance, now: f64) {
        (self.stance, self.since, self.serial) = (stance, now, self.serial + 1);
        self.is_shown |= stance == Stance::Open;
        if matches!(stance, Stance::Open | Stance::Gone) {
            self.post.listeners = !0;
        }
    }

    fn publish(&mut self, relays: &mut [Relay], time: Time) {
        let (serial, stance, now) = (self.serial, self.stance, time.steady);
        let is_current = |held: &u64| *held == serial;
        while serial > 0
            && let copies @ ..COPIES = self.post.copies(now, is_current)
            && let Some(index) = self.post.choose(relays, copies == 0, now, is_current)
        {
            // A question goes only to the one who is asked.
            let is_public = self.is_shown && !matches!(stance, Stance::Asks(_));
            let reader = match stance {
                Stance::Takes(other) => Some(other),
                _ => self.asked.map(|asked| asked.1),
            };
            let tags = is_public.then(|| LOBBY.into()).into_iter().chain(reader.map(name_of));
            let (listened, terms) = (self.post.listened(relays), self.seek.terms.clone());
            let card = Card { serial, stance, listened, terms }.to_text();
            self.post.send(
                &mut relays[index],
                serial,
                tags.map(|it| tag("t", it)).collect(),
                card,
                time,
            );
        }
    }

    /// Seeks on our own terms are left out, since we pair with those at once.
    fn report_view(&mut self, status: RelayStatus, now: f64) {
        let is_other =
            |it: &Shown| it.card.stance == Stance::Open && it.card.terms != self.seek.terms;
        let mut seekers = self.cards.seekers(is_other);
        seekers.sort_unstable_by_key(|seeker| seeker.1);
        seekers.dedup();
        let listed = |seeker: Seeker| {
            let latest = self.cards.latest(seeker).filter(|shown| is_other(shown))?;
            Some((seeker.0, latest.card.terms.clone()))
        };
        let others =
            seekers.into_iter().take(MOST_TRIED).filter_map(listed).take(MOST_LISTED).collect();
        let view = LobbyView { own: player_of(&self.post.author), status, others };
        self.viewed = now;
        if self.view.as_ref() != Some(&view) {
            self.view = Some(view.clone());
            self.news.push(LobbyNews::View(view));
        }
    }
}
