//! A platform that lives in memory and notes what it is asked.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use crate::net::Random;
use crate::net::test_relays::{self, TestDevice};
use crate::platform::folder::Folder;
use crate::platform::memory::Memory;
use crate::platform::write_queue::WriteQueue;
use crate::platform::{Host, HostEvent, Preferences, TimeZone};
use crate::ui::sound::Sound;

#[derive(Default)]
pub struct FakeHost {
    pub memory: Memory,
    /// Takes the place of `memory`.
    pub folder: Option<PathBuf>,
    /// Rises with each start, and should differ between copies.
    pub seed: u64,
    pub preferences: Preferences,
    /// Without this the device saves power, so that no test waits for a review it did not ask for.
    pub is_charged: bool,
    /// The seconds by which local time is ahead of UTC.
    pub utc_offset: Rc<Cell<i32>>,
    pub sounds: Vec<(Sound, f32)>,
    pub sound_files: Vec<usize>,
    pub haptic_ticks: usize,
    pub spoken: Vec<String>,
    pub left: bool,
    /// The request that the engine is working on.
    pub request: Option<String>,
    pub clipboard: String,
    /// The record that was last saved to a file.
    pub exported: String,
    /// The file that was last saved or shared, with its name.
    pub file: (String, Vec<u8>),
    pub events: Vec<HostEvent>,
    /// The network's client, on relays in memory.
    pub network: TestDevice,
    pub tab_note: Option<String>,
    /// The text and the link of each notification.
    pub notifications: Vec<(String, String)>,
    pub was_asked_to_notify: bool,
    pub was_asked_to_keep_files: bool,
    pub started_update: bool,
}

impl Host for FakeHost {
    fn files(&self) -> WriteQueue {
        match &self.folder {
            Some(folder) => WriteQueue::immediate(Folder::open(folder.clone())),
            None => WriteQueue::immediate(self.memory.clone()),
        }
    }

    fn random_seed(&mut self) -> u64 {
        self.seed += 1;
        self.seed
    }

    fn preferences(&self) -> Preferences {
        Preferences { saves_power: !self.is_charged, ..self.preferences.clone() }
    }

    fn time_zone(&self) -> TimeZone {
        let offset = self.utc_offset.clone();
        Box::new(move |_| offset.get())
    }

    fn play(&mut self, sound: usize, volume: f32) {
        let kind = Sound::ALL.into_iter().rfind(|kind| kind.file(0) <= sound);
        self.sounds.push((kind.unwrap(), volume));
        self.sound_files.push(sound);
    }

    fn has_haptics(&self) -> bool {
        true
    }

    fn haptic_tick(&mut self) {
        self.haptic_ticks += 1;
    }

    fn announce(&mut self, text: &str) {
        self.spoken.push(text.into());
    }

    fn leave(&mut self) {
        self.left = true;
    }

    fn ask_engine(&mut self, request: String) {
        self.request = Some(request);
    }

    fn cancel_engine(&mut self) {
        self.request = None;
    }

    fn ask_network(&mut self, request: String) {
        self.network.request(request);
    }

    fn tab_note(&self) -> Option<String> {
        self.tab_note.clone()
    }

    /// A test that wants tabs starts with an empty note.
    fn set_tab_note(&mut self, note: &str) {
        self.tab_note.iter_mut().for_each(|old| *old = note.into());
    }

    fn ask_to_notify(&mut self) {
        self.was_asked_to_notify = true;
    }

    fn notify(&mut self, text: &str, link: &str) {
        self.notifications.push((text.into(), link.into()));
    }

    fn secrets(&self) -> Random {
        test_relays::random
    }

    fn copy(&mut self, text: &str) {
        self.clipboard = text.into();
        self.events.push(HostEvent::Copied);
    }

    fn paste(&mut self) {
        self.events.push(HostEvent::Record(self.clipboard.clone().into_bytes()));
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) {
        self.exported = String::from_utf8_lossy(bytes).into();
        self.file = (name.into(), bytes.into());
        self.events.push(HostEvent::Saved(name.into()));
    }

    fn open_file(&mut self, limit: usize) {
        self.events.push(HostEvent::Record(self.exported.bytes().take(limit + 1).collect()));
    }

    fn share_picture(&mut self, name: &str, bytes: &[u8]) {
        self.file = (name.into(), bytes.into());
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, text: &str) {
        self.clipboard = text.into();
    }

    fn keep_files(&mut self) {
        self.was_asked_to_keep_files = true;
    }

    fn start_update(&mut self) {
        self.started_update = true;
    }
}
