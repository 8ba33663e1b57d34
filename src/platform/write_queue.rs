//! Storage whose writes never hold up a frame, and are not lost when they fail.
//!
//! Changes are carried out in order, and reads see them at once. One that fails stays in the
//! queue, and is tried again with the next change.

use std::collections::HashSet;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::storage::Storage;

#[derive(Clone)]
struct Change {
    name: String,
    /// `None` removes the file.
    text: Option<Arc<str>>,
    has_failed: bool,
    /// A hurried write is not flushed, and a hurried removal waits for no other change.
    is_hurried: bool,
}

#[derive(Default)]
struct Queue {
    changes: Vec<Change>,
    is_working: bool,
    error: Option<io::Error>,
}

impl Queue {
    /// The place of the next change to carry out. A removal waits for all before it, since they
    /// may be writing what takes the removed file's place.
    fn next(&self) -> Option<usize> {
        (0..self.changes.len()).find(|&index| {
            let (change, earlier) = (&self.changes[index], &self.changes[..index]);
            let waits_for_all = change.text.is_none() && !change.is_hurried;
            let holds_up = |other: &Change| waits_for_all || other.name == change.name;
            !change.has_failed && !earlier.iter().any(holds_up)
        })
    }
}

struct Shared {
    storage: Box<dyn Storage>,
    queue: Mutex<Queue>,
    finished: Condvar,
}

#[derive(Clone)]
pub struct WriteQueue {
    shared: Arc<Shared>,
    /// Has [`WriteQueue::work`] run, here or on another thread.
    start: fn(WriteQueue),
}

impl WriteQueue {
    /// Writes at once, for storage that needs no flush.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn immediate(storage: impl Storage + 'static) -> WriteQueue {
        WriteQueue::new(Box::new(storage), |queue| queue.work())
    }

    /// Writes on a thread that lives for as long as there are changes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_background(storage: impl Storage + 'static) -> WriteQueue {
        WriteQueue::new(Box::new(storage), |queue| {
            let (thread, worker) =
                (std::thread::Builder::new().name("saving".into()), queue.clone());
            // A slow frame is better than a lost game.
            if thread.spawn(move || worker.work()).is_err() {
                queue.work();
            }
        })
    }

    fn new(storage: Box<dyn Storage>, start: fn(WriteQueue)) -> WriteQueue {
        let shared = Shared { storage, queue: Mutex::default(), finished: Condvar::new() };
        WriteQueue { shared: Arc::new(shared), start }
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let queued = self.lock().changes.iter().rfind(|change| change.name == name).cloned();
        match queued {
            Some(change) => Ok(change.text.map(|text| text.as_bytes().into())),
            None => self.shared.storage.read(name),
        }
    }

    /// Storage that cannot be listed counts as empty, and [`WriteQueue::take_error`] says why.
    pub fn names(&self) -> Vec<String> {
        // Locked meanwhile, or a file could leave the queue just after the listing missed it.
        let mut queue = self.lock();
        let listed = self.shared.storage.names().map_err(|error| queue.error = Some(error));
        let mut names = listed.unwrap_or_default();
        // The last change of each file says whether it will exist.
        let (mut queued, mut written) = (HashSet::new(), Vec::new());
        for change in queue.changes.iter().rev().filter(|change| queued.insert(&*change.name)) {
            written.extend(change.text.as_ref().map(|_| change.name.clone()));
        }
        names.retain(|name| !queued.contains(&**name));
        names.extend(written);
        names
    }

    /// A number that changes whenever [`WriteQueue::names`] does, if that can be told.
    pub fn names_revision(&self) -> Option<u32> {
        self.shared.storage.names_revision().filter(|_| self.lock().changes.is_empty())
    }

    pub fn write(&self, name: &str, text: &str) {
        self.push(name, Some(text.into()), false);
    }

    /// Writes a new file whose content the player still has elsewhere, without waiting for the disk.
    pub fn write_copy(&self, name: &str, text: &str) {
        self.push(name, Some(text.into()), true);
    }

    pub fn remove(&self, name: &str) {
        self.push(name, None, false);
    }

    /// Removes a file at once, and gives up its writes. This makes room when the disk is full.
    pub fn discard(&self, name: &str) {
        let discard = Change { name: name.into(), text: None, has_failed: false, is_hurried: true };
        let mut queue = self.lock();
        queue.changes.iter_mut().filter(|it| it.name == name).for_each(|it| *it = discard.clone());
        queue.changes.push(discard);
        self.start_work(queue);
    }

    /// Tries again the changes that have failed.
    pub fn retry(&self) {
        let queue = self.lock();
        if !queue.changes.is_empty() {
            self.start_work(queue);
        }
    }

    /// Starts to load the file if need be, and says whether it can be read now.
    pub fn prefetch(&self, name: &str) -> bool {
        self.shared.storage.prefetch(name)
    }

    /// Whether some change has been neither carried out nor has failed.
    pub fn is_busy(&self) -> bool {
        self.lock().is_working || self.shared.storage.is_busy()
    }

    pub fn is_empty(&self) -> bool {
        self.lock().changes.is_empty()
    }

    /// Whether every change of this file has been carried out.
    pub fn is_stored(&self, name: &str) -> bool {
        self.lock().changes.iter().all(|it| it.name != name) && self.shared.storage.is_stored(name)
    }

    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        self.shared.storage.set_aside(name)
    }

    /// The latest failure since this was last asked.
    pub fn take_error(&self) -> Option<io::Error> {
        self.lock().error.take().or_else(|| self.shared.storage.take_error())
    }

    /// Returns when every change has been carried out or has failed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait(&self) {
        drop(self.shared.finished.wait_while(self.lock(), |queue| queue.is_working));
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.shared.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, name: &str, text: Option<Arc<str>>, is_hurried: bool) {
        let mut queue = self.lock();
        match queue.changes.iter_mut().rfind(|change| change.name == name) {
            // It keeps its place, ahead of any removal that waits for it.
            Some(change) if change.text.is_some() && text.is_some() => {
                (change.text, change.is_hurried) = (text, is_hurried)
            }
            _ => queue.changes.push(Change {
                name: name.into(),
                text,
                has_failed: false,
                is_hurried,
            }),
        }
        self.start_work(queue);
    }

    fn start_work(&self, mut queue: MutexGuard<'_, Queue>) {
        queue.changes.iter_mut().for_each(|change| change.has_failed = false);
        let is_idle = !std::mem::replace(&mut queue.is_working, true);
        drop(queue);
        if is_idle {
            (self.start)(self.clone());
        }
    }

    fn work(&self) {
        let mut queue = self.lock();
        // Only this loop takes changes out, so the index holds while the queue is unlocked.
        while let Some(index) = queue.next() {
            let Change { name, text, is_hurried, .. } = queue.changes[index].clone();
            drop(queue);
            let storage = &self.shared.storage;
            let result = match (&text, is_hurried) {
                (Some(text), false) => storage.write(&name, text),
                (Some(text), true) => storage.write_unflushed(&name, text),
                (None, false) => storage.remove(&name),
                (None, true) => storage.discard(&name),
            };
            queue = self.lock();
            match result {
                // It was changed meanwhile, and so is still to do.
                _ if queue.changes[index].text != text => {}
                Ok(()) => {
                    queue.changes.remove(index);
                    // The room that a removal has made may be enough for what has failed.
                    queue.changes.iter_mut().for_each(|change| change.has_failed &= text.is_some());
                }
                Err(error) => (queue.changes[index].has_failed, queue.error) = (true, Some(error)),
            }
        }
        queue.is_working = false;
        self.shared.finished.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::thread::{self, ThreadId};

    use super::*;
    use crate::platform::memory::Memory;

    #[test]
    fn a_failed_write_is_read_back_and_tried_again_before_what_it_replaces_goes() {
        let memory = Memory::default();
        memory.put("old", "game");
        let queue = WriteQueue::immediate(memory.clone());
        memory.lock().refuses = Some("new");
        queue.write("new", "first");
        queue.remove("old");
        queue.write("new", "second");
        assert_eq!(queue.read("new").unwrap().unwrap(), b"second");
        assert_eq!(
            (queue.names(), memory.names().unwrap()),
            (vec!["new".into()], vec!["old".into()])
        );
        assert!(queue.take_error().is_some());

        memory.lock().refuses = None;
        queue.write("other", "");
        assert_eq!(memory.names().unwrap(), ["new", "other"]);
        assert_eq!(memory.text("new"), "second");
    }

    /// Reports the thread of each change.
    struct Spy(Sender<ThreadId>);

    impl Storage for Spy {
        fn names(&self) -> io::Result<Vec<String>> {
            Ok(Vec::new())
        }

        fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
            Ok(None)
        }

        fn write(&self, name: &str, _: &str) -> io::Result<()> {
            self.remove(name)
        }

        fn remove(&self, _: &str) -> io::Result<()> {
            self.0.send(thread::current().id()).map_err(io::Error::other)
        }

        fn set_aside(&self, _: &str) -> io::Result<String> {
            Err(io::ErrorKind::NotFound.into())
        }
    }

    #[test]
    fn the_callers_thread_never_writes() {
        let (sender, threads) = channel();
        let queue = WriteQueue::in_background(Spy(sender));
        queue.write("a", "");
        queue.remove("b");
        queue.wait();
        let is_other = |id| id != thread::current().id();
        assert_eq!(threads.try_iter().map(is_other).collect::<Vec<_>>(), [true, true]);
    }
}
