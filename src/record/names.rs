//! The English names of the variants, and of the ways in which a game ends.

use crate::rules::{Cause, Variant};

/// Links store a variant by its place in this list, so it only grows at the end.
pub(super) const VARIANTS: [(Variant, &str); 7] = [
    (Variant::Nine, "Nine Men's Morris"),
    (Variant::Three, "Three Men's Morris"),
    (Variant::Six, "Six Men's Morris"),
    (Variant::Lasker, "Lasker Morris"),
    (Variant::Twelve, "Twelve Men's Morris"),
    (Variant::Morabaraba, "Morabaraba"),
    (Variant::Dooz, "Dooz"),
];

/// Links store a cause by its place in this list, so it only grows at the end.
pub(super) const CAUSES: [(Cause, &str); 9] = [
    (Cause::Resignation, "resignation"),
    (Cause::Time, "time"),
    (Cause::Agreement, "agreement"),
    (Cause::TwoMen, "two men"),
    (Cause::Blocked, "blocked"),
    (Cause::FirstLine, "first line"),
    (Cause::Repetition, "repetition"),
    (Cause::MoveLimit, "move limit"),
    (Cause::FullBoard, "full board"),
];

/// The English names of `variants`, for a message.
pub(super) fn variant_names(variants: &[Variant]) -> String {
    let named = VARIANTS.iter().filter(|(variant, _)| variants.contains(variant));
    named.map(|(_, name)| *name).collect::<Vec<_>>().join(", ")
}
