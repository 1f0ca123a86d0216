//! Dependencies point one way, and each large outside crate has its owner.

use std::fs;

use crate::sources::{matches_under, path};

/// Each module, the modules that it may use besides `model`, and the crates that it owns.
const MODULES: &[(&str, &[&str], &[&str])] = &[
    ("model", &[], &[]),
    ("i18n", &[], &["fluent_bundle"]),
    ("settings", &["i18n"], &["directories", "toml_edit"]),
    ("text", &[], &["rumorph"]),
    ("analysis", &["text"], &["petgraph", "wgpu"]),
    ("intake", &[], &["dom_query", "dom_smoothie", "feed_rs"]),
    ("net", &[], &["reqwest", "tokio"]),
    ("store", &[], &["rusqlite"]),
    ("engine", &["analysis", "intake", "net", "store", "text"], &[]),
    ("contract", &["engine"], &[]),
    ("speech", &["settings"], &[]),
    ("bin", &[], &["tts"]),
    ("app", &["engine", "i18n", "settings", "speech"], &[]),
    ("ui", &["app", "settings"], &["eframe", "egui", "egui_graphs", "petgraph"]),
    ("api", &["contract", "engine"], &["axum", "tokio"]),
    ("cli", &["api", "app", "contract", "engine", "i18n", "settings", "speech", "ui"], &["clap", "indicatif"]),
];

#[test]
fn every_module_has_its_rules() {
    for entry in fs::read_dir(path("src")).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir()) {
        assert!(MODULES.iter().any(|(module, ..)| entry.file_name() == *module), "{entry:?}");
    }
}

#[test]
fn a_module_uses_only_the_modules_below_it() {
    for (module, allowed, _) in MODULES {
        let paths = matches_under(&format!("src/{module}"), r"\bcrate::(\w+|\{[^}]*\})");
        for used in paths.iter().flat_map(|names| names.split(|letter: char| !letter.is_alphanumeric())) {
            let is_other_module =
                MODULES.iter().any(|(other, ..)| *other == used) && ![*module, "model"].contains(&used);
            assert!(!is_other_module || allowed.contains(&used), "{module} uses {used}");
        }
    }
}

#[test]
fn a_crate_is_used_only_by_its_owner() {
    let owned: Vec<_> = MODULES.iter().flat_map(|(.., crates)| *crates).copied().collect();
    for (module, _, crates) in MODULES {
        for used in matches_under(&format!("src/{module}"), &format!(r"\b({})::", owned.join("|"))) {
            assert!(crates.contains(&used.as_str()), "{module} uses {used}");
        }
    }
}
