//! The Fluent files and the sources agree.

use newsloupe::model::Language;
use strum::IntoEnumIterator;

use crate::sources::matches_under;

#[test]
fn every_language_has_exactly_the_keys_that_the_sources_use() {
    let used = matches_under("src", r#"message!\(\s*"([\w-]+)""#);
    for language in Language::iter() {
        let translated = matches_under(&format!("i18n/{}", language.code()), r"(?m)^(\w[\w-]*) *=");
        let missing: Vec<_> = used.difference(&translated).collect();
        let unused: Vec<_> = translated.difference(&used).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{language:?} lacks {missing:?} and never uses {unused:?}");
    }
}
