//! Games by links of version 1, which hold the whole game and name neither it nor a seat.

use super::command::Command;
use super::event::Event;
use super::players::Player;
use super::session::Session;
use crate::rules::{Cause, Game, Outcome};

fn is_by_link(session: &Session) -> bool {
    session.players().opponent() == Player::Friend && session.friend().is_none()
}

/// Whether the saved game `known` already contains everything in `sent`.
pub fn has_passed(known: &Session, sent: &Game) -> bool {
    let is_earlier = known.game().truncated(sent.turns().len()) == *sent;
    is_by_link(known) && (is_earlier || known.game() == sent)
}

/// Plays the friend's new turns from `sent` in `known`, and returns the result with its events.
/// Returns `None` if `sent` has a turn of ours that we never played, or leaves the friend to move.
pub fn continued(known: &Session, sent: &Game) -> Option<(Session, Vec<Event>)> {
    let (players, played) = (known.players(), known.game().turns().len());
    let (own_side, friend) = (players.own_side(), !players.own_side());
    let starts_alike = known.game().truncated(played) == sent.truncated(played);
    if !is_by_link(known) || known.mover().is_none() || !starts_alike {
        return None;
    }
    let (mut session, mut events) = (known.clone(), Vec::new());
    for &turn in &sent.turns()[played..] {
        let (side, command) = match session.mover()? {
            side if side == friend => (side, Command::Play(turn)),
            // We sent this turn, and took it back afterwards.
            side if session.state().undone.last() == Some(&turn) => (side, Command::Redo),
            _ => return None,
        };
        events.extend(session.apply(side, command).ok()?);
    }
    let ending: &[_] = match sent.declared() {
        None => &[],
        Some(Outcome { cause: Cause::Agreement, .. }) => {
            &[(friend, Command::OfferDraw), (own_side, Command::AcceptDraw)]
        }
        Some(_) => &[(friend, Command::Resign)],
    };
    for &(side, command) in ending {
        events.extend(session.apply(side, command).ok()?);
    }
    (session.game() == sent && session.mover() != Some(friend)).then_some((session, events))
}

/// Whether the player acted last, and so still has to send the friend a link.
pub fn owes_link(session: &Session) -> bool {
    if let Some(friend) = session.friend() {
        return !friend.is_delivered();
    }
    let (players, game) = (session.players(), session.game());
    let ours = match game.declared() {
        Some(outcome) => outcome.winner == Some(!players.own_side()),
        None => session.has_begun() && !players.is_local(game.position().side_to_move()),
    };
    players.opponent() == Player::Friend && ours
}
