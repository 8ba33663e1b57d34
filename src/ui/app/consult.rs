//! Keeps the engine working on the one question that the state now raises.
//!
//! Nothing cancels a search by hand. Once the state raises another question, or none, the old
//! one is dropped with any answer to it, so a stale answer cannot be played.

use super::{Activity, App};
use crate::adviser::{self, Answer, Topic};
use crate::platform::Host;
use crate::rules::{Cause, Game, Outcome};
use crate::study::Reason;
use crate::ui::table::CAPTURE_DELAY;
use crate::ui::text::Key;

/// The least time between a person's turn and the computer's, so that the eye can follow.
const COMPUTER_PAUSE: f64 = 0.65;

#[derive(Clone, PartialEq)]
struct Question {
    topic: Topic,
    game: Game,
}

struct Enquiry {
    question: Question,
    number: u64,
    /// The uptime before which its answer is not acted on.
    due: f64,
    answer: Option<Answer>,
}

pub struct Consulting {
    last_number: u64,
    open: Option<Enquiry>,
    /// A hint or draw offer that the player has asked for.
    requested: Option<Question>,
    /// A question on which the engine failed. It is not asked again until the player acts.
    failed: Option<Question>,
}

impl Consulting {
    /// Numbers also seed the computer's choices, so they start from the time.
    pub fn new(now: f64) -> Consulting {
        Consulting { last_number: (now * 1e3) as u64, open: None, requested: None, failed: None }
    }

    pub fn receive(&mut self, text: &str) {
        let Some((number, answer)) = adviser::read_answer(text) else { return };
        if let Some(enquiry) = self.open.as_mut().filter(|enquiry| enquiry.number == number) {
            enquiry.answer = answer;
        }
    }

    pub fn next_due(&self) -> Option<f64> {
        self.open.as_ref().filter(|enquiry| enquiry.answer.is_some()).map(|enquiry| enquiry.due)
    }

    pub fn forget(&mut self) {
        (self.requested, self.failed) = (None, None);
    }

    pub fn is_asked(&self, topic: Topic) -> bool {
        self.requested.as_ref().is_some_and(|question| question.topic == topic)
    }
}

impl App {
    pub(super) fn ask(&mut self, topic: Topic) {
        self.consulting.failed = None;
        self.consulting.requested = Some(Question { topic, game: self.games.current.game.clone() });
    }

    pub(super) fn engine_failed(&mut self, reason: &str) {
        if let Some(enquiry) = self.consulting.open.take() {
            self.consulting.requested = None;
            if self.games.current.computer_to_move().is_some() && self.is_playing() {
                // Resuming asks again.
                self.games.current.paused = true;
            } else {
                self.consulting.failed = Some(enquiry.question);
            }
            self.notices.push(self.words.with_detail(Key::NoticeEngineFailed, reason));
        }
    }

    fn question(&self) -> Option<Question> {
        let session = &self.games.current;
        match &self.activity {
            _ if self.hidden => None,
            Activity::Review(replay) => {
                let game = replay.record.game.truncated(replay.review.next_position()?);
                Some(Question { topic: Topic::Review, game })
            }
            _ if !self.is_playing() || session.paused => None,
            _ => self.consulting.requested.clone().or_else(|| {
                let topic = Topic::Play(session.computer_to_move()?);
                Some(Question { topic, game: session.game.clone() })
            }),
        }
    }

    pub(super) fn consult(&mut self, host: &mut dyn Host) {
        self.follow_question(host);
        let uptime = self.uptime;
        let ripe = self.consulting.open.take_if(|open| open.answer.is_some() && open.due <= uptime);
        if let Some(Enquiry { question, answer: Some(answer), .. }) = ripe {
            self.consulting.requested = None;
            self.act_on(question, answer);
            self.follow_question(host);
        }
    }

    fn follow_question(&mut self, host: &mut dyn Host) {
        self.consulting.requested.take_if(|request| request.game != self.games.current.game);
        let wanted =
            self.question().filter(|question| Some(question) != self.consulting.failed.as_ref());
        let consulting = &mut self.consulting;
        if consulting.open.as_ref().map(|enquiry| &enquiry.question) == wanted.as_ref() {
            return;
        }
        if consulting.open.take().is_some() {
            host.cancel_thinking();
        }
        if let Some(question) = wanted {
            consulting.last_number += 1;
            let number = consulting.last_number;
            host.think(adviser::request(number, question.topic, &question.game));
            let after_capture =
                question.game.turns().last().is_some_and(|turn| !turn.captures().is_empty());
            let pause = match question.topic {
                Topic::Play(_) if after_capture => COMPUTER_PAUSE + CAPTURE_DELAY / 3.0,
                Topic::Play(_) | Topic::DrawOffer(_) => COMPUTER_PAUSE,
                Topic::Hint(_) | Topic::Review => 0.0,
            };
            consulting.open =
                Some(Enquiry { question, number, due: self.uptime + pause, answer: None });
        }
    }

    fn act_on(&mut self, question: Question, answer: Answer) {
        let session = &mut self.games.current;
        match (question.topic, answer, &mut self.activity) {
            (Topic::Play(_), Answer::Turn(turn, _), _) => session.play(turn, &mut self.reports),
            (Topic::DrawOffer(_), Answer::Draw { accepted: true }, _) => {
                session.declare(Outcome::draw(Cause::Agreement), &mut self.reports);
            }
            (Topic::DrawOffer(_), ..) => self.remark(self.words.get(Key::DrawDeclined)),
            (Topic::Hint(_), Answer::Turn(turn, Some(score)), _) => {
                self.advise(turn, Some(Reason::of(question.game.position(), turn, score)));
            }
            (Topic::Review, Answer::Turn(turn, Some(score)), Activity::Review(replay)) => {
                replay.accept(question.game.turns().len(), turn, score);
            }
            _ => {}
        }
    }
}
