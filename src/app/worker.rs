//! Threads that do the slow work, and the way that their answers come back.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::App;
use crate::message;
use crate::model::{Explain, Message};

/// Asks the window for a call of [`App::advance`].
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What to do with a result, back on the window's thread.
pub type Answer = Box<dyn FnOnce(&mut App) + Send>;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Why a job failed, in words for the reader. Any error that can [`Explain`] itself becomes one through `?`.
#[derive(Clone)]
pub struct Fault(pub Message);

/// A thread that owns some state and runs jobs on it in order. Dropping it waits for them.
pub struct Worker<S> {
    jobs: Option<Sender<Job<S>>>,
    thread: Option<JoinHandle<()>>,
}

/// Where answers wait for the window's thread.
pub struct Mailbox {
    sender: Sender<(Answer, Progress)>,
    receiver: Receiver<(Answer, Progress)>,
    wake: Wake,
    expected: Cell<usize>,
}

/// The way back for one job's answer.
pub struct Envelope {
    sender: Sender<(Answer, Progress)>,
    wake: Wake,
}

#[derive(PartialEq)]
enum Progress {
    Working,
    Done,
}

impl<E: Explain> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.explain())
    }
}

impl<S: 'static> Worker<S> {
    pub fn spawn(state: impl FnOnce() -> S + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<Job<S>>();
        let thread = thread::spawn(move || {
            let mut state = state();
            for job in queue {
                job(&mut state);
            }
        });
        Self { jobs: Some(jobs), thread: Some(thread) }
    }

    pub fn run(&self, job: impl FnOnce(&mut S) + Send + 'static) {
        // The thread outlives this handle, since `guarded` stops a job's panic.
        self.jobs.as_ref().and_then(|jobs| jobs.send(Box::new(job)).ok());
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

impl Mailbox {
    pub fn new(wake: &Wake) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, wake: Arc::clone(wake), expected: Cell::new(0) }
    }

    pub fn envelope(&self) -> Envelope {
        self.expected.update(|count| count + 1);
        Envelope { sender: self.sender.clone(), wake: Arc::clone(&self.wake) }
    }

    pub fn take(&self) -> Option<Answer> {
        let (answer, progress) = self.receiver.try_recv().ok()?;
        self.expected.update(|count| count - usize::from(progress == Progress::Done));
        Some(answer)
    }

    pub fn is_expecting(&self) -> bool {
        self.expected.get() > 0
    }
}

impl Envelope {
    /// Tells of a job that goes on.
    pub fn report(&self, answer: impl FnOnce(&mut App) + Send + 'static) {
        self.post(Box::new(answer), Progress::Working);
    }

    /// Hands a result to `then`, or shows the reader why there is none.
    pub fn answer<T: Send + 'static>(self, result: Result<T, Fault>, then: impl FnOnce(&mut App, T) + Send + 'static) {
        let answer = move |app: &mut App| match result {
            Ok(value) => then(app, value),
            Err(Fault(message)) => app.fail(&message),
        };
        self.post(Box::new(answer), Progress::Done);
    }

    fn post(&self, answer: Answer, progress: Progress) {
        if self.sender.send((answer, progress)).is_ok() {
            (self.wake)();
        }
    }
}

/// Turns a panic into a fault, so that one bad text cannot leave the window waiting for ever.
pub fn guarded<T>(job: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| Err(Fault(message!("internal-fault"))))
}

impl App {
    /// Runs a job that may take long, on a thread of its own. If the reader has left the screen by then,
    /// the result is dropped.
    pub(super) fn meanwhile<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> Result<T, Fault> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (envelope, visit) = (self.mailbox.envelope(), self.visit().id);
        thread::spawn(move || {
            envelope.answer(Ok(guarded(job)), move |app, result| match result {
                _ if app.visit().id != visit => {}
                Ok(value) => {
                    app.announcement.withdraw();
                    then(app, value);
                }
                Err(Fault(message)) => app.fail(&message),
            });
        });
    }
}
