//! Keeps malformed text from nanoserde, and cuts a damaged file into its good parts.
//!
//! This is our own code because nanoserde hangs or panics on some damaged JSON, and gives up the
//! whole file for one bad field.

use std::collections::HashSet;

use nanoserde::{DeJson, DeJsonErr, DeJsonErrReason};

const MAX_DEPTH: u32 = 16;

/// A value, or the name of the field that makes it invalid.
pub type Checked<T> = Result<T, &'static str>;

/// Has nanoserde read a form in which only this value is set.
type TrialRead<'a> = &'a dyn Fn(&str) -> Result<(), DeJsonErr>;

/// The JSON object in a saved file, and the faults that have been found in it.
pub struct Guard<'a> {
    members: Vec<Part<'a>>,
    is_malformed: bool,
    /// The path of each bad field, such as `games[3].turns`.
    faults: Vec<String>,
}

impl<'a> Guard<'a> {
    pub fn new(text: &'a str) -> Guard<'a> {
        let (mut members, mut names) = (parts(text, "{", "}"), HashSet::new());
        let is_malformed = members.iter().any(|member| member.safe.is_none());
        // Of two members with one name, the first counts.
        members.retain(|member| names.insert(member.name));
        Guard { members, is_malformed, faults: Vec::new() }
    }

    /// Reads a form whose fields all have defaults. A bad field is noted and takes its default. A
    /// bad item of a list is noted too, and becomes `None` if the list allows that, or is dropped.
    pub fn form<F: DeJson>(&mut self) -> F {
        let mut good = Vec::new();
        for Part { name, text, safe } in &self.members {
            let trial = |value: &str| F::deserialize_json(&object(name, value)).map(drop);
            let fits = |value: &str| trial(value).is_ok();
            match safe.as_deref() {
                // Only a field that the form does not know takes both of these.
                _ if fits("[]") && fits("{}") => {}
                Some("null") => {}
                Some(value) if fits(value) => good.push(member(name, value)),
                _ if fits("[]") => {
                    let items = good_items(name, text, &trial, &mut self.faults);
                    good.push(member(name, &items));
                }
                value => self.faults.push(fault_path(name, value, &trial)),
            }
        }
        F::deserialize_json(&format!("{{{}}}", good.join(","))).expect("every field has a default")
    }

    /// The value, unless it has a bad field, which is noted.
    pub fn check<T>(&mut self, value: Checked<T>) -> Option<T> {
        value.map_err(|field| self.faults.push(field.into())).ok()
    }

    /// The items of the list `name` that `read` finds valid.
    pub fn check_each<F, T>(
        &mut self,
        name: &str,
        items: Vec<Option<F>>,
        read: impl Fn(F) -> Checked<T>,
    ) -> Vec<T> {
        let valid = (1..).zip(items).filter_map(|(number, item)| {
            read(item?).map_err(|field| self.faults.push(format!("{name}[{number}].{field}"))).ok()
        });
        valid.collect()
    }

    /// The name and the unchanged text of each field without a fault, known to a form or not.
    pub fn good_fields(&self) -> Vec<(String, String)> {
        let faults: HashSet<&str> = self.faults.iter().map(String::as_str).collect();
        let good =
            self.members.iter().filter(|part| part.safe.is_some() && !faults.contains(part.name));
        good.map(|part| (part.name.into(), part.text.into())).collect()
    }

    /// Damage that lies in no known field, such as a missing end, is called `JSON`.
    pub fn faults(&self) -> Vec<String> {
        let is_unnamed = self.is_malformed && self.faults.is_empty();
        if is_unnamed { vec!["JSON".into()] } else { self.faults.clone() }
    }
}

fn member(name: &str, value: &str) -> String {
    format!("\"{name}\":{value}")
}

fn object(name: &str, value: &str) -> String {
    format!("{{{}}}", member(name, value))
}

fn good_items(name: &str, list: &str, trial: TrialRead, faults: &mut Vec<String>) -> String {
    let trial = |item: &str| trial(&format!("[{item}]"));
    let mut good = Vec::new();
    for (number, Part { safe, .. }) in (1..).zip(parts(list, "[", "]")) {
        match safe {
            Some(item) if trial(&item).is_ok() => good.push(item),
            bad => {
                faults.push(fault_path(&format!("{name}[{number}]"), bad.as_deref(), &trial));
                good.extend(trial("null").ok().map(|()| "null".into()));
            }
        }
    }
    format!("[{}]", good.join(","))
}

/// Extends `path` to the innermost field of a bad value that nanoserde refuses on its own.
fn fault_path(path: &str, value: Option<&str>, trial: TrialRead) -> String {
    let is_refused = |value: &str| {
        trial(value).is_err_and(|error| !matches!(error.msg, DeJsonErrReason::MissingKey(_)))
    };
    let members = parts(value.filter(|_| !is_refused("{}")).unwrap_or("{}"), "{", "}");
    let is_bad = |part: &&Part| part.safe.is_some() && is_refused(&object(part.name, part.text));
    members.iter().find(is_bad).map_or(path.into(), |Part { name, text, .. }| {
        fault_path(&format!("{path}.{name}"), Some(text), &|value| trial(&object(name, value)))
    })
}

/// A member of an object or an item of a list.
#[derive(Default)]
struct Part<'a> {
    /// It is empty for an item, and where the name itself is damaged.
    name: &'a str,
    /// For a malformed value this is all the remaining text, which may still hold good parts.
    text: &'a str,
    /// The value as nanoserde may see it, or `None` if it is malformed.
    safe: Option<String>,
}

/// Damage to the brackets themselves, such as a missing end, gives a malformed part with no name.
fn parts<'a>(text: &'a str, open: &str, close: &str) -> Vec<Part<'a>> {
    let mut scanner = Scanner { text, at: 0 };
    if scanner.take(open).is_none() {
        return vec![Part::default()];
    }
    let mut parts = Vec::new();
    let mut is_closed = scanner.take(close).is_some();
    while !is_closed {
        let start = scanner.skip_space();
        let name = if open == "{" { scanner.name() } else { Some("") };
        let value_start = scanner.skip_space();
        let (safe, value_end) = (name.and_then(|_| scanner.value(1)), scanner.at);
        // A number that is cut short is still a number, so a part needs the sign after it too.
        is_closed = safe.is_some() && scanner.take(close).is_some();
        let safe = safe.filter(|_| is_closed || scanner.take(",").is_some());
        let is_malformed = safe.is_none();
        let end = if is_malformed { text.len() } else { value_end };
        let text = text.get(value_start..end).unwrap_or_default();
        parts.push(Part { name: name.unwrap_or_default(), text, safe });
        if is_malformed && scanner.skip_to_sibling(start).is_none() {
            return parts;
        }
    }
    parts.extend((scanner.skip_space() < text.len()).then(Part::default));
    parts
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Skips damage, up to the next part that starts with the same sign as the one at `start`.
    fn skip_to_sibling(&mut self, start: usize) -> Option<()> {
        self.at = start;
        let &first = self.rest().first()?;
        loop {
            self.at += self.rest().iter().position(|&byte| byte == b',')? + 1;
            self.skip_space();
            if self.rest().first() == Some(&first) {
                return Some(());
            }
        }
    }

    fn take(&mut self, token: &str) -> Option<()> {
        self.skip_space();
        self.take_here(token)
    }

    fn take_here(&mut self, token: &str) -> Option<()> {
        self.rest().starts_with(token.as_bytes()).then(|| self.at += token.len())
    }

    fn take_while(&mut self, takes: impl Fn(&u8) -> bool) -> &'a [u8] {
        let taken = &self.rest()[..self.rest().iter().take_while(|byte| takes(byte)).count()];
        self.at += taken.len();
        taken
    }

    /// Returns where the space ends.
    fn skip_space(&mut self) -> usize {
        self.take_while(|byte| b" \t\r\n".contains(byte));
        self.at
    }

    fn name(&mut self) -> Option<&'a str> {
        self.string().filter(|_| self.take(":").is_some())
    }

    fn value(&mut self, depth: u32) -> Option<String> {
        self.skip_space();
        match self.rest().first().filter(|_| depth < MAX_DEPTH)? {
            b'{' => self.list("{", "}", |it| Some(member(it.name()?, &it.value(depth + 1)?))),
            b'[' => self.list("[", "]", |it| it.value(depth + 1)),
            b'"' => self.string().map(|text| format!("\"{text}\"")),
            b'-' | b'0'..=b'9' => self.number(),
            _ => ["true", "false", "null"]
                .iter()
                .find_map(|word| self.take(word).map(|()| word.to_string())),
        }
    }

    fn list(
        &mut self,
        open: &str,
        close: &str,
        item: impl Fn(&mut Self) -> Option<String>,
    ) -> Option<String> {
        self.take(open)?;
        let mut items = Vec::new();
        while self.take(close).is_none() {
            if !items.is_empty() {
                self.take(",")?;
            }
            items.push(item(self)?);
        }
        // A null field counts as missing.
        items.retain(|item| !item.ends_with(":null"));
        Some([open, &items.join(","), close].concat())
    }

    /// Returns the text between the quotes, with its escapes as they are.
    fn string(&mut self) -> Option<&'a str> {
        self.take("\"")?;
        let start = self.at;
        while self.take_here("\"").is_none() {
            self.at += match self.rest() {
                [b'\\', b'u', rest @ ..] => {
                    rest.get(..4)?.iter().all(u8::is_ascii_hexdigit).then_some(6)?
                }
                [b'\\', escaped, ..] => b"\"\\/bfnrt".contains(escaped).then_some(2)?,
                [b' '..=u8::MAX, ..] => 1,
                _ => return None,
            };
        }
        self.text.get(start..self.at - 1)
    }

    /// Saved forms hold only whole numbers below 2⁵³, which other programs may write as `30.0`. Any
    /// other number becomes -1, which a known field refuses and an unknown one skips.
    fn number(&mut self) -> Option<String> {
        let text =
            str::from_utf8(self.take_while(|byte| b"0123456789+-.eE".contains(byte))).ok()?;
        let number: f64 = text.parse().ok()?;
        let is_whole = number.fract() == 0.0 && (0.0..(1_u64 << 53) as f64).contains(&number);
        Some(if is_whole { number as i64 } else { -1 }.to_string())
    }
}
