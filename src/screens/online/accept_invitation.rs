//! An invitation that has come. Nothing is sent or kept until the player accepts.

use crate::game::friend::friend_game::{FriendGame, Rejection};
use crate::game::friend::seat_state::SeatState;
use crate::game::players::Player;
use crate::game::session::Session;
use crate::net::messages::{Channel, Signer};
use crate::rules::Position;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::start::{show_game, show_new_game};
use crate::screens::shared::text_entry::{Field, TextSheet, own_name_button};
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
    Name,
    Accept { is_live: bool },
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
        if let Some(mut rematch) = earlier.and_then(|game| game.session.rematch_with_friend()) {
            return rematch.receive(signer, state, data.now_ms()).map(|_| rematch);
        }
        let (key, name) = (data.new_seat_key(), data.settings.own_name.clone());
        FriendGame::guest(channel, key, (signer, state), name, data.now_ms())
            .map(Session::with_friend)
    }

    fn accept(&self, is_live: bool, data: &mut Data) -> Vec<Effect> {
        // Another tab may have accepted meanwhile.
        if let Some(game) = data.load_friend_game(self.channel) {
            return show_game(game, data);
        }
        let Ok(mut session) = self.session(data) else { return vec![Effect::Back] };
        session.change_friend(|game| game.set_live(is_live));
        show_new_game(session, data)
    }
}

impl Screen for InvitationSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Control::Name) => TextSheet::opening(Field::OwnName, data),
            Some(Control::Accept { is_live }) => self.accept(is_live, data),
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, SeatState { terms, side, name, .. }) = (&data.words, &self.state);
        let (rules, brokers) = (terms.start.rules(), &terms.brokers);
        let mut facts = vec![words.rules(rules), words.time_control(terms.time)];
        let who = match self.is_taken {
            true if brokers.is_empty() => words.get(Key::TakenByLink),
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
        if !self.is_taken && self.channel.round == 0 {
            rows.push(own_name_button(Control::Name, data).row());
        }
        let accept =
            |icon, label, is_live| Button::new(icon, words.get(label), Control::Accept { is_live });
        let is_known = data.settings.plays_live && brokers.are_among(&data.brokers());
        if !brokers.is_empty() {
            rows.extend((!is_known).then(|| Row::Text(words.get(Key::UnknownBroker))));
            rows.push(Row::Text(words.what_is_sent(brokers)));
        }
        let not_now = Button::new(Icon::Close, words.get(Key::NotNow), Leave::Cancel);
        let answer = match (self.is_taken, is_known || brokers.is_empty()) {
            (true, _) if brokers.is_empty() => not_now,
            (true, _) => accept(Icon::Eye, Key::Watch, true).prominent(),
            (false, true) => accept(Icon::Check, Key::Accept, true).prominent(),
            // Enter must not connect to a broker that the player does not know.
            (false, false) => {
                rows.push(accept(Icon::Check, Key::AcceptLive, true).row());
                accept(Icon::Link, Key::AcceptByLink, false)
            }
        };
        sheet::draw_with_footer(canvas, &Page { title: words.get(Key::Invitation), rows }, answer);
    }
}
