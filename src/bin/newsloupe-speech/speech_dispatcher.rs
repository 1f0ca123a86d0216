//! The voice on Linux.
//!
//! [`Tts::set_voice`] lists espeak's 13,000 voices each time, which stalls the service for half a second, and it
//! leaves the language that names symbols unchanged. So a second connection sets both for the first, by its number.

use newsloupe::model::Language;
use newsloupe::speech::protocol::InstalledVoice;
use speech_dispatcher::{Connection, Mode};
use tts::Tts;

const ATTEMPTS: usize = 5;
/// The voice of a service that has no engine. It reports every text as spoken, and plays a recorded notice instead.
const NO_ENGINE: &str = "dummy";

pub struct Synthesizer {
    pub tts: Tts,
    tts_number: u32,
    control: Connection,
}

impl Synthesizer {
    /// [`Tts`] hides its connection's number. They are given out in turn, so it is the one between two of ours,
    /// unless another program connects in the same moment.
    pub fn open() -> Result<Self, tts::Error> {
        let connect = || Connection::open("newsloupe", "control", "newsloupe", Mode::Threaded);
        for _ in 0..ATTEMPTS {
            let (before, tts, after) = (connect()?, Tts::default()?, connect()?);
            if after.client_id() == before.client_id() + 2
                && let Ok(tts_number) = u32::try_from(before.client_id() + 1)
            {
                return Ok(Self { tts, tts_number, control: after });
            }
        }
        Err(tts::Error::OperationFailed)
    }

    /// The voices of every engine, each language's default one first. `None` when the overall default has crashed.
    pub fn voices(&self) -> Option<Vec<InstalledVoice>> {
        let mut voices = Vec::new();
        let usual = self.ask("GET OUTPUT_MODULE")?.pop();
        let mut engines = self.ask("LIST OUTPUT_MODULES")?;
        engines.sort_by_key(|engine| Some(engine) != usual.as_ref());
        for engine in engines {
            match self.voices_of(&engine) {
                Some(own) => voices.extend(own),
                None if Some(engine) == usual => return None,
                None => {}
            }
        }
        voices.sort_by_cached_key(|voice| {
            let is_supported = Language::of_locale(&voice.locale).is_some();
            !(is_supported && self.engine_for(&voice.locale).as_ref() == Some(&voice.engine))
        });
        Some(voices)
    }

    /// The service may pick an engine by the language, and forgets the voice when the engine is set.
    pub fn set_voice(&mut self, voice: &InstalledVoice) -> Result<(), tts::Error> {
        self.control.set_language_uid(&voice.locale, self.tts_number)?;
        self.control.set_output_module_uid(&voice.engine, self.tts_number)?;
        Ok(self.control.set_synthesis_voice_uid(&voice.name, self.tts_number)?)
    }

    /// [`Tts::voices`] takes seconds to split the service's answer, whose lines are a name, a locale and a variant.
    /// Leaves out espeak's hundred variants of each voice, which are named like `Russian+Adam`.
    fn voices_of(&self, engine: &str) -> Option<Vec<InstalledVoice>> {
        let voice = |line: &String| {
            let mut fields = line.split('\t');
            let name = fields.next().filter(|name| !name.contains('+') && *name != NO_ENGINE)?;
            Some(InstalledVoice { name: name.to_owned(), locale: fields.next()?.to_owned(), engine: engine.to_owned() })
        };
        self.control.set_output_module(engine).ok()?;
        Some(self.ask("LIST SYNTHESIS_VOICES")?.iter().filter_map(voice).collect())
    }

    /// The engine that a `LanguageDefaultModule` line names, which shows only by the service's switching to it.
    fn engine_for(&self, locale: &str) -> Option<String> {
        self.control.set_output_module(NO_ENGINE).ok()?;
        self.control.set_language(locale).ok()?;
        self.ask("GET OUTPUT_MODULE")?.pop()
    }

    /// The lines of the answer without their code, as in `250-espeak-ng`. A success has a code from 200.
    fn ask(&self, question: &str) -> Option<Vec<String>> {
        let answer = self.control.send_data(format!("{question}\r\n"), true)?;
        let content = |line: &str| Some(line.get(3..)?.strip_prefix('-')?.to_owned());
        answer.starts_with('2').then(|| answer.lines().filter_map(content).collect())
    }
}
