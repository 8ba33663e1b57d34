//! The native methods of `Native.java`.

use jni::JNIEnv;
use jni::objects::{JByteArray, JClass, JObject, JString};
use jni::sys::{jboolean, jfloat, jint, jstring};

use super::bridge::JavaSockets;
use super::{mailbox, turn_check};
use crate::platform::{HostEvent, Preferences};
use crate::record::MAX_RECORD_BYTES;

/// This is the first step above normal in Android's settings.
const LARGE_FONT_SCALE: f32 = 1.15;

fn text(env: &mut JNIEnv, string: &JString) -> String {
    env.get_string(string).map(String::from).unwrap_or_default()
}

/// Exports each function as the static method of that name. `$env` names the JNI environment.
macro_rules! native_methods {
    ($env:ident; $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {$(
        #[unsafe(export_name = concat!("Java_org_merels_app_Native_", stringify!($name)))]
        #[allow(non_snake_case, unused_mut, unused_variables, reason = "named in Java; few use JNI")]
        extern "system" fn $name(mut $env: JNIEnv, _: JClass, $($argument: $type),*) $(-> $result)? $body
    )*};
}

native_methods! {
    env;

    fn setFilesFolder(path: JString) {
        let path = text(&mut env, &path).into();
        mailbox::update_device(|device| device.files_folder = path);
    }

    fn setDensity(density: jfloat) {
        mailbox::update_device(|device| device.density = density);
    }

    fn setInsets(left: jint, top: jint, right: jint, bottom: jint) {
        let insets = [left, top, right, bottom].map(|pixels| pixels as f32);
        mailbox::update_device(|device| device.insets = insets);
    }

    fn setPreferences(
        languages: JString,
        dark: jboolean,
        high_contrast: jboolean,
        reduced_motion: jboolean,
        font_scale: jfloat,
        saves_power: jboolean
    ) {
        let preferences = Preferences {
            languages: text(&mut env, &languages).split(',').map(String::from).collect(),
            dark: dark != 0,
            high_contrast: high_contrast != 0,
            reduced_motion: reduced_motion != 0,
            large_text: font_scale >= LARGE_FONT_SCALE,
            saves_power: saves_power != 0,
        };
        if mailbox::device().preferences != preferences {
            mailbox::update_device(|device| device.preferences = preferences.clone());
            mailbox::post(HostEvent::Preferences(preferences));
        }
    }

    fn shown() { mailbox::show() }
    fn hidden() { mailbox::hide() }
    fn surfaceGained() { mailbox::gain_surface() }
    fn surfaceLost() { mailbox::lose_surface() }
    fn awaitPicture() { mailbox::await_picture() }
    fn inputSent() { mailbox::ask_for_frame() }
    fn back() { mailbox::post(HostEvent::Back) }
    fn activate(id: jint) { mailbox::post(HostEvent::Activate(id.cast_unsigned())) }
    fn focus(id: jint) { mailbox::post(HostEvent::Focus(id.cast_unsigned())) }

    fn checkTurns(bridge: JObject, folder: JString, languages: JString) -> jstring {
        let folder = text(&mut env, &folder).into();
        let languages: Vec<String> = text(&mut env, &languages).split(',').map(String::from).collect();
        let found = JavaSockets::new(&env, &bridge).map(|it| turn_check::run(folder, &languages, it));
        found.and_then(|text| env.new_string(text)).map_or(std::ptr::null_mut(), JString::into_raw)
    }

    fn maxRecordBytes() -> jint { MAX_RECORD_BYTES as jint }

    fn record(bytes: JByteArray) {
        mailbox::post(match env.convert_byte_array(bytes) {
            Ok(bytes) => HostEvent::Record(bytes),
            Err(error) => HostEvent::TransferFailed(error.to_string()),
        });
    }

    fn link(fragment: JString) { mailbox::post(HostEvent::Link(text(&mut env, &fragment))) }
    fn edited(typed: JString) { mailbox::post(HostEvent::Edited(Some(text(&mut env, &typed)))) }
    fn editEnded() { mailbox::post(HostEvent::Edited(None)) }
    fn copied() { mailbox::post(HostEvent::Copied) }
    fn saved(name: JString) { mailbox::post(HostEvent::Saved(text(&mut env, &name))) }
    fn noFileChooser() { mailbox::post(HostEvent::NoFileChooser) }

    fn transferFailed(reason: JString) {
        mailbox::post(HostEvent::TransferFailed(text(&mut env, &reason)));
    }
}
