//! Keeps other websites from using this server through a visitor's browser.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;

/// Whether a request is addressed to this server, from its own page or from no page.
///
/// A hostile site can point its own name at this machine, but cannot make a browser send an
/// address, `localhost` or the name given to `--host` in its place.
pub fn admits(headers: &HeaderMap, own_name: Option<&str>) -> bool {
    let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else { return false };
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    let known = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || own_name.into_iter().chain(["localhost"]).any(|own| own.eq_ignore_ascii_case(name));
    known && headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(host: &str, origin: Option<&str>) -> bool {
        let mut headers = HeaderMap::from_iter([(HOST, host.parse().unwrap())]);
        headers.extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
        admits(&headers, Some("classe.test"))
    }

    #[test]
    fn only_this_server_and_its_page_are_admitted() {
        for host in ["127.0.0.1:6174", "[::1]:80", "localhost:1", "classe.test:6174"] {
            assert!(admitted(host, None), "{host}");
            assert!(admitted(host, Some(&format!("http://{host}"))), "{host}");
            assert!(!admitted(host, Some("http://other.test")), "{host}");
            assert!(!admitted(host, Some("null")), "{host}");
        }
        assert!(!admitted("other.test:6174", Some("http://other.test:6174")));
        assert!(!admitted("localhost.other.test", None));
        assert!(!admits(&HeaderMap::new(), None));
    }
}
