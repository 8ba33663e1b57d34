//! Keeps the engine working on the one question that the top screen now has.
//!
//! Nothing cancels a search by hand. Once the screen has another question, or none, the old one is
//! dropped with any answer to it, so a stale answer cannot be played.

use crate::adviser::{self, Answer, Topic};
use crate::platform::{EngineFailure, Host};
use crate::rules::Game;

pub struct Question {
    pub topic: Topic,
    pub game: Game,
    /// The answer is held back until this many seconds after the asking, so that the eye can follow.
    pub delay: f64,
}

/// Why the answer to the open question has not come.
#[derive(Clone, PartialEq, Eq)]
pub enum EngineStatus {
    /// It is being worked on, or there is no question.
    Ready,
    /// In percent.
    Loading(u8),
    Failed(EngineFailure),
}

/// The control that asks a failed question again.
#[derive(Clone, Copy, Hash)]
pub struct RetryEngine;

struct Request {
    question: Question,
    number: u64,
    /// The time before which its answer is held back.
    due: f64,
    status: EngineStatus,
    answer: Option<Answer>,
}

pub struct EngineClient {
    last_number: u64,
    request: Option<Request>,
}

impl EngineClient {
    /// Numbers also seed the computer's choices, so they start from the time.
    pub fn new(now: f64) -> EngineClient {
        EngineClient { last_number: (now * 1e3) as u64, request: None }
    }

    /// Has the engine work on `wanted`, unless it is doing so already.
    pub fn follow(&mut self, wanted: Option<Question>, host: &mut dyn Host, now: f64) {
        let open =
            self.request.as_ref().map(|request| (request.question.topic, &request.question.game));
        if open == wanted.as_ref().map(|question| (question.topic, &question.game)) {
            return;
        }
        if self.request.take().is_some() {
            host.cancel_engine();
        }
        if let Some(question) = wanted {
            self.last_number += 1;
            let (number, due) = (self.last_number, now + question.delay);
            host.ask_engine(adviser::request(number, question.topic, &question.game));
            self.request =
                Some(Request { question, number, due, status: EngineStatus::Ready, answer: None });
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

    /// Forgets the request, so that the next [`EngineClient::follow`] makes it anew.
    pub fn retry(&mut self) {
        self.request = None;
    }

    pub fn take_answer(&mut self, now: f64) -> Option<(Topic, Answer)> {
        let request =
            self.request.take_if(|request| request.answer.is_some() && request.due <= now)?;
        Some((request.question.topic, request.answer?))
    }

    /// When an answer that is held back falls due.
    pub fn next_due(&self) -> Option<f64> {
        self.request.as_ref().filter(|request| request.answer.is_some()).map(|request| request.due)
    }
}
