//! Writes all that the player has into one file, and merges such a file back in.

use super::progress_rows;
use crate::record::MAX_RECORD_BYTES;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::records::dates::date_text;
use crate::storage::backup::{Backup, BackupError, MAX_BACKUP_BYTES, Restore, Restored};
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub enum BackupSheet {
    #[default]
    Choosing,
    BackingUp(Backup),
    Restoring(Box<Restore>),
    Restored(Restored),
}

#[derive(Clone, Copy, Hash)]
enum Control {
    BackUp,
    Restore,
}

impl BackupSheet {
    /// Opens the sheet for a backup that was dropped, pasted or opened on another screen.
    pub fn restoring(bytes: Vec<u8>) -> Vec<Effect> {
        vec![Effect::Open(Box::new(BackupSheet::Choosing)), Effect::Tell(Input::File(bytes))]
    }

    fn start_restore(&mut self, bytes: &[u8], data: &mut Data) -> Vec<Effect> {
        let cause = match data.start_restore(bytes) {
            Ok(restore) => {
                *self = BackupSheet::Restoring(Box::new(restore));
                return Vec::new();
            }
            Err(BackupError::NotABackup) => Key::BackupForeign,
            Err(BackupError::TooLarge) => Key::BackupTooLarge,
            Err(BackupError::FromNewerVersion) => Key::BackupNewer,
            // Of a file that comes in any other way, no more is read than a record may have.
            Err(BackupError::Damaged) if bytes.len() == MAX_RECORD_BYTES + 1 => {
                Key::BackupUseRestore
            }
            Err(BackupError::Damaged) => Key::BackupDamaged,
        };
        let words = &data.words;
        vec![Effect::Notice(format!("{}\n\n{}", words.get(Key::BackupRefused), words.get(cause)))]
    }

    fn progress(&self) -> Option<(usize, usize)> {
        match self {
            BackupSheet::BackingUp(backup) => Some(backup.progress()),
            BackupSheet::Restoring(restore) => Some(restore.progress()),
            _ => None,
        }
    }

    fn advance(&mut self, data: &mut Data) -> Option<Vec<Effect>> {
        match self {
            BackupSheet::BackingUp(backup) => {
                let result = data.advance_backup(backup)?;
                *self = BackupSheet::Choosing;
                let day = date_text(u64::from(data.today()) * 86_400_000).replace('.', "-");
                Some(vec![match result {
                    Ok(text) if text.len() > MAX_BACKUP_BYTES => {
                        Effect::Notice(data.words.get(Key::BackupTooLarge))
                    }
                    Ok(text) => {
                        Output::SaveFile(format!("merels-backup-{day}.txt"), text.into()).into()
                    }
                    Err(name) => {
                        Effect::Notice(data.words.with_detail(Key::NoticeTransferFailed, &name))
                    }
                }])
            }
            BackupSheet::Restoring(restore) => {
                *self = BackupSheet::Restored(data.advance_restore(restore)?);
                data.reload_after_restore();
                None
            }
            BackupSheet::Choosing | BackupSheet::Restored(_) => None,
        }
    }
}

impl Screen for BackupSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.pressed()) {
            (_, Some(Control::BackUp)) => *self = BackupSheet::BackingUp(data.start_backup()),
            (_, Some(Control::Restore)) => return vec![Output::OpenFile(MAX_BACKUP_BYTES).into()],
            (Input::File(bytes), _) if self.progress().is_none() => {
                return self.start_restore(bytes, data);
            }
            (Input::Tick(_), _) => return self.advance(data).unwrap_or_default(),
            (Input::Closed, _) if self.progress().is_some() => data.reload_after_restore(),
            _ => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let rows = match (self, self.progress()) {
            (_, Some((done, total))) => progress_rows::rows(done, total, words),
            (BackupSheet::Restored(restored), _) => {
                let counts = [
                    (Key::ImportAdded, restored.added),
                    (Key::ImportKnown, restored.known),
                    (Key::ImportUnreadable, restored.unreadable),
                    (Key::ImportNoRoom, restored.unsaved),
                ];
                let verdict =
                    if restored.unsaved > 0 { Key::RestoredInPart } else { Key::Restored };
                let ok = Button::new(Icon::Check, words.get(Key::Ok), Leave::Cancel).prominent();
                vec![Row::Text(words.get(verdict)), progress_rows::counts(&counts, words), ok.row()]
            }
            _ => vec![
                Row::Text(words.get(Key::BackUpHelp)),
                Button::new(Icon::Save, words.get(Key::BackUp), Control::BackUp).prominent().row(),
                Row::Text(words.get(Key::RestoreHelp)),
                Button::new(Icon::Import, words.get(Key::Restore), Control::Restore).row(),
            ],
        };
        sheet::draw(canvas, &Page { title: words.get(Key::Backup), rows });
    }

    fn takes_backups(&self) -> bool {
        true
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.progress().map(|_| 0.0)
    }
}
