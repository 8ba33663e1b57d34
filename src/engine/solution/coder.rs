//! Arithmetic coding of yes and no: an answer that was expected takes a small part of a bit.

/// The number that stands for certainty. The chance of a yes lies strictly between 0 and this.
pub const CERTAIN: u32 = 1 << 16;

/// The numbers that the answers so far leave possible.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const ALL: Interval = Interval { low: 0, high: u32::MAX };

    /// The last number that stands for a yes.
    #[inline]
    fn split(&self, chance: u32) -> u32 {
        let width = u64::from(self.high - self.low) * u64::from(chance) / u64::from(CERTAIN);
        self.low + width as u32
    }

    /// Keeps the numbers that stand for `answer`, and hands on each first byte that they all share.
    #[inline]
    fn narrow(&mut self, split: u32, answer: bool, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if answer { (self.low, split) } else { (split + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder { interval: Interval::ALL, bytes: Vec::new() }
    }

    pub fn write(&mut self, chance: u32, answer: bool) {
        self.interval.narrow(self.interval.split(chance), answer, |byte| self.bytes.push(byte));
    }

    /// The bytes. A decoder takes them to be followed by zeros.
    pub fn finish(mut self) -> Vec<u8> {
        if self.interval.low > 0 {
            self.bytes.push((self.interval.high >> 24) as u8);
        }
        self.bytes
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl Decoder<'_> {
    pub fn new(bytes: &[u8]) -> Decoder<'_> {
        let mut rest = bytes.iter();
        let number = u32::from_be_bytes([(); 4].map(|()| rest.next().copied().unwrap_or(0)));
        Decoder { interval: Interval::ALL, number, rest }
    }

    /// The next answer. `chance` must be the one that it was written with.
    #[inline]
    pub fn read(&mut self, chance: u32) -> bool {
        let split = self.interval.split(chance);
        let answer = self.number <= split;
        self.interval.narrow(split, answer, |_| {
            self.number = self.number << 8 | u32::from(self.rest.next().copied().unwrap_or(0));
        });
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(answers: &[(u32, bool)]) -> usize {
        let mut encoder = Encoder::new();
        answers.iter().for_each(|&(chance, answer)| encoder.write(chance, answer));
        let bytes = encoder.finish();
        let mut decoder = Decoder::new(&bytes);
        assert!(answers.iter().all(|&(chance, answer)| decoder.read(chance) == answer));
        bytes.len()
    }

    #[test]
    fn any_answers_come_back_however_unlikely() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..500 {
            let mut answer = || {
                let chances = [1, CERTAIN - 1, random.u32(1..CERTAIN)];
                (chances[random.usize(..3)], random.bool())
            };
            round_trip(&(0..length).map(|_| answer()).collect::<Vec<_>>());
        }
    }

    #[test]
    fn expected_answers_take_little_room() {
        // One yes in 64 is worth 0.116 bits an answer.
        let answers: Vec<_> = (0..64_000).map(|nth| (CERTAIN / 64, nth % 64 == 0)).collect();
        assert!((925..935).contains(&round_trip(&answers)));
    }
}
