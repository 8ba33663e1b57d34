//! Tells the network's client about the games between devices, and keeps what it reports of each.
//!
//! As with the engine, the requests follow from the state, so none can be forgotten.

use crate::game::friend::clocks::Watch;
use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::seat_state::{Greeting, SeatState};
use crate::game::state::GameId;
use crate::net::messages::{Channel, Link, Membership, NetRequest, RelayStatus, Seek, Signer};
use crate::platform::Host;
use crate::storage::games;
use crate::storage::store::Store;

const GREETING_SECONDS: f64 = 8.0;

/// After connecting, a turn that a relay has stored arrives within this many seconds.
const SETTLING_TIME: f64 = 10.0;

/// Anyone with an invitation can sign states, so only this many signers are remembered.
const MOST_SIGNERS: usize = 8;

/// How one game stands with the network.
#[derive(Default)]
pub struct Live {
    pub connection: RelayStatus,
    /// The time at which `connection` last changed.
    pub since: f64,
    pub own_signer: Option<Signer>,
    pub is_friend_here: bool,
    /// Whether the friend's device knows acts of ours that this one has lost.
    pub is_behind: bool,
    /// How many of our acts a relay has accepted, and since when it has held them.
    pub published: Option<(u32, f64)>,
    pub link: Option<Link>,
    /// The friend's last greeting, and when it came.
    pub greeted: Option<(Greeting, f64)>,
    /// Each signer's latest state. A rejected one is kept, since a later state may make it valid.
    pub heard: Vec<Heard>,
}

pub struct Heard {
    pub signer: Signer,
    pub author: String,
    pub state: SeatState,
}

impl Live {
    /// Relays bring a seat's states in any order.
    pub fn note_heard(&mut self, new: Heard) {
        let old = self
            .heard
            .iter()
            .position(|old| old.signer == new.signer)
            .map(|at| self.heard.remove(at));
        let progress = |it: &Heard| (it.state.acts(), it.state.seen);
        self.heard.push(old.filter(|old| progress(old) > progress(&new)).unwrap_or(new));
        self.heard.drain(..self.heard.len().saturating_sub(MOST_SIGNERS));
    }

    /// The greeting to show, and for how many seconds more.
    pub fn greeting(&self, now: f64) -> Option<(Greeting, f64)> {
        let (greeting, time) = self.greeted?;
        Some((greeting, time + GREETING_SECONDS - now)).filter(|(_, left)| *left > 0.0)
    }

    pub fn is_published(&self, game: &FriendGame) -> bool {
        self.published.map(|published| published.0) == game.own().map(SeatState::acts)
    }

    /// For how many seconds it has been connected.
    fn connected(&self, now: f64) -> Option<f64> {
        (self.connection == RelayStatus::Online).then_some(now - self.since)
    }

    /// The seconds until the player may claim the win, if they are connected and may at all.
    pub fn until_claim(&self, game: &FriendGame, now: f64) -> Option<f64> {
        let published = self.published.map_or(0.0, |(_, since)| now - since);
        let watch = Watch {
            connected: self.connected(now)?,
            published,
            is_friend_here: self.is_friend_here,
        };
        game.until_claim(&watch, (now * 1e3) as u64).filter(|_| self.is_published(game))
    }

    /// The link to the game as it stands.
    pub fn link_to(&self, game: &FriendGame) -> Option<&Link> {
        self.link.as_ref().filter(|link| link.state == state_text(game))
    }
}

fn state_text(game: &FriendGame) -> String {
    game.own().map(SeatState::to_text).unwrap_or_default()
}

/// A game that the client should be in, and what the app must know of it without loading it.
#[derive(Clone)]
pub struct Wanted {
    pub channel: Channel,
    pub membership: Membership,
    /// This is `None` unless the game is live, listed and unfinished, and the player has a seat.
    pub play: Option<InPlay>,
}

#[derive(Clone, Copy)]
pub struct InPlay {
    is_players_turn: bool,
    is_slow: bool,
    dropped_at: Option<u64>,
}

impl Wanted {
    pub fn of(game: &FriendGame, link_base: &str) -> Wanted {
        let (kept, merged) = (game.kept(), game.merged());
        let authors: Vec<String> =
            kept.authors.iter().filter(|it| !it.is_empty()).cloned().collect();
        let knows_all = authors.len() + usize::from(kept.side.is_some()) == 2;
        let membership = Membership {
            key: kept.key,
            is_invitation: game.friend().is_none(),
            friend: game.own().and_then(|own| own.friend),
            relays: if game.is_live() { game.relays().clone() } else { Default::default() },
            authors: if knows_all { authors } else { Vec::new() },
            link_base: link_base.into(),
            state: state_text(game),
            acts: game.own().map_or(0, SeatState::acts),
            is_delivered: game.unconfirmed().is_some_and(|mut acts| acts.next().is_none()),
        };
        let goes_on = merged.mover().is_some() && !merged.is_disputed;
        let play = (goes_on && game.is_live() && kept.side.is_some()).then(|| InPlay {
            is_players_turn: merged.mover() == kept.side && game.friend().is_some(),
            is_slow: game.terms().time.is_slow(),
            dropped_at: game.dropped_at(),
        });
        Wanted { channel: kept.channel, membership, play }
    }
}

#[derive(Default)]
pub struct FriendClient {
    /// Whether the client itself cannot be fetched or started.
    pub has_failed: bool,
    /// The number of links that the client has yet to decode.
    pub opening: usize,
    /// The link that was opened last.
    pub last_link: String,
    to_open: Vec<String>,
    joined: Vec<(Wanted, Live)>,
    /// The saved games that need the network, or `None` if they have to be looked up again.
    saved: Option<Vec<Wanted>>,
    /// Whether the client knows the games that are in memory as they are now.
    is_table_told: bool,
    /// The seek that the client is at.
    seek: Option<Seek>,
}

impl FriendClient {
    pub fn live(&self, game: &FriendGame) -> Option<&Live> {
        self.live_on(game.kept().channel)
    }

    pub fn live_on(&self, channel: Channel) -> Option<&Live> {
        self.joined.iter().find(|it| it.0.channel == channel).map(|it| &it.1)
    }

    pub fn live_mut(&mut self, channel: Channel) -> Option<&mut Live> {
        self.joined.iter_mut().find(|it| it.0.channel == channel).map(|it| &mut it.1)
    }

    /// Whether `game` should be live, and no relay will serve it.
    pub fn is_offline(&self, game: &FriendGame) -> bool {
        let is_down = |live: &Live| live.connection > RelayStatus::Connecting;
        game.is_live() && (self.has_failed || self.live(game).is_some_and(is_down))
    }

    fn in_play(&self) -> impl Iterator<Item = InPlay> {
        self.joined.iter().filter_map(|it| it.0.play)
    }

    /// In how many live games the player has to move.
    pub fn turns_waiting(&self) -> usize {
        self.in_play().filter(|play| play.is_players_turn).count()
    }

    pub fn has_slow_games(&self) -> bool {
        self.in_play().any(|play| play.is_slow)
    }

    /// The game with a stranger that is the next to be dropped, and in how many seconds. A slow one
    /// is dropped only while connected, since a relay may hold its first turn.
    pub fn next_drop(&self, now: f64) -> Option<(GameId, f64)> {
        let due = |(wanted, live): &(Wanted, Live)| {
            let play = wanted.play?;
            let settling = if play.is_slow { SETTLING_TIME - live.connected(now)? } else { 0.0 };
            Some((GameId::of(wanted.channel), (play.dropped_at? as f64 / 1e3 - now).max(settling)))
        };
        self.joined.iter().filter_map(due).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn open(&mut self, fragment: &str) {
        self.opening += 1;
        self.last_link = fragment.into();
        self.to_open.push(fragment.into());
    }

    pub fn note_files_changed(&mut self) {
        self.saved = None;
    }

    pub fn note_table_changed(&mut self) {
        self.is_table_told = false;
    }

    pub fn follow_clock_jump(&mut self, seconds: f64) {
        for (_, live) in &mut self.joined {
            live.since += seconds;
            live.published.iter_mut().for_each(|published| published.1 += seconds);
            live.greeted = None;
        }
    }

    pub fn sync_seek(&mut self, host: &mut dyn Host, seek: Option<Seek>) {
        if self.seek != seek {
            host.ask_network(
                seek.clone().map_or(NetRequest::StopSeeking, NetRequest::Seek).to_text(),
            );
            self.seek = seek;
        }
    }

    /// Tells the client what has changed. The games must have been saved first. `in_memory` gives
    /// those whose files may be behind or missing.
    pub fn sync(
        &mut self,
        host: &mut dyn Host,
        store: &mut Store,
        in_memory: impl FnOnce() -> Vec<Wanted>,
        now: u64,
    ) {
        if std::mem::replace(&mut self.is_table_told, true)
            && self.saved.is_some()
            && self.to_open.is_empty()
        {
            return;
        }
        let saved = self.saved.get_or_insert_with(|| {
            let games = games::live_friend_games(store, now);
            let wanted = games.iter().filter_map(|saved| {
                let wanted = Wanted::of(saved.session.friend()?, "");
                Some(Wanted { play: wanted.play.filter(|_| saved.removed.is_none()), ..wanted })
            });
            wanted.collect()
        });
        let in_memory = in_memory();
        let is_other = |it: &&Wanted| in_memory.iter().all(|own| own.channel != it.channel);
        let wanted = || in_memory.iter().chain(saved.iter().filter(is_other));
        let mut ask = |request: NetRequest| host.ask_network(request.to_text());
        for new in wanted() {
            let old = match self.joined.iter_mut().find(|it| it.0.channel == new.channel) {
                Some(joined) => Some(std::mem::replace(&mut joined.0, new.clone())),
                None => {
                    self.joined.push((new.clone(), Live::default()));
                    None
                }
            };
            if old.is_none_or(|old| old.membership != new.membership) {
                ask(NetRequest::Join(new.channel, new.membership.clone()));
            }
        }
        let left =
            self.joined.extract_if(.., |joined| wanted().all(|it| it.channel != joined.0.channel));
        left.for_each(|joined| ask(NetRequest::Leave(joined.0.channel)));
        self.to_open.drain(..).for_each(|fragment| ask(NetRequest::Open(fragment)));
    }
}
