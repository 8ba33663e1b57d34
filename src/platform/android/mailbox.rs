//! What other threads leave for the frame thread, and the only place that asks for frames.
//!
//! miniquad draws one frame for every request, in one queue with the input, so surplus requests
//! delay touches. And a request that finds no surface spins a core until there is one again. So at
//! most one request is under way, and none without a surface.

use std::path::PathBuf;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use macroquad::miniquad::window::schedule_update;

use crate::platform::write_queue::WriteQueue;
use crate::platform::{HostEvent, Preferences, now};

/// How long Java's main thread may wait for a frame. After 5 s Android calls an app unresponsive.
const TIMEOUT: Duration = Duration::from_secs(3);

/// What Java has said about the device.
#[derive(Clone, Default)]
pub struct Device {
    pub files_folder: PathBuf,
    pub density: f32,
    pub insets: [f32; 4],
    pub preferences: Preferences,
    pub in_front: bool,
}

#[derive(Default)]
struct Mailbox {
    device: Device,
    files: Option<WriteQueue>,
    events: Vec<HostEvent>,
    /// Whether the first frame has begun. Before that, miniquad accepts no request for a frame.
    is_open: bool,
    /// Whether the game could not start, so that no frame will come.
    has_given_up: bool,
    has_surface: bool,
    /// Whether a frame is asked for or being drawn.
    frame_under_way: bool,
    /// Whether something happened too late for the frame under way, so that another must follow.
    another_is_needed: bool,
    alarm: Option<Instant>,
    frames_begun: u64,
    frames_ended: u64,
    /// Frames follow each other until this many have begun.
    frames_wanted: u64,
}

static MAILBOX: LazyLock<Mutex<Mailbox>> = LazyLock::new(Mutex::default);
/// This is notified when a frame begins or ends, and when no frame can come.
static PROGRESS: Condvar = Condvar::new();
static ALARM_SET: Condvar = Condvar::new();

fn lock() -> MutexGuard<'static, Mailbox> {
    MAILBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mailbox {
    fn can_draw(&self) -> bool {
        self.has_surface && !self.has_given_up
    }

    fn ask_for_frame(&mut self) {
        if self.frame_under_way || !self.is_open {
            self.another_is_needed = true;
        } else if self.has_surface {
            self.frame_under_way = true;
            schedule_update();
        }
    }
}

/// Waits until a frame has seen all that has happened so far.
fn await_frame(mut mailbox: MutexGuard<'static, Mailbox>) {
    mailbox.ask_for_frame();
    let wanted = mailbox.frames_begun + 1;
    drop(
        PROGRESS.wait_timeout_while(mailbox, TIMEOUT, |m| m.can_draw() && m.frames_ended < wanted),
    );
}

/// Waits until the surface, at its present size, has been given a picture.
pub fn await_picture() {
    let mut mailbox = lock();
    // A request that is waiting in miniquad's queue may be ahead of the new size.
    let is_queued = mailbox.frame_under_way && mailbox.frames_begun == mailbox.frames_ended;
    // miniquad shows a picture after its frame ends, so we wait for the next frame to begin.
    let wanted = mailbox.frames_begun + u64::from(is_queued) + 2;
    mailbox.frames_wanted = wanted;
    mailbox.ask_for_frame();
    drop(
        PROGRESS.wait_timeout_while(mailbox, TIMEOUT, |m| m.can_draw() && m.frames_begun < wanted),
    );
}

pub fn device() -> Device {
    lock().device.clone()
}

pub fn update_device(update: impl FnOnce(&mut Device)) {
    let mut mailbox = lock();
    update(&mut mailbox.device);
    mailbox.ask_for_frame();
}

pub fn post(event: HostEvent) {
    let mut mailbox = lock();
    mailbox.events.push(event);
    mailbox.ask_for_frame();
}

/// Drops any answer that the engine sent just before it was cancelled.
pub fn discard_answers() {
    lock().events.retain(|event| !matches!(event, HostEvent::Answer(_)));
}

pub fn ask_for_frame() {
    lock().ask_for_frame();
}

pub fn show() {
    update_device(|device| device.in_front = true);
    post(HostEvent::Shown);
}

/// Returns when the app has saved its game, since the process may be killed soon after.
pub fn hide() {
    let mut mailbox = lock();
    mailbox.device.in_front = false;
    mailbox.events.push(HostEvent::Hidden { at: now() });
    let files = mailbox.files.clone();
    await_frame(mailbox);
    files.iter().for_each(WriteQueue::wait);
}

/// Call this after miniquad has been told of a new surface or size.
pub fn gain_surface() {
    let mut mailbox = lock();
    mailbox.has_surface = true;
    mailbox.ask_for_frame();
}

/// Call this before telling miniquad, so that it can finish drawing while the surface is valid.
pub fn lose_surface() {
    await_frame(lock());
    lock().has_surface = false;
    PROGRESS.notify_all();
}

/// Call this in place of [`open`] when the game cannot start.
pub fn give_up() {
    lock().has_given_up = true;
    PROGRESS.notify_all();
}

/// Call this in the first frame.
pub fn open(files: WriteQueue) {
    let mut mailbox = lock();
    (mailbox.is_open, mailbox.files) = (true, Some(files));
    std::thread::spawn(ring_alarms);
}

pub fn begin_frame() -> Vec<HostEvent> {
    let mut mailbox = lock();
    mailbox.frames_begun += 1;
    mailbox.frame_under_way = true;
    mailbox.alarm = None;
    PROGRESS.notify_all();
    std::mem::take(&mut mailbox.events)
}

/// Arranges the next frame for `next_wake` seconds from now, unless the app is in the background.
pub fn end_frame(next_wake: Option<f64>) {
    let mut mailbox = lock();
    mailbox.frames_ended = mailbox.frames_begun;
    mailbox.frame_under_way = false;
    let next_wake = next_wake.filter(|_| mailbox.device.in_front);
    if std::mem::take(&mut mailbox.another_is_needed)
        || mailbox.frames_begun < mailbox.frames_wanted
        || next_wake.is_some_and(|next_wake| next_wake <= 0.0)
    {
        mailbox.ask_for_frame();
    } else {
        let next_wake = next_wake.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        mailbox.alarm = next_wake.and_then(|next_wake| Instant::now().checked_add(next_wake));
        ALARM_SET.notify_one();
    }
    PROGRESS.notify_all();
}

fn ring_alarms() {
    loop {
        let mut mailbox = lock();
        match mailbox.alarm.map(|alarm| alarm.saturating_duration_since(Instant::now())) {
            None => drop(ALARM_SET.wait(mailbox)),
            Some(Duration::ZERO) => {
                mailbox.alarm = None;
                mailbox.ask_for_frame();
            }
            Some(left) => drop(ALARM_SET.wait_timeout(mailbox, left)),
        }
    }
}
