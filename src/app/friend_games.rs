//! What goes on in the games between devices, whichever screen is on top.

use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input};
use crate::screens::shared::feedback;
use crate::ui::board::motion::Pace;
use crate::ui::toolkit::text::Key;

/// A friend's clock keeps running while a sheet is open.
pub fn run_clock(data: &mut Data) -> Vec<Effect> {
    let now = data.now_ms();
    let Some(session) = data.session_mut() else { return Vec::new() };
    let (events, far_side) = (session.set_time(now), session.far_side());
    feedback::of_events(&events, Pace::Own, far_side, data)
}

/// Tells the friend what follows from the player's looking at the game, such as that it may begin.
pub fn note_player_at_table(data: &mut Data) {
    let Some(game) = data.friend_game() else { return };
    let is_friend_here = data.friends.live(game).is_some_and(|live| live.is_friend_here);
    let (due, now) = (game.due_at_table(is_friend_here), data.now_ms());
    if let Some((act, session)) = due.zip(data.session_mut()) {
        session.change_friend(|game| game.act(act, now));
    }
}

/// Drops a game with a stranger that one of the two has not started in time.
pub fn drop_unstarted(data: &mut Data) -> Vec<Effect> {
    let Some((id, _)) = data.friends.next_drop(data.now).filter(|due| due.1 <= 0.0) else {
        return Vec::new();
    };
    let text = data.words.get(Key::GameDropped);
    match data.drop_game(id) {
        true => vec![Effect::ShowHome, Effect::Notice(text)],
        false => vec![Effect::Tell(Input::FriendActed), Effect::remark(text)],
    }
}

pub fn title(data: &Data) -> String {
    let (words, name) = (&data.words, data.words.get(Key::AppName));
    match data.friends.turns_waiting() {
        0 => name,
        turns => {
            format!("({}) {}", words.number(turns), words.list(&[words.get(Key::YourTurn), name]))
        }
    }
}

pub fn next_wake(data: &Data) -> Option<f64> {
    let running = data.session().filter(|it| it.friend().is_some() && it.clock_runs());
    let clock = running.and_then(|session| session.clock(session.mover()?));
    let wakes = [
        clock.map(|clock| if clock.is_coarse() { 60.0 } else { 1.0 }),
        data.friends.next_drop(data.now).map(|due| due.1),
        data.seeking.as_ref().and_then(|seeking| seeking.next_wake(data.now)),
    ];
    wakes.into_iter().flatten().reduce(f64::min)
}
