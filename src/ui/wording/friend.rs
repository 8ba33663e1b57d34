//! Puts a game with a friend into words.

use crate::game::command::Command;
use crate::game::event::{Event, FriendEvent};
use crate::game::friend::friend_game::{FriendGame, Rejection};
use crate::game::friend::merge::Foul;
use crate::game::friend::seat_state::Greeting;
use crate::game::session::Session;
use crate::net::addresses::{BadRelays, Relays};
use crate::ui::toolkit::text::{Key, Translations, isolated};

impl Translations {
    /// Fills `{name}` in a sentence, with the words for "your friend" if `name` cannot be shown.
    pub fn about(&self, key: Key, name: &str) -> String {
        let name = self.name(name).unwrap_or_else(|| self.get(Key::YourFriend));
        self.fill(key, &[("name", &name)])
    }

    pub fn about_friend(&self, key: Key, session: &Session) -> String {
        self.about(key, session.name(!session.players().own_side()))
    }

    pub fn your_turn_against(&self, session: &Session) -> String {
        match self.name(session.name(!session.players().own_side())) {
            Some(name) => self.fill(Key::YourTurnAgainst, &[("name", &name)]),
            None => self.list(&[self.get(Key::YourTurn), self.get(Key::AFriend)]),
        }
    }

    pub fn greeting(&self, greeting: Greeting) -> String {
        self.get(match greeting {
            Greeting::Hello => Key::GreetHello,
            Greeting::GoodLuck => Key::GreetGoodLuck,
            Greeting::WellPlayed => Key::GreetWellPlayed,
            Greeting::Oops => Key::GreetOops,
            Greeting::BackSoon => Key::GreetBackSoon,
            Greeting::Thanks => Key::GreetThanks,
        })
    }

    pub fn friend_says(&self, greeting: Greeting, session: &Session) -> String {
        format!("{} {}", self.about_friend(Key::FriendSays, session), self.greeting(greeting))
    }

    /// Describes an event that the table does not show. The flag says whether it needs a notice.
    pub fn remark(&self, event: Event, session: &Session) -> Option<(String, bool)> {
        let about = |key| self.about_friend(key, session);
        let answers = [Command::AcceptDraw, Command::AcceptTakeBack];
        let is_asked =
            answers.iter().any(|&it| session.check(session.players().own_side(), it).is_ok());
        let text = match event {
            Event::Friend(FriendEvent::SeatTaken) => {
                let can_watch = session.friend().is_some_and(FriendGame::is_live);
                return Some((
                    self.get(if can_watch { Key::SeatLost } else { Key::SeatLostByLink }),
                    true,
                ));
            }
            Event::Friend(FriendEvent::ClaimUndone) => {
                return Some((self.get(Key::ClaimUndone), true));
            }
            // A remark would hide an offer that has come with it.
            Event::Friend(FriendEvent::Joined)
                if !is_asked && session.friend()?.kept().channel.round == 0 =>
            {
                about(Key::FriendJoined)
            }
            Event::Friend(FriendEvent::Declined) if !is_asked => about(Key::FriendDeclined),
            Event::TookBack(_) => self.narration(event)?,
            _ => return None,
        };
        Some((text, false))
    }

    /// Explains why a link was ignored.
    pub fn rejection(&self, rejection: Rejection) -> String {
        self.get(match rejection {
            Rejection::Known => Key::LinkKnown,
            Rejection::Own => Key::LinkOwn,
            Rejection::Stranger => Key::LinkStranger,
            Rejection::Ahead => Key::LinkAhead,
            Rejection::Rewritten => Key::LinkRewritten,
            Rejection::Foul(Foul::OutOfTurn) => Key::LinkOutOfTurn,
            Rejection::Foul(Foul::Illegal(turn, reason)) => {
                let what = self.fill(Key::LinkIllegal, &[("turn", &turn.to_string())]);
                return format!("{what} {}", self.illegal(reason));
            }
        })
    }

    /// Explains what live play sends, and to whom.
    pub fn what_is_sent(&self, relays: &Relays) -> String {
        self.fill(Key::WhatIsSent, &[("hosts", &self.hosts(relays))])
    }

    pub fn hosts(&self, relays: &Relays) -> String {
        match *relays == Relays::public() {
            true => self.get(Key::PublicServers),
            false => self.list(&relays.hosts().map(isolated).collect::<Vec<_>>()),
        }
    }

    pub fn bad_relays(&self, bad: &BadRelays) -> String {
        match bad {
            BadRelays::TooMany => self.get(Key::TooManyServers),
            BadRelays::NoAddress(text) => self.with_detail(Key::NoServerAddress, text),
            BadRelays::Mqtt(text) => self.with_detail(Key::MqttAddress, text),
        }
    }
}
