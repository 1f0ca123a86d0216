//! Which parts of a paragraph stand between quotation marks.

use std::ops::Range;

/// A mark that is never closed quotes at most this much, so that a stray one does not spoil a long paragraph.
const LONGEST_OPEN_BYTES: usize = 600;
/// A longer quotation is speech, which a name inside it does not end.
pub(super) const LONGEST_NAME_WORDS: usize = 5;

/// The outermost quotations of `paragraph` with their marks, in order. One that is never closed ends past the text.
pub(super) fn quotations(paragraph: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut open: Vec<char> = Vec::new();
    for (offset, mark) in paragraph.match_indices(['"', '\'', '“', '”', '„', '«', '»', '‘', '’']) {
        let end = offset + mark.len();
        let (before, after) = (paragraph[..offset].chars().next_back(), paragraph[end..].chars().next());
        let mark = mark.chars().next().unwrap_or_default();
        if found.last().is_some_and(|last| last.end <= offset) {
            open.clear();
        }
        if opens(mark, before, after) || (open.is_empty() && is_glued(mark, before, after)) {
            if open.is_empty() {
                found.push(offset..offset + LONGEST_OPEN_BYTES);
            }
            open.push(mark);
        } else if let (Some(&opener), Some(last)) = (open.last(), found.last_mut())
            && is_single(opener) == is_single(mark)
            && !(is_single(mark) && after.is_some_and(char::is_alphanumeric))
        {
            open.pop();
            let is_speech_going_on =
                after == Some(' ') && paragraph[last.start..offset].split(' ').nth(LONGEST_NAME_WORDS).is_some();
            // Russian closes «a name «inside» a name» with one mark.
            let closes_both = opener == '«'
                && !is_speech_going_on
                && !paragraph[end..paragraph.floor_char_boundary(last.end).max(end)].contains('»');
            last.end = if open.is_empty() || closes_both { end } else { end + LONGEST_OPEN_BYTES };
        }
    }
    found
}

fn is_single(mark: char) -> bool {
    matches!(mark, '\'' | '‘' | '’')
}

fn opens(mark: char, before: Option<char>, after: Option<char>) -> bool {
    let starts_word = before.is_none_or(|before| before.is_whitespace() || "([—:‘“".contains(before))
        && after.is_some_and(|after| !after.is_whitespace());
    match mark {
        '«' | '„' => true,
        '»' | '”' | '’' => false,
        // The apostrophe of "the '90s".
        '\'' => starts_word && !after.is_some_and(char::is_numeric),
        _ => starts_word,
    }
}

/// Between two sentences that lost their space, a straight mark may belong to either.
fn is_glued(mark: char, before: Option<char>, after: Option<char>) -> bool {
    mark == '"' && matches!(before, Some('.' | '!' | '?')) && after.is_some_and(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotations_are_found_in_every_style() {
        let cases = [
            ("He said \"go 'now' please\" and “stop”.", vec!["\"go 'now' please\"", "“stop”"]),
            ("'It's over,' the players' coach said of the '90s.", vec!["'It's over,'"]),
            ("She left.\"It is late.\"He stayed.", vec!["\"It is late.\""]),
            ("ООО «Завод «Заря» закрыто.", vec!["«Завод «Заря»"]),
        ];
        for (text, expected) in cases {
            assert_eq!(quotations(text).into_iter().map(|range| &text[range]).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn speech_that_runs_into_the_next_paragraph_goes_on_after_a_name_inside_it() {
        let text = "«Все эти долгие годы на «Заре» люди ждали перемен. Их не было.";
        assert!(quotations(text)[0].end > text.len());
    }
}
