//! Serves a Nostr relay on the address that it is given, until its input ends. It keeps its events
//! in memory. A second argument limits the events that a connection may send in a minute.

use std::error::Error;
use std::io;
use std::net::SocketAddr;

use nostr_relay_builder::LocalRelay;
use nostr_relay_builder::builder::{RateLimit, RelayBuilder};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let address: SocketAddr = arguments.next().ok_or("usage: relay IP:PORT [EVENTS]")?.parse()?;
    let notes_per_minute = arguments.next().map_or(Ok(600), |text| text.parse())?;
    let limit = RateLimit { notes_per_minute, ..RateLimit::default() };
    let builder = RelayBuilder::default().addr(address.ip()).port(address.port());
    let relay = LocalRelay::new(builder.rate_limit(limit));
    relay.run().await?;
    // Our input closes when the task that started us ends, even if that task is killed.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
