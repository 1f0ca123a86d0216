//! Just enough of HTTP/1.1 to read `GET` requests from a kept connection.

use std::io::{self, BufRead, BufReader};
use std::net::TcpStream;

use super::Reply;

/// A request as the server saw it.
#[derive(Clone, Debug)]
pub struct Request {
    /// Without the query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    fn read(reader: &mut impl BufRead) -> Option<Self> {
        // Anything else, such as the start of a secure connection, is hung up on.
        if !reader.fill_buf().ok()?.starts_with(b"GET ") {
            return None;
        }
        let mut lines = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let path = lines.next()?.split([' ', '?']).nth(1)?.to_owned();
        let header = |line: String| line.split_once(':').map(|(name, value)| (name.into(), value.trim().into()));
        Some(Self { path, headers: lines.filter_map(header).collect() })
    }
}

pub(super) fn converse(stream: &TcpStream, answer: impl Fn(&Request) -> Reply) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream);
    while let Some(request) = Request::read(&mut reader) {
        answer(&request).send(stream)?;
    }
    Ok(())
}
