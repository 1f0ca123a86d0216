//! What the server answers, well or badly.

use std::io::{self, Write};
use std::thread::sleep;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

/// A status, headers and a body.
#[derive(Clone, Debug)]
pub struct Reply {
    status: u16,
    headers: Vec<(String, String)>,
    body: Vec<u8>,
    ending: Ending,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Whole,
    CutShort,
    Never { pause: Duration },
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self { status, headers: Vec::new(), body: Vec::new(), ending: Ending::Whole }
    }

    pub fn ok(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..Self::status(200) }.header("Content-Type", content_type)
    }

    pub fn feed(xml: impl Into<Vec<u8>>) -> Self {
        Self::ok("application/rss+xml", xml)
    }

    pub fn page(html: impl Into<Vec<u8>>) -> Self {
        Self::ok("text/html; charset=utf-8", html)
    }

    pub fn redirect(status: u16, to: impl AsRef<str>) -> Self {
        Self::status(status).header("Location", to.as_ref())
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn gzipped(self) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&self.body).unwrap();
        Self { body: encoder.finish().unwrap(), ..self }.header("Content-Encoding", "gzip")
    }

    /// Sends the body again and again, with a pause after each, until the client hangs up.
    pub fn endless(self, pause: Duration) -> Self {
        Self { ending: Ending::Never { pause }, ..self }
    }

    /// Hangs up before the promised length.
    pub fn cut_short(self) -> Self {
        Self { ending: Ending::CutShort, ..self }
    }

    /// An error ends the connection.
    pub(super) fn send(&self, mut stream: impl Write) -> io::Result<()> {
        let mut message = Vec::new();
        write!(message, "HTTP/1.1 {} Scripted\r\n", self.status)?;
        for (name, value) in &self.headers {
            write!(message, "{name}: {value}\r\n")?;
        }
        match self.ending {
            Ending::Whole => write!(message, "Content-Length: {}\r\n\r\n", self.body.len())?,
            Ending::CutShort => write!(message, "Content-Length: {}\r\n\r\n", self.body.len() + 1)?,
            Ending::Never { .. } => write!(message, "Connection: close\r\n\r\n")?,
        }
        message.extend(&self.body);
        stream.write_all(&message)?;
        match self.ending {
            Ending::Whole => Ok(()),
            Ending::CutShort => Err(io::ErrorKind::ConnectionAborted.into()),
            Ending::Never { pause } => loop {
                sleep(pause);
                stream.write_all(&self.body)?;
            },
        }
    }
}
