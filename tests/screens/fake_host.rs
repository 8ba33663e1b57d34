//! A platform that lives in memory and notes what it is asked.

use std::collections::BTreeMap;
use std::io;

use crate::platform::folder::Folder;
use crate::platform::{Host, HostEvent, Preferences, Storage};
use crate::ui::sound::Sound;

#[derive(Default)]
pub struct Memory {
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_only: bool,
    pub bytes_read: std::cell::Cell<usize>,
}

impl Memory {
    fn writable(&mut self) -> io::Result<&mut BTreeMap<String, Vec<u8>>> {
        if self.read_only { Err(io::Error::other("the disk is full")) } else { Ok(&mut self.files) }
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.files[name].clone()).unwrap()
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.bytes_read.update(|read| read + self.files.get(name).map_or(0, Vec::len));
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.writable()?.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.writable()?.remove(name);
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let files = self.writable()?;
        let (aside, bytes) = (format!("{name}.aside"), files.remove(name).unwrap());
        files.insert(aside.clone(), bytes);
        Ok(aside)
    }

    fn claim_slots(&mut self) -> io::Result<Vec<u32>> {
        Ok(vec![1])
    }
}

#[derive(Default)]
pub struct FakeHost {
    pub memory: Memory,
    /// Takes the place of `memory`.
    pub folder: Option<Folder>,
    pub preferences: Preferences,
    pub sounds: Vec<(Sound, f32)>,
    pub haptic_ticks: usize,
    pub spoken: Vec<String>,
    pub left: bool,
    /// The request that the engine is working on.
    pub request: Option<String>,
    pub clipboard: String,
    pub events: Vec<HostEvent>,
}

impl Host for FakeHost {
    fn storage(&mut self) -> &mut dyn Storage {
        match &mut self.folder {
            Some(folder) => folder,
            None => &mut self.memory,
        }
    }

    fn preferences(&self) -> Preferences {
        self.preferences.clone()
    }

    fn play(&mut self, sound: usize, volume: f32) {
        self.sounds.push((Sound::ALL[sound], volume));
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

    fn think(&mut self, request: String) {
        self.request = Some(request);
    }

    fn cancel_thinking(&mut self) {
        self.request = None;
    }

    fn copy(&mut self, text: &str) {
        self.clipboard = text.into();
        self.events.push(HostEvent::Copied);
    }

    fn paste(&mut self) {
        self.events.push(HostEvent::Record(self.clipboard.clone().into_bytes()));
    }

    fn save_file(&mut self, name: &str, text: &str) {
        self.memory.files.insert(name.into(), text.into());
        self.events.push(HostEvent::Saved(name.into()));
    }

    fn open_file(&mut self) {
        self.events.push(HostEvent::Record(self.memory.files["merels-game.txt"].clone()));
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, text: &str) {
        self.clipboard = text.into();
    }
}
