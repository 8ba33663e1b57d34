//! The player's search for a stranger, from the tap to a game that both have.
//!
//! A pairing becomes a game only once the other's first state has come. Until then nothing is
//! saved or shown, and if that state never comes, the search simply goes on.

use super::Data;
use super::friend_client::Wanted;
use crate::game::clock::TimeControl;
use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::seat_state::Terms;
use crate::game::friend::stranger::Stranger;
use crate::game::session::Session;
use crate::net::addresses::Relays;
use crate::net::messages::{Channel, LobbyNews, LobbyView, Membership, Pairing, SeatKey, Seek};
use crate::rules::{Position, Rules, Side};
use crate::storage::open_game::OpenGame;

// These times are in seconds.
const PAIRING_PATIENCE: f64 = 12.0;
/// New terms go out only after so long, since the player may be stepping through them.
const CHOICE_DELAY: f64 = 0.8;

/// What a player wants to play.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct SeekTerms {
    pub rules: Rules,
    pub time: TimeControl,
}

impl SeekTerms {
    fn to_text(self) -> String {
        format!("{} {}", self.time.to_text(), self.rules)
    }

    /// Without a clock, a stranger could hold a game up for ever.
    pub fn parse(text: &str) -> Option<SeekTerms> {
        let (time, rules) = text.split_once(' ')?;
        let terms = SeekTerms { rules: rules.parse().ok()?, time: TimeControl::parse(time)? };
        (terms.time != TimeControl::Off && terms.to_text() == text).then_some(terms)
    }
}

pub struct Seeking {
    pub terms: SeekTerms,
    pub view: Option<LobbyView>,
    relays: Relays,
    /// It changes whenever the search starts afresh.
    number: u32,
    /// When the terms may go out.
    due: f64,
    paired: Option<Paired>,
}

struct Paired {
    pairing: Pairing,
    key: SeatKey,
    since: f64,
    /// The host has its game from the start, and the guest once the invitation has come.
    game: Option<FriendGame>,
}

impl Seeking {
    pub fn is_paired(&self) -> bool {
        self.paired.is_some()
    }

    /// In how many seconds the search needs a frame.
    pub fn next_wake(&self, now: f64) -> Option<f64> {
        let patience = self.paired.as_ref().map(|paired| paired.since + PAIRING_PATIENCE - now);
        patience.or(Some(self.due - now).filter(|&wait| wait > 0.0))
    }

    /// The channel of a pairing, for the client to join.
    pub(super) fn wanted(&self) -> Option<Wanted> {
        let Paired { pairing, key, game, .. } = self.paired.as_ref()?;
        let listener = || Membership::listening(*key, self.relays.clone());
        let membership =
            game.as_ref().map_or_else(listener, |game| Wanted::of(game, "").membership);
        Some(Wanted { channel: pairing.channel, membership, play: None })
    }

    /// The secret decides the colours, so neither player can.
    fn game_terms(&self, channel: Channel) -> Terms {
        let (start, host) =
            (Position::new(self.terms.rules), Side::BOTH[channel.secret as usize % 2]);
        Terms { start, time: self.terms.time, host, relays: Relays::default() }
    }

    fn stranger(&self, pairing: Pairing, now: u64) -> Stranger {
        Stranger { player: pairing.stranger, relays: self.relays.clone(), since: now }
    }
}

impl Data {
    /// Starts a search, or changes its terms. It does nothing if there are no relays.
    pub fn seek(&mut self, terms: SeekTerms) {
        let Some(relays) = self.relays().ok().filter(|relays| !relays.is_empty()) else { return };
        if self.seeking.as_ref().is_some_and(|old| old.terms == terms || old.is_paired()) {
            return;
        }
        self.settings.lobby_key = self.settings.lobby_key.or(Some(self.new_seat_key()));
        let old = self.seeking.take();
        let due = self.now + if old.is_some() { CHOICE_DELAY } else { 0.0 };
        let (view, number) = (old.and_then(|old| old.view), self.random.u32(..));
        self.seeking = Some(Seeking { terms, view, relays, number, due, paired: None });
    }

    pub fn stop_seeking(&mut self) {
        self.seeking = None;
        self.friends.note_table_changed();
    }

    /// What the client should be seeking. A pairing that has led nowhere starts the search afresh.
    pub(super) fn due_seek(&mut self) -> Option<Seek> {
        let (now, seeking) = (self.now, self.seeking.as_mut()?);
        if seeking.paired.take_if(|paired| (now - paired.since).abs() >= PAIRING_PATIENCE).is_some()
        {
            seeking.number = self.random.u32(..);
            self.friends.note_table_changed();
        }
        let is_held_back =
            (0.0..=CHOICE_DELAY + 0.1).contains(&(seeking.due - now)) && seeking.due > now;
        (!is_held_back && !seeking.is_paired()).then_some(())?;
        Some(Seek {
            number: seeking.number,
            key: self.settings.lobby_key?,
            relays: seeking.relays.clone(),
            terms: seeking.terms.to_text(),
            blocked: self.settings.blocked.clone(),
        })
    }

    pub fn hear_lobby(&mut self, number: u32, news: LobbyNews) {
        let (key, since, now) = (self.new_seat_key(), self.now, self.now_ms());
        let Some(seeking) = self.seeking.as_mut().filter(|it| it.number == number) else { return };
        match news {
            LobbyNews::View(view) => seeking.view = Some(view),
            LobbyNews::Paired(pairing @ Pairing { channel, is_host, .. }) => {
                let host =
                    || FriendGame::host(channel, key, seeking.game_terms(channel), String::new());
                let game = is_host.then(|| host().against(seeking.stranger(pairing, now)));
                seeking.paired = Some(Paired { pairing, key, since, game });
                self.friends.note_table_changed();
            }
        }
    }

    /// Saves the game and ends the search, if the stranger has been heard on `channel`.
    pub fn complete_pairing(&mut self, channel: Channel) -> Option<OpenGame> {
        let (now, live, seeking) =
            (self.now_ms(), self.friends.live_on(channel)?, self.seeking.as_ref()?);
        let paired = seeking.paired.as_ref().filter(|it| it.pairing.channel == channel)?;
        let mut game = live.heard.iter().find_map(|heard| {
            let Some(mut game) = paired.game.clone() else {
                (heard.state.terms == seeking.game_terms(channel)).then_some(())?;
                let invitation = (heard.signer, &heard.state);
                return FriendGame::guest(channel, paired.key, invitation, String::new(), now).ok();
            };
            game.set_own_signer(live.own_signer?);
            game.receive(heard.signer, &heard.state, now).ok().map(|()| game)
        })?;
        game.friend()?;
        game.set_own_signer(live.own_signer?);
        let mut game = OpenGame::new(Session::with_friend(
            game.against(seeking.stranger(paired.pairing, now)),
        ));
        self.save_other_game(&mut game);
        self.stop_seeking();
        Some(game)
    }
}
