//! Applies the network's reports to the games with friends, whether they are open or only saved.

use super::incoming::refuse;
use crate::game::event::{Event, FriendEvent};
use crate::game::friend::friend_game::Rejection;
use crate::game::friend::log::Act;
use crate::game::friend::seat_state::{Greeting, SeatState, Unreadable};
use crate::game::session::Session;
use crate::net::messages::{Channel, News, Report, Signer};
use crate::screens::data::Data;
use crate::screens::online::accept_invitation::InvitationSheet;
use crate::screens::online::friend_asks::RematchSheet;
use crate::screens::screen::{Effect, Input};
use crate::screens::shared::feedback;
use crate::screens::shared::start::show_game;
use crate::storage::open_game::OpenGame;
use crate::ui::board::motion::Pace;
use crate::ui::toolkit::text::Key;

pub fn handle_network_event(text: &str, data: &mut Data) -> Vec<Effect> {
    let Some(report) = Report::parse(text) else { return Vec::new() };
    let client = &mut data.friends;
    let had_failed = std::mem::replace(&mut client.has_failed, matches!(report, Report::Failed(_)));
    if matches!(report, Report::BadLink | Report::News(_, News::Opened(..))) {
        client.opening = client.opening.saturating_sub(1);
    }
    match report {
        Report::Failed(_) if client.opening > 0 && !had_failed => {
            vec![Effect::Notice(data.words.get(Key::NetworkMissing))]
        }
        Report::Failed(_) => Vec::new(),
        Report::BadLink => refuse(data.words.get(Key::RecordDamagedLink), data),
        Report::News(channel, News::Opened(signer, text)) => match SeatState::parse(&text) {
            Ok(state) => open(channel, signer, state, data),
            Err(Unreadable::Newer) => refuse(data.words.get(Key::RecordNewerLink), data),
            Err(Unreadable::Damaged) => refuse(data.words.get(Key::RecordDamagedLink), data),
        },
        Report::News(channel, news) => handle_news(channel, news, data),
    }
}

fn handle_news(channel: Channel, news: News, data: &mut Data) -> Vec<Effect> {
    let (seconds, now) = (data.now, data.now_ms());
    let Some(live) = data.friends.live_mut(channel) else { return Vec::new() };
    let mut own_signer = None;
    match news {
        News::Joined(signer) => own_signer = Some(signer),
        News::Heard(signer, text) => match SeatState::parse(&text) {
            Ok(state) => live.note_heard(signer, state),
            Err(_) => return Vec::new(),
        },
        News::Published(state) => live.published = state,
        other => {
            match other {
                News::Link(link) => live.link = Some(link),
                News::Presence(is_here) => live.is_friend_here = is_here,
                News::Connection(state) => (live.connection, live.since) = (state, seconds),
                _ => {}
            }
            return Vec::new();
        }
    }
    let mut live = std::mem::take(live);
    let effects = change_game(channel, data, |session| {
        session.change_friend(|game| {
            own_signer.into_iter().for_each(|signer| game.set_own_signer(signer));
            if live.is_published(game) {
                game.note_published(now);
            }
        });
        let (events, is_behind) = receive_states(session, &live.heard, now);
        live.is_behind = is_behind;
        live.greeted = greeting_in(&events).map(|it| (it, seconds)).or(live.greeted);
        events
    });
    data.friends.live_mut(channel).into_iter().for_each(|it| *it = std::mem::take(&mut live));
    effects
}

fn greeting_in(events: &[Event]) -> Option<Greeting> {
    events.iter().find_map(|event| match event {
        Event::Friend(FriendEvent::Greeted(greeting)) => Some(*greeting),
        _ => None,
    })
}

/// Returns the events, and whether this device has lost acts of its own that the friend has.
fn receive_states(
    session: &mut Session,
    heard: &[(Signer, SeatState)],
    now: u64,
) -> (Vec<Event>, bool) {
    let (mut events, mut is_behind) = (Vec::new(), false);
    // The states are tried twice, since a later one may identify the sender of an earlier one.
    for (signer, state) in heard.iter().chain(heard) {
        let disputes = state.log.iter().any(|entry| entry.act == Act::Dispute);
        let result = session.receive(*signer, state, now);
        if state.side != session.players().own_side() && result != Err(Rejection::Stranger) {
            is_behind = result == Err(Rejection::Ahead);
        }
        match result {
            Ok(more) => events.extend(more),
            Err(Rejection::Ahead) if !disputes => {}
            Err(Rejection::Ahead | Rejection::Rewritten | Rejection::Foul(_)) => {
                events.extend(session.change_friend(|game| game.dispute(now)));
            }
            Err(Rejection::Known | Rejection::Own | Rejection::Stranger) => {}
        }
    }
    (events, is_behind)
}

fn change_game(
    channel: Channel,
    data: &mut Data,
    change: impl FnOnce(&mut Session) -> Vec<Event>,
) -> Vec<Effect> {
    if let Some(session) = data.session_mut().filter(|session| session.is_on(channel)) {
        let events = change(session);
        return announce(&events, data);
    }
    let saved = data.load_friend_game(channel);
    let Some(mut game) = saved.filter(OpenGame::is_listed) else { return Vec::new() };
    let events = change(&mut game.session);
    data.save_other_game(&mut game);
    let (words, session) = (&data.words, &game.session);
    let wants_rematch = events.contains(&Event::Friend(FriendEvent::Rematch));
    let text = match session.game().outcome() {
        _ if wants_rematch => words.about_friend(Key::FriendRematch, session),
        Some(outcome) if events.contains(&Event::Ended(outcome)) => format!(
            "{}: {}",
            words.list(&[words.opponent_name(session), words.result_of(session)]),
            words.cause(outcome, session.game().rules())
        ),
        _ if !events.is_empty() && session.may_move(session.players().own_side()).is_ok() => {
            words.about_friend(Key::TurnElsewhere, session)
        }
        _ => String::new(),
    };
    match data.session() {
        _ if events.is_empty() => Vec::new(),
        Some(_) => (!text.is_empty()).then_some(Effect::remark(text)).into_iter().collect(),
        None if wants_rematch => {
            vec![Effect::Open(Box::new(RematchSheet { finished: session.id(), text }))]
        }
        // The finished game disappears from the home screen, so the player is told why.
        None if session.mover().is_none() && !text.is_empty() => vec![Effect::Notice(text)],
        None => vec![Effect::Tell(Input::FriendActed)],
    }
}

/// Shows what the friend has done in the game on the table.
fn announce(events: &[Event], data: &Data) -> Vec<Effect> {
    let Some(session) = data.session() else { return Vec::new() };
    let mut effects = vec![Effect::Tell(Input::FriendActed)];
    effects.extend(feedback::of_events(events, Pace::Watched, session.far_side(), data));
    effects.extend(events.iter().filter_map(|&event| data.words.remark(event, session)).map(
        |(text, must_be_read)| {
            if must_be_read { Effect::Notice(text) } else { Effect::remark(text) }
        },
    ));
    effects
}

fn open(channel: Channel, signer: Signer, state: SeatState, data: &mut Data) -> Vec<Effect> {
    let Some(mut game) = data.load_friend_game(channel) else {
        return match InvitationSheet::new(channel, signer, state, data) {
            Ok(sheet) => vec![Effect::CloseSheets, Effect::Open(Box::new(sheet))],
            Err(rejection) => refuse(data.words.rejection(rejection), data),
        };
    };
    if let Some(on_table) = data.session().filter(|session| session.is_on(channel)) {
        game.session.clone_from(on_table);
    }
    match game.session.receive(signer, &state, data.now_ms()) {
        Ok(events) => {
            let mut effects = show_game(game, data);
            effects.extend(announce(&events, data));
            // A newly opened game has no `Live` to keep a greeting in, so it is shown as a remark.
            let said = greeting_in(&events).zip(data.session());
            effects.extend(
                said.map(|(it, session)| Effect::remark(data.words.friend_says(it, session))),
            );
            effects
        }
        Err(rejection @ (Rejection::Known | Rejection::Own)) => {
            let mut effects = show_game(game, data);
            effects.push(Effect::Notice(data.words.rejection(rejection)));
            effects
        }
        Err(rejection) => refuse(data.words.rejection(rejection), data),
    }
}
