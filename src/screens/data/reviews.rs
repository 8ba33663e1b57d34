//! Reviews: asking the engine for them step by step, saving them, and making them unasked.

use super::Data;
use crate::adviser::{Answer, Topic};
use crate::engine::GameResult;
use crate::game::players::Players;
use crate::game::state::GameId;
use crate::rules::Game;
use crate::rules::Side;
use crate::storage::games;
use crate::storage::mistakes::{self, Mistake};
use crate::storage::saved_game::SavedGame;
use crate::study::{Review, TurningPoint};

/// Of the games that ended within so many milliseconds, so many of the latest are reviewed unasked.
/// A whole history would drain a battery.
const RECENT_MS: u64 = 86_400_000;
const RECENT_GAMES: usize = 5;

/// The review of one game, finished or not.
#[derive(Clone)]
pub struct ReviewJob {
    pub game: Game,
    pub review: Review,
    pub percent: u8,
    /// By side, once the review is finished.
    pub accuracy: [Option<usize>; 2],
    /// The saved game that it belongs to.
    pub id: Option<GameId>,
    /// The players, if those on this device made the game's mistakes themselves.
    own: Option<Players>,
    notes: String,
}

/// The reviews that nobody has asked for.
#[derive(Default)]
pub struct Unasked {
    job: Option<ReviewJob>,
    /// Whether the saved games have been looked through since they last changed.
    has_looked: bool,
    /// Each game is tried once, even if its review cannot be saved. These are their ids and ends.
    tried: Vec<(GameId, u64)>,
}

impl Unasked {
    pub fn note_files_changed(&mut self) {
        self.has_looked = false;
    }
}

impl ReviewJob {
    pub fn new(game: Game) -> ReviewJob {
        ReviewJob {
            game,
            review: Review::default(),
            percent: 0,
            accuracy: [None; 2],
            id: None,
            own: None,
            notes: String::new(),
        }
    }

    pub fn of_saved(saved: &SavedGame) -> ReviewJob {
        let session = &saved.session;
        let is_own = !saved.is_imported && !session.is_watched();
        let (id, own) = (Some(session.id()), is_own.then(|| session.players()));
        let job = ReviewJob { id, own, ..ReviewJob::new(session.game().clone()) };
        let review = saved.review.as_ref().and_then(|text| Review::from_text(text, &job.game));
        match review.filter(|review| review.standings.len() == job.game.positions().len()) {
            Some(review) => ReviewJob { review, percent: 100, ..job }.with_accuracy(),
            None => job,
        }
    }

    fn with_accuracy(self) -> ReviewJob {
        ReviewJob {
            accuracy: Side::BOTH.map(|side| self.review.accuracy(&self.game, side)),
            ..self
        }
    }

    /// What to ask the engine about the game, until the review is finished.
    pub fn topic(&self) -> Option<Topic> {
        (self.percent < 100).then(|| Topic::Review(self.notes.clone()))
    }

    /// The turn as an exercise, if it was surely a mistake.
    pub fn exercise(&self, point: &TurningPoint) -> Option<Mistake> {
        let &TurningPoint { index, played, better, .. } = point;
        // A blunder gave up a draw at least.
        let result = self.review.standings[index].result().unwrap_or(GameResult::Draw);
        point.is_mistake().then(|| Mistake {
            game: self.game.truncated(index),
            played,
            better,
            result,
        })
    }
}

impl Data {
    /// Takes the engine's answer. A finished review is saved, and its mistakes become exercises.
    pub fn advance_review(&mut self, job: &mut ReviewJob, answer: &Answer) {
        let Answer::Review { text, notes, percent } = answer else { return };
        job.review = Review::from_text(text, &job.game).unwrap_or_default();
        (job.notes, job.percent) = (notes.clone(), *percent);
        if job.percent == 100 {
            *job = job.clone().with_accuracy();
        }
        if let Some(id) = job.id.filter(|_| job.percent == 100) {
            let is_own =
                |point: &&TurningPoint| job.own.is_some_and(|own| own.is_local(point.side));
            let own = job.review.turning_points.iter().filter(is_own);
            mistakes::add(&mut self.store, own.filter_map(|point| job.exercise(point)).collect());
            games::save_review(&mut self.store, id, &job.game, text);
            self.reviews.job.take_if(|other| other.id == job.id);
        }
    }

    /// Lets `job` go on from the saved review of its game, or from one that was begun unasked.
    pub fn catch_up_review(&mut self, job: &mut ReviewJob) {
        let Some(id) = job.id.filter(|_| job.percent < 100) else { return };
        let saved = games::find(&mut self.store, id).map(|file| ReviewJob::of_saved(&file.game));
        for other in saved.into_iter().chain(self.reviews.job.clone()) {
            if (other.id, &other.game) == (job.id, &job.game) && other.percent > job.percent {
                *job = other;
            }
        }
    }

    /// The recent game that the engine should review while it has nothing else to do.
    pub fn unasked_review(&mut self) -> Option<&ReviewJob> {
        if self.preferences.saves_power {
            return None;
        } else if self.reviews.job.is_none()
            && !std::mem::replace(&mut self.reviews.has_looked, true)
        {
            let since = self.now_ms().saturating_sub(RECENT_MS);
            let recent = games::latest_finished(&mut self.store, RECENT_GAMES, since);
            let mut jobs =
                recent.iter().map(|it| ((it.session.id(), it.changed), ReviewJob::of_saved(it)));
            let tried = &mut self.reviews.tried;
            let (name, job) = jobs.find(|(name, job)| {
                job.own.is_some() && job.percent < 100 && !tried.contains(name)
            })?;
            tried.push(name);
            (self.reviews.job, self.reviews.has_looked) = (Some(job), false);
        }
        self.reviews.job.as_ref()
    }

    /// Takes the engine's answer about [`Data::unasked_review`].
    pub fn advance_unasked_review(&mut self, answer: &Answer) {
        let Some(mut job) = self.reviews.job.take() else { return };
        self.advance_review(&mut job, answer);
        self.reviews.job = Some(job).filter(|job| job.percent < 100);
    }
}
