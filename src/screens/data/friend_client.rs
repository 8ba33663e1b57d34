//! Tells the network's client about the games with friends, and keeps what it reports of each.
//!
//! As with the engine, the requests follow from the state, so none can be forgotten.

use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::seat_state::{Greeting, SeatState};
use crate::net::messages::{BrokerStatus, Channel, Link, Membership, NetRequest, Signer};
use crate::platform::Host;
use crate::storage::games;
use crate::storage::store::Store;

/// After connecting, a turn that a broker has stored arrives within this many seconds.
const SETTLING_TIME: f64 = 5.0;

const GREETING_SECONDS: f64 = 8.0;

/// Anyone with an invitation can sign states, so only this many signers are remembered.
const MOST_SIGNERS: usize = 8;

/// How one game stands with the network.
#[derive(Default)]
pub struct Live {
    pub connection: BrokerStatus,
    /// The time at which `connection` last changed.
    pub since: f64,
    pub is_friend_here: bool,
    /// Whether the friend's device knows acts of ours that this one has lost.
    pub is_behind: bool,
    /// Our latest state that a broker has taken.
    pub published: String,
    pub link: Option<Link>,
    /// The friend's last greeting, and when it came.
    pub greeted: Option<(Greeting, f64)>,
    /// Each signer's latest state. A rejected one is kept, since a later state may make it valid.
    pub heard: Vec<(Signer, SeatState)>,
}

impl Live {
    pub fn note_heard(&mut self, signer: Signer, state: SeatState) {
        self.heard.retain(|heard| heard.0 != signer);
        self.heard.push((signer, state));
        self.heard.drain(..self.heard.len().saturating_sub(MOST_SIGNERS));
    }

    /// The greeting to show, and for how many seconds more.
    pub fn greeting(&self, now: f64) -> Option<(Greeting, f64)> {
        let (greeting, time) = self.greeted?;
        Some((greeting, time + GREETING_SECONDS - now)).filter(|(_, left)| *left > 0.0)
    }

    pub fn is_published(&self, game: &FriendGame) -> bool {
        self.published == state_text(game)
    }

    /// Whether we have been connected long enough to be sure that the friend has not moved.
    pub fn can_claim(&self, game: &FriendGame, now: f64) -> bool {
        let is_settled =
            self.connection == BrokerStatus::Online && now - self.since >= SETTLING_TIME;
        is_settled && self.is_published(game)
    }

    /// The link to the game as it stands.
    pub fn link_to(&self, game: &FriendGame) -> Option<&Link> {
        self.link.as_ref().filter(|link| link.state == state_text(game))
    }
}

fn state_text(game: &FriendGame) -> String {
    game.own().map(SeatState::to_text).unwrap_or_default()
}

fn membership(game: &FriendGame, link_base: &str) -> (Channel, Membership) {
    let kept = game.kept();
    let membership = Membership {
        key: kept.key,
        is_invitation: game.friend().is_none(),
        friend: game.own().and_then(|own| own.friend),
        brokers: if game.is_live() { game.terms().brokers.clone() } else { Default::default() },
        link_base: link_base.into(),
        state: state_text(game),
    };
    (kept.channel, membership)
}

#[derive(Default)]
pub struct FriendClient {
    /// Whether the client itself cannot be fetched or started.
    pub has_failed: bool,
    /// The number of links that the client has yet to decode.
    pub opening: usize,
    to_open: Vec<String>,
    joined: Vec<(Channel, Membership, Live)>,
    /// The saved games that need the network, or `None` if they have to be looked up again.
    saved: Option<Vec<(Channel, Membership)>>,
    /// Whether the client knows the game on the table as it is now.
    is_table_told: bool,
}

impl FriendClient {
    pub fn live(&self, game: &FriendGame) -> Option<&Live> {
        self.joined.iter().find(|it| it.0 == game.kept().channel).map(|it| &it.2)
    }

    pub fn live_mut(&mut self, channel: Channel) -> Option<&mut Live> {
        self.joined.iter_mut().find(|it| it.0 == channel).map(|it| &mut it.2)
    }

    /// Whether `game` should be live, and no broker is in reach.
    pub fn is_offline(&self, game: &FriendGame) -> bool {
        let is_down = |live: &Live| live.connection == BrokerStatus::Offline;
        game.is_live() && (self.has_failed || self.live(game).is_some_and(is_down))
    }

    pub fn open(&mut self, fragment: &str) {
        self.opening += 1;
        self.to_open.push(fragment.into());
    }

    pub fn note_files_changed(&mut self) {
        self.saved = None;
    }

    pub fn note_table_changed(&mut self) {
        self.is_table_told = false;
    }

    /// Tells the client what has changed. The games must have been saved first.
    pub fn sync(
        &mut self,
        host: &mut dyn Host,
        store: &mut Store,
        on_table: Option<&FriendGame>,
        link_base: &str,
        now: u64,
    ) {
        if std::mem::replace(&mut self.is_table_told, true)
            && self.saved.is_some()
            && self.to_open.is_empty()
        {
            return;
        }
        let saved = self.saved.get_or_insert_with(|| {
            games::live_friend_games(store, now).iter().map(|game| membership(game, "")).collect()
        });
        let on_table = on_table.map(|game| membership(game, link_base));
        let is_other = |it: &&(Channel, _)| on_table.as_ref().is_none_or(|own| own.0 != it.0);
        let wanted = || on_table.iter().chain(saved.iter().filter(is_other));
        let mut ask = |request: NetRequest| host.ask_network(request.to_text());
        for (channel, membership) in wanted() {
            match self.joined.iter_mut().find(|it| it.0 == *channel) {
                Some(joined) if joined.1 == *membership => continue,
                Some(joined) => joined.1 = membership.clone(),
                None => self.joined.push((*channel, membership.clone(), Live::default())),
            }
            ask(NetRequest::Join(*channel, membership.clone()));
        }
        let left = self.joined.extract_if(.., |joined| wanted().all(|it| it.0 != joined.0));
        left.for_each(|joined| ask(NetRequest::Leave(joined.0)));
        self.to_open.drain(..).for_each(|fragment| ask(NetRequest::Open(fragment)));
    }
}
