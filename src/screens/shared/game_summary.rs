//! What tells one saved game from another in a list.

use crate::game::players::Player;
use crate::game::session::Session;
use crate::rules::{Rules, Side};
use crate::screens::data::Data;
use crate::storage::saved_game::SavedGame;
use crate::ui::toolkit::text::{Key, Translations};

/// Lists the game's length, its age and, if they are not the standard ones, its rules.
pub fn facts(saved: &SavedGame, data: &Data) -> Vec<String> {
    let (words, game) = (&data.words, saved.session.game());
    let moves = words.count(Key::Moves, game.turns().len().div_ceil(2));
    let mut facts = vec![moves, words.ago(data.now_ms().saturating_sub(saved.changed))];
    facts.extend((*game.rules() != Rules::default()).then(|| words.rules(game.rules())));
    facts
}

/// Whose turn it is in an unfinished game.
pub fn turn(saved: &SavedGame, data: &Data) -> String {
    let (words, session) = (&data.words, &saved.session);
    let (players, mover) = (session.players(), session.game().position().side_to_move());
    if let Some(score) = score(session, words).filter(|_| is_between_games(session)) {
        // The players have changed colours, so a score by colours would seem to be the wrong way round.
        let has_names = Side::BOTH.iter().any(|&side| !session.name(side).is_empty());
        return if has_names { score } else { words.get(Key::Rematch) };
    }
    match players[mover] {
        _ if session.is_watched() => words.to_play(mover),
        _ if session.friend().is_some_and(|game| game.merged().is_disputed) => {
            words.get(Key::DevicesDiffer)
        }
        _ if session.friend().is_some_and(|game| game.friend().is_none()) => {
            words.get(Key::Invited)
        }
        Player::Friend if session.name(mover).is_empty() => words.get(Key::FriendsTurn),
        _ if session.awaits_own_turn() && session.clock_runs() => words.get(Key::ClockRuns),
        Player::Local if players.opponent() != Player::Local => words.get(Key::YourTurn),
        _ if session.name(mover).is_empty() => words.to_play(mover),
        _ => words.fill(Key::NameToPlay, &[("name", &words.player_name(session, mover))]),
    }
}

/// Each player with their points, if the game is part of a match.
pub fn score(session: &Session, words: &Translations) -> Option<String> {
    let score = session.score()?;
    let points = |side| {
        format!("{}\u{a0}{}", words.player_name(session, side), words.points(score[side as usize]))
    };
    Some(words.list(&Side::BOTH.map(points)))
}

pub fn turn_and_time(saved: &SavedGame, data: &Data) -> String {
    let time = saved
        .session
        .mover()
        // A friend's clock keeps running, so the time in this list would soon be wrong.
        .filter(|_| saved.session.friend().is_none())
        .and_then(|mover| saved.session.clock(mover))
        .filter(|_| !is_between_games(&saved.session))
        .map(|clock| data.words.time_left(clock));
    let (words, session) = (&data.words, &saved.session);
    let score = score(session, words).filter(|_| !is_between_games(session));
    let practice = session.state().help.practice.then(|| words.get(Key::Practice));
    words.list(
        &[Some(turn(saved, data)), time, score, practice].into_iter().flatten().collect::<Vec<_>>(),
    )
}

pub fn is_between_games(session: &Session) -> bool {
    session.earlier_games() > 0 && !session.has_begun() && session.friend().is_none()
}
