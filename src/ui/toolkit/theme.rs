//! Colours and sizes of type. The tests check the contrast of every text against what lies beneath it.

use macroquad::color::Color;

// These are the text sizes, in dp.
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
/// An iPhone zooms in on a field whose text is smaller than this.
pub const TYPED: f32 = 16.0;
pub const LEAD: f32 = 18.0;
pub const TITLE: f32 = 23.0;

pub const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

pub const fn translucent(colour: Color, alpha: f32) -> Color {
    Color { a: colour.a * alpha, ..colour }
}

pub const fn shadow(alpha: f32) -> Color {
    translucent(rgb(0x140A03), alpha)
}

#[derive(Clone, Copy)]
pub struct ColourTheme {
    pub dark: bool,
    /// Whether cards get a plain outline.
    pub outlined: bool,
    pub background: Color,
    pub card: Color,
    /// The colour of buttons that lie on a card.
    pub raised: Color,
    pub border: Color,
    pub text: Color,
    pub soft_text: Color,
    pub disabled: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    pub on_danger: Color,
}

// These colours mark the board, which is pale in every theme.
pub const TARGET: Color = rgb(0x14603A);
pub const THREAT: Color = rgb(0xB3160C);
pub const ADVICE: Color = rgb(0x124FA8);
pub const GOLD: Color = rgb(0xFFD45E);
pub const IVORY: Color = rgb(0xFFF9EA);

pub const LIGHT: ColourTheme = ColourTheme {
    dark: false,
    outlined: false,
    background: rgb(0xEBE1CF),
    card: rgb(0xFBF7EE),
    raised: rgb(0xF0E7D6),
    border: rgb(0xD3C3A6),
    text: rgb(0x2B2017),
    soft_text: rgb(0x63523E),
    disabled: rgb(0xAC9E88),
    accent: rgb(0x27583F),
    on_accent: rgb(0xFFFCF4),
    danger: rgb(0xA3221A),
    on_danger: rgb(0xFFFFFF),
};

pub const DARK: ColourTheme = ColourTheme {
    dark: true,
    background: rgb(0x171310),
    card: rgb(0x28211B),
    raised: rgb(0x382E25),
    border: rgb(0x4C3F32),
    text: rgb(0xF4EBDB),
    soft_text: rgb(0xC6B69E),
    disabled: rgb(0x6E6152),
    accent: rgb(0xE4B863),
    on_accent: rgb(0x241A0C),
    danger: rgb(0xFF9E8E),
    on_danger: rgb(0x2B0703),
    outlined: false,
};

pub const HIGH_CONTRAST: ColourTheme = ColourTheme {
    dark: true,
    outlined: true,
    background: rgb(0x000000),
    card: rgb(0x000000),
    raised: rgb(0x1C1C1C),
    border: rgb(0xFFFFFF),
    text: rgb(0xFFFFFF),
    soft_text: rgb(0xFFFFFF),
    disabled: rgb(0x7A7A7A),
    accent: rgb(0xFFE600),
    on_accent: rgb(0x000000),
    danger: rgb(0xFFB3A8),
    on_danger: rgb(0x000000),
};

impl ColourTheme {
    /// Returns the theme for buttons that lie on the background, with no card beneath them.
    pub const fn without_card(&self) -> ColourTheme {
        ColourTheme { raised: self.card, ..*self }
    }
}
