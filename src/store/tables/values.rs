//! How the model's values stand in columns.

use std::fmt::Display;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::{ArticleId, FeedId, StoryId, Time};

macro_rules! as_integer {
    ($($id:ident),+) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )+};
}

as_integer!(ArticleId, FeedId, StoryId);

/// A time, to the second.
#[derive(Clone, Copy)]
pub struct Seconds(pub Time);

impl ToSql for Seconds {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.0.timestamp().into())
    }
}

impl FromSql for Seconds {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let seconds = value.as_i64()?;
        Time::from_timestamp(seconds, 0).map(Self).ok_or(FromSqlError::OutOfRange(seconds))
    }
}

pub fn time(row: &Row, column: usize) -> Result<Time> {
    Ok(row.get::<_, Seconds>(column)?.0)
}

pub fn optional_time(row: &Row, column: usize) -> Result<Option<Time>> {
    Ok(row.get::<_, Option<Seconds>>(column)?.map(|seconds| seconds.0))
}

/// A value that is stored as its own text, such as an address or a language.
pub fn parsed<T: std::str::FromStr>(row: &Row, column: usize) -> Result<Option<T>> {
    Ok(row.get_ref(column)?.as_str().ok().and_then(|text| text.parse().ok()))
}

/// A value that no query looks into. All such values can be had again, so an unreadable one is the default.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        Ok(text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into())
    }
}

pub fn json<T: DeserializeOwned + Default>(row: &Row, column: usize) -> Result<T> {
    let text = row.get_ref(column)?.as_str().ok();
    Ok(text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default())
}

/// Ids for `IN (SELECT value FROM json_each(?))`.
pub fn list<Id: Display>(ids: impl IntoIterator<Item = Id>) -> String {
    format!("[{}]", ids.into_iter().map(|id| id.to_string()).collect::<Vec<_>>().join(","))
}

/// A number for `LIMIT` or `OFFSET`.
pub fn limit(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
