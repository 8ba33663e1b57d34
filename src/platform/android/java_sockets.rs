//! Sockets are opened in Java, which has the system's TLS and certificate authorities.

use std::io::{self, Read, Write};

use jni::JNIEnv;
use jni::objects::{GlobalRef, JValue};

use super::bridge::{JavaSockets, call_on};
use crate::net::addresses::Address;
use crate::platform::sockets::{SocketHalves, Transport};

/// Reads or writes a `java.net.Socket`. Dropping either half closes it.
struct Half(JavaSockets, GlobalRef);

impl JavaSockets {
    fn with_java<T>(
        &self,
        work: impl FnOnce(&mut JNIEnv) -> jni::errors::Result<T>,
    ) -> io::Result<T> {
        // The thread is detached when it ends.
        let mut env = self.vm.attach_current_thread_permanently().map_err(io::Error::other)?;
        env.with_local_frame(8, work).map_err(io::Error::other)
    }
}

impl Transport for JavaSockets {
    fn connect(&self, address: Address) -> io::Result<SocketHalves> {
        let socket = self.with_java(|env| {
            let host = env.new_string(address.host)?;
            let values =
                [(&host).into(), JValue::Int(address.port.into()), address.is_secure.into()];
            let method = "Bridge#connect(Ljava/lang/String;IZ)Ljava/net/Socket;";
            let socket = call_on(env, &self.bridge, method, &values)?.l()?;
            env.new_global_ref(socket)
        })?;
        let half = || Box::new(Half(self.clone(), socket.clone()));
        Ok(SocketHalves { reader: half(), writer: half() })
    }
}

impl Read for Half {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Half(java, socket) = self;
        let bytes = java.with_java(|env| {
            let values = [socket.as_obj().into(), JValue::Int(buffer.len() as i32)];
            let array = call_on(env, &java.bridge, "Bridge#read(Ljava/net/Socket;I)[B", &values)?;
            env.convert_byte_array(jni::objects::JByteArray::from(array.l()?))
        })?;
        (&bytes[..]).read(buffer)
    }
}

impl Write for Half {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Half(java, socket) = self;
        java.with_java(|env| {
            let array = env.byte_array_from_slice(bytes)?;
            let values = [socket.as_obj().into(), (&array).into()];
            call_on(env, &java.bridge, "Bridge#write(Ljava/net/Socket;[B)V", &values)?;
            Ok(bytes.len())
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Half {
    fn drop(&mut self) {
        let Half(java, socket) = self;
        let (method, values) = ("Bridge#close(Ljava/net/Socket;)V", [socket.as_obj().into()]);
        java.with_java(|env| call_on(env, &java.bridge, method, &values).map(drop)).ok();
    }
}
