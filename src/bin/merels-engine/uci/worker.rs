//! The thread that owns the engine, and does one job after another.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use merels::rules::{Position, Rules};

use super::search::{Request, Searcher};
use super::signals::Signals;
use super::{bench, error_line, perft};
use crate::Result;
use crate::output::say;

pub enum Job {
    NewGame(Rules),
    UseTables(Option<PathBuf>),
    /// Prints a text in its turn, after the answers to the jobs before it.
    Say(String),
    Search(Box<Request>),
    Perft(Position, u32),
    Bench,
}

/// A job that the reading thread has not yet seen the end of.
struct Pending {
    signals: Arc<Signals>,
    is_long: bool,
}

pub struct Worker {
    jobs: Sender<(Job, Arc<Signals>)>,
    /// One message for each job that has ended.
    ended: Receiver<()>,
    pending: VecDeque<Pending>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn start() -> Result<Worker> {
        let ((jobs, inbox), (tell_ended, ended)) = (channel(), channel());
        let thread = std::thread::Builder::new().spawn(move || work(inbox, tell_ended));
        let thread = thread.map_err(|error| format!("cannot start a thread: {error}"))?;
        Ok(Worker { jobs, ended, pending: VecDeque::new(), thread })
    }

    /// Queues `job`. A short one is waited for unless a long one is ahead of it, so that a
    /// `readyok` after it means that it is done.
    pub fn submit(&mut self, job: Job) {
        self.stop_endless_job();
        let go = if let Job::Search(request) = &job { Some(&request.go) } else { None };
        let signals = Arc::new(Signals::new(go));
        let is_long = matches!(job, Job::Search(_) | Job::Perft(..) | Job::Bench);
        self.pending.drain(..self.ended.try_iter().count());
        self.pending.push_back(Pending { signals: Arc::clone(&signals), is_long });
        // If the thread has died, `finish` says so.
        let _ = self.jobs.send((job, signals));
        if self.pending.iter().all(|pending| !pending.is_long) {
            self.ended.iter().take(self.pending.len()).for_each(drop);
            self.pending.clear();
        }
    }

    /// Stops every job that has been submitted. Each search still gives its move.
    pub fn stop(&self) {
        self.pending.iter().for_each(|pending| pending.signals.stop());
    }

    pub fn ponder_hit(&self) {
        self.pending.iter().for_each(|pending| pending.signals.ponder_hit());
    }

    /// Waits for the jobs that end by themselves.
    pub fn finish(self) -> Result<()> {
        self.stop_endless_job();
        drop(self.jobs);
        self.thread.join().map_err(|_| "the search failed".into())
    }

    /// Only the last job can be endless, since each is stopped when another comes.
    fn stop_endless_job(&self) {
        if let Some(last) = self.pending.back() {
            last.signals.stop_if_endless();
        }
    }
}

fn work(inbox: Receiver<(Job, Arc<Signals>)>, tell_ended: Sender<()>) {
    let mut searcher = Searcher::default();
    for (job, signals) in inbox {
        signals.start();
        let last_line = match job {
            Job::NewGame(rules) => {
                searcher.new_game(rules);
                None
            }
            Job::UseTables(folder) => {
                searcher.use_tables(folder.as_deref());
                None
            }
            Job::Say(text) => {
                say(text);
                None
            }
            Job::Search(request) => Some(searcher.answer(&request, &signals)),
            Job::Perft(position, depth) => Some(perft::count(&position, depth, &*signals)),
            Job::Bench => Some(bench::run(&*signals).unwrap_or_else(error_line)),
        };
        // Told first, since the other program sends its next command as soon as it sees the line.
        let _ = tell_ended.send(());
        if let Some(line) = last_line {
            say(line);
        }
    }
}
