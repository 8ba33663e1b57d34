//! What a board and its men are made of. Pairs of colours run from the darkest shade to the lightest.

use macroquad::color::Color;

use super::gfx::shape::Pattern;
use super::theme::rgb;

pub struct Materials {
    /// The board, its frame and its rack all have this texture.
    pub texture: Pattern,
    pub board: [Color; 2],
    pub frame: [Color; 2],
    pub on_frame: Color,
    pub inlay: Color,
    /// The thin pale edge of the inlay.
    pub stringing: Color,
    pub rack: [Color; 2],
    /// Each side's men have a pattern, its colours, and a colour for their edge.
    pub men: [(Pattern, [Color; 2], Color); 2],
    /// Whether it has outlines in place of shading.
    pub is_flat: bool,
}

pub const WOOD: Materials = Materials {
    texture: Pattern::Grain,
    board: [rgb(0xA56E3A), rgb(0xE8C188)],
    frame: [rgb(0x2A160B), rgb(0x74462A)],
    on_frame: rgb(0xF1DBB2),
    inlay: rgb(0x3B2110),
    stringing: rgb(0xF3D9A6),
    rack: [rgb(0x6E4322), rgb(0xB0804A)],
    men: [
        (Pattern::PaleMan, [rgb(0x96733C), rgb(0xFFFCEE)], rgb(0x94774B)),
        (Pattern::DarkMan, [rgb(0x070403), rgb(0xC7B4A4)], rgb(0x0C0705)),
    ],
    is_flat: false,
};

/// The dark theme uses this slightly dimmer wood.
pub const DIM_WOOD: Materials = Materials {
    board: [rgb(0x925E30), rgb(0xDCB075)],
    frame: [rgb(0x2A160B), rgb(0x6C4127)],
    ..WOOD
};

pub const STONE: Materials = Materials {
    texture: Pattern::Stone,
    board: [rgb(0x7F8580), rgb(0xC9CABE)],
    frame: [rgb(0x1C2124), rgb(0x4A5256)],
    on_frame: rgb(0xE9EBE3),
    inlay: rgb(0x2C3235),
    stringing: rgb(0xDCDED3),
    rack: [rgb(0x5E6562), rgb(0x9A9E96)],
    men: [
        (Pattern::Pebble, [rgb(0xBDBAAC), rgb(0xFFFFFF)], rgb(0x8B897E)),
        (Pattern::Pebble, [rgb(0x030405), rgb(0x434C52)], rgb(0x050607)),
    ],
    is_flat: false,
};

pub const PLAIN: Materials = Materials {
    board: [rgb(0xDCCBA6); 2],
    frame: [rgb(0x38342E); 2],
    on_frame: rgb(0xF4EBDB),
    inlay: rgb(0x38342E),
    stringing: rgb(0xDCCBA6),
    rack: [rgb(0xA99B7E); 2],
    men: [
        (Pattern::PaleMan, [rgb(0xFFFFFF); 2], rgb(0x38342E)),
        (Pattern::DarkMan, [rgb(0x201E1B); 2], rgb(0x000000)),
    ],
    is_flat: true,
    ..WOOD
};

pub const HIGH_CONTRAST: Materials = Materials {
    board: [rgb(0xD9B36C); 2],
    frame: [rgb(0x1C1C1C); 2],
    on_frame: rgb(0xFFFFFF),
    inlay: rgb(0x000000),
    stringing: rgb(0xF3D9A6),
    rack: [rgb(0xD9B36C); 2],
    men: [
        (Pattern::PaleMan, [rgb(0xFFFFFF); 2], rgb(0x000000)),
        (Pattern::DarkMan, [rgb(0x000000); 2], rgb(0xFFFFFF)),
    ],
    ..PLAIN
};
