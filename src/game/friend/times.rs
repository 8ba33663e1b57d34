//! What a device keeps of the clocks of its game, in milliseconds since 1970.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Times {
    /// When this turn's time began. The friend's begins only once our turn has left this device.
    pub turn_began: Option<u64>,
    /// By how much that was put off, for a player who came back late.
    pub excused: u64,
    /// How long our log was when this turn began.
    pub turn_entry: usize,
    /// When our last two turns were played, the latest first.
    pub played: [u64; 2],
}
