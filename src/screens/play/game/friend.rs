//! What the table says and offers in a game between devices, beyond what it does in any game.

use super::control::Control;
use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::log::{Offer, Reach};
use crate::game::session::Session;
use crate::net::messages::RelayStatus;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::data::friend_client::Live;
use crate::screens::online::friend_asks::{AnswerSheet, open_offer};
use crate::screens::online::greetings::GreetingsSheet;
use crate::screens::online::send_invitation::{InviteSheet, needs_link};
use crate::screens::play::menu::MenuSheet;
use crate::screens::screen::open;
use crate::ui::table::view::{Prompt, TableView, Tone, Tool};
use crate::ui::toolkit::text::{Icon, Key};

pub struct FriendView<'a> {
    session: &'a Session,
    game: &'a FriendGame,
    live: Option<&'a Live>,
    own: Side,
    data: &'a Data,
}

impl<'a> FriendView<'a> {
    pub fn of(session: &'a Session, data: &'a Data) -> Option<FriendView<'a>> {
        let game = session.friend()?;
        let live = data.friends.live(game).filter(|_| game.is_live());
        Some(FriendView { session, game, live, own: session.players().own_side(), data })
    }

    fn allows(&self, command: Command) -> bool {
        self.session.check(self.own, command).is_ok()
    }

    fn until_claim(&self) -> Option<f64> {
        self.live?.until_claim(self.game, self.data.now)
    }

    fn may_claim(&self) -> bool {
        self.allows(Command::Claim) && self.until_claim().is_some_and(|wait| wait <= 0.0)
    }

    fn needs_link(&self) -> bool {
        needs_link(self.session, self.data)
    }

    fn is_with_stranger(&self) -> bool {
        self.game.kept().stranger.is_some()
    }

    /// Says how far our last act has got on its way to the friend.
    fn delivery(&self) -> Key {
        match self.live {
            Some(live) if live.is_behind => Key::DeviceBehind,
            Some(live) if live.connection == RelayStatus::WrongClock => Key::WrongClock,
            _ if self.is_with_stranger() && self.data.friends.is_offline(self.game) => {
                Key::KeepsTrying
            }
            _ if self.game.friend().is_none() && !self.needs_link() => {
                match self.game.kept().channel.round {
                    0 => Key::AwaitsFriend,
                    _ if self.is_with_stranger() => Key::AwaitsAnswer,
                    _ => Key::AwaitsRematch,
                }
            }
            _ if self.game.is_delivered() => Key::Delivered,
            _ if self.game.is_by_link() => Key::SendThisLink,
            _ if self.needs_link() => Key::NotSent,
            Some(live) if live.is_published(self.game) => Key::NotDelivered,
            _ => Key::Sending,
        }
    }

    pub fn add_presence(&self, view: &mut TableView) {
        // One who offers a rematch has gone on to the next game, and has not gone away.
        let is_known = self.game.friend().is_some()
            && !self.game.is_by_link()
            && !self.data.is_asked_for_rematch(self.session);
        let live = self.live.filter(|_| is_known);
        view.players[!self.own as usize].is_here = live.map(|live| live.is_friend_here);
    }

    /// `usual` is the prompt that a game without a friend would show.
    pub fn prompt(&self, usual: Prompt) -> Prompt {
        let prompt = self.status_prompt(usual);
        // Unlike a remark, a greeting stays even if a turn follows at once.
        let greeting =
            self.data.friends.live(self.game).and_then(|live| live.greeting(self.data.now));
        let Some((greeting, _)) = greeting.filter(|_| !self.data.is_blocked(self.game)) else {
            return prompt;
        };
        Prompt { note: self.data.words.friend_says(greeting, self.session), ..prompt }
    }

    fn status_prompt(&self, usual: Prompt) -> Prompt {
        let (words, game) = (&self.data.words, self.game);
        let about = |key| words.about_friend(key, self.session);
        if game.merged().is_disputed {
            let (title, detail) = (words.get(Key::DevicesDiffer), words.get(Key::DevicesDifferWhy));
            return Prompt { title, detail, note: String::new(), tone: Tone::Refusal };
        }
        if game.own().is_none() {
            let is_offline = self.data.friends.is_offline(game);
            let status = words.get(if is_offline { Key::NoServerWatching } else { Key::Watching });
            let is_over = self.session.mover().is_none();
            return if is_over { usual } else { Prompt { detail: status, ..usual } };
        }
        if let Some((question, _)) =
            open_offer(self.session).filter(|_| self.session.partial().is_none())
        {
            let (title, detail) = (usual.title, about(question));
            return Prompt { title, detail, note: String::new(), tone: Tone::Highlight };
        }
        let is_asking =
            [Offer::Draw, Offer::TakeBack].iter().any(|&it| game.merged().is_asking(self.own, it));
        let is_overdue =
            self.session.clock_runs() && game.time_left(!self.own, self.data.now_ms()) <= 0.0;
        let (merged, until_claim) = (game.merged(), self.until_claim().filter(|_| is_overdue));
        let clocks_wait = game.terms().time != TimeControl::Off
            && merged.mover().is_some()
            && merged.game.turns().len() >= 2
            && !merged.is_timed();
        // A stranger who was busy with a puzzle has yet to accept.
        let is_called = self.is_with_stranger()
            && merged.mover() == Some(!self.own)
            && merged.game.turns().len() < 2
            && self.live.is_some_and(|live| !live.is_friend_here);
        let status = match self.delivery() {
            _ if self.may_claim() => about(Key::MayClaim),
            _ if until_claim.is_some() => {
                let wait = until_claim.unwrap_or_default();
                words.fill(Key::ClaimIn, &[("time", &words.rough_duration(wait.ceil() as u32))])
            }
            _ if game.friends_reach() == Reach::Removed && merged.mover().is_some() => {
                about(Key::FriendRemoved)
            }
            Key::Delivered if is_asking || is_called => words.get(Key::AwaitsAnswer),
            _ if self.data.is_asked_for_rematch(self.session) => about(Key::FriendRematch),
            Key::Delivered if self.data.friends.is_offline(game) => words.get(Key::NoServer),
            Key::Delivered if clocks_wait => words.get(Key::ClocksWait),
            Key::Delivered if self.session.mover() != Some(!self.own) => String::new(),
            // The player should move first, so that the link carries that turn too.
            Key::SendThisLink if !self.needs_link() => String::new(),
            delivery => words.get(delivery),
        };
        match self.session.mover() {
            Some(mover) if mover != self.own && usual.tone != Tone::Highlight => {
                Prompt { detail: status, ..usual }
            }
            _ if status.is_empty() => usual,
            _ => Prompt { note: status, ..usual },
        }
    }

    pub fn tools(&self) -> Vec<Tool> {
        let (session, game) = (self.session, self.game);
        let command = |icon, label, command| {
            Tool::new(icon, label, Control::Give(command)).enabled(self.allows(command))
        };
        let review = Tool::new(Icon::Chart, Key::Review, Control::Review)
            .enabled(session.mover().is_none() && session.has_begun());
        let say = Tool::new(Icon::Speech, Key::Say, open::<GreetingsSheet>())
            .enabled(game.friend().is_some());
        let mut tools = vec![Tool::new(Icon::Menu, Key::Menu, open::<MenuSheet>())];
        match open_offer(session) {
            _ if game.own().is_none() => tools.push(review),
            _ if session.mover().is_none() => {
                let again = Tool::new(Icon::Again, Key::Rematch, Control::Rematch);
                tools.extend([say, review, again.prominent(!self.needs_link())]);
            }
            _ if session.partial().is_some() => {
                tools.extend([command(Icon::Undo, Key::Undo, Command::Undo), say]);
            }
            offer => tools.extend([
                command(Icon::Undo, Key::AskTakeBack, Command::AskTakeBack),
                match self.may_claim() {
                    false if offer.is_some() => {
                        Tool::new(Icon::Handshake, Key::Answer, open::<AnswerSheet>())
                            .prominent(true)
                    }
                    true => command(Icon::Flag, Key::Claim, Command::Claim).prominent(true),
                    false => say,
                },
            ]),
        }
        tools.extend(game.own().filter(|_| !self.is_with_stranger()).map(|_| {
            match game.friend() {
                None => Tool::new(Icon::Link, Key::Invite, open::<InviteSheet>())
                    .prominent(session.may_move(self.own).is_err()),
                // A link cannot carry a turn that still owes its capture.
                Some(_) => Tool::new(Icon::Link, Key::SendLink, Control::SendLink)
                    .enabled(session.partial().is_none() || session.mover().is_none())
                    .prominent(self.needs_link()),
            }
        }));
        tools
    }
}
