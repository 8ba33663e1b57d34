//! The thread that owns the engine, and does one job after another.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::search::Searcher;
use super::signals::Signals;
use crate::Result;
use crate::output::say;

/// Work for the thread. It returns its last line, if it has one.
type QueuedWork = Box<dyn FnOnce(&mut Searcher, &Signals) -> Option<String> + Send>;

/// A job that the reading thread has not yet seen the end of.
struct Pending {
    signals: Arc<Signals>,
    is_long: bool,
}

pub struct Worker {
    jobs: Sender<(QueuedWork, Arc<Signals>)>,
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

    /// Queues `job`. It is waited for unless a long one is ahead of it, so that a `readyok` after it
    /// means that it is done.
    pub fn submit_short(&mut self, job: impl FnOnce(&mut Searcher) + Send + 'static) {
        let job = |searcher: &mut Searcher, _: &Signals| {
            job(searcher);
            None
        };
        self.submit(Box::new(job), Signals::new(None), false);
    }

    /// Queues a `job` that can be stopped, and that returns its last line.
    pub fn submit_long(
        &mut self,
        signals: Signals,
        job: impl FnOnce(&mut Searcher, &Signals) -> String + Send + 'static,
    ) {
        self.submit(Box::new(|searcher, signals| Some(job(searcher, signals))), signals, true);
    }

    fn submit(&mut self, job: QueuedWork, signals: Signals, is_long: bool) {
        self.stop_endless_job();
        let signals = Arc::new(signals);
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

fn work(inbox: Receiver<(QueuedWork, Arc<Signals>)>, tell_ended: Sender<()>) {
    let mut searcher = Searcher::default();
    for (job, signals) in inbox {
        signals.start();
        let last_line = job(&mut searcher, &signals);
        // The end is reported first, since the other program sends more as soon as it sees the
        // line.
        let _ = tell_ended.send(());
        if let Some(line) = last_line {
            say(line);
        }
    }
}
