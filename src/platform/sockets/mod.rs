//! WebSockets outside the browser, on threads that sleep until there is something to do.
//!
//! TLS and WebSocket streams cannot be read and written by two threads. So one thread only reads
//! the connection, and feeds another that owns the streams and can also be woken to write.

#[cfg(not(target_os = "android"))]
pub mod tcp;

use std::error::Error;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, channel, sync_channel};
use std::time::Duration;

use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::net::addresses::Address;

/// A larger WebSocket message ends the connection.
const LARGEST_MESSAGE: usize = 4 << 20;

/// Connecting, each step of a handshake, and each write may take this long.
pub const TIMEOUT: Duration = Duration::from_secs(10);

type Failure = Box<dyn Error>;

pub trait Stream: Read + Write {}

impl<S: Read + Write> Stream for S {}

/// The two halves of a connection. Dropping the writer must end a read that waits.
pub struct SocketHalves {
    pub reader: Box<dyn Read + Send>,
    pub writer: Box<dyn Write + Send>,
}

/// How a platform reaches a relay.
pub trait Transport: Send + Sync {
    fn connect(&self, address: Address) -> io::Result<SocketHalves>;

    /// Adds TLS, unless [`Transport::connect`] has done so.
    fn secure(&self, _host: &str, feed: Feed) -> Result<Box<dyn Stream>, Failure> {
        Ok(Box::new(feed))
    }
}

pub type Connector = Arc<dyn Transport>;

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

enum Fed {
    /// An empty vector means that the connection has ended.
    Bytes(Vec<u8>),
    Wake,
}

/// A connection as one stream. A read fails with `WouldBlock` when the thread is woken to write.
pub struct Feed {
    fed: Receiver<Fed>,
    unread: io::Cursor<Vec<u8>>,
    writer: Box<dyn Write + Send>,
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            match self.fed.recv_timeout(TIMEOUT) {
                Ok(Fed::Bytes(bytes)) => self.unread = io::Cursor::new(bytes),
                Ok(Fed::Wake) | Err(_) => return Err(ErrorKind::WouldBlock.into()),
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Feed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Dropping a socket closes it, after everything that was queued has been sent.
pub struct Socket {
    outgoing: Option<Sender<String>>,
    waker: SyncSender<Fed>,
}

impl Socket {
    /// Starts connecting. Wait for [`SocketEvent::Opened`] before sending.
    pub fn open(
        address: String,
        connector: Connector,
        tell: impl Fn(SocketEvent) + Send + 'static,
    ) -> Socket {
        let ((outgoing, to_send), (waker, fed)) = (channel(), sync_channel(16));
        let feeder = waker.clone();
        let work = move || {
            if let Err(error) = run(&address, &*connector, (feeder, fed), &to_send, &tell) {
                eprintln!("merels: {address}: {error}");
            }
            tell(SocketEvent::Closed);
        };
        // If the thread cannot start, the socket never opens and the client tries again.
        std::thread::Builder::new().name("socket".into()).spawn(work).ok();
        Socket { outgoing: Some(outgoing), waker }
    }

    pub fn send(&self, text: String) {
        self.outgoing.as_ref().map(|outgoing| outgoing.send(text));
        // If the queue is full, the thread is awake already.
        self.waker.try_send(Fed::Wake).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.outgoing = None;
        self.waker.try_send(Fed::Wake).ok();
    }
}

fn run(
    text: &str,
    transport: &dyn Transport,
    (feeder, fed): (SyncSender<Fed>, Receiver<Fed>),
    to_send: &Receiver<String>,
    tell: &dyn Fn(SocketEvent),
) -> Result<(), Failure> {
    let address = Address::parse(text).ok_or("this is no relay's address")?;
    let SocketHalves { reader, writer } = transport.connect(address)?;
    std::thread::Builder::new().name("reader".into()).spawn(move || pump(reader, &feeder))?;
    let feed = Feed { fed, unread: io::Cursor::default(), writer };
    let stream =
        if address.is_secure { transport.secure(address.host, feed)? } else { Box::new(feed) };
    let limits = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    let (mut socket, _) = tungstenite::client::client_with_config(text, stream, Some(limits))
        .map_err(|error| error.to_string())?;
    tell(SocketEvent::Opened);
    loop {
        match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(()),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(SocketEvent::Text(text.to_string())),
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
                other => drop(other?),
            },
        }
    }
}

fn pump(mut reader: Box<dyn Read + Send>, feeder: &SyncSender<Fed>) {
    let mut buffer = [0; 4096];
    loop {
        let length = reader.read(&mut buffer).unwrap_or(0);
        if feeder.send(Fed::Bytes(buffer[..length].into())).is_err() || length == 0 {
            return;
        }
    }
}
