//! The games with friends, and the secrets and brokers that they need.

use super::Data;
use crate::game::friend::friend_game::FriendGame;
use crate::net::addresses::Brokers;
use crate::net::messages::{Link, SeatKey};
use crate::platform::Host;

impl Data {
    pub fn friend_game(&self) -> Option<&FriendGame> {
        self.session()?.friend()
    }

    /// Returns the link to the open game's present state, once the client has made it.
    pub fn friend_link(&self) -> Option<&Link> {
        let game = self.friend_game()?;
        self.friends.live(game)?.link_to(game)
    }

    /// Returns the brokers that the player's own invitations name.
    pub fn brokers(&self) -> Brokers {
        let own = &self.settings.brokers;
        if own.is_empty() { &self.abilities.brokers } else { own }.clone()
    }

    pub fn new_secret(&self) -> u128 {
        let mut bytes = [0; 16];
        (self.abilities.secrets)(&mut bytes);
        u128::from_be_bytes(bytes)
    }

    pub fn new_seat_key(&self) -> SeatKey {
        SeatKey([self.new_secret(), self.new_secret()])
    }

    /// Tells the network's client what has changed in the games with friends.
    pub fn sync_friend_games(&mut self, host: &mut dyn Host) {
        let (now, on_table) =
            (self.now_ms(), self.game.as_ref().and_then(|it| it.session.friend()));
        self.friends.sync(host, &mut self.store, on_table, &self.abilities.link_base, now);
    }
}
