//! The ALSA functions that quad-snd calls, defined here in place of linking `libasound`.
//!
//! Linked directly, quad-snd needs ALSA's development files to build and its library to start,
//! panics without a device, and mixes silence for ever, 93 ms ahead of the speaker. These
//! stand-ins load ALSA at run time, never fail, and hold the mixer's thread while nothing plays,
//! so that a sound starts at once and an idle game costs nothing. `build/main.rs` satisfies the
//! linker's `-lasound` with an empty archive.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Condvar, Mutex};

use libloading::Library;

type Pcm = *mut c_void;

// quad-snd always uses this format.
const FLOAT_LE: c_int = 14;
const RW_INTERLEAVED: c_int = 3;
const CHANNELS: usize = 2;
const RATE: c_uint = 44_100;

const LATENCY_MICROSECONDS: c_uint = 60_000;

static SOUND_STARTED: (Mutex<bool>, Condvar) = (Mutex::new(false), Condvar::new());

/// Lets the mixer run, after it has been given a sound to play.
pub fn wake() {
    if let Ok(mut started) = SOUND_STARTED.0.lock() {
        *started = true;
        SOUND_STARTED.1.notify_one();
    }
}

fn wait_for_sound() {
    let started = SOUND_STARTED.0.lock().and_then(|lock| SOUND_STARTED.1.wait_while(lock, |s| !*s));
    if let Ok(mut started) = started {
        *started = false;
    }
}

struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const f32, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

impl Device {
    fn open() -> Option<Device> {
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        extern "C" fn print_nothing() {}

        // SAFETY: the signatures are ALSA's, and the library outlives the pointers.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            library.get::<SetHandler>(b"snd_lib_error_set_handler").ok()?(print_nothing);
            let open = *library.get::<Open>(b"snd_pcm_open").ok()?;
            let set = *library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let playback = |name: &CStr| {
                let (mut pcm, channels) = (std::ptr::null_mut(), CHANNELS as c_uint);
                let works = open(&mut pcm, name.as_ptr(), 0, 0) >= 0
                    && set(pcm, FLOAT_LE, RW_INTERLEAVED, channels, RATE, 1, LATENCY_MICROSECONDS)
                        >= 0;
                works.then_some(pcm)
            };
            Some(Device {
                pcm: [c"default", c"pipewire", c"pulse"].into_iter().find_map(playback)?,
                write: *library.get(b"snd_pcm_writei").ok()?,
                recover: *library.get(b"snd_pcm_recover").ok()?,
                drain: *library.get(b"snd_pcm_drain").ok()?,
                prepare: *library.get(b"snd_pcm_prepare").ok()?,
                _library: library,
            })
        }
    }

    /// Plays the samples, or as many as the device takes before it fails twice.
    fn play(&self, mut samples: &[f32]) {
        let mut failures = 0;
        while !samples.is_empty() && failures < 2 {
            let frames = (samples.len() / CHANNELS) as c_ulong;
            // SAFETY: the device is open, and `samples` holds that many frames.
            let written = unsafe { (self.write)(self.pcm, samples.as_ptr(), frames) };
            if written > 0 {
                samples = samples.get(written as usize * CHANNELS..).unwrap_or_default();
            } else {
                failures += 1;
                // SAFETY: the device is open.
                unsafe { (self.recover)(self.pcm, written as c_int, 1) };
            }
        }
    }

    fn finish(&self) {
        // SAFETY: the device is open.
        unsafe {
            (self.drain)(self.pcm);
            (self.prepare)(self.pcm);
        }
    }
}

thread_local! {
    /// The mixer thread's device, and whether it has been given samples since it last fell silent.
    static OUTPUT: RefCell<(Option<Device>, bool)> = RefCell::new((Device::open(), false));
}

/// # Safety
/// `samples` must point to `frames` stereo frames.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_writei(_: Pcm, samples: *const f32, frames: c_ulong) -> c_long {
    // SAFETY: the caller promises that many frames.
    let samples = unsafe { std::slice::from_raw_parts(samples, frames as usize * CHANNELS) };
    let silent = samples.iter().all(|&sample| sample == 0.0);
    OUTPUT.with_borrow_mut(|(device, playing)| {
        match device {
            Some(device) if !silent => device.play(samples),
            Some(device) if *playing => device.finish(),
            _ => {}
        }
        *playing = !silent;
    });
    if silent {
        wait_for_sound();
    }
    frames as c_long
}

/// These do nothing, since [`Device::open`] does the set-up. C lets them ignore their arguments.
macro_rules! always_succeed {
    ($($name:ident)*) => {
        $(#[unsafe(no_mangle)]
        extern "C" fn $name() -> c_int {
            0
        })*
    };
}

always_succeed! {
    snd_pcm_open snd_pcm_prepare snd_pcm_wait snd_pcm_recover
    snd_pcm_hw_params snd_pcm_hw_params_malloc snd_pcm_hw_params_free snd_pcm_hw_params_any
    snd_pcm_hw_params_set_access snd_pcm_hw_params_set_format snd_pcm_hw_params_set_buffer_size
    snd_pcm_hw_params_set_channels snd_pcm_hw_params_set_rate_near
    snd_pcm_sw_params snd_pcm_sw_params_malloc snd_pcm_sw_params_free snd_pcm_sw_params_current
    snd_pcm_sw_params_set_start_threshold
}
