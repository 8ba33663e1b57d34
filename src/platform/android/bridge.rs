//! Calls to `Bridge.java`.

use std::sync::Arc;

use jni::errors::{Error, JniError, Result};
use jni::objects::{GlobalRef, JObject, JValue, JValueOwned};
use jni::{JNIEnv, JavaVM};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};

use crate::platform::{Element, Role, TextField, WindowState};

/// The raw pointers keep this type on the thread that made it, as JNI requires.
#[derive(Clone)]
pub struct Bridge {
    env: *mut jni::sys::JNIEnv,
    object: jni::sys::jobject,
}

/// A handle to the same Java bridge that the network's threads can use.
#[derive(Clone)]
pub struct JavaSockets {
    pub vm: Arc<JavaVM>,
    pub bridge: GlobalRef,
}

impl JavaSockets {
    pub fn new(env: &JNIEnv, bridge: &JObject) -> Result<JavaSockets> {
        Ok(JavaSockets { vm: env.get_java_vm()?.into(), bridge: env.new_global_ref(bridge)? })
    }
}

/// Calls a method of the bridge, from any thread. An exception goes to the system's log.
///
/// `cargo xtask android-check` finds each `method` in the library by its form, and proves that the
/// Java class has it.
#[inline(never)]
pub fn call_on<'a>(
    env: &mut JNIEnv<'a>,
    bridge: &JObject,
    method: &str,
    arguments: &[JValue],
) -> Result<JValueOwned<'a>> {
    let parts = method.split_once('#').and_then(|(_, rest)| rest.split_at_checked(rest.find('(')?));
    let (name, signature) = parts.ok_or(Error::NullPtr("method name"))?;
    let outcome = env.call_method(bridge, name, signature, arguments);
    if env.exception_check()? {
        env.exception_describe()?;
        env.exception_clear()?;
    }
    outcome
}

impl Bridge {
    pub fn attach() -> Bridge {
        // SAFETY: miniquad has its VM and its "activity", which is the Java bridge, before it starts
        // the frame thread, and never changes them. That thread never ends, so need not detach.
        unsafe { Bridge { env: attach_jni_env().cast(), object: ACTIVITY.cast() } }
    }

    fn java(&self) -> Result<(JNIEnv<'_>, JObject<'_>)> {
        // SAFETY: the environment is this thread's, and the object is a global reference.
        unsafe { Ok((JNIEnv::from_raw(self.env)?, JObject::from_raw(self.object))) }
    }

    /// Calls a method whose arguments are `texts` and then `values`.
    fn call(&self, method: &str, texts: &[&str], values: &[JValue]) -> Result<()> {
        let (mut env, object) = self.java()?;
        // This thread never returns to Java, so only a frame frees its local references.
        env.with_local_frame(8, |env| {
            let strings =
                texts.iter().map(|text| env.new_string(text)).collect::<Result<Vec<_>>>()?;
            let arguments: Vec<JValue> =
                strings.iter().map(JValue::from).chain(values.iter().copied()).collect();
            call_on(env, &object, method, &arguments).map(drop)
        })
    }

    pub fn sockets(&self) -> Result<JavaSockets> {
        let (env, object) = self.java()?;
        JavaSockets::new(&env, &object)
    }

    pub fn watch_turns(&self, is_wanted: bool) -> Result<()> {
        self.call("Bridge#watchTurns(Z)V", &[], &[is_wanted.into()])
    }

    pub fn ask_to_notify(&self) -> Result<()> {
        self.call("Bridge#askToNotify()V", &[], &[])
    }

    /// The seconds by which local time is ahead of UTC, at `time` in milliseconds since 1970.
    pub fn utc_offset(&self, time: i64) -> Result<i32> {
        let (mut env, object) = self.java()?;
        env.with_local_frame(8, |env| {
            call_on(env, &object, "Bridge#utcOffset(J)I", &[JValue::Long(time)])?.i()
        })
    }

    pub fn set_window(&self, dark: bool, keep_screen_on: bool) -> Result<()> {
        self.call("Bridge#setWindow(ZZ)V", &[], &[dark.into(), keep_screen_on.into()])
    }

    pub fn set_elements(&self, state: &WindowState) -> Result<()> {
        let elements = &state.elements;
        self.call("Bridge#beginElements()V", &[], &[])?;
        for element in elements {
            // These are the constants of `Element.java`.
            let (role, checked) = match element.role {
                Role::Heading => (0, false),
                Role::Text => (1, false),
                Role::Button => (2, false),
                Role::Switch { on } => (3, on),
                Role::Radio { on } | Role::Tab { on } => (4, on),
                Role::Dialog => (5, false),
                Role::RadioGroup | Role::TabList => continue,
            };
            // Android gets one flat list, so each radio button's label includes its group's name.
            let is_its_group = |other: &&Element| {
                other.role == Role::RadioGroup && Some(other.id) == element.parent
            };
            let label = match elements.iter().find(is_its_group) {
                Some(group) => format!("{}, {}", element.label, group.label),
                None => element.label.clone(),
            };
            let mut values = vec![JValue::Int(element.id.cast_signed()), JValue::Int(role)];
            values.extend([checked, element.enabled, element.focused].map(JValue::from));
            values.extend(element.bounds.map(|pixels| JValue::Int(pixels.round() as i32)));
            self.call("Bridge#addElement(Ljava/lang/String;IIZZZIIII)V", &[&label], &values)?;
        }
        let hand = state.hand.unwrap_or_default().map(|pixels| JValue::Int(pixels.round() as i32));
        self.call("Bridge#endElements(Ljava/lang/String;IIII)V", &[state.language], &hand)
    }

    pub fn announce(&self, text: &str) -> Result<()> {
        self.call("Bridge#announce(Ljava/lang/String;)V", &[text], &[])
    }

    pub fn show_failure(&self, text: &str) -> Result<()> {
        self.call("Bridge#showFailure(Ljava/lang/String;)V", &[text], &[])
    }

    pub fn haptic_tick(&self) -> Result<()> {
        self.call("Bridge#hapticTick()V", &[], &[])
    }

    pub fn leave(&self) -> Result<()> {
        self.call("Bridge#leave()V", &[], &[])
    }

    pub fn copy(&self, text: &str) -> Result<()> {
        self.call("Bridge#copy(Ljava/lang/String;)V", &[text], &[])
    }

    pub fn paste(&self) -> Result<()> {
        self.call("Bridge#paste()V", &[], &[])
    }

    pub fn share(&self, text: &str) -> Result<()> {
        self.call("Bridge#share(Ljava/lang/String;)V", &[text], &[])
    }

    pub fn save_file(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.call_with_file("Bridge#saveFile(Ljava/lang/String;[B)V", name, bytes)
    }

    pub fn share_picture(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.call_with_file("Bridge#sharePicture(Ljava/lang/String;[B)V", name, bytes)
    }

    fn call_with_file(&self, method: &str, name: &str, bytes: &[u8]) -> Result<()> {
        let (mut env, _) = self.java()?;
        env.with_local_frame(8, |env| {
            // A large backup may not fit into Java's memory, which must not stay a pending error.
            let bytes = env.byte_array_from_slice(bytes).or_else(|_| {
                env.exception_clear()?;
                Err(Error::JniCall(JniError::NoMemory))
            })?;
            self.call(method, &[name], &[JValue::from(&bytes)])
        })
    }

    pub fn set_field(&self, field: Option<&TextField>, dark: bool) -> Result<()> {
        let Some(field) = field else { return self.call("Bridge#hideField()V", &[], &[]) };
        let mut values =
            vec![JValue::Int(field.version.cast_signed()), field.is_multiline.into(), dark.into()];
        let lengths = [field.text_size].into_iter().chain(field.bounds);
        values.extend(lengths.map(|pixels| JValue::Int(pixels.round() as i32)));
        let method = "Bridge#showField(Ljava/lang/String;Ljava/lang/String;IZZIIIII)V";
        self.call(method, &[&field.label, &field.text], &values)
    }

    pub fn open_file(&self, limit: usize) -> Result<()> {
        self.call("Bridge#openFile(I)V", &[], &[JValue::Int(limit as i32)])
    }
}
