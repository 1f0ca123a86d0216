//! `group`, through the real program.

use assert_cmd::Command;
use serde_json::{Value, json};

use super::news::{Report, sample};

/// Groups a report, another telling of its event, other news, a reprint of the first, and then more news.
fn command(options: &[&str]) -> (Command, tempfile::TempDir) {
    let reports = sample("en");
    let telling = |event, number| reports.iter().filter(|report| report.event == event).nth(number).unwrap().clone();
    let original = telling("/turbine-factory", 0);
    let reprint = Report { source: None, ..original.clone() };
    let reports = [original, telling("/turbine-factory", 1), telling("/otters-return", 0), reprint];
    let others = sample("ru");
    let line = |(id, report): (usize, &Report)| {
        json!({"id": id.to_string(), "title": report.title, "text": report.text}).to_string()
    };
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("articles.jsonl");
    std::fs::write(&file, reports.iter().chain(&others).enumerate().map(line).collect::<Vec<_>>().join("\n")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_newsloupe"));
    command.env("NEWSLOUPE_HOME", home.path()).env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8");
    command.args(["group", "--json"]).arg(file).args(options);
    (command, home)
}

fn records(command: &mut Command) -> Vec<Value> {
    let output = command.assert().success().get_output().stdout.clone();
    serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect()
}

#[test]
fn each_method_gives_a_line_for_each_article_on_either_device() {
    for (method, second_story) in [("story", "0"), ("copies", "1"), ("paper", "1")] {
        let [cpu, gpu] =
            ["cpu", "gpu"].map(|device| records(&mut command(&["--method", method, "--device", device]).0));
        let expected = [
            json!({"id": "0", "story": "0", "copy_of": null}),
            json!({"id": "1", "story": second_story, "copy_of": null}),
            json!({"id": "2", "story": "2", "copy_of": null}),
            json!({"id": "3", "story": "0", "copy_of": "0"}),
        ];
        assert_eq!(cpu[..4], expected, "{method}");
        assert_eq!(cpu, gpu, "{method}");
    }
}

/// Only Vulkan's loader can be told to find no driver.
#[cfg(target_os = "linux")]
#[test]
fn with_no_adapter_only_asking_for_the_gpu_fails() {
    let run = |device| {
        let (mut command, home) = command(&["--device", device]);
        command.env("VK_DRIVER_FILES", home.path().join("none.json")).output().unwrap()
    };
    assert!(run("auto").status.success());
    let refusal = run("gpu");
    assert_eq!(refusal.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("No graphics card was found"));
}
