//! What the table says and offers in a game with a friend, beyond what it does in any game.

use super::control::Control;
use crate::game::command::Command;
use crate::game::friend::friend_game::{FriendGame, GRACE};
use crate::game::friend::log::{Act, Offer};
use crate::game::session::Session;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::data::friend_client::Live;
use crate::screens::online::friend_asks::{AnswerSheet, open_offer};
use crate::screens::online::greetings::GreetingsSheet;
use crate::screens::online::send_invitation::InviteSheet;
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

    pub fn may_claim(&self) -> bool {
        self.allows(Command::Claim)
            && self.live.is_some_and(|live| live.can_claim(self.game, self.data.now))
    }

    /// Whether only a link can tell the friend what has happened.
    pub fn needs_link(&self) -> bool {
        let is_cut_off = !self.game.is_live() || self.data.friends.is_offline(self.game);
        let has_acted = self.game.own().is_some_and(|own| !own.log.is_empty());
        let has_news = has_acted || self.session.may_move(self.own).is_err();
        is_cut_off && has_news && !self.game.is_delivered()
    }

    /// Says how far our last act has got on its way to the friend.
    fn delivery(&self) -> Key {
        match self.live {
            Some(live) if live.is_behind => Key::DeviceBehind,
            _ if self.game.friend().is_none() && !self.needs_link() => {
                if self.game.kept().channel.round > 0 {
                    Key::AwaitsRematch
                } else {
                    Key::AwaitsFriend
                }
            }
            _ if self.game.is_delivered() => Key::Delivered,
            None => Key::SendThisLink,
            Some(_) if self.needs_link() => Key::NotSent,
            Some(live) if live.is_published(self.game) => Key::NotDelivered,
            Some(_) => Key::Sending,
        }
    }

    pub fn add_presence(&self, view: &mut TableView) {
        let live = self.live.filter(|_| self.game.friend().is_some());
        view.players[!self.own as usize].is_here = live.map(|live| live.is_friend_here);
    }

    /// `usual` is the prompt that a game without a friend would show.
    pub fn prompt(&self, usual: Prompt) -> Prompt {
        let prompt = self.status_prompt(usual);
        // Unlike a remark, a greeting stays even if a turn follows at once.
        let greeting =
            self.data.friends.live(self.game).and_then(|live| live.greeting(self.data.now));
        let Some((greeting, _)) = greeting else { return prompt };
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
            let status = words.get(if is_offline { Key::NoBrokerWatching } else { Key::Watching });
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
        let left = game.time_left(!self.own, self.data.now_ms());
        let status = match self.delivery() {
            _ if self.may_claim() => about(Key::MayClaim),
            _ if self.session.clock_runs() && (-GRACE..=0.0).contains(&left) => {
                words.fill(Key::ClaimIn, &[("time", &words.duration((GRACE + left).ceil() as u32))])
            }
            Key::Delivered if is_asking => words.get(Key::AwaitsAnswer),
            _ if game.has_done(!self.own, Act::Rematch) => about(Key::FriendRematch),
            Key::Delivered if self.data.friends.is_offline(game) => words.get(Key::NoBroker),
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
        tools.extend(game.own().map(|_| {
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
