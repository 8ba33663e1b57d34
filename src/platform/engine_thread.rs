//! The engine's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

use super::{EngineFailure, HostEvent};
use crate::adviser::Adviser;
use crate::engine::Watch;

/// Answers one request at a time. The thread starts with the first, and ends when this is dropped.
#[derive(Default)]
pub struct EngineThread {
    requests: Option<Sender<(u64, String)>>,
    /// The number of the only request whose answer is still wanted.
    wanted: Arc<AtomicU64>,
}

struct Job<'a> {
    number: u64,
    wanted: &'a AtomicU64,
    started: Instant,
}

impl Watch for Job<'_> {
    fn elapsed_ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn cancelled(&self) -> bool {
        self.wanted.load(Ordering::Relaxed) != self.number
    }
}

impl EngineThread {
    fn start(
        &self,
        tables: Option<PathBuf>,
        deliver: impl Fn(HostEvent) + Send + 'static,
    ) -> std::io::Result<Sender<(u64, String)>> {
        let (requests, inbox) = channel::<(u64, String)>();
        let wanted = Arc::clone(&self.wanted);
        std::thread::Builder::new().name("engine".into()).spawn(move || {
            let mut adviser = Adviser::default();
            tables.iter().for_each(|folder| adviser.use_tables(folder));
            for (number, request) in inbox {
                let job = Job { number, wanted: &wanted, started: Instant::now() };
                if job.cancelled() {
                    continue;
                }
                let answer = adviser.answer(&request, &job);
                if let Some(error) = adviser.take_table_error() {
                    deliver(HostEvent::TablesRefused(error));
                }
                if !job.cancelled() {
                    deliver(HostEvent::Answer(answer));
                }
            }
        })?;
        Ok(requests)
    }

    /// `deliver` is called with each answer. `tables` is the folder of the full solution, if any.
    pub fn ask(
        &mut self,
        request: String,
        tables: Option<PathBuf>,
        deliver: impl Fn(HostEvent) + Clone + Send + 'static,
    ) {
        if self.requests.is_none() {
            match self.start(tables, deliver.clone()) {
                Ok(requests) => self.requests = Some(requests),
                Err(error) => {
                    deliver(HostEvent::EngineFailed(EngineFailure::Other(error.to_string())))
                }
            }
        }
        let number = self.wanted.fetch_add(1, Ordering::Relaxed) + 1;
        self.requests.as_ref().map(|requests| requests.send((number, request)));
    }

    pub fn cancel(&self) {
        self.wanted.fetch_add(1, Ordering::Relaxed);
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_tables_are_told_once_and_the_answers_still_come() {
        let ((outbox, inbox), empty) = (channel(), tempfile::tempdir().unwrap());
        let deliver = move |event| outbox.send(event).unwrap();
        let mut engine = EngineThread::default();
        engine.ask(String::new(), Some(empty.path().into()), deliver.clone());
        assert!(matches!(inbox.recv(), Ok(HostEvent::TablesRefused(_))));
        assert!(matches!(inbox.recv(), Ok(HostEvent::Answer(_))));
        engine.ask(String::new(), Some(empty.path().into()), deliver.clone());
        assert!(matches!(inbox.recv(), Ok(HostEvent::Answer(_))));
    }
}
