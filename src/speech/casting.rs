//! Chooses which of the system's voices reads each language.

use foldhash::{HashMap, HashSet};

use super::protocol::InstalledVoice;
use crate::model::Language;

/// The accent of a language when the system's locale names none. Otherwise espeak's first, the Caribbean, would win.
const USUAL_LOCALES: [&str; 6] = ["en-US", "en", "ru", "ru-RU", "vi", "vi-VN"];

/// The system's voices, the likeliest choice first. There is at least one.
#[derive(Debug)]
pub(super) struct Cast(Vec<InstalledVoice>);

impl Cast {
    pub fn new(mut voices: Vec<InstalledVoice>, system_locale: &str) -> Option<Self> {
        let mut usual_engines = HashMap::default();
        for voice in &voices {
            usual_engines.entry(language_of(&voice.locale).to_owned()).or_insert_with(|| voice.engine.clone());
        }
        // The settings know a voice by its name alone.
        let mut seen = HashSet::default();
        voices.retain(|voice| seen.insert((voice.name.clone(), Language::of_locale(&voice.locale))));
        voices.sort_by_key(|voice| {
            let (language, system_language) = (language_of(&voice.locale), language_of(system_locale));
            let mut preferred = [system_locale, system_language].into_iter().chain(USUAL_LOCALES);
            let accent = preferred.position(|locale| locale.eq_ignore_ascii_case(&voice.locale));
            (language != system_language, voice.engine != usual_engines[language], accent.unwrap_or(usize::MAX))
        });
        (!voices.is_empty()).then_some(Self(voices))
    }

    pub fn voices(&self, language: Language) -> impl Iterator<Item = &InstalledVoice> {
        self.0.iter().filter(move |voice| Language::of_locale(&voice.locale) == Some(language))
    }

    /// The chosen voice if it is installed, or else the language's first.
    pub fn voice(&self, language: Language, chosen: Option<&String>) -> Option<&InstalledVoice> {
        self.voices(language).find(|voice| Some(&voice.name) == chosen).or_else(|| self.voices(language).next())
    }

    /// For a text with no voice of its own. One in an unknown language is most likely in the system's.
    pub fn understudy(&self) -> &InstalledVoice {
        &self.0[0]
    }
}

fn language_of(locale: &str) -> &str {
    locale.split('-').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cast(system_locale: &str) -> Cast {
        let voices = [
            ("Caribbean", "en-029"),
            ("British", "en-GB"),
            ("American", "en-US"),
            ("French", "fr-FR"),
            ("Russian", "ru"),
        ];
        Cast::new(voices.map(|(name, locale)| voice(name, locale, "espeak-ng")).into(), system_locale).unwrap()
    }

    fn voice(name: &str, locale: &str, engine: &str) -> InstalledVoice {
        InstalledVoice { name: name.into(), locale: locale.into(), engine: engine.into() }
    }

    #[test]
    fn the_default_engine_outranks_an_accent_and_a_name_stands_once() {
        let voices = vec![
            voice("Alan", "en", "rhvoice"),
            voice("American", "en-US", "espeak-ng"),
            voice("Alan", "en-US", "other"),
        ];
        let cast = Cast::new(voices.clone(), "en-US").unwrap();
        assert!(cast.voices(Language::English).eq(&voices[..2]));
    }

    #[test]
    fn each_language_has_its_own_default_engine() {
        let voices = vec![
            voice("American", "en-US", "espeak-ng"),
            voice("Elena", "ru-RU", "rhvoice"),
            voice("Russian", "ru", "espeak-ng"),
        ];
        assert_eq!(Cast::new(voices, "en-US").unwrap().voice(Language::Russian, None).unwrap().name, "Elena");
    }

    #[test]
    fn the_accent_follows_the_systems_region() {
        for (system_locale, accent) in [("en-GB", "British"), ("en-AU", "American"), ("ru-RU", "American")] {
            assert_eq!(cast(system_locale).voice(Language::English, None).unwrap().name, accent);
        }
    }

    #[test]
    fn the_understudy_speaks_the_systems_language() {
        for (system_locale, name) in [("fr-CA", "French"), ("ru-RU", "Russian"), ("C", "American")] {
            assert_eq!(cast(system_locale).understudy().name, name);
        }
    }

    #[test]
    fn a_chosen_voice_counts_only_if_it_is_installed_for_that_language() {
        let cast = cast("C");
        let voice = |chosen: &str| &cast.voice(Language::English, Some(&chosen.into())).unwrap().name;
        assert_eq!(voice("Caribbean"), "Caribbean");
        assert_eq!(voice("Russian"), "American");
        assert_eq!(cast.voice(Language::Vietnamese, None), None);
    }
}
