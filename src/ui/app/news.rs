//! What the app does when the platform has news.

use super::App;
use crate::platform::{Host, HostEvent};
use crate::ui::scene::Item;
use crate::ui::text::Key;

impl App {
    pub(super) fn hear(&mut self, host: &mut dyn Host, event: HostEvent) {
        match event {
            HostEvent::Hidden { .. } => {
                self.games.current.paused |= self.is_playing() && self.games.current.is_timed();
                self.hidden = true;
                self.pointers.cancel();
                self.feedback.hush();
            }
            HostEvent::Shown => self.hidden = false,
            HostEvent::Back if self.handles_back() => self.go_back(host),
            HostEvent::Back => host.leave(),
            HostEvent::Preferences(preferences) => {
                self.preferences = preferences;
                self.adopt_language();
            }
            HostEvent::Record(bytes) => self.open_record(host, &bytes),
            HostEvent::Link(fragment) => self.open_link(host, &fragment),
            HostEvent::Answer(answer) => self.consulting.receive(&answer),
            HostEvent::EngineFailed(reason) => self.engine_failed(&reason),
            HostEvent::Copied => self.remark(self.words.get(Key::Copied)),
            HostEvent::Saved(name) => {
                self.notices.push(self.words.with_detail(Key::NoticeSaved, &name))
            }
            HostEvent::TransferFailed(reason) => {
                self.notices.push(self.words.with_detail(Key::NoticeTransferFailed, &reason));
            }
            HostEvent::NoFileChooser => self.notices.push(self.words.get(Key::NoticeNoChooser)),
            HostEvent::Activate(id) => {
                if let Some(&Item { action: Some(action), enabled: true, .. }) =
                    self.item_with_id(id)
                {
                    self.keyboard.focus = Some(action);
                    self.act(host, action);
                }
            }
            HostEvent::Focus(id) => match self.item_with_id(id) {
                Some(Item { action: action @ Some(_), .. }) => self.focus_on(*action),
                Some(text) => self.scroll_by(self.scene.distance_to_reveal(text)),
                None => {}
            },
        }
    }
}
