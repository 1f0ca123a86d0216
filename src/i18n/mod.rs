//! Turns a [`Message`] into the reader's language, from the Fluent files in `i18n/`.

mod relative_time;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::IntoEnumIterator;

pub use relative_time::time_ago;

use crate::model::{Argument, Language, Message};

macro_rules! files {
    ($code:literal) => {
        files!($code: "common", "intake", "library", "terminal", "api", "window", "settings", "speech")
    };
    ($code:literal: $($topic:literal),+) => {
        &[$(include_str!(concat!("../../i18n/", $code, "/", $topic, ".ftl"))),+]
    };
}

/// The first of the system's languages that has a translation, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

impl Message {
    /// The message's text in `language`.
    pub fn translate(&self, language: Language) -> String {
        let bundle = bundle(language);
        let Some(pattern) = bundle.get_message(self.key).and_then(|message| message.value()) else {
            return self.key.to_owned();
        };
        let values = self.arguments.iter().map(|(name, argument)| (*name, value(argument, language)));
        let arguments = values.collect::<FluentArgs>();
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{} in {language:?}: {faults:?}", self.key);
        text.into_owned()
    }
}

fn value(argument: &Argument, language: Language) -> FluentValue<'_> {
    match argument {
        Argument::Text(text) => text.into(),
        Argument::Number(number) => number.into(),
        Argument::Message(message) => message.translate(language).into(),
    }
}

fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => files!("en"),
        Language::Russian => files!("ru"),
        Language::Vietnamese => files!("vi"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: OnceLock<Vec<OnceLock<FluentBundle<FluentResource>>>> = OnceLock::new();
    let bundles = BUNDLES.get_or_init(|| Language::iter().map(|_| OnceLock::new()).collect());
    bundles[language as usize].get_or_init(|| {
        let locale: unic_langid::LanguageIdentifier = language.code().parse().expect("the code is a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Direction marks around arguments would be spoken, and drawn as boxes.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new((*source).to_owned()).expect("the translations are valid Fluent");
            bundle.add_resource(resource).expect("no key stands twice");
        }
        bundle
    })
}
