//! Keeps from nanoserde the texts on which it hangs, panics or misreads.
//!
//! It is safe only on well-formed JSON, and it recurses without a limit.

const MAX_DEPTH: u32 = 16;

/// Whether `text` is one well-formed JSON object and nothing more.
pub fn is_safe(text: &str) -> bool {
    let mut scanner = Scanner { rest: text.as_bytes() };
    scanner.skip_space();
    scanner.rest.starts_with(b"{") && scanner.value(0).is_some() && scanner.rest.is_empty()
}

struct Scanner<'a> {
    rest: &'a [u8],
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
        self.take("-");
        self.digits()?;
        if self.take(".").is_some() {
            self.digits()?;
        }
        if self.take("e").or_else(|| self.take("E")).is_some() {
            self.take("+").or_else(|| self.take("-"));
            self.digits()?;
        }
        Some(())
    }

    fn digits(&mut self) -> Option<()> {
        (self.skip_while(u8::is_ascii_digit) > 0).then_some(())
    }
}
