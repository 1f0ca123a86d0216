//! Looks each name up once, so that the guard and the connection see the same addresses.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::sync::OnceCell;
use url::{Host, Url};

use super::{AddressPolicy, Reach};

/// Empty if the name was not found.
type Answer = Arc<OnceCell<Vec<IpAddr>>>;

/// Remembers every answer: a name that changes its address after the check gains nothing.
#[derive(Clone)]
pub(super) struct Resolver {
    policy: Arc<dyn AddressPolicy>,
    answers: Arc<Mutex<HashMap<String, Answer>>>,
}

impl Resolver {
    pub fn new(policy: impl AddressPolicy) -> Self {
        Self { policy: Arc::new(policy), answers: Arc::default() }
    }

    /// A name that is not found counts as public: either the connection fails too, or a proxy knows it.
    pub async fn reach_of(&self, url: &Url) -> Reach {
        let address = match url.host() {
            Some(Host::Ipv4(address)) => Some(address.into()),
            Some(Host::Ipv6(address)) => Some(address.into()),
            Some(Host::Domain(name)) => self.addresses(name).await.first().copied(),
            None => None,
        };
        address.map_or(Reach::Public, |address| self.policy.reach_of(address))
    }

    async fn addresses(&self, name: &str) -> Vec<IpAddr> {
        let answer =
            self.answers.lock().unwrap_or_else(PoisonError::into_inner).entry(name.into()).or_default().clone();
        let look_up = || async {
            let found = tokio::net::lookup_host((name, 0)).await.into_iter().flatten();
            of_one_reach(found.map(|address| address.ip()), &*self.policy)
        };
        answer.get_or_init(look_up).await.clone()
    }
}

/// A name with both kinds of address keeps only the public ones, so that it is wholly one or the other.
fn of_one_reach(addresses: impl Iterator<Item = IpAddr>, policy: &dyn AddressPolicy) -> Vec<IpAddr> {
    let (public, private): (Vec<_>, _) = addresses.partition(|address| policy.reach_of(*address) == Reach::Public);
    if public.is_empty() { private } else { public }
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let resolver = self.clone();
        Box::pin(async move {
            let addresses = resolver.addresses(name.as_str()).await;
            if addresses.is_empty() {
                return Err(io::Error::from(io::ErrorKind::NotFound).into());
            }
            Ok(Box::new(addresses.into_iter().map(|address| SocketAddr::new(address, 0))) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Internet;

    #[test]
    fn a_public_name_cannot_bring_a_private_address_along() {
        let (private, public) = (IpAddr::from([10, 0, 0, 1]), IpAddr::from([203, 0, 113, 7]));
        assert_eq!(of_one_reach([private, public].into_iter(), &Internet), [public]);
        assert_eq!(of_one_reach([private].into_iter(), &Internet), [private]);
    }
}
