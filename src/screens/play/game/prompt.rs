//! What the table says during a game. It follows from the game alone, so it cannot be out of date.

use crate::game::clock::TimeControl;
use crate::game::event::Phase;
use crate::game::notes::{ComingDraw, UnusualMill, coming_draw, new_phase, unusual_mill};
use crate::game::players::Player;
use crate::game::session::Session;
use crate::ui::table::view::{Prompt, TableView, Tone};
use crate::ui::toolkit::text::{Key, Translations};

/// `instruction` is what a local mover has to do, and `view` has the players' names.
pub fn prompt(
    session: &Session,
    view: &TableView,
    instruction: String,
    awaits_hint: bool,
    words: &Translations,
) -> Prompt {
    let (game, players) = (session.game(), session.players());
    let plain = |title, detail| Prompt { title, detail, ..Prompt::default() };
    if game.outcome().is_some() {
        return Prompt {
            tone: Tone::Finale,
            ..plain(words.result_of(session), words.cause_of(session))
        };
    }
    let mover = game.position().side_to_move();
    let (to_play, thinks) = (view.to_play(mover, words), words.get(Key::Thinking));
    let turn = match (players[mover], players.opponent()) {
        (Player::Local, Player::Computer(_)) if session.is_paused() => {
            return plain(words.get(Key::Paused), words.get(Key::YourTurn));
        }
        _ if session.is_paused() => return plain(words.get(Key::Paused), to_play),
        _ if awaits_hint => return plain(words.get(Key::Hint), thinks),
        _ if session.partial().is_some() => {
            return Prompt {
                tone: Tone::Highlight,
                ..plain(words.get(Key::SaidMill), instruction)
            };
        }
        (_, Player::Computer(_)) if session.draw_offer().is_some() => {
            return plain(words.get(Key::OfferDraw), thinks);
        }
        (Player::Computer(_), _) => plain(to_play, thinks),
        _ if session.is_watched() => plain(to_play, String::new()),
        (Player::Friend, _) if session.friend().is_some() => plain(to_play, String::new()),
        (Player::Friend, _) => plain(to_play, words.get(Key::DoSendLink)),
        (Player::Local, Player::Local) => plain(to_play, instruction),
        (Player::Local, _) => plain(words.get(Key::YourTurn), instruction),
    };
    let (note, tone) = note(session, words).unwrap_or_default();
    let Some(phase) = new_phase(game) else { return Prompt { note, tone, ..turn } };
    let title = match phase {
        Phase::Sliding => words.get(Key::PhaseSliding),
        Phase::Flying(side) => words.about_side(
            session,
            side,
            [Key::PhaseFlyingName, Key::PhaseFlyingWhite, Key::PhaseFlyingBlack],
        ),
    };
    Prompt {
        title,
        detail: words.sentences([&*turn.title, &turn.detail]),
        note,
        tone: Tone::Highlight,
    }
}

/// Explains an unusual mill or warns of a coming draw, which the board cannot show.
fn note(session: &Session, words: &Translations) -> Option<(String, Tone)> {
    let game = session.game();
    Some(match (unusual_mill(game), coming_draw(game)) {
        (Some(UnusualMill::TookFromHand(side)), _) => (
            words.about_side(
                session,
                side,
                [Key::MillFromHandName, Key::MillFromHandWhite, Key::MillFromHandBlack],
            ),
            Tone::Plain,
        ),
        (Some(UnusualMill::AllProtected), _) => (words.get(Key::MillAllSafe), Tone::Plain),
        (None, Some(ComingDraw::Repetition)) => (words.get(Key::WarnRepetition), Tone::Warning),
        (None, Some(ComingDraw::MoveLimit(turns))) => {
            let key = if game.rules().first_line_wins {
                Key::WarnMoveLimitPlain
            } else {
                Key::WarnMoveLimit
            };
            (words.count(key, turns), Tone::Warning)
        }
        (None, None) => return None,
    })
}

/// Warns the player to move that the time is nearly up, or explains the clock to a newcomer.
pub fn with_clock(
    prompt: Prompt,
    session: &Session,
    is_newcomer: bool,
    words: &Translations,
) -> Prompt {
    let own = session
        .mover()
        .filter(|&side| session.may_move(side).is_ok() && session.players().is_local(side));
    let (note, tone) = match (own.and_then(|side| session.clock(side)), session.time_control()) {
        (Some(clock), _) if clock.is_low() && session.clock_runs() => {
            (words.get(Key::TimeNearlyUp), Tone::Alarm)
        }
        (Some(_), TimeControl::PerTurn(seconds))
            if is_newcomer && prompt.note.is_empty() && prompt.tone == Tone::Plain =>
        {
            (
                words.fill(Key::ClockIntroduction, &[("time", &words.duration(seconds))]),
                Tone::Highlight,
            )
        }
        _ => return prompt,
    };
    Prompt { note, tone, ..prompt }
}
