//! Every finished game, in pages, so that opening the history costs the same however long it is.
//!
//! The summary only caches the results of the pages before the last. If it is lost, or a kill
//! leaves it behind the pages, it is made up from them.

use nanoserde::{DeJson, SerJson};

use super::saved_game::{SIDES, SavedOpponent};
use super::session::{Opponent, Session};
use super::store::{FORMAT_VERSION, Store};
use crate::platform::Storage;
use crate::record::Record;

const SUMMARY_FILE: &str = "history.json";
pub const GAMES_PER_PAGE: usize = 25;

/// The person's results against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
#[nserde(default)]
pub struct Tally {
    pub level: u8,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Summary {
    version: u32,
    closed_pages: u32,
    tallies: Vec<Tally>,
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Page {
    version: u32,
    /// The oldest first.
    games: Vec<Entry>,
}

#[derive(SerJson, DeJson)]
struct Entry {
    id: Option<String>,
    finished: Option<u32>,
    opponent: Option<SavedOpponent>,
    winner: Option<String>,
    /// The game, as a link's fragment.
    link: Option<String>,
}

impl Entry {
    fn opponent(&self) -> Option<Opponent> {
        self.opponent.clone().unwrap_or_default().restore()
    }

    fn restore(&self) -> Option<PastGame> {
        Some(PastGame {
            record: Record::from_link(self.link.as_ref()?).ok()?,
            opponent: self.opponent()?,
            finished: self.finished.unwrap_or(0),
        })
    }
}

#[derive(Clone)]
pub struct PastGame {
    pub record: Record,
    pub opponent: Opponent,
    /// In minutes since 1970.
    pub finished: u32,
}

/// One page of the history, with the results of all pages.
#[derive(Clone, Default)]
pub struct HistoryPage {
    /// By level.
    pub tallies: Vec<Tally>,
    /// The newest first.
    pub games: Vec<PastGame>,
    /// 0 is the newest page.
    pub age: u32,
    pub has_older: bool,
}

pub struct History<'a> {
    pub store: &'a mut Store,
    pub storage: &'a mut dyn Storage,
}

fn page_file(number: u32) -> String {
    format!("history-{number}.json")
}

fn count_results(tallies: &mut Vec<Tally>, page: &Page) {
    for entry in &page.games {
        let Some(Opponent::Computer { level, side }) = entry.opponent() else { continue };
        let level = level.number();
        let index = tallies.partition_point(|tally| tally.level < level);
        if tallies.get(index).is_none_or(|tally| tally.level != level) {
            tallies.insert(index, Tally { level, ..Tally::default() });
        }
        let tally = &mut tallies[index];
        let count = match SIDES.value(&entry.winner) {
            None => &mut tally.draws,
            Some(winner) if winner == side => &mut tally.losses,
            Some(_) => &mut tally.wins,
        };
        *count = count.saturating_add(1);
    }
}

impl History<'_> {
    /// Keeps a finished game. One that was taken back and finished again replaces itself.
    pub fn add(&mut self, session: &Session) {
        let mut number = self.summary().closed_pages + 1;
        let mut page = self.page(number);
        page.games.retain(|entry| entry.id.as_ref() != Some(&session.id));
        if page.games.len() >= GAMES_PER_PAGE {
            (number, page) = (number + 1, Page::default());
        }
        page.version = FORMAT_VERSION;
        page.games.push(Entry {
            id: Some(session.id.clone()),
            finished: Some(session.changed),
            opponent: Some(session.opponent.into()),
            winner: session.game.outcome().and_then(|outcome| SIDES.name(outcome.winner?)),
            link: Some(Record::new(session.game.clone()).to_link()),
        });
        self.store.save(self.storage, &page_file(number), &page);
    }

    /// The page that lies `age` pages before the newest.
    pub fn open(&mut self, age: u32) -> HistoryPage {
        let Summary { closed_pages, mut tallies, .. } = self.summary();
        count_results(&mut tallies, &self.page(closed_pages + 1));
        let age = age.min(closed_pages);
        let page = self.page(closed_pages + 1 - age);
        let games = page.games.iter().rev().filter_map(Entry::restore).collect();
        HistoryPage { tallies, games, age, has_older: age < closed_pages }
    }

    fn summary(&mut self) -> Summary {
        let plausible = |summary: Summary| (summary.closed_pages < 1 << 24).then_some(summary);
        let mut summary =
            self.store.load(self.storage, SUMMARY_FILE, plausible).unwrap_or_default();
        let known = summary.closed_pages;
        // Looking two ahead steps over a page that was set aside.
        while [2, 3].iter().any(|ahead| self.has_page(summary.closed_pages + ahead)) {
            summary.closed_pages += 1;
            count_results(&mut summary.tallies, &self.page(summary.closed_pages));
        }
        if summary.closed_pages != known {
            summary.version = FORMAT_VERSION;
            self.store.save(self.storage, SUMMARY_FILE, &summary);
        }
        summary
    }

    fn has_page(&self, number: u32) -> bool {
        matches!(self.storage.read(&page_file(number)), Ok(Some(_)))
    }

    fn page(&mut self, number: u32) -> Page {
        let sound = |page: Page| page.games.iter().all(|e| e.restore().is_some()).then_some(page);
        self.store.load(self.storage, &page_file(number), sound).unwrap_or_default()
    }
}
