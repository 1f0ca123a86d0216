//! The thread that runs the queue: it starts the speech process when there is work, and ends it when it fails.

use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use super::casting::Cast;
use super::link::Link;
use super::protocol::{Reply, Request};
use super::queue::{Effect, Order, Queue};
use super::watchdog::{Alarm, Watchdog};
use super::{SpeechError, VoiceEvent};

pub(super) enum Input {
    Order(Order),
    /// From the process with this number; `None` when it has ended.
    Heard(u64, Option<Reply>),
    Quit,
}

pub(super) struct Supervisor<Report> {
    queue: Queue,
    process: Option<Process>,
    processes_started: u64,
    inputs: Sender<Input>,
    report: Report,
}

struct Process {
    link: Link,
    watchdog: Watchdog,
    cast: Option<Cast>,
    /// It has been idle since it last reached the service, which may have been restarted meanwhile.
    may_be_stale: bool,
}

impl<Report: Fn(VoiceEvent)> Supervisor<Report> {
    pub fn new(inputs: Sender<Input>, report: Report) -> Self {
        Self { queue: Queue::default(), process: None, processes_started: 0, inputs, report }
    }

    pub fn run(mut self, inbox: &Receiver<Input>) {
        loop {
            let watched = self.process.as_ref().filter(|_| self.queue.has_work());
            let input = match watched.map(|process| process.watchdog.next_alarm()) {
                Some((due, alarm)) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).or(Err(alarm)),
                None => Ok(inbox.recv().unwrap_or(Input::Quit)),
            };
            match input {
                Ok(Input::Order(order)) => self.queue.obey(order),
                Ok(Input::Heard(number, reply)) if number == self.processes_started => self.hear(reply),
                Ok(Input::Heard(..)) => {}
                Ok(Input::Quit) => break,
                Err(Alarm::Check) => self.send(&Request::Check),
                Err(Alarm::Frozen) => self.end_process(Some(SpeechError::Frozen)),
            }
            self.advance();
        }
        if let Some(process) = self.process {
            process.link.close();
        }
    }

    fn hear(&mut self, reply: Option<Reply>) {
        let (Some(process), Some(reply)) = (&mut self.process, reply) else { return self.end_process(None) };
        process.watchdog.heard(&reply, Instant::now());
        match reply {
            Reply::Installed(voices) => {
                process.may_be_stale = false;
                process.cast = Cast::new(voices, &sys_locale::get_locale().unwrap_or_default());
                if process.cast.is_none() {
                    self.end_process(Some(SpeechError::NoVoices));
                }
            }
            Reply::Taken => process.may_be_stale = false,
            Reply::Began(ticket) => self.queue.began(ticket),
            Reply::Finished(ticket) => self.queue.finished(ticket),
            Reply::Failed(error) => self.end_process(Some(error)),
        }
    }

    fn advance(&mut self) {
        if self.process.is_none() && self.queue.has_work() {
            match self.start_process() {
                Ok(process) => self.process = Some(process),
                Err(error) => self.queue.fail(error),
            }
        }
        for effect in self.queue.advance(self.process.as_ref().and_then(|process| process.cast.as_ref())) {
            match effect {
                Effect::Send(request) => self.send(&request),
                Effect::Report(event) => (self.report)(event),
            }
        }
        if let Some(process) = &mut self.process {
            process.may_be_stale |= !self.queue.has_work();
        }
    }

    fn send(&mut self, request: &Request) {
        if let Some(process) = &mut self.process {
            process.watchdog.sent(request, Instant::now());
            process.link.send(request);
        }
    }

    fn start_process(&mut self) -> Result<Process, SpeechError> {
        self.processes_started += 1;
        let (number, inputs) = (self.processes_started, self.inputs.clone());
        let link = Link::open(move |reply| {
            // After the voice is dropped, nobody needs the reply.
            inputs.send(Input::Heard(number, reply)).ok();
        })?;
        Ok(Process { link, watchdog: Watchdog::new(Instant::now()), cast: None, may_be_stale: false })
    }

    /// With no `cause`, the process has ended by itself.
    fn end_process(&mut self, cause: Option<SpeechError>) {
        let Some(process) = self.process.take() else { return };
        let exit = process.link.kill();
        match cause.unwrap_or(exit) {
            SpeechError::Lost if process.may_be_stale => self.queue.retry(),
            error => self.queue.fail(error),
        }
    }
}
