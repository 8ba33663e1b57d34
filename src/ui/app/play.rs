//! Starting, steering and saving the game on the table.

use super::{Activity, App};
use crate::adviser::Topic;
use crate::game::Report;
use crate::game::history::History;
use crate::game::session::{Opponent, Session};
use crate::platform::Host;
use crate::rules::{Cause, Game, Outcome, Rules};
use crate::ui::action::{Mode, PlayAction, Sheet};

impl App {
    pub(super) fn play(&mut self, host: &mut dyn Host, action: PlayAction) {
        let session = &mut self.games.current;
        match action {
            PlayAction::Start(mode) if session.in_progress() => {
                self.open(host, Sheet::ConfirmNew(mode))
            }
            PlayAction::Start(mode) => self.start_game(host, mode, self.settings.rules),
            PlayAction::Replace { mode, keep } => {
                let shelved = self.games.shelved.len();
                self.start_game(host, mode, self.settings.rules);
                if !keep && self.games.shelved.len() > shelved {
                    self.games.shelved.remove(0);
                }
            }
            PlayAction::Rematch => {
                let mode = match session.opponent {
                    Opponent::Person => Mode::TwoPlayers,
                    Opponent::ByLink => Mode::ByLink,
                    Opponent::Computer { level, .. } => {
                        self.settings.level = level;
                        Mode::Computer
                    }
                };
                let rules = *session.game.rules();
                self.start_game(host, mode, rules);
            }
            PlayAction::Undo => session.undo(),
            PlayAction::Redo => session.redo(&mut self.reports),
            PlayAction::Hint => self.ask(Topic::Hint(self.games.current.entry.partial)),
            PlayAction::Pause => session.paused = session.in_progress(),
            PlayAction::Resume => session.paused = false,
            PlayAction::Resign => {
                session.declare(
                    Outcome::win(!session.acting_side(), Cause::Resignation),
                    &mut self.reports,
                );
                self.close_sheets(host);
            }
            PlayAction::OfferDraw => {
                session.paused = false;
                match session.opponent.computer_side() {
                    Some(side) => self.ask(Topic::DrawOffer(side)),
                    None => session.declare(Outcome::draw(Cause::Agreement), &mut self.reports),
                }
                self.close_sheets(host);
            }
            PlayAction::TakeUp(index) => {
                self.games.take_up(index);
                self.switch_to(host, Activity::Play);
            }
            PlayAction::DropShelved(index) => {
                if index < self.games.shelved.len() {
                    self.games.shelved.remove(index);
                }
                self.close_sheet(host);
                if self.games.shelved.is_empty() {
                    self.close_sheet(host);
                }
            }
        }
    }

    fn start_game(&mut self, host: &mut dyn Host, mode: Mode, rules: Rules) {
        let opponent = match mode {
            Mode::TwoPlayers => Opponent::Person,
            Mode::ByLink => Opponent::ByLink,
            Mode::Computer => {
                self.settings.last_colour = self.settings.next_colour();
                self.settings.save(&mut self.store, host.storage());
                Opponent::Computer { level: self.settings.level, side: !self.settings.last_colour }
            }
        };
        self.games.start(Session::new(Game::new(rules), opponent, self.settings.timer, self.now));
        self.switch_to(host, Activity::Play);
    }

    /// Saves the games if they differ from what was saved, in more than a part of a second.
    /// Comparing, and not flagging each change, leaves no way to forget one.
    pub(super) fn save_games(&mut self, host: &mut dyn Host) {
        let mut seen = self.games.current.clone();
        let (last, shelved) = &self.saved;
        (seen.paused, seen.entry.selected) = (last.paused, last.entry.selected);
        if seen.clock.seconds_left() == last.clock.seconds_left() {
            seen.clock.spent = last.clock.spent;
        }
        if seen == *last && *shelved == self.games.shelved.len() {
            return;
        }
        self.games.current.changed = self.minute();
        // The history first: a kill between the two leaves a game to finish again, not a gap.
        if self.reports.iter().any(|report| matches!(report, Report::Ended(_))) {
            History { store: &mut self.store, storage: host.storage() }.add(&self.games.current);
        }
        self.games.save(&mut self.store, host.storage());
        self.saved = (self.games.current.clone(), self.games.shelved.len());
    }
}
