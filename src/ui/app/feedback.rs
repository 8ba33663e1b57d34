//! What follows from the reports: sound, haptics, glides, remarks and speech.

use super::{Activity, App};
use crate::game::Report;
use crate::platform::Host;
use crate::rules::{Position, Turn};
use crate::study::Reason;
use crate::ui::sound::Sound;
use crate::ui::table::{CAPTURE_DELAY, Prompt, Tone};

/// Seconds for a glide. A turn that the player did not enter goes slowly enough to follow.
const OWN_GLIDE: f64 = 0.18;
const OTHERS_GLIDE: f64 = 0.42;
const REMARK_SECONDS: f64 = 4.0;

/// A passing sentence in place of the prompt's instruction.
pub struct Remark {
    pub text: String,
    pub tone: Tone,
    until: f64,
}

/// A good turn. It shows for as long as its position stands.
pub struct Advice {
    pub position: Position,
    pub turn: Turn,
    pub reason: Option<Reason>,
}

#[derive(Default)]
pub struct Feedback {
    pub remark: Option<Remark>,
    pub advice: Option<Advice>,
    /// The prompt that is on the table, and the one that was last spoken.
    pub prompt: Prompt,
    spoken_prompt: Prompt,
    unspoken: Vec<String>,
    /// Each with the uptime at which it is due.
    sounds: Vec<(f64, Sound)>,
}

impl Feedback {
    pub fn hush(&mut self) {
        self.sounds.clear();
        (self.remark, self.advice) = (None, None);
    }

    pub fn next_due(&self) -> Option<f64> {
        let remark = self.remark.as_ref().map(|remark| remark.until);
        self.sounds.iter().map(|sound| sound.0).chain(remark).reduce(f64::min)
    }
}

impl App {
    pub(super) fn remark(&mut self, text: String) {
        self.remark_in(Tone::Plain, text);
    }

    fn remark_in(&mut self, tone: Tone, text: String) {
        // Said again even if it is the same as the last.
        self.feedback.spoken_prompt = Prompt::default();
        self.feedback.remark = Some(Remark { text, tone, until: self.uptime + REMARK_SECONDS });
    }

    pub(super) fn advise(&mut self, turn: Turn, reason: Option<Reason>) {
        self.feedback.advice =
            Some(Advice { position: *self.game_in_view().position(), turn, reason });
    }

    pub(super) fn react(&mut self, host: &mut dyn Host) {
        let reports = std::mem::take(&mut self.reports);
        let (computer, unasked) = match &self.activity {
            Activity::Play => {
                let computer = self.games.current.opponent.computer_side();
                (computer, computer)
            }
            Activity::Exercise(exercise) => (None, Some(!exercise.learner())),
            Activity::Review(_) => (None, None),
        };
        let by_others = reports
            .iter()
            .any(|report| matches!(report, Report::Moved(side, _) if Some(*side) == unasked));
        let glide = match (self.reduced_motion(), by_others) {
            (true, _) => 0.0,
            (false, true) => OTHERS_GLIDE,
            (false, false) => OWN_GLIDE,
        };
        self.motion.show(self.position_in_view(), glide, by_others);

        // Sounds keep step with the glides: the landing, then the capture, then the result.
        let mut due = self.uptime + if by_others { 0.8 * glide } else { 0.0 };
        for report in reports {
            match report {
                Report::Captured(..) if by_others => due = due.max(self.uptime + CAPTURE_DELAY),
                Report::Ended(_) | Report::Solved if glide > 0.0 => due += 0.3,
                Report::Refused(refusal) => {
                    self.remark_in(Tone::Refusal, self.words.refusal(refusal))
                }
                _ => {}
            }
            if let (Report::Solved, Activity::Exercise(exercise)) = (report, &self.activity) {
                self.progress.add(exercise.id.clone(), &mut self.store, host.storage());
            }
            if matches!(report, Report::Moved(..) | Report::Captured(..))
                && self.settings.haptics
                && !by_others
            {
                host.haptic_tick();
            }
            self.feedback.sounds.push((due, Sound::of(report, computer)));
            self.feedback.unspoken.extend(self.words.narration(report));
        }
        let (now, position) = (self.uptime, *self.game_in_view().position());
        let ripe: Vec<_> = self.feedback.sounds.extract_if(.., |sound| sound.0 <= now).collect();
        ripe.into_iter().for_each(|(_, sound)| self.play_sound(host, sound));
        self.feedback.remark.take_if(|remark| remark.until <= now);
        self.feedback.advice.take_if(|advice| advice.position != position);
    }

    pub(super) fn play_sound(&self, host: &mut dyn Host, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 && !self.hidden {
            // The ear hears the square as even steps.
            host.play(sound as usize, (self.settings.volume as f32 / 100.0).powi(2));
        }
    }

    /// Tells a screen reader what has happened, and the prompt if that is new.
    pub(super) fn speak(&mut self, host: &mut dyn Host) {
        let prompt = match self.notices.first() {
            Some(notice) => Prompt { detail: notice.clone(), ..Prompt::default() },
            None if self.sheets.is_empty() => self.feedback.prompt.clone(),
            None => Prompt::default(),
        };
        let feedback = &mut self.feedback;
        let mut sentences = std::mem::take(&mut feedback.unspoken);
        if prompt != feedback.spoken_prompt {
            let title = (!prompt.title.is_empty())
                .then(|| format!("{}.", prompt.title.trim_end_matches(['.', '…', '!'])));
            sentences
                .extend(title.into_iter().chain([prompt.detail.clone(), prompt.warning.clone()]));
            feedback.spoken_prompt = prompt;
        }
        sentences.retain(|sentence| !sentence.is_empty());
        if !sentences.is_empty() {
            host.announce(&sentences.join(" "));
        }
    }
}
