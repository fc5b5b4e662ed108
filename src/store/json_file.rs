//! The files that only ratgrid reads: two lines of JSON, a short header and a body. A list of
//! such files can be made without reading their bodies.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::error::Unreadable;

#[derive(Serialize, Deserialize)]
struct FileHeader<T> {
    format: u64,
    #[serde(flatten)]
    fields: T,
}

pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("ratgrid's own values all fit in JSON");
    line.push(b'\n');
    line
}

/// `body` is from [`line`]. It can be many megabytes, so it is not copied.
pub fn write(header: impl Serialize, mut body: Vec<u8>) -> Vec<u8> {
    body.splice(..0, line(&FileHeader { format: FORMAT, fields: header }));
    body
}

pub fn header<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let (header, _) = lines(bytes)?;
    serde_json::from_slice(header).map_err(|_| Unreadable::Damaged)
}

pub fn body<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let (_, body) = lines(bytes)?;
    serde_json::from_slice(body).map_err(|_| Unreadable::Damaged)
}

fn lines(bytes: &[u8]) -> Result<(&[u8], &[u8]), Unreadable> {
    let end = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
    match serde_json::from_slice(&bytes[..end]) {
        Ok(FileHeader { format: ..=FORMAT, fields: () }) => Ok(bytes.split_at(end)),
        Ok(_) => Err(Unreadable::Newer),
        Err(_) => Err(Unreadable::Damaged),
    }
}
