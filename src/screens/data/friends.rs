//! The games between devices, and the secrets and relays that they need.

use super::Data;
use super::friend_client::Wanted;
use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::log::{Act, Reach};
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::net::addresses::{BadRelays, Relays};
use crate::net::messages::{Link, SeatKey};
use crate::platform::Host;
use crate::storage::games;
use crate::storage::saved_game::SavedGame;
use crate::ui::toolkit::text::Key;

/// A stranger's offer of a rematch stands for so many milliseconds.
const STRANGERS_OFFER: u64 = 50_000;

impl Data {
    pub fn friend_game(&self) -> Option<&FriendGame> {
        self.session()?.friend()
    }

    /// Returns the link to the open game's present state, once the client has made it.
    pub fn friend_link(&self) -> Option<&Link> {
        let game = self.friend_game()?;
        self.friends.live(game)?.link_to(game)
    }

    /// The relays for the player's own invitations and seeks. A bad list never falls back to relays
    /// that its owner did not choose.
    pub fn relays(&self) -> Result<Relays, BadRelays> {
        let own = &self.settings.relays;
        Relays::parse(if own.is_empty() { &self.abilities.relays } else { own })
    }

    /// Why the player's own games cannot be live, if they cannot.
    pub fn why_not_live(&self) -> Option<String> {
        match self.relays() {
            Ok(relays) => relays.is_empty().then(|| self.words.get(Key::NoServers)),
            Err(bad) => {
                Some(format!("{} {}", self.words.get(Key::BadServers), self.words.bad_relays(&bad)))
            }
        }
    }

    pub fn new_secret(&self) -> u128 {
        let mut bytes = [0; 16];
        (self.abilities.secrets)(&mut bytes);
        u128::from_be_bytes(bytes)
    }

    pub fn new_seat_key(&self) -> SeatKey {
        SeatKey([self.new_secret(), self.new_secret()])
    }

    pub fn is_blocked(&self, game: &FriendGame) -> bool {
        game.kept().stranger.as_ref().is_some_and(|it| self.settings.blocked.contains(&it.player))
    }

    /// Whether the other player of a finished game wants a rematch, and waits for the answer.
    pub fn is_asked_for_rematch(&self, session: &Session) -> bool {
        session.friend().is_some_and(|game| game.is_asked_for_rematch() && !self.is_blocked(game))
    }

    /// The finished games for which a rematch is on offer.
    pub fn rematch_offers(&mut self) -> Vec<SavedGame> {
        let now = self.now_ms();
        let mut games = games::recently_finished(&mut self.store, now);
        games.retain(|saved| {
            let is_stranger = saved.session.friend().is_some_and(|it| it.kept().stranger.is_some());
            let has_lapsed = is_stranger && now.saturating_sub(saved.changed) > STRANGERS_OFFER;
            self.is_asked_for_rematch(&saved.session) && !has_lapsed
        });
        games
    }

    /// Tells the friend of an unfinished game that the player has removed it, or brought it back.
    pub(super) fn tell_of_removal(&mut self, id: GameId, is_removed: bool) {
        let now = self.now_ms();
        let is_played =
            |game: &FriendGame| game.friend().is_some() && game.merged().mover().is_some();
        if let Some(mut game) =
            self.load_game(id).filter(|it| it.session.friend().is_some_and(is_played))
        {
            game.session.change_friend(|game| {
                let reach = if is_removed { Reach::Removed } else { game.own_reach() };
                game.act(Act::Reach(reach), now);
            });
            self.save_other_game(&mut game);
        }
    }

    /// Removes a game that will not be played, and returns whether it was on the table.
    pub fn drop_game(&mut self, id: GameId) -> bool {
        let is_on_table = self.session().is_some_and(|session| session.id() == id);
        if is_on_table {
            self.set_game(None);
        }
        self.remove_game(id);
        is_on_table
    }

    /// Keeps the friends' clocks as they were, after the device's has been set by so many seconds.
    pub fn follow_clock_jump(&mut self, seconds: f64) {
        let (jump, now) = ((seconds * 1e3) as i64, self.now_ms());
        self.friends.follow_clock_jump(seconds);
        self.session_mut().into_iter().for_each(|session| session.follow_clock_jump(jump, now));
        let on_table = self.session().map(Session::id);
        for saved in self.unfinished_games().iter().filter(|it| it.session.friend().is_some()) {
            let id = saved.session.id();
            if let Some(mut game) = self.load_game(id).filter(|_| Some(id) != on_table) {
                game.session.follow_clock_jump(jump, now);
                self.save_other_game(&mut game);
            }
        }
    }

    /// Tells the network's client what has changed in the games and the seek.
    pub fn sync_friend_games(&mut self, host: &mut dyn Host) {
        let (now, seek) = (self.now_ms(), self.due_seek());
        let in_memory = || {
            let on_table = self.game.as_ref().and_then(|it| it.session.friend());
            let on_table = on_table.map(|game| Wanted::of(game, &self.abilities.link_base));
            on_table.into_iter().chain(self.seeking.as_ref().and_then(|it| it.wanted())).collect()
        };
        self.friends.sync(host, &mut self.store, in_memory, now);
        self.friends.sync_seek(host, seek);
    }
}
