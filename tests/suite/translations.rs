//! The Fluent files and the sources agree.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use newsloupe::model::Language;
use regex::Regex;
use strum::IntoEnumIterator;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn keys_under(folder: &str, pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let mut keys = BTreeSet::new();
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
        let text = fs::read_to_string(path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        keys.extend(pattern.captures_iter(&code).map(|found| found[1].to_owned()));
    }
    keys
}

#[test]
fn every_language_has_exactly_the_keys_that_the_sources_use() {
    let used = keys_under("src", r#"message!\(\s*"([\w-]+)""#);
    for language in Language::iter() {
        let translated = keys_under(&format!("i18n/{}", language.code()), r"(?m)^(\w[\w-]*) *=");
        let missing: Vec<_> = used.difference(&translated).collect();
        let unused: Vec<_> = translated.difference(&used).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{language:?} lacks {missing:?} and never uses {unused:?}");
    }
}
