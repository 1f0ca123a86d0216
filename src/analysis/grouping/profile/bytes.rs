//! A profile as a library stores it: a header, the terms, then the sketch, all little-endian.

use strum::IntoEnumIterator;

use super::{Case, Kind, Profile, Sketch, Term};
use crate::model::Language;

const UNDATED: i64 = i64::MIN;
const NO_SOURCE: u32 = 0;
const NO_LANGUAGE: [u8; 2] = [0; 2];
const TERM_BYTES: usize = 8;

impl Profile {
    pub fn to_bytes(&self) -> Vec<u8> {
        let term_count = u8::try_from(self.terms.len()).expect("a profile has few terms");
        let mut bytes = Vec::with_capacity(16 + TERM_BYTES * self.terms.len() + size_of_val(&self.sketch.0[..]));
        bytes.extend(self.language.map_or(&NO_LANGUAGE[..], |language| language.code().as_bytes()));
        bytes.extend(self.published.unwrap_or(UNDATED).to_le_bytes());
        bytes.extend(self.source.unwrap_or(NO_SOURCE).to_le_bytes());
        bytes.push(term_count);
        for term in &self.terms {
            bytes.extend(term.key.to_le_bytes());
            bytes.extend([term.prominence, term.kind as u8, term.case as u8, term.first_place]);
        }
        bytes.extend(self.sketch.0.iter().flat_map(|hash| hash.to_le_bytes()));
        bytes
    }

    /// Gives `None` for bytes that are not a profile.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (code, bytes) = bytes.split_first_chunk::<2>()?;
        let (published, bytes) = bytes.split_first_chunk()?;
        let (source, bytes) = bytes.split_first_chunk()?;
        let (&term_count, bytes) = bytes.split_first()?;
        let (terms, sketch) = bytes.split_at_checked(TERM_BYTES * usize::from(term_count))?;
        let (hashes, []) = sketch.as_chunks() else { return None };
        let terms: Vec<_> = terms.as_chunks().0.iter().copied().map(term).collect::<Option<_>>()?;
        terms.is_sorted_by_key(|term| term.key).then(|| Self {
            language: Language::iter().find(|language| language.code().as_bytes() == code),
            published: Some(i64::from_le_bytes(*published)).filter(|&seconds| seconds != UNDATED),
            source: Some(u32::from_le_bytes(*source)).filter(|&source| source != NO_SOURCE),
            terms,
            sketch: Sketch(hashes.iter().map(|&hash| u32::from_le_bytes(hash)).collect()),
        })
    }
}

fn term([key @ .., prominence, kind, case, first_place]: [u8; TERM_BYTES]) -> Option<Term> {
    Some(Term {
        key: u32::from_le_bytes(key),
        prominence,
        kind: Kind::from_repr(kind)?,
        case: Case::from_repr(case)?,
        first_place,
    })
}
