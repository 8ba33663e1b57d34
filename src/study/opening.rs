//! The choices in a position as a player would list them: mirror images merged, natural ones first.

use crate::engine::TurnVerdict;
use crate::rules::{Position, Turn};
use crate::study::mirror::are_mirror_images;
use crate::study::patterns::threats;

/// The engine's exact table has every reply until this many men are placed.
pub const EXACT_TURNS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    Facing,
    SideBySide,
    Corners,
    MillRace,
}

impl Opening {
    pub const ALL: [Opening; 4] =
        [Opening::Facing, Opening::SideBySide, Opening::Corners, Opening::MillRace];

    pub fn turns(self) -> &'static str {
        match self {
            Opening::Facing => "d6 f4 d2 b4",
            Opening::SideBySide => "d6 f4 b4 d2",
            Opening::Corners => "a7 d6 g1",
            Opening::MillRace => "d6 f4 b6",
        }
    }
}

/// What makes a turn look natural. The most tempting comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    ClosesMill,
    ThreatensTwoMills,
    StopsMill,
    TakesCrossing,
    ThreatensMill,
}

impl Idea {
    pub fn of(before: &Position, turn: Turn) -> Option<Idea> {
        let (mover, after) = (before.side_to_move(), before.play_unchecked(turn));
        let is_crossing = before.rules().board().neighbours(turn.to()?).len() >= 4;
        let new_threats = threats(&after, mover) - threats(before, mover);
        let ideas = [
            (before.closes_mill(turn), Idea::ClosesMill),
            (!new_threats.is_empty() && threats(&after, mover).len() > 1, Idea::ThreatensTwoMills),
            (!(threats(before, !mover) - threats(&after, !mover)).is_empty(), Idea::StopsMill),
            (is_crossing, Idea::TakesCrossing),
            (!new_threats.is_empty(), Idea::ThreatensMill),
        ];
        ideas.into_iter().find(|idea| idea.0).map(|idea| idea.1)
    }
}

/// A turn that stands for its mirror images too.
pub struct Choice<'a> {
    pub verdict: &'a TurnVerdict,
    pub mirror_images: Vec<Turn>,
    pub idea: Option<Idea>,
}

/// The choices in `position`, in the order of `verdicts`.
pub fn choices<'a>(position: &Position, verdicts: &'a [TurnVerdict]) -> Vec<Choice<'a>> {
    let mut choices: Vec<Choice> = Vec::new();
    for verdict in verdicts {
        // The game's past can tell mirror images apart, through repetition.
        let is_like = |known: &&mut Choice| {
            known.verdict.result == verdict.result
                && are_mirror_images(position, known.verdict.turn, verdict.turn)
        };
        match choices.iter_mut().find(is_like) {
            Some(known) => known.mirror_images.push(verdict.turn),
            None => {
                let idea = Idea::of(position, verdict.turn);
                choices.push(Choice { verdict, mirror_images: Vec::new(), idea });
            }
        }
    }
    choices
}
