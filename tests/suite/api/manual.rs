//! The examples in `docs/api.md` print what that page says.

use std::process::Command;

use regex::Regex;

use super::served;

#[test]
fn every_curl_example_prints_the_block_that_follows_it() {
    let manual = include_str!("../../../docs/api.md");
    let (_home, service) = served();
    let example = Regex::new(r"```sh\n([^`]*)```\s*```json\n([^`]*)```").unwrap();
    let mut calls = 0;
    for (_, [script, promised]) in example.captures_iter(manual).map(|found| found.extract()) {
        let variables = [("URL", service.url.as_str()), ("TOKEN", &service.token), ("no_proxy", "*")];
        let output = Command::new("sh").args(["-ec", script]).envs(variables).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), promised, "{script}");
        calls += script.matches("curl -").count();
    }
    assert!(calls > 0 && calls == manual.matches("curl -").count(), "an example is not followed by its output");
}
