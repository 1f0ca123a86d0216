//! `say`: speaks the summaries of any texts.

use super::texts::Inputs;
use super::{Context, Outcome};
use crate::engine::texts::{self, Summary, SummaryOptions};
use crate::model::{Explain, Language};
use crate::speech::{Utterance, Voice, VoiceEvent, VoiceSettings};

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    inputs: Inputs,
}

impl Command {
    /// Returns once the last sentence has been spoken.
    pub fn run(self, Context { terminal, settings, .. }: &Context) -> Outcome {
        let options = SummaryOptions { preferences: settings.preferences(), ..SummaryOptions::default() };
        let summaries = texts::summarize(&self.inputs.read()?, options);
        let voice = Voice::start(|| {});
        voice.configure(VoiceSettings::from(settings));
        let mut last = None;
        for ((text, language), id) in summaries.into_iter().flat_map(phrases).zip(0..) {
            voice.speak(Utterance { id, text, language }, false);
            last = Some(id);
        }
        let Some(last) = last else { return Ok(()) };
        for event in voice.wait().take_while(|event| *event != VoiceEvent::Finished(last)) {
            match event {
                VoiceEvent::MissingVoice(missing) => terminal.say(&missing.explain()),
                VoiceEvent::Failed(error) => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }
}

fn phrases(Summary { title, sentences, language, .. }: Summary) -> impl Iterator<Item = (String, Option<Language>)> {
    // A text with no headline is named by its first sentence.
    let title = Some(title).filter(|title| sentences.first() != Some(title));
    title.into_iter().chain(sentences).map(move |text| (text, language))
}
