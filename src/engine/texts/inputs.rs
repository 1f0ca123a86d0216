//! An INPUT of the command line: a web address, a file, or `-` for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use url::Url;

use super::discovery::first_answer;
use super::{Error, Text};
use crate::intake::{self, Listing, Served};
use crate::model::{Entry, Time};
use crate::net::{self, Client, Fault, Limits};

/// A file of articles may be far larger than anything that a site serves.
const COLLECTION_MIB: usize = 1024;

/// The articles in all the inputs, in order.
pub fn read_inputs(inputs: &[String], now: Time) -> Result<Vec<Text>, Error> {
    let client = Client::new();
    let mut texts = Vec::new();
    for input in inputs {
        texts.extend(read(&client, input, COLLECTION_MIB, now, intake::read_texts)?);
    }
    Ok(texts)
}

/// The article on a page. `base` is where a saved page came from.
pub fn extract(input: &str, base: Option<&Url>, now: Time) -> Result<Entry, Error> {
    let article = |served: Served, _: &str| intake::read_article(Served { url: base.or(served.url), ..served });
    read(&Client::new(), input, Limits::default().size_mib, now, article)
}

/// A feed or a news page, read as a refresh reads it.
pub fn preview(input: &str, now: Time) -> Result<Listing, Error> {
    read(&Client::new(), input, Limits::default().size_mib, now, |served, _| intake::read_listing(served, None))
}

/// A file that is no larger than a site may serve.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    load(path, Limits::default().size_mib).map_err(|error| error.about(&path.to_string_lossy()))
}

/// Hands the input's bytes and its name to `parse`. An error names the input.
fn read<T>(
    client: &Client,
    input: &str,
    size_mib: usize,
    now: Time,
    parse: impl FnOnce(Served, &str) -> Result<T, intake::Error>,
) -> Result<T, Error> {
    let address = net::parse_address(input).ok().filter(|_| is_address(input));
    let name = address.as_ref().map_or_else(|| input.to_owned(), net::redacted);
    let parsed = || {
        if address.is_some() {
            let (_, response) = first_answer(client, input, now)?;
            return Ok(parse((&response).into(), &name)?);
        }
        let bytes = if input == "-" { read_all(io::stdin(), 0, size_mib) } else { load(Path::new(input), size_mib) }?;
        Ok(parse(Served::file(&bytes), &name)?)
    };
    parsed().map_err(|error: Error| error.about(&name))
}

/// A mistyped file name must not be sent to the network, so an address has to look like nothing else.
fn is_address(input: &str) -> bool {
    input.contains("://") || (input.trim_start().starts_with("www.") && !Path::new(input).exists())
}

fn load(path: &Path, size_mib: usize) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::File)?;
    let length = file.metadata().map_err(Error::File)?.len();
    read_all(file, usize::try_from(length).unwrap_or(usize::MAX), size_mib)
}

fn read_all(source: impl Read, expected_bytes: usize, size_mib: usize) -> Result<Vec<u8>, Error> {
    let (limit, too_large) = (size_mib << 20, Fault::TooLarge { mib: size_mib });
    if expected_bytes > limit {
        return Err(too_large.into());
    }
    let mut bytes = Vec::with_capacity(expected_bytes + 1);
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(Error::File)?;
    if bytes.len() > limit { Err(too_large.into()) } else { Ok(bytes) }
}
