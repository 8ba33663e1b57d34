//! One file with all that the player has, and its way back into a store.
//!
//! Its first line names the format and the backup. Each further line is a file's name, a space and
//! the file's JSON. The last line has a checksum, so that a cut or changed backup is refused whole.

use super::lines;
use std::collections::VecDeque;

use nanoserde::{DeJson, SerJson};

use super::batch::{BATCH_SIZE, Batch};
use super::file_name::FileName;
use super::guard::Guard;
use super::merge::{Merged, Merger};
use super::store::Store;
use super::{analyses, games, mistakes, progress, settings};
use crate::decode::decode;
use crate::game::state::GameId;

/// This is enough for about 150,000 games.
pub const MAX_BACKUP_BYTES: usize = 128 << 20;

const HEADING: &str = "Merels backup ";
/// Raise it with the version of any file that a backup holds.
const VERSION: u32 = 1;
const PAST_FILE: &str = "backups.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    TooLarge,
    FromNewerVersion,
    /// It was cut short, or changed.
    Damaged,
}

/// The backups that were made or restored here, or on the devices that they came from. All that
/// they hold is older than what is here.
#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct PastBackups {
    version: u32,
    ids: Vec<String>,
}

impl PastBackups {
    fn load(store: &mut Store) -> Vec<String> {
        let loaded = store.load(PAST_FILE, VERSION, |file| file.form::<PastBackups>().ids);
        loaded.map(|file| file.value).unwrap_or_default()
    }

    fn add(store: &mut Store, new: Vec<String>) {
        let mut ids = PastBackups::load(store);
        let unknown: Vec<String> = new.into_iter().filter(|id| !ids.contains(id)).collect();
        ids.extend(unknown);
        store.write(PAST_FILE, &PastBackups { version: VERSION, ids }.serialize_json());
    }
}

fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mix = |sum: u64, line| sum.rotate_left(1) ^ GameId::of_text(line).0;
    format!("end {:x}", lines.fold(0, mix))
}

pub fn is_backup(bytes: &[u8]) -> bool {
    decode(&bytes[..bytes.len().min(64)]).0.starts_with(HEADING)
}

/// A backup that is being made, a batch of files at a time.
pub struct Backup {
    text: String,
    names: Vec<String>,
    done: usize,
}

impl Backup {
    pub fn new(store: &mut Store, id: GameId) -> Backup {
        PastBackups::add(store, vec![id.to_string()]);
        // This brings back the analyses that an earlier release set aside by mistake.
        analyses::SavedAnalysis::load_all(store);
        let mut names = store.listing().others.clone();
        let single = [settings::FILE, progress::FILE, mistakes::FILE, lines::FILE, PAST_FILE];
        let is_wanted = |name: &str| {
            single.contains(&name)
                || analyses::id_in(name).is_some()
                || FileName::parse(name).is_some()
        };
        names.retain(|name| is_wanted(name));
        names.extend(games::names(store).iter().map(ToString::to_string));
        // These make the backup fail, which is better than one that lacks them without a word.
        names.extend(store.unreadable().iter().filter(|it| is_wanted(it)).cloned());
        Backup { text: format!("{HEADING}{VERSION} {id}\n"), names, done: 0 }
    }

    /// How many files are done, of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.names.len())
    }

    /// Reads some more files. It returns the whole text at the end, or else the name of a file that
    /// could not be read, since a backup without that would not be whole.
    pub fn advance(&mut self, store: &mut Store) -> Option<Result<String, String>> {
        let batch = &self.names[self.done..self.names.len().min(self.done + 4 * BATCH_SIZE)];
        if !store.prefetch(batch) {
            return None;
        }
        for name in batch {
            let Some(bytes) = store.read(name) else { return Some(Err(name.clone())) };
            // In JSON a line break is only white space.
            self.text.extend([name, " ", decode(&bytes).0.replace(['\r', '\n'], " ").trim(), "\n"]);
        }
        self.done += batch.len();
        (self.done == self.names.len()).then(|| {
            let end = checksum(self.text.lines().map(str::trim));
            Ok(std::mem::take(&mut self.text) + &end + "\n")
        })
    }
}

/// How many games and analyses a restore has met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    pub known: usize,
    pub unreadable: usize,
    /// The files that were left out because saving failed.
    pub unsaved: usize,
}

/// A backup that is being restored, a batch of files at a time.
pub struct Restore {
    /// The names and texts that are still to do.
    files: VecDeque<(String, String)>,
    total: usize,
    /// The backup's own id, and those of its past.
    ids: Vec<String>,
    merger: Merger,
    batch: Batch,
    /// The games and analyses in `batch`.
    added: Vec<String>,
    counts: Restored,
}

impl Restore {
    /// Checks the whole backup, and changes nothing yet.
    pub fn new(bytes: &[u8], store: &mut Store) -> Result<Restore, BackupError> {
        if !is_backup(bytes) {
            return Err(BackupError::NotABackup);
        } else if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(bytes).0;
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        let [heading, files @ .., end] = &lines[..] else { return Err(BackupError::Damaged) };
        let (version, id) = heading.trim_start_matches(HEADING).split_once(' ').unwrap_or_default();
        if version.parse::<u32>().is_ok_and(|version| version > VERSION) {
            return Err(BackupError::FromNewerVersion);
        } else if *end != checksum(lines[..lines.len() - 1].iter().copied()) {
            return Err(BackupError::Damaged);
        }
        let split = |line: &&str| {
            let (name, text) = line.split_once(' ').unwrap_or((line, ""));
            (name.to_owned(), text.to_owned())
        };
        let files: VecDeque<_> = files.iter().map(split).collect();
        let past = files.iter().filter(|file| file.0 == PAST_FILE);
        let ids = past.flat_map(|file| Guard::new(&file.1).form::<PastBackups>().ids).collect();
        let is_past = PastBackups::load(store).iter().any(|past| past == id);
        let (merger, total) = (Merger::new(store, is_past), files.len());
        Ok(Restore {
            files,
            total,
            ids,
            merger,
            batch: Batch::default(),
            added: Vec::new(),
            counts: Restored::default(),
        })
    }

    /// How many files are done, of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.files.len(), self.total)
    }

    /// Merges some more files, and returns the counts once all are stored or saving has failed.
    pub fn advance(&mut self, store: &mut Store) -> Option<Restored> {
        let failed = self.batch.finish(store)?;
        self.counts.added += self.added.drain(..).filter(|name| !failed.contains(name)).count();
        if !failed.is_empty() {
            return Some(Restored { unsaved: failed.len() + self.files.len(), ..self.counts });
        } else if self.files.is_empty() {
            PastBackups::add(store, std::mem::take(&mut self.ids));
            return Some(self.counts);
        }
        let count = self.files.len().min(BATCH_SIZE);
        let rivals = self.files.range(..count).flat_map(|file| self.merger.rivals(&file.0));
        if !store.prefetch(rivals) {
            return None;
        }
        for (name, text) in self.files.drain(..count) {
            match self.merger.add(&name, &text, store) {
                Merged::Added { name, is_new } => {
                    self.added.push(name.clone());
                    self.batch.add(name, is_new);
                }
                Merged::Combined(name) => self.batch.add(name.into(), false),
                Merged::Known => self.counts.known += 1,
                Merged::Unreadable => self.counts.unreadable += 1,
                Merged::Skipped => {}
            }
        }
        None
    }
}
