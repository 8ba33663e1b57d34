//! The round badge that stands for a player.

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::engine::Level;
use crate::game::players::Player;
use crate::rules::Side;
use crate::ui::board::men::{inscription, token};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::page::Picture;
use crate::ui::toolkit::text::Icon;
use crate::ui::toolkit::theme::{IVORY, rgb};

const OPPONENTS: [(Icon, Color); 8] = [
    (Icon::Snail, rgb(0x55702A)),
    (Icon::Rabbit, rgb(0x96601A)),
    (Icon::Squirrel, rgb(0xA8481C)),
    (Icon::Tortoise, rgb(0x1F6F68)),
    (Icon::Cat, rgb(0x74489A)),
    (Icon::Hound, rgb(0x2F5E9E)),
    (Icon::Falcon, rgb(0x46505C)),
    (Icon::Dragon, rgb(0x9E1F2E)),
];
const PERSON: Color = rgb(0x6B563E);

#[derive(Clone, Copy)]
pub struct Emblem {
    icon: Icon,
    /// A player's initial is shown in place of the icon.
    initial: Option<char>,
    colour: Color,
}

impl Emblem {
    pub fn of_icon(icon: Icon) -> Emblem {
        Emblem { icon, initial: None, colour: PERSON }
    }

    pub fn coloured(icon: Icon, colour: u32) -> Emblem {
        Emblem { icon, initial: None, colour: rgb(colour) }
    }

    pub fn of_level(level: Level) -> Emblem {
        let (icon, colour) = OPPONENTS[usize::from(level.number() - 1)];
        Emblem { icon, initial: None, colour }
    }

    /// A person's `name` may be empty.
    pub fn of(player: Player, name: &str) -> Emblem {
        match player {
            Player::Computer(level) => Emblem::of_level(level),
            Player::Friend if name.is_empty() => Emblem::of_icon(Icon::Link),
            Player::Local | Player::Friend => Emblem {
                initial: name.chars().find(|c| c.is_alphanumeric()),
                ..Emblem::of_icon(Icon::Person)
            },
        }
    }

    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        self.draw_in(canvas, centre, radius, IVORY);
    }

    fn draw_in(self, canvas: &mut Canvas, centre: Vec2, radius: f32, ink: Color) {
        canvas.paint(RoundedRect::disc(centre, radius, self.colour));
        match self.initial {
            Some(initial) => {
                canvas.label(&initial.to_string(), Style::body(1.1 * radius, ink), centre)
            }
            None => canvas.icon(self.icon, centre, 1.2 * radius, ink),
        }
    }

    /// Draws the emblem on a man of `side`. A person's emblem takes the man's colour.
    pub fn draw_on_man(self, canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32) {
        token(canvas, side, centre, radius);
        let (colour, ink) =
            if self.colour == PERSON { inscription(side) } else { (self.colour, IVORY) };
        Emblem { colour, ..self }.draw_in(canvas, centre, 0.68 * radius, ink);
    }

    /// Returns the emblem with a pale rim, which shows on any background.
    pub fn picture(self) -> Picture {
        Box::new(move |canvas, rect| {
            canvas.paint(RoundedRect::disc(rect.center(), rect.w / 2.0, IVORY));
            self.draw(canvas, rect.center(), rect.w * 0.46);
        })
    }
}
