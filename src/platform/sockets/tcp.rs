//! The desktop's connections, which trust the system's certificate authorities.

use std::io::{self, ErrorKind, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::{Failure, Feed, SocketHalves, Stream, TIMEOUT, Transport};
use crate::net::addresses::Address;

/// This is short enough to leave time for trying a host's second address.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Tcp;

struct Writer(TcpStream);

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.shutdown(Shutdown::Both).ok();
    }
}

impl Transport for Tcp {
    fn connect(&self, address: Address) -> io::Result<SocketHalves> {
        let mut stream = Err(ErrorKind::NotFound.into());
        for place in (address.host, address.port).to_socket_addrs()? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&place, CONNECT_TIMEOUT));
        }
        let stream = stream?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(TIMEOUT))?;
        Ok(SocketHalves { reader: Box::new(stream.try_clone()?), writer: Box::new(Writer(stream)) })
    }

    /// Linux uses rustls, since OpenSSL needs its headers to build and the same version to run.
    #[cfg(target_os = "linux")]
    fn secure(&self, host: &str, feed: Feed) -> Result<Box<dyn Stream>, Failure> {
        let mut roots = rustls::RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[allow(deprecated, reason = "messages have their own encryption, and ring is far smaller")]
        let ring = rustls::crypto::ring::default_provider().into();
        let config = rustls::ClientConfig::builder_with_provider(ring)
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let client = rustls::ClientConnection::new(config.into(), host.to_owned().try_into()?)?;
        Ok(Box::new(rustls::StreamOwned::new(client, feed)))
    }

    #[cfg(not(target_os = "linux"))]
    fn secure(&self, host: &str, feed: Feed) -> Result<Box<dyn Stream>, Failure> {
        match native_tls::TlsConnector::new()?.connect(host, feed) {
            Ok(stream) => Ok(Box::new(stream)),
            Err(native_tls::HandshakeError::Failure(error)) => Err(error.into()),
            Err(_) => Err(io::Error::from(ErrorKind::TimedOut).into()),
        }
    }
}
