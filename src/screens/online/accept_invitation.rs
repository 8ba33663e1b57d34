//! An invitation that has come. Nothing is sent or kept until the player accepts.

use crate::game::command::Command;
use crate::game::friend::friend_game::{FriendGame, Rejection};
use crate::game::friend::seat_state::SeatState;
use crate::game::players::Player;
use crate::game::session::Session;
use crate::net::addresses::Relays;
use crate::net::messages::{Channel, Signer};
use crate::rules::Position;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::names::{self, NameOf};
use crate::screens::shared::start::{show_game, show_new_game};
use crate::ui::board::diagram::diagram_of;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct InvitationSheet {
    channel: Channel,
    signer: Signer,
    state: SeatState,
    /// Whether someone else has already taken the invitation's seat.
    is_taken: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Accept { is_live: bool },
    Watch,
    CopyLink,
}

impl InvitationSheet {
    pub fn new(
        channel: Channel,
        signer: Signer,
        state: SeatState,
        data: &mut Data,
    ) -> Result<InvitationSheet, Rejection> {
        let sheet = InvitationSheet { channel, signer, state, is_taken: false };
        Ok(InvitationSheet { is_taken: sheet.session(data)?.is_watched(), ..sheet })
    }

    /// Returns the game that accepting would start.
    fn session(&self, data: &mut Data) -> Result<Session, Rejection> {
        let InvitationSheet { channel, signer, ref state, .. } = *self;
        let earlier = channel.round.checked_sub(1).map(|round| Channel { round, ..channel });
        let earlier = earlier.and_then(|channel| data.load_friend_game(channel));
        if let Some(mut rematch) =
            earlier.and_then(|game| game.session.rematch_with_friend(data.now_ms()))
        {
            return rematch.receive(signer, state, data.now_ms()).map(|_| rematch);
        }
        let (key, name) = (data.new_seat_key(), data.settings.own_name.clone());
        FriendGame::guest(channel, key, (signer, state), name, data.now_ms())
            .map(Session::with_friend)
    }

    fn start(&self, session: Option<Session>, data: &mut Data) -> Vec<Effect> {
        let Some(session) = session else { return vec![Effect::Back] };
        let Some(mut known) = data.load_friend_game(self.channel) else {
            return show_new_game(session, data);
        };
        // Otherwise another tab has accepted meanwhile.
        if known.session.friend().is_some_and(FriendGame::watches_free_seat) {
            known.session = session;
        }
        show_game(known, data)
    }

    fn accept(&self, is_live: bool, data: &mut Data) -> Vec<Effect> {
        let mut session = self.session(data).ok();
        session.as_mut().map(|session| session.change_friend(|game| game.set_live(is_live)));
        let effects = self.start(session, data);
        // The game before must know that the offer has its answer.
        let earlier =
            self.channel.round.checked_sub(1).map(|round| Channel { round, ..self.channel });
        if let Some(mut game) = earlier.and_then(|channel| data.load_friend_game(channel)) {
            game.session.apply(game.session.players().own_side(), Command::OfferRematch).ok();
            data.save_other_game(&mut game);
        }
        effects
    }
}

impl Screen for InvitationSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        names::update(input, data);
        match input.pressed() {
            Some(Control::Accept { is_live }) => self.accept(is_live, data),
            Some(Control::Watch) => {
                let game = FriendGame::spectator(
                    self.channel,
                    data.new_seat_key(),
                    self.signer,
                    &self.state,
                );
                self.start(game.map(Session::with_friend), data)
            }
            Some(Control::CopyLink) => {
                let link = format!("{}#{}", data.abilities.link_base, data.friends.last_link);
                vec![
                    Output::Copy(link).into(),
                    Effect::Back,
                    Effect::Notice(data.words.get(Key::OwnGameCopied)),
                ]
            }
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, SeatState { terms, side, name, .. }) = (&data.words, &self.state);
        let (rules, relays) = (terms.start.rules(), &terms.relays);
        let mut facts = vec![words.rules(rules), words.time_control(terms.time)];
        let who = match self.is_taken {
            true if relays.is_empty() => words.get(Key::TakenByLink),
            true => words.get(Key::InvitationTaken),
            false => {
                facts.push(words.by_side(!*side, Key::YouPlayWhite, Key::YouPlayBlack));
                let is_rematch = self.channel.round > 0;
                words.about(if is_rematch { Key::FriendRematch } else { Key::FriendInvites }, name)
            }
        };
        let text = format!("{who}\n{}", words.list(&facts));
        let mut rows = vec![match terms.start == Position::new(*rules) {
            true => Row::Note { picture: Emblem::of(Player::Friend, name).picture(), text },
            false => Row::Picture { picture: diagram_of(&terms.start), caption: text },
        }];
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        let is_first = !self.is_taken && self.channel.round == 0;
        rows.extend(names::rows(NameOf::Player, data).into_iter().filter(|_| is_first));
        if self.is_taken {
            // An iPhone opens every link in Safari, which cannot see the games of the installed app.
            rows.push(Row::Text(words.get(Key::OwnGameElsewhere)));
            rows.push(button(Icon::Copy, Key::CopyLink, Control::CopyLink).row());
        }
        let is_own = |own: Relays| relays.are_among(&own);
        let is_known = data.settings.plays_live && data.relays().is_ok_and(is_own);
        if !relays.is_empty() {
            rows.extend((!is_known).then(|| Row::Text(words.get(Key::UnknownServer))));
            rows.push(Row::Text(words.what_is_sent(relays)));
            rows.extend(is_first.then(|| button(Icon::Eye, Key::OnlyWatch, Control::Watch).row()));
        }
        let accept = |icon, label, is_live| button(icon, label, Control::Accept { is_live });
        let not_now = Button::new(Icon::Close, words.get(Key::NotNow), Leave::Cancel);
        let answer = match (self.is_taken, is_known || relays.is_empty()) {
            (true, _) if relays.is_empty() => not_now,
            (true, _) => button(Icon::Eye, Key::Watch, Control::Watch).prominent(),
            (false, true) => accept(Icon::Check, Key::Accept, true).prominent(),
            // Enter must not connect to a relay that the player does not know.
            (false, false) => {
                rows.push(accept(Icon::Check, Key::AcceptLive, true).row());
                accept(Icon::Link, Key::AcceptByLink, false)
            }
        };
        sheet::draw_with_footer(canvas, &Page { title: words.get(Key::Invitation), rows }, answer);
    }
}
