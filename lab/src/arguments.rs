//! A task's command line: plain words, and options that each take a value.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};

pub struct Arguments {
    pub words: Vec<String>,
    options: Vec<(String, String)>,
}

impl Arguments {
    /// Reads one word for each of `words`, and any of `options`.
    pub fn parse(arguments: &[String], words: &[&str], options: &[&str]) -> Result<Arguments> {
        let mut parsed = Arguments { words: Vec::new(), options: Vec::new() };
        let mut rest = arguments.iter().cloned();
        while let Some(argument) = rest.next() {
            if argument.starts_with("--") {
                let (is_known, all) = (options.contains(&argument.as_str()), options.join(" "));
                ensure!(is_known, "{argument} is not an option here (there are: {all})");
                let value = rest.next().with_context(|| format!("{argument} needs a value"))?;
                parsed.options.push((argument, value));
            } else {
                ensure!(
                    parsed.words.len() < words.len(),
                    "\"{argument}\" is one argument too many"
                );
                parsed.words.push(argument);
            }
        }
        let missing = &words[parsed.words.len()..];
        ensure!(missing.is_empty(), "missing {}", missing.join(" and "));
        Ok(parsed)
    }

    /// Every value given to `option`.
    pub fn all(&self, option: &str) -> impl Iterator<Item = &str> {
        self.options.iter().filter(move |(name, _)| name == option).map(|(_, value)| &value[..])
    }

    /// The last value given to `option`.
    pub fn get<T: FromStr<Err: Display>>(&self, option: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.parse().map_err(|error| anyhow!("{option} {text}: {error}"));
        self.all(option).last().map(parse).transpose()
    }

    /// The number given to `option`, which must not be 0, or else the `usual` one.
    pub fn count(&self, option: &str, usual: usize) -> Result<usize> {
        Ok(self.get(option)?.map_or(usual, NonZeroUsize::get))
    }

    /// Those of a task's `parts` that `--only` names, or else all of them.
    pub fn only<'a>(&'a self, parts: &[&'a str]) -> Result<Vec<&'a str>> {
        let named: Vec<&str> = self.all("--only").collect();
        for part in &named {
            ensure!(parts.contains(part), "--only {part}: the parts are {}", parts.join(", "));
        }
        Ok(if named.is_empty() { parts.into() } else { named })
    }
}
