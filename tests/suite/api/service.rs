//! The real `newsloupe serve`, and a client of it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};

/// A running server. Dropping it kills it, with no chance to tidy up.
pub struct Service {
    pub process: Child,
    pub url: String,
    pub token: String,
}

/// One caller, with its own connection.
pub struct Client {
    runtime: Runtime,
    http: reqwest::Client,
    url: String,
    token: String,
}

/// The program on the library in `home`, speaking English.
pub fn newsloupe(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_newsloupe"));
    command.env("NEWSLOUPE_HOME", home).envs([("LANGUAGE", "en"), ("LC_ALL", "en_US.UTF-8"), ("NO_PROXY", "*")]);
    command
}

impl Service {
    pub fn start(home: &Path) -> Self {
        let mut process = newsloupe(home).arg("serve").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let ready: Value = serde_json::from_str(&first_line).unwrap();
        Self { process, url: text(&ready["url"]), token: text(&ready["token"]) }
    }

    pub fn owner(&self) -> Client {
        self.client(&self.token)
    }

    pub fn client(&self, token: &str) -> Client {
        Client {
            runtime: Builder::new_current_thread().enable_all().build().unwrap(),
            http: reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap(),
            url: self.url.clone(),
            token: token.to_owned(),
        }
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Client {
    /// The answer to a request that must succeed.
    pub fn get(&self, path: &str) -> Value {
        succeeded(self.send(self.request(Method::GET, path)).unwrap())
    }

    /// The answer to a request that must succeed.
    pub fn post(&self, path: &str, body: &Value) -> Value {
        succeeded(self.send(self.request(Method::POST, path).json(body)).unwrap())
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.url));
        if self.token.is_empty() { request } else { request.bearer_auth(&self.token) }
    }

    /// The status and the body, which is always JSON.
    pub fn send(&self, request: RequestBuilder) -> reqwest::Result<(u16, Value)> {
        self.runtime.block_on(async {
            let response = request.send().await?;
            Ok((response.status().as_u16(), response.json().await?))
        })
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn succeeded((status, body): (u16, Value)) -> Value {
    assert!(matches!(status, 200 | 201), "{status}: {body}");
    body
}
