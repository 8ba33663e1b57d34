//! Games that leave and arrive as records and links.

use super::{Activity, App};
use crate::game::Report;
use crate::game::session::{Opponent, Session};
use crate::platform::Host;
use crate::record::{Record, RecordError};
use crate::rules::Side;
use crate::ui::action::Transfer;
use crate::ui::text::Key;

impl App {
    pub(super) fn transfer(&mut self, host: &mut dyn Host, transfer: Transfer) {
        let record = self.record_in_view();
        let link = format!("{}#{}", host.link_base(), record.to_link());
        match transfer {
            Transfer::CopyRecord => host.copy(&record.to_string()),
            Transfer::CopyLink => host.copy(&link),
            Transfer::ShareRecord => host.share(&record.to_string()),
            Transfer::ShareLink => host.share(&link),
            Transfer::Save => host.save_file("merels-game.txt", &record.to_string()),
            Transfer::Paste => host.paste(),
            Transfer::Open => host.open_file(),
        }
        // The others may take a while, and the open sheet keeps the clock stopped meanwhile.
        if matches!(transfer, Transfer::CopyRecord | Transfer::CopyLink) {
            self.close_sheets(host);
        }
    }

    fn record_in_view(&self) -> Record {
        let (mut record, opponent) = match &self.activity {
            Activity::Review(replay) => (replay.record.clone(), replay.opponent),
            Activity::Play => {
                (Record::new(self.game_in_view().clone()), self.games.current.opponent)
            }
            Activity::Exercise(exercise) => (Record::new(exercise.game.clone()), Opponent::Person),
        };
        if let Opponent::Computer { level, side } = opponent {
            let tag = if side == Side::White { "White" } else { "Black" };
            record.set_tag(tag, &format!("Merels, level {}", level.number())).ok();
        }
        record
    }

    /// Opens pasted or loaded text for review, or as a game to go on with if it is a link.
    pub(super) fn open_record(&mut self, host: &mut dyn Host, bytes: &[u8]) {
        match (Record::read(bytes), str::from_utf8(bytes).map(Record::from_link)) {
            (Ok(record), Ok(Ok(linked))) if record == linked => self.receive(host, linked),
            (Ok(record), _) => self.open_review(host, record, Opponent::Person),
            (Err(error), _) => self.refuse_record(&error),
        }
    }

    pub(super) fn open_link(&mut self, host: &mut dyn Host, fragment: &str) {
        match Record::from_link(fragment) {
            Ok(record) => self.receive(host, record),
            Err(error) => self.refuse_record(&error),
        }
    }

    fn receive(&mut self, host: &mut dyn Host, record: Record) {
        let session = Session::new(record.game.clone(), Opponent::ByLink, None, self.now);
        let outcome = session.game.outcome();
        if outcome.is_some() && !self.games.is_continued_by(&session) {
            return self.open_review(host, record, Opponent::Person);
        }
        let shelved = self.games.shelved.len();
        self.games.receive(session);
        self.switch_to(host, Activity::Play);
        self.reports.extend(outcome.map(Report::Ended));
        if self.games.shelved.len() > shelved {
            self.remark(self.words.get(Key::OtherGameKept));
        }
    }

    fn refuse_record(&mut self, error: &RecordError) {
        let (refused, cause) = (self.words.get(Key::RecordRefused), self.words.record_error(error));
        self.notices.push(format!("{refused}\n\n{cause}"));
    }
}
