//! Serves MQTT over WebSocket on the address that it is given, until its input ends.

use std::error::Error;
use std::io;

use rumqttd::{Broker, Config, ConnectionSettings, RouterConfig, ServerSettings};

fn main() -> Result<(), Box<dyn Error>> {
    let server = ServerSettings {
        name: "merels".into(),
        listen: std::env::args().nth(1).ok_or("usage: broker IP:PORT")?.parse()?,
        tls: None,
        next_connection_delay_ms: 0,
        connections: ConnectionSettings {
            connection_timeout_ms: 10_000,
            max_payload_size: 64 << 10,
            max_inflight_count: 100,
            auth: None,
            external_auth: None,
            dynamic_filters: true,
        },
    };
    let router = RouterConfig {
        max_connections: 10_000,
        max_outgoing_packet_count: 200,
        max_segment_size: 64 << 10,
        max_segment_count: 2,
        ..RouterConfig::default()
    };
    // Our input closes when the task that started us ends, even if that task is killed.
    std::thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        std::process::exit(0)
    });
    let ws = Some([("ws".into(), server)].into());
    Ok(Broker::new(Config { router, ws, ..Config::default() }).start()?)
}
