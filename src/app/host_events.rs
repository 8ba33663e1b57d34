//! What the app does when the platform reports something.

use super::{App, incoming, network_events};
use crate::decode::decode;
use crate::platform::{Host, HostEvent};
use crate::screens::online::lobby::LobbySheet;
use crate::screens::screen::{Effect, Input};
use crate::screens::you::backup::BackupSheet;
use crate::storage::backup::is_backup;
use crate::study::puzzle;
use crate::ui::table::engine_status::EngineStatus;
use crate::ui::toolkit::text::Key;

impl App {
    pub(super) fn handle_host_event(&mut self, host: &mut dyn Host, event: HostEvent) {
        let words = &self.data.words;
        let mut effects = Vec::new();
        match event {
            HostEvent::Hidden { .. } => {
                self.is_hidden = true;
                self.hide_screens();
                self.refresh(host);
                self.data.retry_failed_writes();
            }
            HostEvent::FilesLoaded => {
                self.data.reviews.note_files_changed();
                self.send(host, Input::Refresh);
            }
            HostEvent::Puzzles(collection) => {
                puzzle::FETCHED.get_or_init(|| collection);
                self.send(host, Input::Refresh);
            }
            HostEvent::Shown | HostEvent::FilesChanged => {
                self.is_hidden &= event != HostEvent::Shown;
                self.data.reload();
                self.send(host, Input::Refresh);
            }
            HostEvent::FontsLoaded => words.typesetter.forget_lines(),
            HostEvent::Back | HostEvent::Edited(None) if self.typing.is_some() => {
                self.typing = None
            }
            HostEvent::Back if self.stack.is_at_home() => host.leave(),
            HostEvent::Back => self.go_back(host),
            HostEvent::Preferences(preferences) => self.data.preferences = preferences,
            HostEvent::Edited(text) => {
                self.change_text(host, |it| it.replace(&text.unwrap_or_default()))
            }
            HostEvent::Record(bytes) if self.typing.as_ref().is_some_and(|it| it.awaits_paste) => {
                self.change_text(host, |it| {
                    it.awaits_paste = false;
                    it.insert(&decode(&bytes).0)
                })
            }
            HostEvent::Record(bytes) if self.stack.top().screen.takes_backups() => {
                self.send(host, Input::File(bytes))
            }
            HostEvent::Record(bytes) if is_backup(&bytes) => {
                effects = BackupSheet::restoring(bytes)
            }
            HostEvent::Record(bytes) => {
                let is_import = self.stack.top().screen.imports_games();
                effects = incoming::open_text(&bytes, is_import, &mut self.data)
            }
            HostEvent::Link(fragment) => effects = incoming::open_link(&fragment, &mut self.data),
            HostEvent::Network(report) => {
                let is_in_lobby = self.stack.has::<LobbySheet>();
                effects = network_events::handle_network_event(&report, is_in_lobby, &mut self.data)
            }
            // The frame has dealt with it before any clock could run.
            HostEvent::ClockJumped(_) => {}
            HostEvent::Answer(answer) => self.engine.receive(&answer),
            HostEvent::EngineLoading(100..) => self.engine.set_status(EngineStatus::Ready),
            HostEvent::EngineLoading(percent) => {
                self.engine.set_status(EngineStatus::Loading(percent))
            }
            HostEvent::EngineFailed(failure) => {
                self.engine.set_status(EngineStatus::Failed(failure))
            }
            HostEvent::TablesRefused(error) => {
                // The library words the cause only in English.
                let reason =
                    if words.language.code == "en" { error.to_string() } else { error.file };
                effects.push(Effect::Notice(words.with_detail(Key::NoticeNoTables, &reason)))
            }
            HostEvent::Copied => effects.push(Effect::remark(words.get(Key::Copied))),
            HostEvent::Saved(name) => {
                effects.push(Effect::Notice(words.with_detail(Key::NoticeSaved, &name)))
            }
            HostEvent::TransferFailed(reason) => {
                effects.push(Effect::Notice(words.with_detail(Key::NoticeTransferFailed, &reason)));
            }
            HostEvent::NoFileChooser => {
                effects.push(Effect::Notice(words.get(Key::NoticeNoChooser)))
            }
            HostEvent::FolderDropped => {
                effects = incoming::refuse(words.get(Key::RecordIsFolder), &self.data)
            }
            HostEvent::Activate(id) => {
                self.is_hidden = false;
                let item = self.scene.item_with_id(id).filter(|item| item.enabled);
                if let Some(action) = item.and_then(|item| item.action.clone()) {
                    self.focus_and_press(host, action);
                }
            }
            HostEvent::Focus(id) => {
                match self.scene.item_with_id(id).map(|item| (item.action.clone(), item)) {
                    Some((Some(action), _)) => effects.push(Effect::Focus(action)),
                    Some((None, text)) => self
                        .stack
                        .top_mut()
                        .scroll
                        .by(self.scene.distance_to_reveal(text), &self.scene),
                    None => {}
                }
            }
            HostEvent::UpdateReady => self.data.is_update_ready = true,
            HostEvent::StorageLimits(limits) => self.data.storage_limits = limits,
        }
        self.carry_out(host, effects);
    }
}
