//! Which addresses belong to the reader's own machine or network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use serde::{Deserialize, Serialize};

/// Where an address is, and so where its links and redirects may lead: a public one never leads to a private one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    #[default]
    Public,
    Private,
}

/// Tells public addresses from private ones. Tests have only loopback addresses, and bring their own rule.
pub trait AddressPolicy: Send + Sync + 'static {
    fn reach_of(&self, address: IpAddr) -> Reach;
}

impl<Rule: Fn(IpAddr) -> Reach + Send + Sync + 'static> AddressPolicy for Rule {
    fn reach_of(&self, address: IpAddr) -> Reach {
        self(address)
    }
}

/// The real policy: an address is public only if the internet routes it.
#[derive(Clone, Copy, Debug)]
pub struct Internet;

impl AddressPolicy for Internet {
    fn reach_of(&self, address: IpAddr) -> Reach {
        let is_public = match address {
            IpAddr::V4(address) => is_public_v4(address),
            IpAddr::V6(address) => is_public_v6(address),
        };
        if is_public { Reach::Public } else { Reach::Private }
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    // "This network", carrier-grade NAT, protocol assignments, and multicast with all above it.
    let is_special = matches!(address.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _]);
    !(is_special || address.is_loopback() || address.is_private() || address.is_link_local())
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    let carried = |high: u16, low: u16| Ipv4Addr::from(u32::from(high) << 16 | u32::from(low));
    match address.segments() {
        // Mapped, NAT64 and 6to4 addresses carry an IPv4 address, and lead where it does.
        [0, 0, 0, 0, 0, 0xffff, high, low] | [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
            is_public_v4(carried(high, low))
        }
        [0x2000..=0x3fff, ..] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_routed_addresses_are_public() {
        let reach = |address: &str| Internet.reach_of(address.parse().unwrap());
        let private = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.9 100.64.0.1 255.255.255.255 \
                       :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:c0a8:101::";
        for address in private.split_whitespace() {
            assert_eq!(reach(address), Reach::Private, "{address}");
        }
        for address in ["203.0.113.7", "172.32.0.1", "100.128.0.1", "2001:db8::1", "::ffff:203.0.113.7"] {
            assert_eq!(reach(address), Reach::Public, "{address}");
        }
    }
}
