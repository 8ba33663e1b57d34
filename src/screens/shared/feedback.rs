//! The sound, haptics and speech that follow from a game's events.

use crate::game::command::Command;
use crate::game::event::Event;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Output};
use crate::ui::board::motion::{CAPTURE_DELAY, Pace};
use crate::ui::sound::Sound;
use crate::ui::toolkit::text::Key;

/// How long the tune of a result or a phase waits for the move before it, in seconds.
const FINALE_DELAY: f64 = 0.3;

/// Gives the open game a command. The controls are enabled by its `check`, so a refusal here
/// means only that the game has moved on, and is dropped.
pub fn command(data: &mut Data, side: Side, command: Command) -> Vec<Effect> {
    let Some(session) = data.session() else { return Vec::new() };
    let (id, far_side) = (session.id(), session.far_side());
    let pace = if session.players().is_local(side) { Pace::Own } else { Pace::Watched };
    let mut effects = of_events(&data.apply(side, command), pace, far_side, data);
    if command == Command::Undo && data.session().is_some_and(|session| session.id() != id) {
        effects.push(Effect::remark(data.words.get(Key::ResultStays)));
    }
    effects
}

/// Gives the open game a command that was chosen on a sheet, and closes the sheets.
pub fn command_and_close(data: &mut Data, side: Side, chosen: Command) -> Vec<Effect> {
    let mut effects = command(data, side, chosen);
    effects.push(Effect::CloseSheets);
    effects
}

/// `far_side` is the side of the computer or the friend, if either plays.
pub fn of_events(events: &[Event], pace: Pace, far_side: Option<Side>, data: &Data) -> Vec<Effect> {
    let (glide, is_watched) = (pace.seconds(data.reduced_motion()), pace == Pace::Watched);
    // Sounds keep step with the glides: the landing, then the capture, then the result.
    let mut delay = if is_watched { 0.8 * glide } else { 0.0 };
    let mut outputs = Vec::new();
    for &event in events {
        // Each kind of event has its own rhythm of haptic ticks, in seconds after its sound.
        let ticks: &[f64] = match event {
            Event::Moved(..) if !is_watched => &[0.0],
            Event::Mill { .. } => &[0.1, 0.2],
            Event::Friend(_) => &[0.0],
            Event::Captured(..) => {
                delay = if is_watched { delay.max(CAPTURE_DELAY) } else { delay };
                &[0.0]
            }
            Event::PhaseBegan(_) => {
                delay += FINALE_DELAY;
                &[0.0, 0.15, 0.3]
            }
            Event::Ended(_) if glide > 0.0 => {
                delay += FINALE_DELAY;
                &[]
            }
            _ => &[],
        };
        outputs.extend(ticks.iter().map(|tick| Output::Haptic(delay + tick)));
        outputs.extend(Sound::of(event, far_side).map(|sound| Output::Sound(sound, delay)));
        outputs.extend(data.words.narration(event).map(Output::Say));
    }
    outputs.into_iter().map(Effect::from).collect()
}

pub fn solved(data: &Data) -> Effect {
    Output::Sound(Sound::Win, if data.reduced_motion() { 0.0 } else { FINALE_DELAY }).into()
}
