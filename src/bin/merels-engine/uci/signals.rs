//! What the reading thread can tell one job, whether it runs yet or not.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use merels::engine::Watch;

use super::go::GoCommand;

pub struct Signals {
    flags: Mutex<Flags>,
    changed: Condvar,
    unlimited: bool,
}

struct Flags {
    started: Instant,
    /// When the time limit began to run: at the start, or at `ponderhit`.
    timed_from: Instant,
    pondering: bool,
    infinite: bool,
    cancelled: bool,
}

impl Signals {
    /// The signals for a search, or for another job if there is no `go`.
    pub fn new(go: Option<&GoCommand>) -> Signals {
        let flags = Flags {
            started: Instant::now(),
            timed_from: Instant::now(),
            pondering: go.is_some_and(|go| go.ponder),
            infinite: go.is_some_and(|go| go.infinite),
            cancelled: false,
        };
        let unlimited = go.is_some_and(GoCommand::is_unlimited);
        Signals { flags: Mutex::new(flags), changed: Condvar::new(), unlimited }
    }

    /// Restarts the time, which a job does not spend while it waits for another.
    pub fn start(&self) {
        let now = Instant::now();
        self.change(|flags| (flags.started, flags.timed_from) = (now, now));
    }

    /// Ends the job, and lets it answer.
    pub fn stop(&self) {
        self.change(|flags| {
            (flags.cancelled, flags.pondering, flags.infinite) = (true, false, false)
        });
    }

    /// Stops a job that would not end by itself.
    pub fn stop_if_endless(&self) {
        if self.unlimited || self.flags().holds_answer() {
            self.stop();
        }
    }

    /// Ends the search, but leaves its answer to wait if it must.
    pub fn end_search(&self) {
        self.flags().cancelled = true;
    }

    pub fn ponder_hit(&self) {
        self.change(|flags| {
            if std::mem::take(&mut flags.pondering) {
                flags.timed_from = Instant::now();
            }
        });
    }

    pub fn wait_until_answer_is_due(&self) {
        drop(self.changed.wait_while(self.flags(), |flags| flags.holds_answer()));
    }

    /// The time since the start, pondering included.
    pub fn running_ms(&self) -> u64 {
        self.flags().started.elapsed().as_millis() as u64
    }

    fn change(&self, change: impl FnOnce(&mut Flags)) {
        change(&mut self.flags());
        self.changed.notify_all();
    }

    fn flags(&self) -> MutexGuard<'_, Flags> {
        self.flags.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Flags {
    fn holds_answer(&self) -> bool {
        self.pondering || self.infinite
    }
}

impl Watch for Signals {
    fn elapsed_ms(&self) -> u64 {
        let flags = self.flags();
        if flags.pondering { 0 } else { flags.timed_from.elapsed().as_millis() as u64 }
    }

    fn cancelled(&self) -> bool {
        self.flags().cancelled
    }
}
