//! Puts a game with a friend into words.

use crate::game::event::{Event, FriendEvent};
use crate::game::friend::friend_game::Rejection;
use crate::game::friend::merge::Foul;
use crate::game::friend::seat_state::Greeting;
use crate::game::session::Session;
use crate::net::addresses::Brokers;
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
        let text = match event {
            Event::Friend(FriendEvent::SeatTaken) => return Some((self.get(Key::SeatLost), true)),
            Event::Friend(FriendEvent::Joined) => about(Key::FriendJoined),
            Event::Friend(FriendEvent::Declined) => about(Key::FriendDeclined),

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

    /// Explains what live play sends, and to which brokers.
    pub fn what_is_sent(&self, brokers: &Brokers) -> String {
        let hosts: Vec<String> = brokers.hosts().map(isolated).collect();
        self.fill(Key::WhatIsSent, &[("hosts", &self.list(&hosts))])
    }
}
