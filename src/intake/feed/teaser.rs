//! Tells the opening of an article from the whole of it, and drops what feeds append to both.

use crate::intake::plain::word_count;
use crate::model::Body;

/// A description of this length is the article itself.
const WHOLE_ARTICLE_WORDS: usize = 150;
/// An invitation to read on is no longer than this, even with the site's name in it.
const INVITATION_WORDS: usize = 8;
const INVITATIONS: &[&str] = &[
    "read more",
    "read the full",
    "read the rest",
    "read full",
    "continue reading",
    "keep reading",
    "full story",
    "читать далее",
    "читать дальше",
    "читать полностью",
    "подробнее",
    "xem thêm",
    "xem chi tiết",
    "đọc tiếp",
];
/// The start and the middle of the line that blog engines append.
const SIGNATURES: [(&str, &str); 2] = [("The post ", " appeared first on "), ("Сообщение ", " появил")];

/// Drops "read more" and the like from the end, and tells whether what is left is only an opening.
pub(super) fn trim(body: &mut Body, is_called_whole: bool) -> bool {
    body.blocks.pop_if(|last| {
        SIGNATURES.iter().any(|(start, middle)| last.text.starts_with(start) && last.text.contains(middle))
    });
    let mut is_cut = body.blocks.pop_if(|last| is_invitation(&last.text)).is_some();
    // The invitation may also be a link at the end of the last paragraph.
    if let Some(link) = body.links.pop_if(|link| is_invitation(&link.text))
        && let Some(last) = body.blocks.last_mut()
        && let Some(opening) = last.text.strip_suffix(&link.text).filter(|opening| !opening.is_empty())
    {
        last.text.truncate(opening.trim_end().len());
        is_cut = true;
    }
    let Some(last) = body.blocks.last() else { return true };
    is_cut |= ["…", "..."].iter().any(|dots| last.text.trim_end_matches([']', ')']).ends_with(dots));
    let is_short = || body.blocks.iter().map(|block| word_count(&block.text)).sum::<usize>() < WHOLE_ARTICLE_WORDS;
    if is_called_whole { is_cut && is_short() } else { is_cut || is_short() }
}

fn is_invitation(text: &str) -> bool {
    let is_short = text.split(' ').nth(INVITATION_WORDS).is_none();
    is_short && {
        let text = text.trim_start_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
        INVITATIONS.iter().any(|invitation| text.starts_with(invitation))
    }
}
