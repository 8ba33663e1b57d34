//! Applies the network's reports to the seek and to the games, whether they are open or only saved.

use super::incoming::refuse;
use crate::game::event::{Event, FriendEvent};
use crate::game::friend::friend_game::{FriendGame, Rejection};
use crate::game::friend::log::Act;
use crate::game::friend::seat_state::{Greeting, SeatState, Unreadable};
use crate::game::session::Session;
use crate::net::messages::{Channel, News, Report, Signer};
use crate::screens::data::Data;
use crate::screens::data::friend_client::Heard;
use crate::screens::online::accept_invitation::InvitationSheet;
use crate::screens::online::friend_asks::{CallSheet, RematchSheet};
use crate::screens::screen::{Effect, Input, Output};
use crate::screens::shared::feedback;
use crate::screens::shared::start::show_game;
use crate::storage::open_game::OpenGame;
use crate::ui::board::motion::Pace;
use crate::ui::sound::Sound;
use crate::ui::toolkit::text::Key;

pub fn handle_network_event(text: &str, is_in_lobby: bool, data: &mut Data) -> Vec<Effect> {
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
        Report::News(channel, news) => {
            let Some(()) = note_news(channel, news, data) else { return Vec::new() };
            let mut effects = data
                .complete_pairing(channel)
                .map_or_else(Vec::new, |game| call(game, is_in_lobby, data));
            effects.extend(catch_up(channel, data));
            effects
        }
        Report::Lobby(number, news) => {
            data.hear_lobby(number, news);
            Vec::new()
        }
    }
}

/// Brings the player to a new game with a stranger, or asks first if they are busy.
fn call(game: OpenGame, is_in_lobby: bool, data: &mut Data) -> Vec<Effect> {
    let (id, text) =
        (game.session.id(), data.words.about_friend(Key::StrangerWaits, &game.session));
    let outputs =
        [Output::Sound(Sound::Sliding, 0.0), Output::Haptic(0.0), Output::Notify(text.clone(), id)];
    let mut effects = match is_in_lobby {
        true => show_game(game, data),
        false => vec![Effect::Open(Box::new(CallSheet { game: id, text }))],
    };
    effects.extend(outputs.map(Effect::from));
    effects
}

/// Returns `None` unless the news may change the game.
fn note_news(channel: Channel, news: News, data: &mut Data) -> Option<()> {
    let (now, live) = (data.now, data.friends.live_mut(channel)?);
    let is_about_game = matches!(news, News::Joined(_) | News::Heard(..) | News::Published(..));
    match news {
        News::Joined(signer) => live.own_signer = Some(signer),
        News::Heard(signer, author, text) => {
            live.note_heard(Heard { signer, author, state: SeatState::parse(&text).ok()? })
        }
        News::Published(acts, age) => live.published = Some((acts, now - age)),
        News::Link(link) => live.link = Some(link),
        News::Presence(is_here) => live.is_friend_here = is_here,
        News::Connection(state) => (live.connection, live.since) = (state, now),
        News::Opened(..) => {}
    }
    is_about_game.then_some(())
}

/// Gives the game on `channel` all that the client has reported of it.
fn catch_up(channel: Channel, data: &mut Data) -> Vec<Effect> {
    let (seconds, now) = (data.now, data.now_ms());
    let Some(mut live) = data.friends.live_mut(channel).map(std::mem::take) else {
        return Vec::new();
    };
    let effects = change_game(channel, data, |session| {
        session.change_friend(|game| {
            live.own_signer.into_iter().for_each(|it| game.set_own_signer(it))
        });
        let (events, is_behind) = receive_states(session, &live.heard, now);
        session.change_friend(|game| {
            live.heard.iter().for_each(|heard| game.set_author(heard.signer, &heard.author));
            if live.is_published(game) {
                game.note_published(now);
            }
        });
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
fn receive_states(session: &mut Session, heard: &[Heard], now: u64) -> (Vec<Event>, bool) {
    let (mut events, mut is_behind) = (Vec::new(), false);
    // The states are tried twice, since a later one may identify the sender of an earlier one.
    for Heard { signer, state, .. } in heard.iter().chain(heard) {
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
        let mut effects = announce(&events, data);
        let session = data.session().filter(|_| !events.is_empty());
        effects.extend(
            session.and_then(|session| notification(summary(&events, session, data), session)),
        );
        effects.extend(withdraw_rematch(channel, &events, data));
        return effects;
    }
    let saved = data.load_friend_game(channel);
    let Some(mut game) = saved.filter(OpenGame::is_listed) else { return Vec::new() };
    let events = change(&mut game.session);
    data.save_other_game(&mut game);
    let (session, text) = (&game.session, summary(&events, &game.session, data));
    let mut effects = withdraw_rematch(channel, &events, data);
    effects.extend(notification(text.clone(), session));
    effects.extend(match data.session() {
        _ if events.is_empty() => None,
        Some(_) => (!text.is_empty()).then_some(Effect::remark(text)),
        None if text.is_empty() || session.mover().is_some() => {
            Some(Effect::Tell(Input::FriendActed))
        }
        None if data.is_asked_for_rematch(session) => {
            Some(Effect::Open(Box::new(RematchSheet::of(session, data))))
        }
        // The finished game disappears from the home screen, so the player is told why.
        None => Some(Effect::Notice(text)),
    });
    effects
}

/// What a player who is not looking at the game should hear of `events`. It may be nothing.
fn summary(events: &[Event], session: &Session, data: &Data) -> String {
    let (words, has) = (&data.words, |event| events.contains(&Event::Friend(event)));
    let is_move =
        |event: &Event| matches!(event, Event::Moved(..) | Event::Friend(FriendEvent::Joined));
    match session.game().outcome() {
        _ if has(FriendEvent::Rematch) && data.is_asked_for_rematch(session) => {
            words.about_friend(Key::FriendRematch, session)
        }
        Some(outcome) if events.contains(&Event::Ended(outcome)) => format!(
            "{}: {}",
            words.list(&[words.opponent_name(session), words.result_of(session)]),
            words.cause_of(session)
        ),
        _ if events.iter().any(is_move) && session.awaits_own_turn() => {
            words.your_turn_against(session)
        }
        _ => String::new(),
    }
}

fn notification(text: String, session: &Session) -> Option<Effect> {
    (!text.is_empty()).then(|| Output::Notify(text, session.id()).into())
}

/// Drops our offer of a rematch, if `events` say that the friend has declined it.
fn withdraw_rematch(channel: Channel, events: &[Event], data: &mut Data) -> Vec<Effect> {
    let next = Channel { round: channel.round.wrapping_add(1), ..channel };
    let is_declined = events.contains(&Event::Friend(FriendEvent::RematchDeclined));
    let is_unanswered =
        |it: &OpenGame| it.session.friend().is_some_and(|game| game.friend().is_none());
    let offer = is_declined.then(|| data.load_friend_game(next)).flatten().filter(is_unanswered);
    let Some(OpenGame { session, .. }) = offer else { return Vec::new() };
    let notice = Effect::Notice(data.words.about_friend(Key::FriendDeclined, &session));
    data.drop_game(session.id()).then_some(Effect::ShowHome).into_iter().chain([notice]).collect()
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
    // By link, the offer of a rematch may be the first news of how the game before it ended.
    if let Some(round) = channel.round.checked_sub(1).filter(|_| !state.earlier.is_empty()) {
        let now = data.now_ms();
        change_game(Channel { round, ..channel }, data, |session| {
            let earlier = session.friend().map(|game| game.state_before(&state));
            earlier.and_then(|state| session.receive(signer, &state, now).ok()).unwrap_or_default()
        });
    }
    // Someone who has chosen to watch may still take a seat that is free.
    let is_decided =
        |it: &OpenGame| !it.session.friend().is_some_and(FriendGame::watches_free_seat);
    let Some(mut game) = data.load_friend_game(channel).filter(is_decided) else {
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
