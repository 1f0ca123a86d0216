//! `/users`

use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Refused;
use crate::api::caller::Caller;
use crate::api::refusal::Refusal;
use crate::api::request::JsonBody;
use crate::message;

const MAX_NAME_CHARACTERS: usize = 100;

#[derive(Deserialize, ToSchema)]
pub struct NewUser {
    /// From 1 to 100 characters, and no other user's.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct User {
    name: String,
    /// Opens this user's library, and no other.
    token: String,
}

/// Makes a user with a new, separate library. Only the owner's token may.
#[utoipa::path(post, path = "/users", operation_id = "add_user", request_body = NewUser,
    responses((status = CREATED, description = "The new user.", body = User), Refused))]
pub async fn add(
    Extension(caller): Extension<Caller>,
    JsonBody(NewUser { name }): JsonBody<NewUser>,
) -> Result<(StatusCode, Json<User>), Refusal> {
    let name = name.trim().to_owned();
    if !(1..=MAX_NAME_CHARACTERS).contains(&name.chars().count()) {
        return Err(Refusal::Invalid(message!("api-bad-name", limit = MAX_NAME_CHARACTERS)));
    }
    let account = caller.add_user(name.clone()).await?;
    Ok((StatusCode::CREATED, Json(User { name, token: account.token.reveal().to_owned() })))
}
