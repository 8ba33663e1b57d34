//! Puts the game's values into words.

use crate::engine::Level;
use crate::game::clock::{ClockReading, DAY, TimeControl};
use crate::game::event::Event;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::rules::{Cause, Game, IllegalTurn, Outcome, Point, Rules, Side, Variant};
use crate::study::lessons::Lesson;
use crate::ui::board::entry::EntryError;
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::toolkit::typing::first_letters;

/// The number that the turn at `index` has in the game's record.
pub fn move_number(game: &Game, index: usize) -> usize {
    (index + usize::from(game.positions()[0].side_to_move() == Side::Black)) / 2 + 1
}

impl Translations {
    /// Each side has texts of its own, since its name declines in most languages.
    pub fn by_side(&self, side: Side, white: Key, black: Key) -> String {
        self.get(if side == Side::White { white } else { black })
    }

    pub fn side(&self, side: Side) -> String {
        self.by_side(side, Key::White, Key::Black)
    }

    pub fn to_play(&self, side: Side) -> String {
        self.by_side(side, Key::WhiteToPlay, Key::BlackToPlay)
    }

    pub fn level(&self, level: Level) -> String {
        use Key::*;
        let names = [Level1, Level2, Level3, Level4, Level5, Level6, Level7, Level8];
        self.get(names[usize::from(level.number() - 1)])
    }

    pub fn numbered_level(&self, level: Level) -> String {
        let values = [("n", &*self.number(level.number())), ("name", &*self.level(level))];
        self.fill(Key::LevelNumbered, &values)
    }

    /// A line on how the level plays.
    pub fn manner(&self, level: Level) -> String {
        use Key::*;
        let lines = [Manner1, Manner2, Manner3, Manner4, Manner5, Manner6, Manner7, Manner8];
        self.get(lines[usize::from(level.number() - 1)])
    }

    /// Returns the player's own name, or else "You", "Your friend" or their colour.
    pub fn player_name(&self, session: &Session, side: Side) -> String {
        match (self.name(session.name(side)), session.friend().and_then(|game| game.kept().side)) {
            (None, None) => self.side(side),
            (None, Some(own)) => self.get(if side == own { Key::You } else { Key::YourFriend }),
            (Some(name), _) => name,
        }
    }

    /// Who the game is against, or between.
    pub fn opponent_name(&self, session: &Session) -> String {
        let both = || Side::BOTH.map(|side| self.player_name(session, side)).join(" – ");
        let friend = session.name(!session.players().own_side());
        match session.players().opponent() {
            _ if session.is_watched() => both(),

            Player::Local if Side::BOTH.iter().all(|&side| session.name(side).is_empty()) => {
                self.get(Key::TwoPlayers)
            }
            Player::Local => both(),
            Player::Friend => self.name(friend).unwrap_or_else(|| self.get(Key::AFriend)),
            Player::Computer(level) => self.level(level),
        }
    }

    /// Works as [`Translations::opponent_name`], but adds the number of the computer's level.
    pub fn opponent(&self, session: &Session) -> String {
        session
            .players()
            .computer()
            .map_or_else(|| self.opponent_name(session), |(_, level)| self.numbered_level(level))
    }

    pub fn points(&self, halves: u32) -> String {
        self.number(halves / 2)
            + &if halves % 2 == 1 { self.get(Key::HalfPoint) } else { String::new() }
    }

    /// The variant's name and its summary.
    pub fn variant(&self, variant: Variant) -> (String, String) {
        let (name, summary) = match variant {
            Variant::Nine => (Key::VariantNine, Key::VariantNineSummary),
            Variant::Three => (Key::VariantThree, Key::VariantThreeSummary),
            Variant::Six => (Key::VariantSix, Key::VariantSixSummary),
            Variant::Lasker => (Key::VariantLasker, Key::VariantLaskerSummary),
            Variant::Twelve => (Key::VariantTwelve, Key::VariantTwelveSummary),
            Variant::Morabaraba => (Key::VariantMorabaraba, Key::VariantMorabarabaSummary),
            Variant::Dooz => (Key::VariantDooz, Key::VariantDoozSummary),
        };
        (self.get(name), self.get(summary))
    }

    pub fn rules(&self, rules: &Rules) -> String {
        let name = self.variant(rules.variant()).0;
        let usual = *rules == Rules::new(rules.variant());
        if usual { name } else { self.fill(Key::WithHouseRules, &[("game", &name)]) }
    }

    /// The lesson's name, its task, and what it says when done.
    pub fn lesson(&self, lesson: Lesson) -> [String; 3] {
        use Key::*;
        match lesson {
            Lesson::Placing => [LessonPlacing, LessonPlacingTask, LessonPlacingDone],
            Lesson::Mills => [LessonMills, LessonMillsTask, LessonMillsDone],
            Lesson::Defending => [LessonDefending, LessonDefendingTask, LessonDefendingDone],
            Lesson::ProtectedMill => [LessonProtected, LessonProtectedTask, LessonProtectedDone],
            Lesson::Sliding => [LessonSliding, LessonSlidingTask, LessonSlidingDone],
            Lesson::Blocking => [LessonBlocking, LessonBlockingTask, LessonBlockingDone],
            Lesson::Timer => [LessonTimer, LessonTimerTask, LessonTimerDone],
            Lesson::Flying => [LessonFlying, LessonFlyingTask, LessonFlyingDone],
            Lesson::RunningMill => [LessonRunning, LessonRunningTask, LessonRunningDone],
        }
        .map(|key| self.get(key))
    }

    /// `names` are indexed by side, and may be empty.
    pub fn result(&self, outcome: Outcome, players: Players, names: [&str; 2]) -> String {
        let Some(winner) = outcome.winner else { return self.get(Key::ResultDraw) };
        let wins = |name: &str| self.fill(Key::ResultName, &[("name", name)]);
        match (players[winner], players.opponent(), self.name(names[winner as usize])) {
            (Player::Computer(level), ..) => wins(&self.level(level)),
            (Player::Local, Player::Computer(_), _) => self.get(Key::ResultYou),
            (.., None) => self.by_side(winner, Key::ResultWhite, Key::ResultBlack),
            (.., Some(name)) => wins(&name),
        }
    }

    /// Returns the result, or an empty string while the game goes on.
    pub fn result_of(&self, session: &Session) -> String {
        if session.friend().is_some_and(|game| game.merged().is_disputed) {
            return self.get(Key::DevicesDiffer);
        }
        let winner = session.game().outcome().and_then(|outcome| outcome.winner);
        match winner.zip(session.friend().and_then(|game| game.kept().side)) {
            Some((winner, own)) if winner == own => return self.get(Key::ResultYou),
            Some(_) => return self.about_friend(Key::ResultName, session),
            None => {}
        }
        let names = Side::BOTH.map(|side| session.name(side));
        session
            .game()
            .outcome()
            .map(|outcome| self.result(outcome, session.players(), names))
            .unwrap_or_default()
    }

    /// A sentence about `side`: with `{name}` filled in if that player has one, and else by colour.
    pub fn about_side(
        &self,
        session: &Session,
        side: Side,
        [named, white, black]: [Key; 3],
    ) -> String {
        match self.own_name(session.players()[side], session.name(side)) {
            Some(name) => self.fill(named, &[("name", &name)]),
            None => self.by_side(side, white, black),
        }
    }

    fn own_name(&self, player: Player, name: &str) -> Option<String> {
        if let Player::Computer(level) = player { Some(self.level(level)) } else { self.name(name) }
    }

    /// Why the game ended, or an empty string while it goes on.
    pub fn cause_of(&self, session: &Session) -> String {
        let players = if session.is_watched() { Players::BOTH_LOCAL } else { session.players() };
        let (game, names) = (session.game(), Side::BOTH.map(|side| session.name(side)));
        game.outcome()
            .map(|it| self.cause_between(it, game.rules(), players, names))
            .unwrap_or_default()
    }

    /// As [`Translations::cause`], but calls the loser "you" or by name where it can.
    pub fn cause_between(
        &self,
        outcome: Outcome,
        rules: &Rules,
        players: Players,
        names: [&str; 2],
    ) -> String {
        use Key::*;
        let [you, named] = match outcome.cause {
            Cause::TwoMen => [CauseTwoMenYou, CauseTwoMenName],
            Cause::Blocked => [CauseBlockedYou, CauseBlockedName],
            Cause::Resignation => [CauseResignedYou, CauseResignedName],
            Cause::Time => [CauseTimeYou, CauseTimeName],
            _ => return self.cause(outcome, rules),
        };
        let loser = !outcome.winner.unwrap_or(Side::White);
        match self.own_name(players[loser], names[loser as usize]) {
            _ if players.is_local(loser) && players != Players::BOTH_LOCAL => self.get(you),
            Some(name) => self.fill(named, &[("name", &name)]),
            None => self.cause(outcome, rules),
        }
    }

    pub fn cause(&self, outcome: Outcome, rules: &Rules) -> String {
        use Key::*;
        let about_loser =
            |white, black| self.by_side(!outcome.winner.unwrap_or(Side::White), white, black);
        match outcome.cause {
            Cause::TwoMen => about_loser(CauseTwoMenWhite, CauseTwoMenBlack),
            Cause::Blocked => about_loser(CauseBlockedWhite, CauseBlockedBlack),
            Cause::Resignation => about_loser(CauseResignedWhite, CauseResignedBlack),
            Cause::Time => about_loser(CauseTimeWhite, CauseTimeBlack),
            Cause::FirstLine => self.get(CauseFirstLine),
            Cause::Repetition => self.get(CauseRepetition),
            Cause::MoveLimit if rules.first_line_wins => self.get(CauseMoveLimitPlain),
            Cause::MoveLimit => self.get(CauseMoveLimit),
            Cause::FullBoard => self.get(CauseFullBoard),
            Cause::Agreement => self.get(CauseAgreement),
        }
    }

    pub fn illegal(&self, reason: IllegalTurn) -> String {
        self.get(match reason {
            IllegalTurn::GameOver => Key::RefusedGameOver,
            IllegalTurn::OffBoard(_) => Key::RefusedOffBoard,
            IllegalTurn::Occupied(_) => Key::RefusedOccupied,
            IllegalTurn::HandEmpty => Key::RefusedHandEmpty,
            IllegalTurn::MustPlace => Key::RefusedMustPlace,
            IllegalTurn::NotOwnMan(_) => Key::RefusedNotOwn,
            IllegalTurn::NotAdjacent => Key::RefusedNotAdjacent,
            IllegalTurn::CentreFirst => Key::RefusedCentre,
            IllegalTurn::Shuttle => Key::RefusedShuttle,
            IllegalTurn::CaptureMissing => Key::RefusedCaptureMissing,
            IllegalTurn::CaptureUnearned => Key::RefusedCaptureUnearned,
            IllegalTurn::NotEnemyMan(_) => Key::RefusedNotEnemy,
            IllegalTurn::Protected(_) => Key::RefusedProtected,
        })
    }

    pub fn entry_error(&self, error: EntryError) -> String {
        match error {
            EntryError::Illegal(reason) => self.illegal(reason),
            EntryError::Stuck => self.get(Key::RefusedStuck),
            EntryError::NoManChosen => self.get(Key::RefusedNoManChosen),
        }
    }

    /// What a screen reader says of `event`, where the prompt does not say it already.
    pub fn narration(&self, event: Event) -> Option<String> {
        let name = |point: Option<Point>| point.map(|point| point.to_string()).unwrap_or_default();
        let (side, keys, from, to) = match event {
            Event::Moved(side, step) if step.is_placement() => {
                (side, [Key::SaidPlacedWhite, Key::SaidPlacedBlack], None, step.to())
            }
            Event::Moved(side, step) => {
                (side, [Key::SaidMovedWhite, Key::SaidMovedBlack], step.from(), step.to())
            }
            Event::Captured(side, victim) => {
                (side, [Key::SaidRemovedWhite, Key::SaidRemovedBlack], None, Some(victim))
            }
            Event::Mill { owes_capture: false } => return Some(self.get(Key::SaidMill)),
            Event::TookBack(turn) => {
                return Some(self.fill(Key::SaidTookBack, &[("turn", &turn.to_string())]));
            }
            Event::LowTime(seconds) if seconds >= 5 => {
                return Some(self.count(Key::SaidSecondsLeft, seconds as usize));
            }
            _ => return None,
        };
        Some(self.fill(keys[side as usize], &[("from", &name(from)), ("point", &name(to))]))
    }

    pub fn clock_face(&self, clock: ClockReading) -> String {
        let left = clock.seconds_left();
        let (unit, count) = match left {
            _ if !clock.is_coarse() => {
                return self.number(format!("{}:{:02}", left / 60, left % 60));
            }
            // An hour's use does not yet turn three days into two.
            _ if left + 3600 >= 3 * DAY => (Key::DaysShort, (left + 3600) / DAY),
            _ => (Key::HoursShort, left.div_ceil(3600)),
        };
        self.fill(unit, &[("n", &self.number(count))])
    }

    pub fn time_left(&self, clock: ClockReading) -> String {
        self.fill(Key::TimeLeft, &[("time", &self.clock_face(clock))])
    }

    pub fn duration(&self, seconds: u32) -> String {
        let (unit, count) = match seconds {
            DAY.. => (Key::Days, seconds / DAY),
            61.. if seconds.is_multiple_of(60) => (Key::Minutes, seconds / 60),
            _ => (Key::Seconds, seconds),
        };
        self.count(unit, count as usize)
    }

    /// From two minutes on, it is rounded up to whole ones.
    pub fn rough_duration(&self, seconds: u32) -> String {
        self.duration(if seconds < 120 { seconds } else { seconds.next_multiple_of(60) })
    }

    pub fn time_control(&self, control: TimeControl) -> String {
        match control {
            TimeControl::Off => self.get(Key::NoTimeLimit),
            TimeControl::PerTurn(seconds) => {
                self.fill(Key::TimeATurn, &[("time", &self.duration(seconds))])
            }
            TimeControl::PerGame { seconds, increment: 0 } => {
                self.fill(Key::TimeEach, &[("time", &self.duration(seconds))])
            }
            TimeControl::PerGame { seconds, increment } => {
                format!("{} + {}", self.duration(seconds), self.duration(increment))
            }
        }
    }

    /// Says how long ago something was. Unlike a date, this needs no time zone or calendar.
    pub fn ago(&self, milliseconds: u64) -> String {
        match (milliseconds / 60_000) as usize {
            0 => self.get(Key::JustNow),
            minutes @ 1..60 => self.count(Key::MinutesAgo, minutes),
            minutes @ 60..1440 => self.count(Key::HoursAgo, minutes / 60),
            minutes => self.count(Key::DaysAgo, minutes / 1440),
        }
    }
}

/// `text`, or its start and an ellipsis if it has more letters than `longest`.
pub fn shortened(text: &str, longest: usize) -> String {
    match first_letters(text, longest).len() == text.len() {
        true => text.into(),
        false => first_letters(text, longest - 1).trim_end().to_owned() + "…",
    }
}
