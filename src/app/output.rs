//! Carries out the effects that leave the app: sound, speech, haptics and transfers.

use super::incoming::link_to_game;
use crate::platform::Host;
use crate::screens::screen::Output;
use crate::storage::settings::Settings;
use crate::ui::sound::Sound;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::scene::Scene;

#[derive(Default)]
pub struct Outputs {
    /// The queued sounds, each with the time at which it is due.
    sounds: Vec<(f64, Sound)>,
    ticks: Vec<f64>,
    /// How often each sound has played, so that the next play uses its next variation.
    plays: [usize; Sound::ALL.len()],
    unspoken: Vec<String>,
    /// The screen that last spoke, and what it said.
    spoken: (u64, String),
    /// The control that has just been pressed.
    pressed: Option<Action>,
}

impl Outputs {
    pub fn carry_out(&mut self, output: Output, host: &mut dyn Host, now: f64) {
        match output {
            Output::Sound(sound, delay) => self.sounds.push((now + delay, sound)),
            Output::Haptic(delay) => self.ticks.push(now + delay),

            Output::Say(text) => self.unspoken.push(text),
            Output::Repeat => self.spoken.1.clear(),
            Output::Notify(text, id) => host.notify(&text, &link_to_game(id)),
            Output::Copy(text) => host.copy(&text),
            Output::Share(text) => host.share(&text),
            Output::SaveFile(name, bytes) => host.save_file(&name, &bytes),
            Output::SharePicture(name, bytes) => host.share_picture(&name, &bytes),
            Output::Paste => host.paste(),
            Output::OpenFile(limit) => host.open_file(limit),
        }
    }

    /// Has [`Outputs::say_new_value`] look at this control.
    pub fn watch_value(&mut self, pressed: Action) {
        self.pressed = Some(pressed);
    }

    /// Says the value that the control just pressed has set, if it has one.
    pub fn say_new_value(&mut self, scene: &Scene) {
        let control = self.pressed.take().and_then(|action| scene.control(&action));
        self.unspoken.extend(control.map(|item| item.value.clone()));
    }

    pub fn cancel_sounds(&mut self) {
        self.sounds.clear();
        self.ticks.clear();
    }

    pub fn play_due_sounds(&mut self, host: &mut dyn Host, settings: &Settings, now: f64) {
        self.ticks
            .extract_if(.., |due| *due <= now)
            .filter(|_| settings.haptics)
            .for_each(|_| host.haptic_tick());
        for (_, sound) in self.sounds.extract_if(.., |sound| sound.0 <= now) {
            if !settings.muted && settings.volume > 0 {
                // Squaring the volume makes its steps sound even.
                host.play(
                    sound.file(self.plays[sound as usize]),
                    (settings.volume as f32 / 100.0).powi(2),
                );
                self.plays[sound as usize] += 1;
            }
        }
    }

    pub fn next_due(&self) -> Option<f64> {
        self.sounds.iter().map(|sound| sound.0).chain(self.ticks.iter().copied()).reduce(f64::min)
    }

    /// Tells a screen reader what has happened, and the screen's own `speech` if that is new.
    pub fn speak(&mut self, host: &mut dyn Host, screen: u64, speech: &str) {
        if (screen, speech) != (self.spoken.0, &self.spoken.1) {
            self.spoken = (screen, speech.into());
            self.unspoken.push(speech.into());
        }
        self.unspoken.retain(|text| !text.is_empty());
        if !self.unspoken.is_empty() {
            host.announce(&std::mem::take(&mut self.unspoken).join(" "));
        }
    }
}
