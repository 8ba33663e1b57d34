//! The thread that runs the network's client.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::HostEvent;
use super::sockets::{Connector, Socket, SocketEvent};
use super::write_queue::WriteQueue;
use crate::net::messages::Report;
use crate::net::{Client, SocketCommand, SocketId, Time};

/// The queue is bounded, so that a relay that floods us is slowed down.
const QUEUE_LENGTH: usize = 256;

enum Message {
    Request(String),
    Rest(bool),
    End,
    Socket(SocketId, SocketEvent),
}

pub fn random(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every supported system has a source of secrets");
}

/// The thread starts with the first request, and ends when this is dropped.
#[derive(Default)]
pub struct NetThread {
    messages: Option<SyncSender<Message>>,
    is_resting: bool,
}

impl NetThread {
    /// Sends `request` to the client. `deliver` is called with each report.
    pub fn ask(
        &mut self,
        request: String,
        connector: impl FnOnce() -> Result<Connector, String>,
        files: &WriteQueue,
        deliver: impl Fn(HostEvent) + Clone + Send + 'static,
    ) {
        if self.messages.is_none() {
            let (messages, inbox) = sync_channel(QUEUE_LENGTH);
            let (own, files, sink) = (messages.clone(), files.clone(), deliver.clone());
            let started = connector().and_then(|connector| {
                let work = move || run(&inbox, &own, &connector, &files, sink);
                let thread = std::thread::Builder::new().name("network".into()).spawn(work);
                thread.map_err(|error| error.to_string())
            });
            match started {
                Ok(_) => self.messages = Some(messages),
                Err(reason) => deliver(HostEvent::Network(Report::Failed(reason).to_text())),
            }
        }
        self.send(Message::Request(request));
    }

    fn send(&self, message: Message) {
        self.messages.as_ref().map(|messages| messages.send(message));
    }

    #[allow(dead_code, reason = "only Android has a background to rest in")]
    pub fn set_resting(&mut self, is_resting: bool) {
        if std::mem::replace(&mut self.is_resting, is_resting) != is_resting {
            self.send(Message::Rest(is_resting));
        }
    }
}

impl Drop for NetThread {
    fn drop(&mut self) {
        self.send(Message::End);
    }
}

fn run(
    inbox: &Receiver<Message>,
    own: &SyncSender<Message>,
    connector: &Connector,
    files: &WriteQueue,
    deliver: impl Fn(HostEvent),
) {
    let (mut client, started) = (Client::new(random), Instant::now());
    let mut sockets: HashMap<SocketId, Socket> = HashMap::new();
    loop {
        let timeout = Duration::from_secs(if client.is_busy() { 1 } else { 86_400 });
        let message = inbox.recv_timeout(timeout);
        let now = Time { steady: started.elapsed().as_secs_f64(), wall: super::now() };
        let actions = match message {
            Ok(Message::Request(request)) => {
                // Save first, or a killed app could forget a turn that the friend already has.
                files.wait();
                client.request(&request, now)
            }
            Ok(Message::Rest(is_resting)) => client.set_resting(is_resting, now),
            Ok(Message::Socket(id, SocketEvent::Opened)) => client.opened(id, now),
            Ok(Message::Socket(id, SocketEvent::Text(text))) => client.received(id, &text, now),
            Ok(Message::Socket(id, SocketEvent::Closed)) => client.closed(id, now),
            Err(RecvTimeoutError::Timeout) => client.tick(now),
            Ok(Message::End) | Err(RecvTimeoutError::Disconnected) => return,
        };
        for action in actions {
            match action {
                SocketCommand::Open(id, address) => {
                    let own = own.clone();
                    let tell = move |event| drop(own.send(Message::Socket(id, event)));
                    sockets.insert(id, Socket::open(address, connector.clone(), tell));
                }
                SocketCommand::Send(id, text) => sockets.get(&id).map_or((), |to| to.send(text)),
                SocketCommand::Close(id) => drop(sockets.remove(&id)),
                SocketCommand::Report(report) => deliver(HostEvent::Network(report)),
            }
        }
    }
}
