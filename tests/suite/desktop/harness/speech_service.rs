//! Speech Dispatcher with espeak-ng, playing into a recording.

use std::fs;
use std::os::unix::net::UnixStream;

use super::transcript::Transcript;
use super::{Process, Session, Spoken, poll, wait_until};

const SAMPLES_A_SECOND: f32 = 22_050.0;
/// Of 32,767.
const AUDIBLE: u16 = 1000;

pub struct SpeechService<'a> {
    session: &'a Session,
    transcript: Transcript,
    /// How much of the transcript the test has listened to.
    heard: usize,
    pub daemon: Process,
    _sound: [Process; 2],
}

impl<'a> SpeechService<'a> {
    pub fn start(session: &'a Session) -> Self {
        Self::with_engines(session, &["espeak-ng"])
    }

    /// The first is the default.
    pub fn with_engines(session: &'a Session, engines: &[&str]) -> Self {
        Self::with_settings(session, engines, "")
    }

    pub fn with_settings(session: &'a Session, engines: &[&str], more_settings: &str) -> Self {
        let socket =
            format!("-Lmodule-native-protocol-unix auth-anonymous=1 socket={}", session.path("sound").display());
        let sink = "-Lmodule-null-sink sink_name=silent rate=22050 channels=1";
        let sound = session.serve("pulseaudio", &["-n", "--exit-idle-time=-1", "--use-pid-file=no", sink, &socket]);
        wait_until("the sound server runs", || UnixStream::connect(session.path("sound")).is_ok());
        let format = ["--device=silent.monitor", "--latency-msec=10", "--rate=22050", "--channels=1", "--format=s16le"];
        let recorder = session.serve("parec", &format);
        wait_until("the recorder runs", || fs::metadata(session.path("parec.log")).unwrap().len() > 0);

        let mut settings = format!("AudioOutputMethod \"pulse\"\nDefaultVolume 100\nDefaultModule {}\n", engines[0]);
        settings.extend(engines.iter().map(|name| format!("AddModule \"{name}\" \"sd_{name}\" \"{name}.conf\"\n")));
        session.write("speechd/speechd.conf", &(settings + more_settings));
        let transcript = Transcript::of(&session.write("speechd/speech-dispatcher.log", ""));
        Self { session, transcript, heard: 0, daemon: start_daemon(session), _sound: [recorder, sound] }
    }

    pub fn restart(&mut self) {
        self.daemon.signal("KILL");
        self.daemon.wait();
        self.daemon = start_daemon(self.session);
    }

    /// Everything that any program has asked the service to say.
    pub fn transcript(&mut self) -> &[Spoken] {
        self.transcript.read()
    }

    /// Waits until the voice begins an utterance that holds `words`, after the one last heard.
    #[track_caller]
    pub fn hear(&mut self, words: &str) -> Spoken {
        self.listen_for(words, |spoken| spoken.began.is_some())
    }

    /// As [`hear`](Self::hear), but waits for the utterance's end.
    #[track_caller]
    pub fn hear_out(&mut self, words: &str) -> Spoken {
        self.listen_for(words, |spoken| spoken.ended.is_some())
    }

    pub fn has_finished(&mut self, text: &str) -> bool {
        self.transcript().iter().any(|spoken| spoken.text == text && spoken.ended.is_some())
    }

    /// How many seconds of the recording hold sound.
    pub fn audible_seconds(&self) -> f32 {
        let recording = fs::read(self.session.path("parec.log")).unwrap();
        let samples = recording.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample));
        samples.filter(|sample| sample.unsigned_abs() > AUDIBLE).count() as f32 / SAMPLES_A_SECOND
    }

    #[track_caller]
    fn listen_for(&mut self, words: &str, is_far_enough: fn(&Spoken) -> bool) -> Spoken {
        let is_it = |spoken: &Spoken| spoken.text.contains(words) && is_far_enough(spoken);
        let Some(skipped) = poll(|| self.transcript.read()[self.heard..].iter().position(is_it)) else {
            let since: Vec<_> = self.transcript.read()[self.heard..].iter().map(|spoken| &spoken.text).collect();
            panic!("never heard {words:?}, only {since:#?}");
        };
        self.heard += skipped + 1;
        self.transcript.read()[self.heard - 1].clone()
    }
}

fn start_daemon(session: &Session) -> Process {
    let (folder, socket) = (session.path("speechd"), session.path("speech"));
    let (folder, pid_file) = (folder.display(), session.path("speechd/pid"));
    let daemon = session.serve(
        "speech-dispatcher",
        &[
            "--run-single",
            "--timeout=0",
            "--log-level=5",
            "--communication-method=unix_socket",
            &format!("--log-dir={folder}"),
            &format!("--config-dir={folder}"),
            &format!("--pid-file={}", pid_file.display()),
            &format!("--socket-path={}", socket.display()),
        ],
    );
    wait_until("the speech service runs", || UnixStream::connect(&socket).is_ok());
    daemon
}
