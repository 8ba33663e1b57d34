//! Evaluates the C expression in a catalogue's `Plural-Forms` header.
//!
//! polib hands this expression over as text, and cannot evaluate it.

type Operator = (&'static str, fn(u32, u32) -> u32);

/// Binary operators, from the loosest to the tightest.
const LEVELS: [&[Operator]; 5] = [
    &[("||", |a, b| u32::from(a != 0 || b != 0))],
    &[("&&", |a, b| u32::from(a != 0 && b != 0))],
    &[("==", |a, b| u32::from(a == b)), ("!=", |a, b| u32::from(a != b))],
    &[
        ("<=", |a, b| u32::from(a <= b)),
        (">=", |a, b| u32::from(a >= b)),
        ("<", |a, b| u32::from(a < b)),
        (">", |a, b| u32::from(a > b)),
    ],
    &[("%", |a, b| a.checked_rem(b).unwrap_or(0))],
];

/// The form that `rule` picks for `n`, or `None` if the rule is malformed.
pub fn form(rule: &str, n: u32) -> Option<u32> {
    let mut reader = Reader { rest: rule, n };
    reader.conditional().filter(|_| reader.rest.trim().is_empty())
}

struct Reader<'a> {
    rest: &'a str,
    n: u32,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn conditional(&mut self) -> Option<u32> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let if_true = self.conditional().filter(|_| self.take(":"))?;
        let if_false = self.conditional()?;
        Some(if condition != 0 { if_true } else { if_false })
    }

    fn binary(&mut self, level: usize) -> Option<u32> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut value = self.binary(level + 1)?;
        while let Some((_, apply)) = operators.iter().find(|(token, _)| self.take(token)) {
            value = apply(value, self.binary(level + 1)?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u32> {
        if self.take("n") {
            return Some(self.n);
        }
        if self.take("(") {
            return self.conditional().filter(|_| self.take(")"));
        }
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        text[..text.len() - self.rest.len()].parse().ok()
    }
}
