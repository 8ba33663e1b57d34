//! Keeps from nanoserde the texts on which it hangs, panics or misreads.
//!
//! It is safe only on well-formed JSON, and it recurses without a limit.

const MAX_DEPTH: u32 = 16;

/// Digits that nanoserde reads without overflow.
const MAX_DIGITS: usize = 18;

/// `text` in a form that nanoserde can read, if it is one well-formed JSON object and no more.
///
/// Our own fields hold only whole numbers from 0 up. Any other number becomes -1, which such a
/// field refuses and an unknown field skips, where nanoserde would fail on both.
pub fn made_safe(text: &str) -> Option<String> {
    let mut scanner = Scanner { rest: text.as_bytes(), odd_numbers: Vec::new() };
    scanner.skip_space();
    if !(scanner.rest.starts_with(b"{") && scanner.value(0).is_some() && scanner.rest.is_empty()) {
        return None;
    }
    let (mut safe, mut copied) = (String::new(), 0);
    for (before, after) in scanner.odd_numbers {
        safe.extend([&text[copied..text.len() - before], "-1"]);
        copied = text.len() - after;
    }
    Some(safe + &text[copied..])
}

struct Scanner<'a> {
    rest: &'a [u8],
    /// How many bytes were left before and after each number that is not small and whole.
    odd_numbers: Vec<(usize, usize)>,
}

impl Scanner<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(token.as_bytes())?;
        Some(())
    }

    fn skip_while(&mut self, skips: impl Fn(&u8) -> bool) -> usize {
        let count = self.rest.iter().take_while(|byte| skips(byte)).count();
        self.rest = &self.rest[count..];
        count
    }

    fn skip_space(&mut self) {
        self.skip_while(|byte| b" \t\r\n".contains(byte));
    }

    /// A value with the space around it.
    fn value(&mut self, depth: u32) -> Option<()> {
        self.skip_space();
        match self.rest.first().filter(|_| depth < MAX_DEPTH)? {
            b'{' => self.list("{", "}", |scanner| {
                scanner.skip_space();
                scanner.string()?;
                scanner.skip_space();
                scanner.take(":")?;
                scanner.value(depth + 1)
            }),
            b'[' => self.list("[", "]", |scanner| scanner.value(depth + 1)),
            b'"' => self.string(),
            b'-' | b'0'..=b'9' => self.number(),
            _ => ["true", "false", "null"].into_iter().find_map(|word| self.take(word)),
        }?;
        self.skip_space();
        Some(())
    }

    fn list(
        &mut self,
        open: &str,
        close: &str,
        item: impl Fn(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.take(open)?;
        self.skip_space();
        if self.take(close).is_some() {
            return Some(());
        }
        item(self)?;
        while self.take(",").is_some() {
            item(self)?;
        }
        self.take(close)
    }

    fn string(&mut self) -> Option<()> {
        self.take("\"")?;
        loop {
            self.rest = match self.rest {
                [b'"', ..] => return self.take("\""),
                [b'\\', b'u', rest @ ..] => {
                    let (code, rest) = rest.split_at_checked(4)?;
                    code.iter().all(u8::is_ascii_hexdigit).then_some(rest)?
                }
                [b'\\', escaped, rest @ ..] => b"\"\\/bfnrt".contains(escaped).then_some(rest)?,
                [b' '..=u8::MAX, rest @ ..] => rest,
                _ => return None,
            };
        }
    }

    fn number(&mut self) -> Option<()> {
        let start = self.rest;
        self.take("-");
        self.digits()?;
        if self.take(".").is_some() {
            self.digits()?;
        }
        if self.take("e").or_else(|| self.take("E")).is_some() {
            self.take("+").or_else(|| self.take("-"));
            self.digits()?;
        }
        let number = &start[..start.len() - self.rest.len()];
        if number.len() > MAX_DIGITS || !number.iter().all(u8::is_ascii_digit) {
            self.odd_numbers.push((start.len(), self.rest.len()));
        }
        Some(())
    }

    fn digits(&mut self) -> Option<()> {
        (self.skip_while(u8::is_ascii_digit) > 0).then_some(())
    }
}
