//! Shapes Latin and Cyrillic, for which our fonts have only kerning and tabular digits.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::{Face, GlyphId};

/// As [`crate::platform::shape`] does.
pub fn shape(font: &Face, text: &str, tabular: bool) -> Vec<[i32; 4]> {
    let is_visible = |c: &char| !matches!(c, '\u{ad}' | '\u{2066}'..='\u{2069}');
    let glyph = |c| {
        let id = font.glyph_index(c).unwrap_or_default();
        tabular.then(|| tabular_form(font, id)).flatten().unwrap_or(id)
    };
    let ids: Vec<GlyphId> = text.chars().filter(is_visible).map(glyph).collect();
    let placed = |(index, &id): (usize, &GlyphId)| {
        let kerning = ids.get(index + 1).map_or(0, |&next| kerning(font, id, next));
        [id.0.into(), 0, 0, i32::from(font.glyph_hor_advance(id).unwrap_or(0)) + kerning]
    };
    ids.iter().enumerate().map(placed).collect()
}

fn tabular_form(font: &Face, id: GlyphId) -> Option<GlyphId> {
    let SubstitutionSubtable::Single(single) =
        font.tables().gsub?.lookups.get(0)?.subtables.get(0)?
    else {
        return None;
    };
    let index = single.coverage().get(id)?;
    match single {
        SingleSubstitution::Format1 { delta, .. } => Some(GlyphId(id.0.wrapping_add_signed(delta))),
        SingleSubstitution::Format2 { substitutes, .. } => substitutes.get(index),
    }
}

fn kerning(font: &Face, first: GlyphId, second: GlyphId) -> i32 {
    let in_table = |table| {
        let PositioningSubtable::Pair(pairs) = table else { return None };
        let index = pairs.coverage().get(first)?;
        let (adjustment, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(second)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(first), classes.1.get(second)))?
            }
        };
        Some(i32::from(adjustment.x_advance))
    };
    let lookups = font.tables().gpos.into_iter().flat_map(|table| table.lookups);
    lookups.filter_map(|lookup| lookup.subtables.into_iter().find_map(in_table)).sum()
}

#[cfg(test)]
mod tests {
    use super::super::fonts::Font;

    #[test]
    fn it_agrees_with_the_full_shaper_on_every_pair_of_letters() {
        for font in [Font::Sans, Font::Serif] {
            let has = |c: &char| *c != '\u{ad}' && font.data().glyph_index(*c).is_some();
            let letters: Vec<char> = (' '..'\u{2030}').filter(has).collect();
            for (first, tabular) in
                letters.iter().flat_map(|&first| [(first, false), (first, true)])
            {
                let text: String = letters.iter().flat_map(|&second| [first, second]).collect();
                let full = crate::platform::shape(font.file(), &text, false, tabular);
                assert!(Some(super::shape(font.data(), &text, tabular)) == full, "{first}");
            }
        }
    }
}
