//! Glides men from where they were shown to where they now are.
//!
//! It only compares positions, so it serves moves, undo and replay alike, and delays nothing.

use macroquad::math::Vec2;

use crate::rules::{Point, PointSet, Position, Side};

/// A capture is shown this many seconds after its move, when both arrive at once.
pub const CAPTURE_DELAY: f64 = 0.6;

/// How fast men glide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The quick pace is for a turn that the player has entered.
    Own,
    /// Another player's turn is slow enough to follow, and its capture waits for its move.
    Watched,
}

impl Pace {
    pub fn seconds(self, reduced_motion: bool) -> f64 {
        match self {
            _ if reduced_motion => 0.0,
            Pace::Own => 0.18,
            Pace::Watched => 0.42,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Board(Point),
    Hand(u8),
    /// The man lies among those that the other side has captured.
    Captured(u8),
    /// Where a dragged man was let go.
    Loose(Vec2),
}

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub side: Side,
    pub from: Place,
    pub to: Place,
    /// Progress runs from 0 to 1, and is negative while the glide waits to start.
    progress: f64,
    seconds: f64,
}

impl Glide {
    /// Returns the fraction of the way covered, eased at both ends.
    pub fn eased(&self) -> f32 {
        let time = self.progress.clamp(0.0, 1.0) as f32;
        time * time * (3.0 - 2.0 * time)
    }
}

#[derive(Default)]
pub struct Motion {
    shown: Option<Position>,
    pub glides: Vec<Glide>,
}

/// The place of every man of `side`.
pub fn places(position: &Position, side: Side) -> Vec<Place> {
    let captured = position.rules().men().saturating_sub(position.men_left(side));
    (position.men(side).iter().map(Place::Board))
        .chain((0..position.in_hand(side)).map(Place::Hand))
        .chain((0..captured).map(Place::Captured))
        .collect()
}

impl Motion {
    /// Sets men gliding towards `position`. With reduced motion they jump.
    pub fn show(&mut self, position: Position, pace: Pace, reduced_motion: bool) {
        let Some(before) = self.shown.replace(position).filter(|&shown| shown != position) else {
            return;
        };
        let seconds = pace.seconds(reduced_motion);
        if seconds == 0.0 || before.rules() != position.rules() {
            return self.glides.clear();
        }
        let mut fresh = Vec::new();
        for side in Side::BOTH {
            let (old, new) = (places(&before, side), places(&position, side));
            self.glides.retain(|glide| glide.side != side || new.contains(&glide.to));
            let left = old.iter().filter(|place| !new.contains(place));
            let reached = new.iter().filter(|place| !old.contains(place));
            let glide = |(&from, &to)| Glide { side, from, to, progress: 0.0, seconds };
            fresh.extend(left.zip(reached).map(glide));
        }
        let is_capture = |glide: &Glide| matches!(glide.to, Place::Captured(_));
        for glide in fresh.iter_mut().filter(|glide| is_capture(glide)) {
            glide.seconds = seconds.max(0.35);
            if pace == Pace::Watched {
                glide.progress = -CAPTURE_DELAY / glide.seconds;
            }
        }
        self.glides.extend(fresh);
    }

    /// Lets a man that was dragged from `from` glide on from the place where it was dropped.
    pub fn let_go(&mut self, side: Side, from: Place, at: Vec2) {
        let moved = self.glides.iter().rposition(|glide| (glide.side, glide.from) == (side, from));
        let to = moved.map_or(from, |index| self.glides.remove(index).to);
        if self.shown.is_some_and(|shown| places(&shown, side).contains(&to)) {
            self.glides.push(Glide {
                side,
                from: Place::Loose(at),
                to,
                progress: 0.0,
                seconds: 0.1,
            });
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.glides.iter_mut().for_each(|glide| glide.progress += seconds / glide.seconds);
        self.glides.retain(|glide| glide.progress < 1.0);
    }

    /// The points that a man is still leaving or has yet to reach.
    pub fn arrivals(&self) -> PointSet {
        let ends = self.glides.iter().flat_map(|glide| [glide.from, glide.to]);
        ends.filter_map(|place| if let Place::Board(point) = place { Some(point) } else { None })
            .collect()
    }
}
