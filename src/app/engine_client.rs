//! Keeps the engine working on the one question that the top screen now has.
//!
//! Nothing cancels a search by hand. Once the screen has another question, or none, the old one is
//! dropped with any answer to it, so a stale answer cannot be played.

use crate::adviser::{self, Answer, Topic};
use crate::platform::Host;
use crate::rules::Game;
use crate::screens::screen::Question;
use crate::ui::table::engine_status::EngineStatus;

struct OpenQuestion {
    topic: Topic,
    game: Game,
    number: u64,
    /// The answer is held back until this time.
    due: f64,
    status: EngineStatus,
    answer: Option<Answer>,
}

pub struct EngineClient {
    last_number: u64,
    request: Option<OpenQuestion>,
}

impl EngineClient {
    /// Request numbers also seed the computer's choices, so they start from the current time.
    pub fn new(now: f64) -> EngineClient {
        EngineClient { last_number: (now * 1e3) as u64, request: None }
    }

    /// Has the engine work on `wanted`, unless it is doing so already.
    pub fn ask(&mut self, wanted: Option<Question>, host: &mut dyn Host, now: f64) {
        let open =
            self.request.as_ref().map(|it| (&it.topic, it.game.positions()[0], it.game.turns()));
        let asked = wanted
            .as_ref()
            .map(|it| (&it.topic, it.game.positions()[0], &it.game.turns()[..it.played]));
        if open == asked {
            return;
        }
        if self.request.take().is_some() {
            host.cancel_engine();
        }
        if let Some(Question { topic, game, played, delay }) = wanted {
            self.last_number += 1;
            let (number, due, game) = (self.last_number, now + delay, game.truncated(played));
            host.ask_engine(adviser::request(number, topic.clone(), &game));
            let status = EngineStatus::Ready;
            self.request = Some(OpenQuestion { topic, game, number, due, status, answer: None });
        }
    }

    pub fn receive(&mut self, text: &str) {
        let Some((number, answer)) = adviser::read_answer(text) else { return };
        if let Some(request) = self.request.as_mut().filter(|request| request.number == number) {
            (request.answer, request.status) = (answer, EngineStatus::Ready);
        }
    }

    pub fn status(&self) -> EngineStatus {
        self.request.as_ref().map_or(EngineStatus::Ready, |request| request.status.clone())
    }

    pub fn set_status(&mut self, status: EngineStatus) {
        if let Some(request) = &mut self.request {
            request.status = status;
        }
    }

    /// Forgets the request, so that the next [`EngineClient::ask`] makes it anew.
    pub fn retry(&mut self) {
        self.request = None;
    }

    pub fn take_answer(&mut self, now: f64) -> Option<(Topic, Answer)> {
        let request =
            self.request.take_if(|request| request.answer.is_some() && request.due <= now)?;
        Some((request.topic, request.answer?))
    }

    /// Returns the time at which an answer that is being held back becomes due.
    pub fn next_due(&self) -> Option<f64> {
        self.request.as_ref().filter(|request| request.answer.is_some()).map(|request| request.due)
    }
}
