//! The desktop's colours give the first theme.

use std::thread;

use futures_util::StreamExt;
use zbus::{Connection, MessageStream, Variant, block_on};

use super::harness::{Bounds, Screen, Session, wait_until};

const DAY_ACCENT: [u8; 3] = [0x00, 0x30, 0x8F];

/// Answers as the portal of Debian 12 does in GNOME with high contrast.
async fn serve(portal: Connection, mut calls: MessageStream) {
    while let Some(Ok(call)) = calls.next().await {
        let Ok((_, key)) = call.body().deserialize::<(String, String)>() else { continue };
        let value = match key.as_str() {
            "color-scheme" => Variant::U32(0),
            "high-contrast" => Variant::Bool(true),
            _ => {
                portal.reply_error(&call.header(), "org.freedesktop.portal.Error.NotFound", &"").await.unwrap();
                continue;
            }
        };
        portal.reply(&call.header(), &Variant::new(value)).await.unwrap();
    }
}

#[test]
fn gnomes_high_contrast_opens_the_window_black_on_white() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let portal = session.bus();
    let calls = MessageStream::from(&portal);
    block_on(portal.request_name("org.freedesktop.portal.Desktop")).unwrap();
    thread::spawn(move || block_on(serve(portal, calls)));

    let _window = screen.open(&["demo"]);
    wait_until("the theme is Day", || screen.picture().bounds_of(DAY_ACCENT, Bounds::SCREEN).is_some());
}
