//! An opponent from the lobby.

use crate::net::addresses::Relays;
use crate::net::messages::Signer;

/// The names are those of trees in Latin, which needs no translation and can offend nobody.
const TREES: [&str; 32] = [
    "Abies", "Acacia", "Acer", "Alnus", "Arbutus", "Betula", "Buxus", "Carpinus", "Castanea",
    "Catalpa", "Cedrus", "Corylus", "Ginkgo", "Ilex", "Juglans", "Larix", "Laurus", "Magnolia",
    "Olea", "Picea", "Platanus", "Prunus", "Pyrus", "Quercus", "Robinia", "Salix", "Sequoia",
    "Sorbus", "Taxus", "Thuja", "Tilia", "Ulmus",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Stranger {
    /// Who they are in the lobby.
    pub player: Signer,
    /// Our own relays, on which we met. A stranger cannot send us to others.
    pub relays: Relays,
    /// When the game was made, or its last turn came, in milliseconds since 1970.
    pub since: u64,
}

/// The name under which everyone sees a player of the lobby.
pub fn name_of(Signer(player): Signer) -> String {
    let (tree, number) = (player as usize % TREES.len(), (player >> 64) as u32 % 900 + 100);
    format!("{} {number}", TREES[tree])
}
