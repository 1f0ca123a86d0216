//! Users, and the walls between their libraries.

use reqwest::Method;
use serde_json::json;

use super::{Service, column, election, ferry, served, text};

fn add_user(service: &Service, name: &str) -> String {
    text(&service.owner().post("/users", &json!({ "name": name }))["token"])
}

#[test]
fn no_route_shows_one_users_articles_to_another() {
    let (_home, service) = served();
    let (writer, other) = (service.client(&add_user(&service, "one")), service.client(&add_user(&service, "two")));
    let id = text(&writer.post("/documents", &ferry())["id"]);
    let word = text(&writer.get("/words")[0]["keyword"]);

    for stranger in [other, service.owner()] {
        for list in ["/documents", "/stories?all=true", "/words"] {
            assert_eq!(stranger.get(list), json!([]), "{list}");
        }
        assert_eq!(stranger.post("/search", &json!({ "words": "ferry" })), json!([]));
        assert_eq!(stranger.post("/similar", &ferry()), json!([]));
        for item in [format!("/documents/{id}"), format!("/words/{word}"), "/sections/Town".to_owned()] {
            writer.get(&item);
            assert_eq!(stranger.send(stranger.request(Method::GET, &item)).unwrap().0, 404, "{item}");
        }
    }
}

#[test]
fn users_keep_their_tokens_and_libraries_whatever_their_names() {
    let (home, service) = served();
    let users = [("../4b/ocean", ferry()), ("Класс 4Б", election())].map(|(name, document)| {
        let token = add_user(&service, name);
        service.client(&token).post("/documents", &document);
        (token, text(&document["title"]))
    });
    drop(service);

    let service = Service::start(home.path());
    for (token, title) in users {
        assert_eq!(column(&service.client(&token).get("/documents"), "title"), [title]);
    }
    assert_eq!(service.client(&add_user(&service, "later")).get("/documents"), json!([]));
}

#[test]
fn only_the_owner_makes_users_and_each_name_once() {
    let (_home, service) = served();
    let user = service.client(&add_user(&service, "one"));
    for (client, name, expected) in [(user, "two", 403), (service.owner(), " one ", 409), (service.owner(), "two", 201)]
    {
        let request = client.request(Method::POST, "/users").json(&json!({ "name": name }));
        assert_eq!(client.send(request).unwrap().0, expected, "{name}");
    }
}
