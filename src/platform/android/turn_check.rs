//! Gives the check for waiting turns its files and its network, without the app or a window.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use super::bridge::JavaSockets;
use crate::platform::folder::Folder;
use crate::platform::net_thread::NetThread;
use crate::platform::write_queue::WriteQueue;
use crate::platform::{HostEvent, now};

/// This is enough for the slowest relay to connect and answer.
const LISTENING: Duration = Duration::from_secs(12);

pub fn run(folder: PathBuf, languages: &[String], sockets: JavaSockets) -> String {
    let files = WriteQueue::in_background(Folder::open(folder));
    let exchange = |requests: Vec<String>| {
        let (mut network, (outbox, inbox)) = (NetThread::default(), channel());
        let deliver = move |event| drop(outbox.send(event));
        for request in requests {
            network.ask(request, || Ok(Arc::new(sockets.clone())), &files, deliver.clone());
        }
        drop(deliver);
        let end = Instant::now() + LISTENING;
        let events = std::iter::from_fn(|| {
            inbox.recv_timeout(end.checked_duration_since(Instant::now())?).ok()
        });
        events
            .filter_map(
                |event| if let HostEvent::Network(report) = event { Some(report) } else { None },
            )
            .collect()
    };
    crate::check_turns(files.clone(), languages, (now() * 1e3) as u64, exchange)
}
