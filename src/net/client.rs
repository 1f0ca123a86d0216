//! Fetches addresses, many at once, following redirects under the guard.

use std::sync::{Arc, LazyLock, mpsc};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::{OnceCell, OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, timeout};
use url::Url;

use super::exchange::{self, Answer};
use super::limits::{MAX_REDIRECTS, REQUESTS_AT_ONCE};
use super::resolver::Resolver;
use super::turns::{Turns, take_place};
use super::{AddressPolicy, Arrivals, Fault, Internet, Limits, Reach, Request, Response};

/// One thread is enough to wait on sockets, and leaves the others to parsing and analysis.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let runtime = Builder::new_multi_thread().worker_threads(1).thread_name("net").enable_all().build();
    runtime.expect("the system can start a thread")
});

/// The client of one refresh or one command.
///
/// For its whole life it keeps its connections, the addresses of names, and which hosts asked it to wait.
#[derive(Clone)]
pub struct Client {
    shared: Arc<Shared>,
}

struct Shared {
    limits: Limits,
    resolver: Resolver,
    turns: Turns,
    http: OnceCell<Result<reqwest::Client, Fault>>,
}

/// A fetch's claim on one of the places that bound how many are under way.
struct Place {
    among: Arc<Semaphore>,
    held: Option<OwnedSemaphorePermit>,
}

impl Default for Client {
    fn default() -> Self {
        Self::with(Limits::default(), Internet)
    }
}

impl Client {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(limits: Limits, policy: impl AddressPolicy) -> Self {
        let resolver = Resolver::new(policy);
        Self { shared: Arc::new(Shared { limits, resolver, turns: Turns::default(), http: OnceCell::new() }) }
    }

    pub fn fetch(&self, request: Request) -> Result<Response, Fault> {
        self.fetch_all([((), request)]).next().map_or(Err(Fault::BrokenAnswer), |((), result)| result)
    }

    /// Whether the guard lets a response of this `reach` lead to `url`. Nothing is sent to it.
    pub fn may_follow(&self, url: &Url, reach: Reach) -> bool {
        let (sender, answer) = mpsc::channel();
        let (shared, url) = (self.shared.clone(), url.clone());
        RUNTIME.spawn(async move { sender.send(shared.guard(&url, Some(reach)).await.is_ok()) });
        answer.recv().unwrap_or(false)
    }

    /// Starts every fetch and returns at once. Each result comes with its request's key.
    pub fn fetch_all<Key: Send + 'static>(&self, requests: impl IntoIterator<Item = (Key, Request)>) -> Arrivals<Key> {
        let (sender, deliveries) = mpsc::channel();
        let places = Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
        let mut fetches = JoinSet::new();
        for (key, request) in requests {
            let (shared, sender) = (self.shared.clone(), sender.clone());
            let mut place = Place { among: places.clone(), held: None };
            let fetch = async move {
                let result = shared.follow(request, &mut place).await;
                sender.send((key, result, place.held)).ok();
            };
            fetches.spawn_on(fetch, RUNTIME.handle());
        }
        Arrivals { deliveries, _fetches: fetches }
    }
}

impl Shared {
    async fn follow(&self, mut request: Request, place: &mut Place) -> Result<Response, Fault> {
        let mut time_left = self.limits.total;
        let mut has_moved_for_good = true;
        for redirects in 0..=MAX_REDIRECTS {
            // The host's turn comes first, or one busy host would hold every place.
            place.held = None;
            let turn = self.turns.wait_for(&request.url).await?;
            place.held = Some(take_place(&place.among).await);

            let started = Instant::now();
            let too_slow = Fault::TotalTimeout { seconds: self.limits.total.as_secs() };
            // Boxed, so that thousands of fetches stay small while they wait for their turn.
            let outcome = timeout(time_left, Box::pin(self.ask(&request))).await.unwrap_or(Err(too_slow));
            let (reach, answer) = outcome.inspect_err(|fault| turn.note(fault))?;
            time_left = time_left.saturating_sub(started.elapsed());

            let (validators, is_unchanged, content_type, bytes) = match answer {
                Answer::Redirect { to, is_permanent } => {
                    has_moved_for_good &= is_permanent;
                    request = Request { url: to, named_by: Some(reach), ..request };
                    continue;
                }
                Answer::Unchanged(validators) => (validators, true, None, Vec::new()),
                Answer::Body { validators, content_type, bytes } => (validators, false, content_type, bytes),
            };
            let moved_to = (redirects > 0 && has_moved_for_good).then(|| request.url.clone());
            return Ok(Response { url: request.url, moved_to, reach, validators, is_unchanged, content_type, bytes });
        }
        Err(Fault::TooManyRedirects)
    }

    /// Asks one server, if the guard allows it, and tells where that server is.
    async fn ask(&self, request: &Request) -> Result<(Reach, Answer), Fault> {
        // The system's certificates take as long to load as a name to look up, so both go on at once.
        let (reach, http) =
            tokio::join!(self.guard(&request.url, request.named_by), self.http.get_or_init(|| self.connect()));
        Ok((reach?, exchange::ask(http.as_ref().map_err(Fault::clone)?, request, &self.limits).await?))
    }

    async fn connect(&self) -> Result<reqwest::Client, Fault> {
        let (limits, resolver) = (self.limits, self.resolver.clone());
        spawn_blocking(move || exchange::connect(&limits, resolver)).await.unwrap_or(Err(Fault::NotSecure))
    }

    async fn guard(&self, url: &Url, named_by: Option<Reach>) -> Result<Reach, Fault> {
        if !matches!(url.scheme(), "http" | "https") {
            return Err(Fault::NotWeb);
        }
        let too_slow = Fault::ConnectTimeout { seconds: self.limits.connect.as_secs() };
        let reach = timeout(self.limits.connect, self.resolver.reach_of(url)).await.map_err(|_| too_slow)?;
        if reach == Reach::Private && named_by == Some(Reach::Public) {
            return Err(Fault::PrivateAddress);
        }
        Ok(reach)
    }
}
