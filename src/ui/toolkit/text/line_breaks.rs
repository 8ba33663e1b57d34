//! Where a line may end.

/// The pieces between the breaks that Unicode's rules allow, each with the spaces that follow it.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    let mut start = 0;
    ends.filter(|&at| !holds_together(&text[..at], &text[at..]))
        .map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// Unlike Unicode's rules, we allow no break inside a turn, an address or a Korean word.
fn holds_together(before: &str, after: &str) -> bool {
    let is_in_a_turn = matches!(before.as_bytes(), [.., b'a'..=b'g', b'1'..=b'7', b'-']);
    // The rules allow a break between any two Korean syllables, but its readers expect whole words.
    let is_hangul = |c| matches!(c, '가'..='힣');
    let is_in_korean_word =
        !before.ends_with(' ') && (after.starts_with(is_hangul) || before.ends_with(is_hangul));
    // In a right-to-left paragraph, the two halves of an address would each be ordered alone.
    let is_in_address = before.ends_with("://");
    !after.is_empty() && (is_in_a_turn || is_in_address || is_in_korean_word)
}

#[cfg(test)]
mod tests {
    fn marked(text: &str) -> String {
        super::pieces(text).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn lines_break_where_the_readers_of_each_script_expect() {
        assert_eq!(marked("Try d6-d5xb4, not home-made."), "Try |d6-d5xb4, |not |home-|made.");
        assert_eq!(marked("Coup\u{a0}: 12 / 30"), "Coup\u{a0}: |12 / |30");
        assert_eq!(marked("白方获胜。（好）"), "白|方|获|胜。|（好）");
        assert_eq!(marked("「ミル」です。"), "「ミ|ル」|で|す。");
        assert_eq!(marked("말을 d6에 놓으세요"), "말을 |d6에 |놓으세요");
        assert_eq!(marked("ends in d6-"), "ends |in |d6-");
        assert_eq!(marked("at wss://a.org now"), "at |wss://a.org |now");
        assert_eq!(marked(""), "");
    }
}
